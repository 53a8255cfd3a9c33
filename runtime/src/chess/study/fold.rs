//! Works a value out for a board from the values of the positions that follow it, each once.

use super::space::Space;
use crate::chess::solve::geometry::Capture;
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

/// A table's room for an entry, as a multiple of the entry, while the table doubles.
const TABLE_OVERHEAD: usize = 4;

pub(super) trait Fold {
    type Value: Clone;

    fn won(&self) -> Self::Value;
    fn lost(&self) -> Self::Value;
    /// Adds what one of so many legal captures leads to.
    fn add(
        &mut self,
        total: &mut Self::Value,
        capture: Capture,
        choices: usize,
        next: &Self::Value,
        meter: &mut Meter,
    ) -> Result<(), Stop>;
}

struct Frame<S, V> {
    state: S,
    captures: Vec<Capture>,
    done: usize,
    total: V,
}

/// The memo takes up to half of the memory, and the fold may use the other half.
pub(super) fn fold<S: Space, F: Fold>(
    space: &S,
    pieces: usize,
    mut fold: F,
    meter: &mut Meter,
) -> Result<(F::Value, F), Stop> {
    let entry_bytes = TABLE_OVERHEAD * (space.state_bytes() + size_of::<F::Value>());
    let mut memo: HashMap<S::State, F::Value, FixedState> = HashMap::default();
    let frame = |state: S::State, depth: usize, fold: &F| {
        let total = if depth + 1 == pieces {
            fold.won()
        } else {
            fold.lost()
        };
        Frame {
            captures: space.captures(&state),
            state,
            done: 0,
            total,
        }
    };
    let (mut current, mut callers) = (frame(space.start(), 0, &fold), Vec::new());
    loop {
        meter.spend(1 + pieces as u64 / 64)?;
        if (memo.len() + callers.len()) * entry_bytes > meter.memory / 2 {
            return Err(Stop::Memory);
        }
        let Some(&capture) = current.captures.get(current.done) else {
            let Some(caller) = callers.pop() else {
                return Ok((current.total, fold));
            };
            let finished = std::mem::replace(&mut current, caller);
            memo.insert(finished.state, finished.total);
            continue;
        };
        let next = space.after(&current.state, capture);
        if let Some(value) = memo.get(&next) {
            fold.add(
                &mut current.total,
                capture,
                current.captures.len(),
                value,
                meter,
            )?;
        } else if space.may_be_won(&next) {
            callers.push(std::mem::replace(
                &mut current,
                frame(next, callers.len() + 1, &fold),
            ));
            continue;
        }
        current.done += 1;
    }
}
