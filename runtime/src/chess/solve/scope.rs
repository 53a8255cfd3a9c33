//! Narrower games for boards with long lines, whose captures grow by the square of their length.
//! A win in one is a win, and a failure proves nothing.

use super::geometry::Geometry;
use crate::chess::Axis;

const LONGEST_UNNARROWED_LINE: usize = 24;

/// Which captures a search allows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    All,
    /// On a long line, only captures to a neighbour or from an end. That is enough to sweep the
    /// line from anywhere.
    Sweeps,
    /// The same, and where just one piece of a long line moves along it, that piece sweeps it.
    LoneSweeps,
}

impl Scope {
    pub fn narrows(self, line: &[u32]) -> bool {
        self != Self::All && line.len() > LONGEST_UNNARROWED_LINE
    }

    pub fn targets(self, line: &[u32], from: u32) -> &[u32] {
        let at = line.partition_point(|&other| other < from);
        if self.narrows(line) && at > 0 && at + 1 < line.len() {
            &line[at - 1..=at + 1]
        } else {
            line
        }
    }

    /// The squares that each lone piece must visit: to one end of its line, and then to the other.
    pub fn routes(self, geometry: &Geometry) -> Vec<Vec<u32>> {
        if self != Self::LoneSweeps {
            return Vec::new();
        }
        let route = |(square, axis): (u32, Axis)| {
            let line = geometry.line(geometry.line_of(square, axis));
            if line[0] != square || !self.narrows(line) {
                return None;
            }
            let mut sliders = (0..line.len()).filter(|&at| {
                geometry.tokens[line[at] as usize]
                    .kind
                    .axes()
                    .contains(&axis)
            });
            let (Some(at), None) = (sliders.next(), sliders.next()) else {
                return None;
            };
            Some(
                line[..=at]
                    .iter()
                    .rev()
                    .chain(&line[at + 1..])
                    .copied()
                    .collect(),
            )
        };
        (0..geometry.len() as u32)
            .flat_map(|square| Axis::ALL.map(|axis| (square, axis)))
            .filter_map(route)
            .collect()
    }

    /// Whether this scope leaves out more of the board's captures than the one before it.
    pub fn is_of_use(self, geometry: &Geometry) -> bool {
        match self {
            Self::All => true,
            Self::Sweeps => {
                (0..geometry.line_count()).any(|line| self.narrows(geometry.line(line)))
            }
            Self::LoneSweeps => !self.routes(geometry).is_empty(),
        }
    }
}
