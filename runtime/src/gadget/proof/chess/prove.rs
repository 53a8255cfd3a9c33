//! Finds which goals one row of a chess check can reach.

use super::plain::{Next, Walk};
use super::target::Target;
use super::world::{Capture, Token, World};
use crate::Game;
use crate::chess::Piece;
use crate::gadget::proof::check::Check;
use crate::gadget::proof::failure::Moves;
use crate::gadget::proof::goal::Goal;
use crate::gadget::proof::prover::{Budget, Halt, Line, Prover};
use crate::gadget::proof::rows::Row;
use std::fmt::Write;

impl Prover for Check<Piece> {
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget,
    ) -> Result<Vec<Option<Line>>, Halt> {
        let world = World::new(self, row, goals)?;
        let targets: Vec<Target> = goals.iter().map(|goal| Target::new(&world, goal)).collect();
        let mut found = vec![None; goals.len()];
        let mut walk = Walk::new(&world);
        let _ = budget.left_for_shortcuts;
        walk.breadth_first(usize::MAX, budget, &mut |number, cells: &[Token]| {
            let mut next = Next::Stop;
            for (target, found) in targets.iter().zip(&mut found) {
                if found.is_none() && target.holds(&world, cells) {
                    *found = Some(number);
                }
                if found.is_none() {
                    next = Next::Expand;
                }
            }
            next
        })?;
        Ok(found
            .into_iter()
            .map(|number| Some(transcribe(&world, &walk.line_to(number?))))
            .collect())
    }
}

/// In coordinates, as templates write them.
fn transcribe(world: &World<'_>, captures: &[Capture]) -> Line {
    let mut position = world.position();
    let mut moves = Vec::new();
    let mut text = String::new();
    for &capture in captures {
        let step = world.to_move(capture);
        let kind = position.piece_at(step.from).expect("a legal move").kind;
        position.play(step).expect("a legal move");
        moves.push(step);
        let _ = writeln!(
            text,
            "{}. {kind}({}, {})x({}, {})",
            moves.len(),
            step.from.x,
            step.from.y,
            step.to.x,
            step.to.y
        );
    }
    Line {
        moves: Moves::Chess(moves),
        text,
    }
}
