//! What could ever stand on each square, and what it could capture from there, if nothing blocked.
//!
//! Real play within a scope does no more, so the SAT problem needs variables for nothing else.

use super::geometry::{Capture, Geometry, SquareId, Token};
use super::reach::Reach;
use super::scope::Scope;
use crate::chess::board::Board;
use crate::chess::piece::Kind;
use crate::chess::square::{Axis, Move, Square};
use crate::search::{Meter, Stop};
use crate::sort::Sort;
use crate::sorted_map::SortedMap;

/// What one possible capture adds to the problem, roughly, for refusing a board before building it.
const BYTES_FOR_A_CAPTURE: usize = 2_000;
/// The same for a square, which has its unknowns even if nothing can capture from it.
const BYTES_FOR_A_SQUARE: usize = 1_000;

/// The tokens that could stand on one square, each with the squares that it could capture.
pub(super) type Options = SortedMap<Token, Vec<SquareId>>;

/// The options of every square.
pub(super) fn options(
    geometry: &Geometry,
    scope: Scope,
    meter: &mut Meter,
) -> Result<Vec<Options>, Stop> {
    let squares = geometry.len().saturating_mul(BYTES_FOR_A_SQUARE);
    let memory = meter.memory.checked_sub(squares).ok_or(Stop::Memory)?;
    let mut options = vec![Options::new(); geometry.len()];
    // Tokens that are known to get to a square, and whose targets from there are not listed yet.
    let mut pending = Vec::new();
    for square in geometry.square_ids() {
        options[square.index()].insert(geometry.token(square), Vec::new());
        pending.push((square, geometry.token(square)));
    }
    let mut captures = 0;
    while let Some((from, token)) = pending.pop() {
        let targets = targets(geometry, scope, from, token);
        for &to in &targets {
            let moved = token.after_capture();
            if !options[to.index()].contains_key(&moved) {
                options[to.index()].insert(moved, Vec::new());
                pending.push((to, moved));
            }
        }
        captures += targets.len();
        meter.spend(1 + targets.len() as u64 / 4)?;
        if captures > memory / BYTES_FOR_A_CAPTURE {
            return Err(Stop::Memory);
        }
        options[from.index()].insert(token, targets);
    }
    Ok(options)
}

fn targets(geometry: &Geometry, scope: Scope, from: SquareId, token: Token) -> Vec<SquareId> {
    let mut targets = Vec::new();
    if token.left == 0 {
        return targets;
    }
    for &axis in token.kind.axes() {
        targets.extend_from_slice(scope.stretch(geometry.line_through(from, axis), from));
    }
    for to in geometry.steps(from, token.kind) {
        targets.push(to);
    }
    targets.retain(|&to| geometry.may_land(from, to));
    targets
}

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
