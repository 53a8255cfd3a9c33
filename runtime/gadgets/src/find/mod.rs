//! Fills a hole in a gadget with the fewest pieces that pass its checks.
//!
//! Sizes are tried in rising order. `candidates` lists the fillings of one size that might pass,
//! `judge` refutes nearly all of them on bitboards, and the checks themselves have the last word.
//! Cases too large for bitboards go to `plain`, which runs the checks on every filling.

mod candidates;
mod error;
mod forest;
mod hole;
mod judge;
mod plain;
mod play;
mod stage;
mod target;
mod task;
#[cfg(test)]
mod tests;

pub use error::FindError;
pub use hole::Hole;
