//! Lists every filling, with no pruning. It is also the reference that tests hold the rest to.

use super::error::FindError;
use super::task::{Task, Visitor};
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Meter;

/// Shows the visitor each filling of this size, and tells whether it ended the search.
pub(super) fn visit(
    task: &Task,
    size: usize,
    meter: &mut Meter,
    visitor: &mut Visitor,
) -> Result<bool, FindError> {
    extend(task, &mut Vec::new(), 0, size, meter, visitor)
}

/// Adds `missing` pieces in every way, on the free squares from the `first` on.
fn extend(
    task: &Task,
    filling: &mut Vec<Piece>,
    first: usize,
    missing: usize,
    meter: &mut Meter,
    visitor: &mut Visitor,
) -> Result<bool, FindError> {
    if missing == 0 {
        return visitor(filling, meter);
    }
    for index in first..(task.free.len() + 1).saturating_sub(missing) {
        for sort in task.pool {
            meter.spend(1)?;
            let alike = filling.iter().filter(|piece| piece.kind == sort.kind);
            if alike.count() >= task.room[sort.kind as usize] {
                continue;
            }
            filling.push(sort.on(task.free[index]));
            if extend(task, filling, index + 1, missing - 1, meter, visitor)? {
                return Ok(true);
            }
            filling.pop();
        }
    }
    Ok(false)
}
