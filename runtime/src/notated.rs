//! Lists of moves as either game's reader gives them.

use crate::cards::{Card, Whereabouts};
use crate::chess::Kind;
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

/// A list of written moves.
pub struct Listing<'a, Move> {
    pub moves: Vec<Written<Move>>,
    pub objection: Option<Objection<'a>>,
}

impl<Move> Listing<'_, Move> {
    pub fn of(moves: Vec<Written<Move>>) -> Self {
        Self {
            moves,
            objection: None,
        }
    }
}

/// What the reader knows about the first move that cannot be played.
pub struct Objection<'a> {
    /// Which move it is, counting from 1.
    pub number: usize,
    pub place: &'a str,
    /// Its words, if they fit no move. Then `reason` is the whole reason, and else it adds to the
    /// one that replay gives.
    pub written: Option<String>,
    pub reason: Option<Reason>,
    /// About how the piles are numbered, or empty.
    pub advice: &'static str,
}

/// What the reader has to say against a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Words(String),
    /// A card that it names lies elsewhere.
    Whereabouts(Whereabouts),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Whereabouts(whereabouts) => whereabouts.fmt(f),
        }
    }
}
