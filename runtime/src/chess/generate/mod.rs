//! New puzzles, grown backwards from their last piece.

mod generator;
mod recipe;
mod sprout;
mod symmetry;
#[cfg(test)]
mod tests;

pub use generator::{GenerateError, Generator};
pub use recipe::{Recipe, RecipeFlaw};
