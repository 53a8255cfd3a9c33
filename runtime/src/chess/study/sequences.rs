//! Counts winning sequences: a position has as many as the positions after it have together.

use super::fold::{Branch, Fold, Value};
use super::tally::Tally;
use crate::search::{Meter, Stop};

/// A count's digits, and its slot in a list that may have just doubled.
const BYTES_FOR_A_COUNT: usize = 96;
const ZERO: Value = Value(0);
const ONE: Value = Value(1);

/// The count of each winnable position. A [`Value`] is an index into them.
pub(super) struct Sequences(Vec<Tally>);

impl Sequences {
    pub fn new() -> Self {
        Self(vec![Tally::from(0), Tally::from(1)])
    }

    pub fn count(mut self, value: Value) -> Tally {
        self.0.swap_remove(value.0 as usize)
    }
}

impl Fold for Sequences {
    fn won(&self) -> Value {
        ONE
    }

    fn lost(&self) -> Value {
        ZERO
    }

    fn add(&mut self, mut total: Value, branch: Branch, meter: &mut Meter) -> Result<Value, Stop> {
        debug_assert!(total != ONE, "a won position has no captures");
        if branch.next == ZERO {
            return Ok(total);
        }
        // All lost positions share one count, so a position gets its own at its first win.
        if total == ZERO {
            if self.0.len() * BYTES_FOR_A_COUNT > meter.memory / 2 {
                return Err(Stop::Memory);
            }
            total = Value(self.0.len() as u64);
            self.0.push(Tally::default());
        }
        let mut sum = std::mem::take(&mut self.0[total.0 as usize]);
        sum.add(&self.0[branch.next.0 as usize]);
        self.0[total.0 as usize] = sum;
        Ok(total)
    }
}
