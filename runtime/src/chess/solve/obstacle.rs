//! Reasons for a loss that show without a search.

use super::geometry::{Geometry, SquareId};
use super::reach::{Loss, Reach};
use crate::chess::board::Board;
use crate::chess::piece::Piece;
use crate::chess::square::Square;
use std::fmt;

/// A plain reason why a board cannot be won, from [`Board::find_obstacle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// This piece can never capture or be captured.
    Isolated(Piece),
    /// No chain of captures joins these two pieces.
    Apart(Piece, Piece),
    /// No piece can ever leave either of these squares, so two pieces remain.
    BothStay(Square, Square),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name =
            |piece: &Piece| format!("the {} on {}", piece.kind.name(), piece.square.as_in(f));
        let text = match self {
            Self::Isolated(piece) => format!("{} can never capture or be captured", name(piece)),
            Self::Apart(a, b) => format!("no chain of captures joins {} with {}", name(a), name(b)),
            Self::BothStay(a, b) => format!(
                "no piece can ever leave {} or {}, so two remain",
                a.as_in(f),
                b.as_in(f)
            ),
        };
        f.write_str(&text)
    }
}

impl Board {
    /// A plain reason why the board cannot be won, such as a piece that nothing can reach, if one
    /// shows without a search. A board with none may still be lost.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::chess::{Board, Kind, Obstacle, Piece};
    ///
    /// let board: Board = "2P/3/RR1".parse()?;
    /// let pawn = Piece::new(Kind::Pawn, 2, 2);
    /// assert_eq!(board.find_obstacle(), Some(Obstacle::Isolated(pawn)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_obstacle(&self) -> Option<Obstacle> {
        let geometry = Geometry::new(self);
        let piece = |square: SquareId| self.piece_at(geometry.square(square));
        Some(match Reach::new(&geometry).cause_of_loss()? {
            Loss::Isolated(square) => Obstacle::Isolated(piece(square)?),
            Loss::Apart(a, b) => Obstacle::Apart(piece(a)?, piece(b)?),
            Loss::BothStay(a, b) => Obstacle::BothStay(geometry.square(a), geometry.square(b)),
        })
    }
}
