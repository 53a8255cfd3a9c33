//! Squares, the lines through them, and moves between them.

use alloc::{format, string::String};
use core::fmt;

/// Files run from a to z, and as many ranks have short names.
pub(super) const LETTERED: u8 = 26;

/// A square: `x` runs right, `y` runs up, and a1 is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// The file, from 0.
    pub x: i64,
    /// The rank, from 0.
    pub y: i64,
}

impl Square {
    /// The square at these coordinates.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    #[doc(hidden)]
    pub fn offset(self, (dx, dy): (i64, i64)) -> Option<Self> {
        Some(Self::new(self.x.checked_add(dx)?, self.y.checked_add(dy)?))
    }

    /// Its name, for a value that is being written to this formatter.
    pub(crate) fn as_in(self, f: &fmt::Formatter<'_>) -> String {
        named(&self, !f.alternate())
    }

    pub(crate) fn is_lettered(self) -> bool {
        let lettered = 0..i64::from(LETTERED);
        lettered.contains(&self.x) && lettered.contains(&self.y)
    }
}

/// `d4`, or `(4000, -70)` off the lettered board. With `{:#}` it is always its coordinates, and so are the
/// squares of a move, a piece or a reason.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_lettered()
            && !f.alternate()
            && let Ok(file) = u8::try_from(self.x)
        {
            write!(f, "{}{}", char::from(b'a' + file), self.y + 1)
        } else {
            write!(f, "({}, {})", self.x, self.y)
        }
    }
}

/// The value with its squares named by letters, or else by coordinates.
pub(super) fn named(value: &dyn fmt::Display, has_letters: bool) -> String {
    if has_letters {
        format!("{value}")
    } else {
        format!("{value:#}")
    }
}

/// The extent of a drawn board, from a1. It does not change the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The number of files.
    pub width: u32,
    /// The number of ranks.
    pub height: u32,
}

impl Size {
    /// A board of `width` files and `height` ranks.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Whether the square is on such a board.
    pub fn contains(self, square: Square) -> bool {
        (0..self.width.into()).contains(&square.x) && (0..self.height.into()).contains(&square.y)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A capture: the piece on `from` takes the piece on `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Where the capturing piece stands.
    pub from: Square,
    /// Where the captured piece stands.
    pub to: Square,
}

impl Move {
    /// The capture from one square to another.
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.from.as_in(f), self.to.as_in(f))
    }
}

/// One of the four directions that pieces slide along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub enum Axis {
    Row,
    Column,
    Diagonal,
    AntiDiagonal,
}

#[doc(hidden)]
impl Axis {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// Which line of this direction holds the square. Diagonals outgrow an `i64`.
    pub fn line(self, square: Square) -> i128 {
        let x = i128::from(square.x);
        let y = i128::from(square.y);
        match self {
            Self::Row => y,
            Self::Column => x,
            Self::Diagonal => x - y,
            Self::AntiDiagonal => x + y,
        }
    }

    /// The direction of the line through two different squares.
    pub fn joining(a: Square, b: Square) -> Option<Self> {
        if a == b {
            return None;
        }
        Self::ALL
            .into_iter()
            .find(|axis| axis.line(a) == axis.line(b))
    }
}
