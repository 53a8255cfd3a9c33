//! Searches one row of a check of piles, with every `_` held in its place.

use super::doubts::doubts;
use super::packed::Packing;
use super::replay::Replay;
use super::search::Search;
use super::spread::Spread;
use super::target::{Reading, Target};
use crate::gadget::instance::Pile;
use crate::gadget::proof::check::Check;
use crate::gadget::proof::failure::Moves;
use crate::gadget::proof::goal::Goal;
use crate::gadget::proof::prover::{Budget, Doubt, Halt, Line, Prover};
use crate::gadget::proof::rows::Row;

impl Prover for Check<Pile> {
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget,
    ) -> Result<Vec<Option<Line>>, Halt> {
        let spread = Spread::new(self, row)?;
        let packing = Packing::new(&spread);
        let mut targets = Vec::new();
        for goal in goals {
            targets.push(Target::new(goal, Reading::EveryPile, &spread, &packing));
        }
        let mut search = Search::new(&packing, &targets, 0);
        search.run(budget)?;

        let mut lines = vec![None; goals.len()];
        for (index, goal) in goals.iter().enumerate() {
            let Some(moves) = search.line(index) else {
                continue;
            };
            if !Replay::new(&spread, &spread.setup).reaches(&spread, &moves, goal) {
                let why = "the moves found failed their replay, which is a bug in Lonehand";
                return Err(Halt::Setup(why.to_owned()));
            }
            lines[index] = Some(Line {
                text: spread.transcribe(&spread.setup, &moves),
                moves: Moves::Cards(moves),
            });
        }
        Ok(lines)
    }

    fn doubts(&self, rows: &[Row<'_>]) -> Vec<Doubt> {
        doubts(self, rows)
    }
}
