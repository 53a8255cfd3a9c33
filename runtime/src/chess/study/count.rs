//! Counts of solutions, and the difficulty score.
//!
//! A chance of one in 2 to the power of `n` is kept as `n`, its *bits*, so that it never rounds to
//! zero. A lost position has infinitely many.

use super::families::Families;
use super::fold::{Branch, Fold, Value, fold};
use super::space::SMALL_BOARD;
use super::tally::Tally;
use crate::chess::board::Board;
use crate::chess::solve::geometry::Geometry;
use crate::chess::solve::solver::decide;
use crate::search::{Ending, Limits, Meter, Stop, unbroken};

impl Board {
    /// How many different sequences of moves win.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Limits, chess::Board};
    ///
    /// let board: Board = "R R R".parse()?;
    /// assert_eq!(board.count_sequences(&Limits::default())?, 8);
    /// assert_eq!(board.count_distinct(&Limits::default())?, 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A limit stopped the count.
    pub fn count_sequences(&self, limits: &Limits) -> Result<Tally, Stop> {
        let mut sequences = Sequences::new();
        let value = self.value(&mut sequences, &mut Meter::new(limits))?;
        Ok(sequences.count(value))
    }

    /// How many distinct solutions there are. Two are the same when they make the same from-to
    /// moves, in whatever order.
    ///
    /// # Errors
    /// A limit stopped the count.
    pub fn count_distinct(&self, limits: &Limits) -> Result<Tally, Stop> {
        let mut families = Families::new();
        let value = self.value(&mut families, &mut Meter::new(limits))?;
        Ok(families.size(value))
    }

    /// How hard it is to win by luck: a player who picks each move at random among the legal ones
    /// wins once in 2 to the power of this score. `None` for a board that cannot be won.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let board: lonehand::chess::Board = "P R P".parse()?;
    /// assert_eq!(board.difficulty(&lonehand::Limits::default())?, Some(0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn difficulty(&self, limits: &Limits) -> Result<Option<f64>, Stop> {
        self.difficulty_within(&mut Meter::new(limits))
    }

    pub(in crate::chess) fn difficulty_within(
        &self,
        meter: &mut Meter,
    ) -> Result<Option<f64>, Stop> {
        let bits = Luck::bits(self.value(&mut Luck, meter)?);
        // Rounded, so that a score does not depend on the last digit of a platform's logarithm.
        Ok(bits.map(|bits| (bits * 1e6).round().abs() / 1e6))
    }

    fn value(&self, values: &mut dyn Fold, meter: &mut Meter) -> Result<Value, Stop> {
        // The set-up takes time that no meter counts, so none starts past a limit.
        meter.poll()?;
        let geometry = Geometry::new(self);
        // The solver refutes a large board far sooner than a walk through all its positions.
        if geometry.len() > SMALL_BOARD && unbroken(decide(&geometry, meter))? == Ending::Refuted {
            return Ok(values.lost());
        }
        fold(&geometry, values, meter)
    }
}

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
