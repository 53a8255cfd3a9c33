//! Lists the captures that a board could ever see.

use super::geometry::Geometry;
use super::reach::Reach;
use crate::chess::{Axis, Board, Kind, Move, Square};

/// Every capture that could ever happen if nothing blocked, in order, each with one kind that could
/// get to make it. Real play makes no others.
///
/// `skips` is asked about the line through a square along an axis. The captures along a skipped line
/// are left out, at a cost that does not grow with its length.
pub(crate) fn possible_captures(
    board: &Board,
    skips: &dyn Fn(Square, Axis) -> bool,
) -> Vec<(Move, Kind)> {
    let geometry = Geometry::new(board);
    let reach = Reach::new(&geometry);
    let mut captures = Vec::new();
    for from in 0..geometry.len() as u32 {
        let square = geometry.squares[from as usize];
        for kind in reach.movers(from) {
            let mut targets: Vec<u32> = geometry.steps(from, kind).collect();
            for &axis in kind.axes() {
                if !skips(square, axis) {
                    targets.extend(geometry.line(geometry.line_of(from, axis)));
                }
            }
            for to in targets {
                let capture = geometry.to_move((from, to));
                let skipped =
                    Axis::joining(square, capture.to).is_some_and(|axis| skips(square, axis));
                if to != from && !geometry.is_protected(to) && !skipped {
                    captures.push((capture, kind));
                }
            }
        }
    }
    captures.sort_unstable();
    captures.dedup_by_key(|(capture, _)| *capture);
    captures
}
