//! Checks as plain data, and the searches that prove or refute their claims.

#[cfg(feature = "certificates")]
mod barred;
mod budget;
mod cards;
mod check;
mod chess;
mod failure;
mod goal;
mod prover;
mod row_search;
mod rows;
mod run;
pub(crate) mod tile;
mod truth_table;
mod validate;

pub use check::{AnyCheck, Check, Flow, Input, Port};
pub use failure::{Cause, CheckError, Failure, Moves, Warning};
pub use goal::{Claim, Condition, Goal};
pub use prover::Prover;
pub(crate) use rows::{Choice, Row, rows};
pub use truth_table::{Occupant, Table, TableRow};
