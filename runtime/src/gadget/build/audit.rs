//! Finds where gadgets could meet without being meant to.

use super::board::BuiltBoard;
use super::line::Line;
use super::origin::Origin;
use crate::chess::solve::possible_captures;
use crate::chess::{Axis, Kind, Move};
use std::fmt;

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
    /// The [`Origin`]s of its two squares, as they print.
    pub origins: [String; 2],
}

impl Leak {
    /// Where the pieces on the capture's two squares came from, the mover's square first.
    pub fn ends(&self) -> [Origin<'_>; 2] {
        self.origins
            .each_ref()
            .map(|printed| Origin::of_printed(printed))
    }
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "{line}: ")?;
        }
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
            if ends[0].stamp == ends[1].stamp {
                continue;
            }
            let axis = Axis::joining(capture.from, capture.to);
            leaks.push(Leak {
                capture,
                kind,
                line: axis.map(|axis| Line::through(capture.from, axis)),
                origins: ends.map(|end| end.origin(&self.plan.stamps).to_string()),
            });
        }
        leaks
    }
}
