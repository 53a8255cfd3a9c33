//! Finds where gadgets could meet without being meant to.

use super::BuiltBoard;
use crate::chess::solve::possible_captures;
use crate::chess::{Axis, Kind, Move, Square};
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

/// A capture from one gadget into another that no wire accounts for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leak {
    /// The capture.
    pub capture: Move,
    /// A kind that could get to make it.
    pub kind: Kind,
    /// The line that it runs along; `None` for a knight's jump.
    pub line: Option<Line>,
    /// The [`Origin`](super::Origin)s of its two squares, as they print.
    pub origins: [String; 2],
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line
            .iter()
            .try_for_each(|line| write!(f, "{line}: "))?;
        write!(
            f,
            "{}{}, from {} to {}",
            self.kind, self.capture, self.origins[0], self.origins[1]
        )
    }
}

impl BuiltBoard {
    /// Every capture between two gadgets, off the wires, that could ever happen.
    ///
    /// It follows each kind to every square that it could reach and ignores blockers. So an empty
    /// list proves that gadgets meet only on wires, but real play may not allow every listed capture.
    pub fn audit(&self) -> Vec<Leak> {
        let is_wire = |square, axis| self.plan.wires.contains(&Line::through(square, axis));
        let mut leaks = Vec::new();
        for (capture, kind) in possible_captures(self.board(), &is_wire) {
            let ends = [capture.from, capture.to].map(|end| self.plan.origins[&end]);
            if ends[0].0 == ends[1].0 {
                continue;
            }
            let axis = Axis::joining(capture.from, capture.to);
            leaks.push(Leak {
                capture,
                kind,
                line: axis.map(|axis| Line::through(capture.from, axis)),
                origins: ends.map(|(stamp, part)| self.plan.stamps[stamp].origin(part).to_string()),
            });
        }
        leaks
    }
}
