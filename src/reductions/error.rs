//! What can go wrong in either reduction.

use crate::formula::Assignment;
use crate::gadget::{BuildError, CircuitError};
use crate::{MAX_ITEMS, ReplayError};
use std::{boxed::Box, fmt, string::String};

/// Why a formula gives no puzzle, an assignment no moves, or moves no assignment.
///
/// ```
/// use lonehand::reductions::{Error, Form, Reduction, chess::ChessReduction};
/// use lonehand::{formula, formula::Assignment};
///
/// let reduction = ChessReduction::new(&formula! { (a) & (b) }, Form::Repaired)?;
/// let assignment = Assignment::from_iter([true, false]);
/// assert_eq!(reduction.witness(&assignment), Err(Error::NotSatisfying { clause: 2 }));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle would have more than [`MAX_ITEMS`] pieces or cards.
    TooLarge,
    /// The published card construction needs at least one clause.
    NoClauses,
    /// Gadgets collide, as they do in the published chess construction for some formulas.
    Build(BuildError),
    /// A kit's circuit cannot be built, since it would be too large.
    Circuit(CircuitError),
    /// The assignment does not satisfy the formula.
    NotSatisfying {
        /// The first clause that is false, counting from 1.
        clause: usize,
    },
    /// The construction's own line fails, as it can on a published board: at this move, or else by
    /// ending too soon.
    Blocked(Option<Box<ReplayError<String>>>),
    /// One of the given moves is illegal.
    Illegal(Box<ReplayError<String>>),
    /// The given moves are legal, but do not win.
    Unfinished,
    /// The moves win, but the values that they give do not satisfy the formula.
    Leak {
        /// Those values.
        assignment: Assignment,
        /// The first clause that is false, counting from 1.
        clause: usize,
    },
    /// The puzzle would take about this many bytes, which is more than the memory limit.
    Memory(usize),
}

impl From<BuildError> for Error {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl From<CircuitError> for Error {
    fn from(error: CircuitError) -> Self {
        Self::Circuit(error)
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
            Self::Circuit(error) => error.fmt(f),
            Self::NotSatisfying { .. } => {
                f.write_str("the assignment does not satisfy the formula")
            }
            Self::Blocked(illegal) => {
                f.write_str("the construction's own winning line fails on this puzzle: ")?;
                match illegal {
                    Some(illegal) => illegal.fmt(f),
                    None => f.write_str("it ends before the game is won"),
                }
            }
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::Unfinished => f.write_str("the moves are legal, but do not win"),
            Self::Leak { .. } => f.write_str(
                "the moves win the puzzle, but give no satisfying assignment: \
                 the construction leaks",
            ),
        }
    }
}

impl std::error::Error for Error {}
