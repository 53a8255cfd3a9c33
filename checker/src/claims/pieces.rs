//! One row of a chess check.
//!
//! `clear p` asks where a piece came from, so each piece carries its part along. In the text, a
//! piece is followed by each path that covers its part and that a barred `clear` names.

use super::rows::{Barred, Row, Test, illegal, require, whole_test};
use crate::budget::Budget;
use crate::error::{Checked, Failure};
use crate::positions::{Space, check_closed};
use crate::puzzles::print_piece;
use crate::reader::Reader;
use lonehand_gadgets::{Goal, Moves, Part};
use lonehand_runtime::Game;
use lonehand_runtime::chess::{Move, Piece, Position, Rules, Square};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

struct State<'a> {
    position: Position,
    /// For each occupied square, the part that its piece came from.
    parts: BTreeMap<Square, &'a Part<Piece>>,
}

struct Pieces<'a> {
    rules: Rules,
    barred: Barred<'a, State<'a>>,
    /// The paths that barred `clear` goals name.
    cleared: BTreeSet<&'a str>,
}

impl<'a> State<'a> {
    fn start(row: &Row<'a, Piece>) -> Checked<Self> {
        let mut pieces = Vec::new();
        let mut parts = BTreeMap::new();
        for (part, value) in row.parts() {
            for &piece in &part.elements {
                pieces.push(value.map_or(piece, |captures| piece.with_captures(captures)));
                if parts.insert(piece.square, part).is_some() {
                    return Err(Failure::unproved(format!(
                        "{} has two pieces",
                        piece.square
                    )));
                }
            }
        }
        let position = Position::new(pieces.into_iter(), row.check.rules);
        Ok(Self { position, parts })
    }

    /// `None` if the move is illegal.
    fn after(&self, step: Move) -> Option<Self> {
        let mut position = self.position.clone();
        position.play(step).ok()?;
        let mut parts = self.parts.clone();
        parts.remove(&step.from);
        parts.insert(step.to, self.parts[&step.from]);
        Some(Self { position, parts })
    }
}

pub(super) fn check_row(row: &Row<Piece>, reader: &mut Reader, budget: &mut Budget) -> Checked {
    let start = State::start(row)?;
    let mut cleared = BTreeSet::new();
    let barred = Barred::new(row, &mut |goal| {
        if let Goal::Clear(path) = goal {
            cleared.insert(path.as_str());
        }
        test(goal, row)
    })?;
    let space = Pieces {
        rules: row.check.rules,
        barred,
        cleared,
    };
    check_closed(&space, start, reader, budget)
}

pub(super) fn replay(row: &Row<Piece>, goal: &Goal, witness: &Moves) -> Checked {
    let Moves::Chess(moves) = witness else {
        return Err(Failure::unproved("the moves are not those of chess"));
    };
    let holds = whole_test(goal, &mut |atom| test(atom, row))?;
    let mut state = State::start(row)?;
    for (index, &step) in moves.iter().enumerate() {
        state = state.after(step).ok_or_else(|| illegal(index))?;
    }
    require(&holds, &state)
}

fn test<'a>(goal: &'a Goal, row: &Row<'a, Piece>) -> Checked<Test<'a, State<'a>>> {
    let rules = row.check.rules;
    // Where the pieces of a path begin, or would if their input were present.
    let squares = |path: &str| -> Checked<Vec<Square>> {
        let pieces = row.named(path)?.into_iter().flat_map(|part| &part.elements);
        Ok(pieces.map(|piece| piece.square).collect())
    };
    Ok(match goal {
        Goal::Clear(path) => {
            row.named(path)?;
            Box::new(move |state| !state.parts.values().any(|part| part.is_under(path)))
        }
        Goal::Empty(path) => {
            let squares = squares(path)?;
            Box::new(move |state| !state.parts.keys().any(|square| squares.contains(square)))
        }
        Goal::Only(paths) => {
            let mut kept = Vec::new();
            for path in paths {
                kept.extend(squares(path)?);
            }
            Box::new(move |state| state.parts.keys().all(|square| kept.contains(square)))
        }
        Goal::Has { kind, captures, on } => {
            let squares = squares(on)?;
            let fits = move |piece: Piece| {
                let left = rules.captures_left(piece);
                piece.kind == *kind && left.is_none_or(|left| left >= *captures)
            };
            Box::new(move |state| {
                let is_held = |&square| state.position.piece_at(square).is_some_and(fits);
                squares.iter().all(is_held)
            })
        }
        _ => return Err(Failure::unproved("a goal is not one of chess")),
    })
}

impl<'a> Space for Pieces<'a> {
    type Position = State<'a>;
    const BYTES_PER_LETTER: usize = 64;

    fn print(&self, state: &State<'a>) -> String {
        let mut text = String::new();
        for piece in state.position.pieces() {
            print_piece(&mut text, piece, self.rules);
            let part = state.parts[&piece.square];
            for path in self.cleared.iter().filter(|path| part.is_under(path)) {
                let _ = write!(text, " {path:?}");
            }
        }
        text
    }

    fn refuse_goal(&self, state: &State<'a>) -> Checked {
        self.barred.refuse(state)
    }

    fn successors(&self, state: &State<'a>) -> impl Iterator<Item = State<'a>> {
        let moves = state.position.legal_moves().into_iter();
        moves.map(|step| state.after(step).expect("a legal move can be played"))
    }
}
