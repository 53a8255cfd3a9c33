//! Formulas in conjunctive normal form, the input of the reductions.

mod assignment;
mod cnf;
#[cfg(feature = "std")]
mod solve;

pub use assignment::Assignment;
pub use cnf::{BadLiteral, Formula, MAX_VARIABLE};
