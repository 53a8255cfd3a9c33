//! Lists the captures that a board could ever see.

use super::geometry::{Capture, Geometry, SquareId};
use super::reach::Reach;
use crate::chess::board::Board;
use crate::chess::piece::Kind;
use crate::chess::square::{Axis, Move, Square};
use crate::sort::Sort;

/// Every capture that could ever happen if nothing blocked, in order, each with one kind that could
/// get to make it. Real play makes no others.
///
/// `skips` is asked about the line through a square along an axis. The captures along a skipped line
/// are left out, at a cost that does not grow with its length.
pub fn possible_captures(board: &Board, skips: &dyn Fn(Square, Axis) -> bool) -> Vec<(Move, Kind)> {
    let geometry = Geometry::new(board);
    let reach = Reach::new(&geometry);
    let mut captures = Vec::new();
    for from in geometry.square_ids() {
        let square = geometry.square(from);
        for kind in Kind::ALL {
            if !reach.can_capture_from(from, kind) {
                continue;
            }
            let mut targets: Vec<SquareId> = geometry.steps(from, kind).collect();
            for &axis in kind.axes() {
                if !skips(square, axis) {
                    targets.extend(geometry.line_through(from, axis));
                }
            }
            for to in targets {
                let capture = geometry.to_move(Capture { from, to });
                // Kings and pawns step along lines too.
                let skipped =
                    Axis::joining(square, capture.to).is_some_and(|axis| skips(square, axis));
                if geometry.may_land(from, to) && !skipped {
                    captures.push((capture, kind));
                }
            }
        }
    }
    captures.order();
    captures.dedup_by_key(|(capture, _)| *capture);
    captures
}

/// Each square with each kind that could ever capture from it if nothing blocked, in order.
pub fn possible_movers(board: &Board) -> Vec<(Square, Kind)> {
    let geometry = Geometry::new(board);
    let reach = Reach::new(&geometry);
    let mut movers = Vec::new();
    for from in geometry.square_ids() {
        for kind in Kind::ALL {
            if reach.can_capture_from(from, kind) {
                movers.push((geometry.square(from), kind));
            }
        }
    }
    debug_assert!(movers.is_sorted());
    movers
}
