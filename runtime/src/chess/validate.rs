//! What makes a set of pieces a puzzle.

use super::{Kind, Piece, Rules, Size, Square};
use crate::{Invalid, MAX_ITEMS};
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

pub(super) fn pieces(sorted: &[Piece], rules: Rules) -> Result<(), Invalid<Fault>> {
    let count = match sorted.len() {
        0 => Some(Fault::Empty),
        count => (count > MAX_ITEMS).then_some(Fault::TooLarge),
    };
    let shared = sorted
        .chunk_by(|a, b| a.square == b.square)
        .filter(|stack| stack.len() > 1)
        .map(|stack| Fault::SharedSquare(stack[0].square));
    let survivors = sorted
        .iter()
        .filter(|piece| Some(piece.kind) == rules.survivor);
    let second_survivor = survivors
        .map(|piece| Fault::SeveralSurvivors(piece.kind))
        .nth(1);
    Invalid::check(count.into_iter().chain(shared).chain(second_survivor))
}
