//! A board as a plain CNF formula that is satisfiable exactly when the board can be won.
//!
//! It shares no code with the solver, so any SAT solver can give a second opinion on a verdict.
//! `docs/proofs/second-opinion.md` has the encoding and its argument.

mod clauses;
mod encode;
mod reach;
#[cfg(test)]
mod tests;

pub use encode::encode;
