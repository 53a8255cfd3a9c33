//! A puzzle as a file gives it.

use super::{Diagnostic, ReadError, Reader, Transcript};
use crate::Puzzle;
use crate::cards::{Card, Layout};
use crate::chess::{Board, Move, Square};
use crate::formula::Formula;
use std::str::FromStr;

/// A puzzle and what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry<P: Puzzle> {
    /// The puzzle.
    pub puzzle: P,
    /// Its `id`, as JSON text.
    pub id: Option<String>,
    /// Its `moves`, not yet replayed.
    pub moves: Option<Transcript<P::Move>>,
    /// Its `formula`, if it has one that is a list of clauses. Nothing says that the two agree.
    pub formula: Option<Formula>,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What was odd about it, though not wrong.
    pub warnings: Vec<Diagnostic>,
}

impl<P: Puzzle> Entry<P> {
    /// An entry with nothing but the puzzle.
    pub fn new(puzzle: P) -> Self {
        Self {
            puzzle,
            id: None,
            moves: None,
            formula: None,
            line: 1,
            warnings: Vec::new(),
        }
    }
}

/// An entry of either game.
#[derive(Clone, Debug)]
pub enum AnyEntry {
    /// Solitaire Chess.
    Chess(Entry<Board>),
    /// Forty Thieves.
    Cards(Entry<Layout>),
}

impl AnyEntry {
    /// What was odd about it, though not wrong.
    pub fn warnings(&self) -> &[Diagnostic] {
        match self {
            Self::Chess(entry) => &entry.warnings,
            Self::Cards(entry) => &entry.warnings,
        }
    }
}

fn only_entry(text: &str) -> Result<AnyEntry, ReadError> {
    let mut reader = Reader::new(text.as_bytes());
    match (reader.next(), reader.next()) {
        (Some(entry), None) | (Some(entry @ Err(_)), _) | (_, Some(entry @ Err(_))) => entry,
        _ => Err(Diagnostic::new("expected one puzzle, found several").into()),
    }
}

/// Reads one board in any notation.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match only_entry(text)? {
            AnyEntry::Chess(entry) => Ok(entry.puzzle),
            AnyEntry::Cards(_) => {
                Err(Diagnostic::new("expected a chess board, found a card layout").into())
            }
        }
    }
}

/// Reads one layout in any notation.
impl FromStr for Layout {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match only_entry(text)? {
            AnyEntry::Cards(entry) => Ok(entry.puzzle),
            AnyEntry::Chess(_) => {
                Err(Diagnostic::new("expected a card layout, found a chess board").into())
            }
        }
    }
}

/// Reads `d4` or `(3, 3)`.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let square = super::text::list::square(text).and_then(|found| match found {
            (square, None, "") => Ok(square),
            (_, extra, rest) => Err(super::Problem::at(
                extra.unwrap_or(rest),
                "expected only a square",
            )),
        });
        square.map_err(|problem| problem.locate(text, 1).into())
    }
}

/// Reads `10H`, `as` or `♦3`.
impl FromStr for Card {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        super::terms::card(text).map_err(|problem| problem.locate(text, 1).into())
    }
}

/// Reads `d4xd1`. A piece letter before it is allowed, and not kept.
impl FromStr for Move {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        super::text::moves::capture(text)
            .map(|(step, _)| step)
            .map_err(|problem| problem.locate(text, 1).into())
    }
}
