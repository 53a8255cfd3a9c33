//! New puzzles, grown backwards from their last piece.

mod generator;
mod recipe;
mod sprout;
#[cfg(test)]
mod tests;

pub use generator::{GenerateError, Generator};
pub use recipe::{Recipe, RecipeFault};
