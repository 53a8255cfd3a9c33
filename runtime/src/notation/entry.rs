//! A puzzle as a file gives it.

use super::diagnostic::Diagnostic;
use super::transcript::Transcript;
use crate::cards::Layout;
use crate::chess::Board;
use crate::formula::Formula;
use crate::play::puzzle::Puzzle;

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

/// A puzzle from [`Reader::allowing_unseen`](super::Reader::allowing_unseen).
#[derive(Clone, Debug)]
pub enum Reading {
    /// A puzzle with nothing hidden.
    Known(AnyEntry),
    /// A layout with `stock: ?`. Its stock holds the right cards, but sorted: that is not their
    /// order, so no verdict on this layout says anything about the game. Its moves draw no card.
    Unseen(Entry<Layout>),
}

impl Reading {
    /// What was odd about it, though not wrong.
    pub fn warnings(&self) -> &[Diagnostic] {
        match self {
            Self::Known(entry) => entry.warnings(),
            Self::Unseen(entry) => &entry.warnings,
        }
    }
}
