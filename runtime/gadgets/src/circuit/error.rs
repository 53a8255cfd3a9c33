//! Why tiles make no kit, no circuit or no win.

use super::gate::Gate;
use crate::proof::CheckError;
use lonehand_runtime::MAX_ITEMS;
use lonehand_runtime::internals::Printable;
use std::{error::Error, fmt};

/// Why tiles make no [`Kit`](crate::Kit), no [`Circuit`](crate::Circuit) or no win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CircuitError {
    /// A tile's claim is false or was not decided, alone or with what the other tiles can land on it.
    Unproved(CheckError),
    /// No tile does these jobs.
    Missing(Vec<Gate>),
    /// A tile does not go together with the others.
    Unfit {
        /// The title of its check.
        tile: String,
        /// Why not.
        why: String,
    },
    /// A label or a port is unknown or used twice, a port is not joined, the joins go round in a
    /// circle, or there is not exactly one goal.
    Joins(String),
    /// The board would have at least so many pieces, which is more than [`MAX_ITEMS`].
    TooLarge(u64),
    /// The tile with this label does not allow the outputs that are wanted, or is the goal and is not met.
    Unmet(String),
}

impl From<CheckError> for CircuitError {
    fn from(error: CheckError) -> Self {
        Self::Unproved(error)
    }
}

impl fmt::Display for CircuitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unproved(error) => error.fmt(f),
            Self::Missing(gates) => {
                f.write_str("the kit is not whole")?;
                for gate in gates {
                    write!(
                        f,
                        "\nit has no {gate}: a tile that `behaves {}`",
                        gate.contract()
                    )?;
                    f.write_str(match gate {
                        Gate::Wire => ", with its ports on opposite sides of one cell",
                        Gate::Turn => ", with its ports on neighbouring sides of one cell",
                        Gate::Goal => ", with one input and no output",
                        _ => "",
                    })?;
                }
                Ok(())
            }
            Self::Unfit { tile, why } => write!(f, "{} does not fit in: {why}", Printable(tile)),
            Self::Joins(why) => Printable(why).fmt(f),
            Self::TooLarge(pieces) => write!(
                f,
                "the board would have at least {pieces} pieces, and a puzzle may hold {MAX_ITEMS}"
            ),
            Self::Unmet(label) => write!(
                f,
                "these values break the contract of `{}`",
                Printable(label)
            ),
        }
    }
}

impl Error for CircuitError {}
