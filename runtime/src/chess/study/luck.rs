//! The chance that random play wins.
//!
//! A chance of one in 2 to the power of `n` is kept as `n`, its *bits*, so that it never rounds to
//! zero. A lost position has infinitely many.

use super::fold::{Branch, Fold, Value};
use crate::search::{Meter, Stop};

pub(super) struct Luck;

impl Luck {
    /// The bits of a position's chance, or `None` if it has none.
    pub fn bits(value: Value) -> Option<f64> {
        let bits = f64::from_bits(value.0);
        bits.is_finite().then_some(bits)
    }

    fn value(bits: f64) -> Value {
        Value(bits.to_bits())
    }
}

impl Fold for Luck {
    fn won(&self) -> Value {
        Self::value(0.0)
    }

    fn lost(&self) -> Value {
        Self::value(f64::INFINITY)
    }

    fn add(&mut self, total: Value, branch: Branch, _: &mut Meter) -> Result<Value, Stop> {
        let Some(afterwards) = Self::bits(branch.next) else {
            return Ok(total);
        };
        // The player must pick this capture, and then win from there.
        let this_way = afterwards + (branch.choices as f64).log2();
        let Some(other_ways) = Self::bits(total) else {
            return Ok(Self::value(this_way));
        };
        // The sum of two chances is the larger times one plus their ratio.
        let larger = other_ways.min(this_way);
        let ratio = (-(other_ways - this_way).abs()).exp2();
        Ok(Self::value(larger - (1.0 + ratio).log2()))
    }
}
