//! Counts of solutions, and the difficulty score.

use super::Tally;
use super::families::{EMPTY_SET, Families, Family, NO_SETS};
use super::fold::{Fold, fold};
use super::space::with_space;
use crate::chess::solve::geometry::{Capture, Geometry};
use crate::chess::{Board, solve};
use crate::search::Meter;
use crate::{Limits, Stop};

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
        self.fold(Sequences, &mut Meter::new(limits))
            .map(|(count, _)| count)
    }

    /// How many distinct solutions there are. Two are the same when they make the same from-to
    /// moves, in whatever order.
    ///
    /// # Errors
    /// A limit stopped the count.
    pub fn count_distinct(&self, limits: &Limits) -> Result<Tally, Stop> {
        self.fold(Families::new(), &mut Meter::new(limits))
            .map(|(family, families)| families.size(family))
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
        let (bits, _) = self.fold(Luck, meter)?;
        // Rounded, so that a score does not depend on the last digit of a platform's logarithm.
        Ok(bits.map(|bits| (bits * 1e6).round().abs() / 1e6))
    }

    fn fold<F: Fold>(&self, values: F, meter: &mut Meter) -> Result<(F::Value, F), Stop> {
        let geometry = Geometry::new(self);
        // The solver refutes a large board far sooner than a walk through all its positions.
        if geometry.len() > super::solutions::SMALL_BOARD
            && solve::decide(&geometry, meter)? == crate::search::Ending::Refuted
        {
            return Ok((values.lost(), values));
        }
        with_space!(&geometry, space => fold(&space, geometry.len(), values, meter))
    }
}

struct Sequences;

impl Fold for Sequences {
    type Value = Tally;

    fn won(&self) -> Tally {
        1.into()
    }

    fn lost(&self) -> Tally {
        0.into()
    }

    fn add(
        &mut self,
        total: &mut Tally,
        _: Capture,
        _: usize,
        next: &Tally,
        _: &mut Meter,
    ) -> Result<(), Stop> {
        total.add(next);
        Ok(())
    }
}

impl Fold for Families {
    type Value = Family;

    fn won(&self) -> Family {
        EMPTY_SET
    }

    fn lost(&self) -> Family {
        NO_SETS
    }

    fn add(
        &mut self,
        total: &mut Family,
        capture: Capture,
        _: usize,
        &next: &Family,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        self.merge(*total, next, capture, meter)
            .map(|merged| *total = merged)
    }
}

/// The chance that random play wins, as a logarithm so that it never rounds to zero.
struct Luck;

impl Fold for Luck {
    type Value = Option<f64>;

    fn won(&self) -> Self::Value {
        Some(0.0)
    }

    fn lost(&self) -> Self::Value {
        None
    }

    fn add(
        &mut self,
        total: &mut Self::Value,
        _: Capture,
        choices: usize,
        next: &Self::Value,
        _: &mut Meter,
    ) -> Result<(), Stop> {
        let this_way = next.map(|bits| bits + (choices as f64).log2());
        *total = total
            .iter()
            .copied()
            .chain(this_way)
            .reduce(|a, b| a.min(b) - (1.0 + (-(a - b).abs()).exp2()).log2());
        Ok(())
    }
}
