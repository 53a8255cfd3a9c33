//! Counts of solutions, and the difficulty score.

use super::families::Families;
use super::fold::{Fold, Value, fold};
use super::luck::Luck;
use super::sequences::Sequences;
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
