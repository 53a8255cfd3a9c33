//! The lines along which gadgets meet.

use lonehand_runtime::chess::Square;
use lonehand_runtime::internals::Axis;
use std::fmt;

/// A whole row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub(crate) axis: Axis,
    pub(crate) number: i128,
}

impl Line {
    /// The squares with this `y`.
    pub const fn row(y: i64) -> Self {
        Self {
            axis: Axis::Row,
            number: y as i128,
        }
    }

    /// The squares with this `x`.
    pub const fn column(x: i64) -> Self {
        Self {
            axis: Axis::Column,
            number: x as i128,
        }
    }

    /// The squares with this `x - y`.
    pub const fn diagonal(difference: i64) -> Self {
        Self {
            axis: Axis::Diagonal,
            number: difference as i128,
        }
    }

    /// The squares with this `x + y`.
    pub const fn anti_diagonal(sum: i64) -> Self {
        Self {
            axis: Axis::AntiDiagonal,
            number: sum as i128,
        }
    }

    pub(crate) fn through(square: Square, axis: Axis) -> Self {
        Self {
            axis,
            number: axis.line(square),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = ["row", "column", "diagonal x - y =", "diagonal x + y ="][self.axis as usize];
        write!(f, "{name} {}", self.number)
    }
}
