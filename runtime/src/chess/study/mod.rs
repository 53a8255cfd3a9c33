//! Questions about all of a board's solutions: how many, which, and how hard to find.

mod count;
mod families;
mod fold;
mod solutions;
mod space;
mod tally;
#[cfg(test)]
mod tests;
mod walk;

pub use solutions::{Solutions, Uniqueness};
pub use tally::Tally;
