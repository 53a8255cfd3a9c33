//! What generic code needs of each game's notation.

use crate::problem::{Problem, Report};
use crate::{cards::Card, chess::Kind};
use std::fmt;

/// The piece or card that a written move names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mover {
    /// A chess piece of this kind.
    Piece(Kind),
    /// This card.
    Card(Card),
}

/// `a rook` or `7H`.
impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(kind) => write!(f, "a {}", kind.name()),
            Self::Card(card) => card.fmt(f),
        }
    }
}

/// A move, and its piece or card if the text names one.
pub struct Written<Move> {
    pub step: Move,
    pub mover: Option<Mover>,
}

/// Nothing outside the crate can name this trait, so nothing there can implement `Puzzle`.
pub trait Notated<Move, Position> {
    /// The value of the `game` key.
    const GAME: &'static str;

    /// Reads lines of moves. Some can be read only if their puzzle is given.
    fn text_moves<'a>(
        lines: &[&'a str],
        puzzle: Option<&Self>,
        report: &mut Report<'a>,
    ) -> Vec<Written<Move>>;
    fn json_move(value: &str) -> Result<Move, Problem<'_>>;
    fn write_json_move(step: Move, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    /// The keys of the puzzle's object, from `rules` on.
    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    /// The piece or card that would make this move.
    fn mover(position: &Position, step: Move) -> Option<Mover>;
}
