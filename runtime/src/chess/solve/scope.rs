//! Narrower games for boards with long lines, whose captures grow by the square of their length.
//!
//! A narrower game only forbids captures. So a win in it is a win, and a failure proves nothing.

use super::geometry::{Capture, Geometry, SquareId, either_side};
use crate::chess::square::Axis;

const LONGEST_UNNARROWED_LINE: usize = 24;

/// Which captures a search allows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// On a long line, only captures to a neighbour or from an end. That is enough to *sweep* the
    /// line from anywhere: to take every piece up to one end, and then every piece up to the other.
    Sweeps,
    /// The same, and where just one piece of a long line slides along it, that piece sweeps it.
    LoneSweeps,
}

impl Scope {
    /// Whether this scope forbids some captures along the line.
    pub fn narrows(self, line: &[SquareId]) -> bool {
        self != Self::All && line.len() > LONGEST_UNNARROWED_LINE
    }

    /// The stretch of a line that a piece on it may capture along, with its own square.
    pub fn stretch(self, line: &[SquareId], from: SquareId) -> &[SquareId] {
        if !self.narrows(line) {
            return line;
        }
        let (before, after) = either_side(line, from);
        if before.is_empty() || after.is_empty() {
            return line;
        }
        let at = before.len();
        &line[at - 1..=at + 1]
    }

    /// The captures that this scope demands, each as the last to arrive on its square.
    pub fn forced_captures(self, geometry: &Geometry) -> Vec<Capture> {
        let mut captures = Vec::new();
        if self != Self::LoneSweeps {
            return captures;
        }
        for square in geometry.square_ids() {
            for axis in Axis::ALL {
                let line = geometry.line_through(square, axis);
                // Each line is taken once, at its first square.
                if line[0] == square
                    && self.narrows(line)
                    && let Some(slider) = lone_slider(geometry, line, axis)
                {
                    add_sweep(line, slider, &mut captures);
                }
            }
        }
        captures
    }

    /// Whether this scope leaves out more of the board's captures than the one before it.
    pub fn is_of_use(self, geometry: &Geometry) -> bool {
        match self {
            Self::All => true,
            Self::Sweeps => geometry
                .line_ids()
                .any(|line| self.narrows(geometry.line(line))),
            Self::LoneSweeps => !self.forced_captures(geometry).is_empty(),
        }
    }
}

/// The square of the only piece that starts on the line and slides along it.
fn lone_slider(geometry: &Geometry, line: &[SquareId], axis: Axis) -> Option<SquareId> {
    let mut slider = None;
    for &square in line {
        if geometry.token(square).kind.axes().contains(&axis) {
            if slider.is_some() {
                return None;
            }
            slider = Some(square);
        }
    }
    slider
}

/// Adds the captures that take a piece back to the start of its line, and then on to the end.
fn add_sweep(line: &[SquareId], slider: SquareId, captures: &mut Vec<Capture>) {
    let (before, after) = either_side(line, slider);
    let mut from = slider;
    for &to in before.iter().rev().chain(after) {
        captures.push(Capture { from, to });
        from = to;
    }
}
