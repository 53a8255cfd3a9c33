//! What makes a set of pieces a puzzle.

use super::piece::{Kind, Piece};
use super::rules::Rules;
use super::square::{Size, Square};
use crate::invalid::{Invalid, MAX_FAULTS, MAX_ITEMS};
use alloc::vec::Vec;
use core::fmt;

/// One reason why some pieces are not a [`Board`](super::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// There are no pieces.
    Empty,
    /// There are more than [`MAX_ITEMS`] pieces.
    TooLarge,
    /// Two pieces stand on this square.
    SharedSquare(Square),
    /// More than one piece is of this kind, which may not be captured.
    SeveralSurvivors(Kind),
    /// A piece lies outside the size that the board was given.
    OffBoard {
        /// The piece's square.
        square: Square,
        /// The board's size.
        size: Size,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the board has no pieces"),
            Self::TooLarge => write!(f, "the board has more than {MAX_ITEMS} pieces"),
            Self::SharedSquare(square) => write!(f, "two pieces stand on {square}"),
            Self::SeveralSurvivors(kind) => {
                write!(
                    f,
                    "these rules allow only one {}, since it may not be captured",
                    kind.name()
                )
            }
            Self::OffBoard { square, size } => write!(f, "{square} is off the {size} board"),
        }
    }
}

/// Checks pieces that are sorted by square.
pub(super) fn pieces(sorted: &[Piece], rules: Rules) -> Result<(), Invalid<Fault>> {
    let mut faults = Vec::new();
    if sorted.is_empty() {
        faults.push(Fault::Empty);
    }
    if sorted.len() > MAX_ITEMS {
        faults.push(Fault::TooLarge);
    }
    for stack in sorted.chunk_by(|a, b| a.square == b.square) {
        if stack.len() > 1 && faults.len() < MAX_FAULTS {
            faults.push(Fault::SharedSquare(stack[0].square));
        }
    }
    if let Some(kind) = rules.survivor
        && sorted.iter().filter(|piece| piece.kind == kind).count() > 1
    {
        faults.push(Fault::SeveralSurvivors(kind));
    }
    Invalid::check(faults)
}
