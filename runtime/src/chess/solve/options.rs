//! What could ever stand on each square, and what it could capture from there, if nothing blocked.
//!
//! Real play within a scope does no more, so the SAT problem needs variables for nothing else.

use super::geometry::{Geometry, SquareId, Token};
use super::scope::Scope;
use crate::search::{Meter, Stop};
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
