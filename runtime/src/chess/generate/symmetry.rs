//! Tells boards apart up to mirror images and turns.

use crate::chess::board::Board;
use crate::chess::piece::Piece;
use crate::chess::square::{Size, Square};
use crate::sort::Sort;

/// A reflection that maps a board of some size onto itself.
#[derive(Clone, Copy)]
enum Mirror {
    LeftRight,
    TopBottom,
    /// Swaps files and ranks, so the board must be square.
    Diagonal,
}

impl Mirror {
    fn reflect(self, Square { x, y }: Square, size: Size) -> Square {
        match self {
            Self::LeftRight => Square::new(i64::from(size.width) - 1 - x, y),
            Self::TopBottom => Square::new(x, i64::from(size.height) - 1 - y),
            Self::Diagonal => Square::new(y, x),
        }
    }
}

/// The pieces of the image that sorts first, which is the same for a board and all its images.
pub(super) fn least_image(board: &Board, size: Size) -> Vec<Piece> {
    let mut mirrors = vec![Mirror::LeftRight, Mirror::TopBottom];
    if size.width == size.height {
        mirrors.push(Mirror::Diagonal);
    }
    // Each mirror doubles the images, which ends with all four or eight.
    let mut images: Vec<Vec<Piece>> = vec![board.pieces().collect()];
    for mirror in mirrors {
        for mut image in images.clone() {
            for piece in &mut image {
                piece.square = mirror.reflect(piece.square, size);
            }
            image.order();
            images.push(image);
        }
    }
    images.into_iter().min().unwrap_or_default()
}
