//! What can go wrong in either reduction.

use crate::formula::Assignment;
use crate::gadget::BuildError;
use crate::{MAX_ITEMS, ReplayError};
use std::{boxed::Box, fmt, string::String};

/// Why a formula gives no puzzle, an assignment no moves, or moves no assignment. A [`Failure`] adds
/// the move or the clause at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle would have more than [`MAX_ITEMS`] pieces or cards.
    TooLarge,
    /// The published card construction needs at least one clause.
    NoClauses,
    /// Gadgets collide, as they do in the published chess construction for some formulas.
    Build(BuildError),
    /// The assignment does not satisfy the formula.
    NotSatisfying,
    /// The construction's own line fails, as it can on a published board. This says how.
    Blocked(String),
    /// One of the given moves is illegal. This names it.
    Illegal(String),
    /// The given moves are legal, but do not win.
    Unfinished,
    /// The moves win, but the values that they give do not satisfy the formula.
    Leak(Assignment),
    /// The puzzle would take about this many bytes, which is more than the memory limit.
    Memory(usize),
}

impl From<BuildError> for Error {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "the puzzle for this formula would have more than {MAX_ITEMS} pieces or cards"
            ),
            Self::Memory(bytes) => write!(
                f,
                "the puzzle for this formula would take about {} MiB, more than the memory limit",
                bytes.div_ceil(1 << 20)
            ),
            Self::NoClauses => f.write_str("the published construction needs at least one clause"),
            Self::Build(error) => write!(f, "the construction fails for this formula: {error}"),
            Self::NotSatisfying => f.write_str("the assignment does not satisfy the formula"),
            Self::Blocked(why) => write!(
                f,
                "the construction's own winning line fails on this puzzle: {why}"
            ),
            Self::Illegal(why) => f.write_str(why),
            Self::Unfinished => f.write_str("the moves are legal, but do not win"),
            Self::Leak(_) => f.write_str(
                "the moves win the puzzle, but give no satisfying assignment: \
                 the construction leaks",
            ),
        }
    }
}

impl std::error::Error for Error {}

/// An [`Error`] with its facts as data. `Why` is the game's reason for refusing a move.
///
/// ```
/// use lonehand::reductions::{Form, Reduction, chess::ChessReduction};
/// use lonehand::{formula, formula::Assignment};
///
/// let reduction = ChessReduction::new(&formula! { (a) & (b) }, Form::Repaired)?;
/// let assignment = Assignment::from_iter([true, false]);
/// let failure = reduction.witness_in_detail(&assignment).unwrap_err();
/// assert_eq!(failure.false_clause, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure<Why> {
    /// What went wrong.
    pub error: Error,
    /// For [`Error::Illegal`] and [`Error::Blocked`], the first move that cannot be played.
    pub illegal_move: Option<Box<ReplayError<Why>>>,
    /// For [`Error::NotSatisfying`] and [`Error::Leak`], the first clause of the formula that is
    /// false, counting from 1.
    pub false_clause: Option<usize>,
}

impl<Why> Failure<Why> {
    pub(super) fn at_move(error: Error, illegal_move: ReplayError<Why>) -> Self {
        let mut failure = Self::from(error);
        failure.illegal_move = Some(Box::new(illegal_move));
        failure
    }

    pub(super) fn at_clause(error: Error, false_clause: usize) -> Self {
        let mut failure = Self::from(error);
        failure.false_clause = Some(false_clause);
        failure
    }
}

impl<Why> From<Error> for Failure<Why> {
    fn from(error: Error) -> Self {
        Self {
            error,
            illegal_move: None,
            false_clause: None,
        }
    }
}

impl<Why> fmt::Display for Failure<Why> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl<Why: fmt::Debug> std::error::Error for Failure<Why> {}
