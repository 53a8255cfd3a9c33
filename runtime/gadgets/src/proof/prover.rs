//! Runs any number of checks within one set of limits.

use super::check::{AnyCheck, Check};
use super::failure::{CheckError, Moves, Warning};
use super::run::Proof;
use super::tile::model::Tile;
use super::truth_table::Table;
use lonehand_runtime::chess::{Move, Piece};
use lonehand_runtime::internals::Meter;
use lonehand_runtime::{Limits, Stop};

/// Runs checks within limits that they all share. The clock starts when it is made.
///
/// Each check still keeps to its own budget, and searches on one thread.
///
/// ```
/// # mod lonehand { pub use {lonehand_gadgets as gadget, lonehand_runtime::*}; }
/// use lonehand::chess::{Kind, Piece, Rules};
/// use lonehand::gadget::{AnyCheck, Cause, Check, Claim, Goal, Prover};
/// use lonehand::{Limits, Stop};
///
/// let check = Check::chess("pair", Rules::SOLITAIRE)
///     .part("rook", [Piece::new(Kind::Rook, 0, 0)])
///     .probe("pawn", [Piece::new(Kind::Pawn, 5, 0)])
///     .claim(Claim::can("can clear pawn", Goal::clear("pawn")));
/// let mut prover = Prover::new(&Limits::default().steps(1));
/// let error = prover.run(&AnyCheck::Chess(check)).unwrap_err();
/// assert_eq!(error.failures()[0].cause, Cause::Stopped(Stop::Steps));
/// ```
#[derive(Debug)]
pub struct Prover {
    pub(crate) meter: Meter,
}

impl Prover {
    /// A prover that has all of these limits left.
    pub fn new(limits: &Limits) -> Self {
        Self {
            meter: Meter::new(limits),
        }
    }

    /// As [`AnyCheck::run`].
    ///
    /// # Errors
    /// A counterexample to each false claim, or why the check could not run to its end.
    pub fn run(&mut self, check: &AnyCheck) -> Result<Vec<Warning>, CheckError> {
        check.run_within(&mut self.meter)
    }

    /// As [`Check::table`].
    ///
    /// # Errors
    /// The pieces do not make a position, or the budget or a limit runs out.
    pub fn table(&mut self, check: &Check<Piece>) -> Result<Table, CheckError> {
        check.table_within(&mut self.meter)
    }

    /// Moves for all that the claims put within reach: for each choice of inputs, the first input
    /// changing fastest, and in it for each claim whose goal must be reachable. A tile has none.
    ///
    /// # Errors
    /// No moves reach such a goal, or the check could not run to its end.
    pub fn witnesses(&mut self, check: &AnyCheck) -> Result<Vec<Moves>, CheckError> {
        match check {
            AnyCheck::Chess(check) if !check.ports.is_empty() => Ok(Vec::new()),
            _ => Proof::of(check)?.witnesses(&mut self.meter),
        }
    }

    /// Moves that show the gadget at work, for its [picture](Check::picture_with). They clear a tile
    /// with true inputs, and otherwise they are the last of the [witnesses](Self::witnesses).
    ///
    /// # Errors
    /// As for `witnesses`.
    pub fn example(&mut self, check: &Check<Piece>) -> Result<Vec<Move>, CheckError> {
        if !check.ports.is_empty() {
            return Tile::new(check)?.example(&mut self.meter);
        }
        match Proof::of_pieces(check)?.witnesses(&mut self.meter)?.pop() {
            Some(Moves::Chess(moves)) => Ok(moves),
            _ => Ok(Vec::new()),
        }
    }

    /// Counts work that is done between checks, and looks at the limits.
    ///
    /// # Errors
    /// The limit that has been reached. It stays so, and no more checks can be run.
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.meter.spend(steps)?;
        self.meter.poll()
    }

    /// The bytes that a search may still take.
    pub fn memory(&self) -> usize {
        self.meter.memory
    }

    /// Takes so many bytes, which the caller keeps, out of the memory for all that follows.
    ///
    /// # Errors
    /// [`Stop::Memory`] if fewer are left.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Stop> {
        self.meter.memory = self.meter.memory.checked_sub(bytes).ok_or(Stop::Memory)?;
        Ok(())
    }
}
