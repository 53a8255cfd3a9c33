//! Why a hole got no answer.

use crate::proof::CheckError;
use lonehand_runtime::Stop;
use std::{error::Error, fmt};

/// Why a hole was neither filled nor shown to have no filling.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FindError {
    /// The search reached one of its limits.
    Stopped(Stop),
    /// A check is malformed, or ran out of its own budget on a filling that may pass.
    Check(CheckError),
    /// A check has no empty part of the hole's name.
    NoHole {
        /// The check's title.
        title: String,
        /// The hole's name.
        part: String,
    },
    /// The region has more squares than the search accepts.
    TooLarge {
        /// How many it has.
        squares: u64,
        /// How many it may have.
        most: u64,
    },
    /// In the check of this title, the region runs past the largest coordinate.
    OffBoard(String),
}

impl From<Stop> for FindError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl fmt::Display for FindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(stop) => stop.fmt(f),
            Self::Check(error) => error.fmt(f),
            Self::NoHole { title, part } => {
                write!(f, "`{title}` has no empty part `{part}` to fill")
            }
            Self::TooLarge { squares, most } => {
                write!(f, "the hole has {squares} squares, and the most is {most}")
            }
            Self::OffBoard(title) => {
                write!(f, "in `{title}`, the hole runs past the largest coordinate")
            }
        }
    }
}

impl Error for FindError {}
