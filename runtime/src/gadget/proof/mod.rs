//! Checks as plain data, and the searches that prove or refute their claims.

#[cfg(feature = "certificates")]
mod barred;
mod cards;
mod check;
mod chess;
mod failure;
mod goal;
mod prover;
mod rows;
mod run;
mod table;
mod validate;

pub use check::{AnyCheck, Check, Input};
pub use failure::{Cause, CheckError, Failure, Moves, Warning};
pub use goal::{Claim, Condition, Goal};
pub(crate) use prover::DEFAULT_BUDGET;
pub(crate) use rows::{Choice, Row, rows};
pub use table::{Occupant, Table, TableRow};
