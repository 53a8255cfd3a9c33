//! Formulas in conjunctive normal form, the input of the reductions.

mod cnf;
#[cfg(feature = "std")]
mod solve;

pub use cnf::Assignment;
pub use cnf::{BadLiteral, Formula, MAX_VARIABLE};
