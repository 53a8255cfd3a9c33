//! Fills a hole in a gadget with the fewest pieces that pass its checks.
//!
//! Sizes are tried in rising order. `candidates` lists the fillings of one size that might pass,
//! `judge` refutes nearly all of them on bitboards, and the checks themselves have the last word.
//! Tiles, and cases too large for bitboards, go to `plain`, which runs the checks on every filling.
//! `local` looks for any filling at all.

mod candidates;
mod error;
mod forest;
mod hole;
mod judge;
mod local;
mod plain;
mod play;
mod progress;
mod stage;
mod target;
mod task;
#[cfg(test)]
mod tests;

pub use error::FindError;
pub use hole::Hole;
pub use progress::Progress;
