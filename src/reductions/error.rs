//! What can go wrong in either reduction.

use crate::formula::Assignment;
use crate::gadget::BuildError;
use crate::{MAX_ITEMS, ReplayError};
use std::{fmt, string::String, string::ToString};

/// Why a formula gives no puzzle, an assignment no moves, or moves no assignment.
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
}

impl Error {
    pub(super) fn illegal(error: &ReplayError<impl fmt::Display>) -> Self {
        Self::Illegal(error.to_string())
    }
}

impl From<BuildError> for Error {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the puzzle for this formula would have more than {MAX_ITEMS} pieces or cards"),
            Self::NoClauses => f.write_str("the published construction needs at least one clause"),
            Self::Build(error) => write!(f, "the construction fails for this formula: {error}"),
            Self::NotSatisfying => f.write_str("the assignment does not satisfy the formula"),
            Self::Blocked(why) => write!(f, "the construction's own winning line fails on this puzzle: {why}"),
            Self::Illegal(why) => f.write_str(why),
            Self::Unfinished => f.write_str("the moves are legal, but do not win"),
            Self::Leak(_) => {
                f.write_str("the moves win the puzzle, but give no satisfying assignment: the construction leaks")
            }
        }
    }
}

impl std::error::Error for Error {}
