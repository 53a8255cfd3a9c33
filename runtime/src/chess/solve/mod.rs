//! The exact chess solver. `docs/proofs/chess-solver.md` gives the argument for each search.

#[doc(hidden)]
mod aimed;
pub(super) mod attacks;
pub(super) mod bitboard;
mod deferred;
mod dense;
pub(super) mod encoding;
pub(super) mod geometry;
mod linked;
mod obstacle;
mod possible;
mod reach;
#[cfg(feature = "certificates")]
mod recorded;
pub(super) mod scope;
pub(super) mod solver;
mod sparse;
#[cfg(test)]
mod tests;
mod variables;

pub use aimed::{Last, aimed_win};
pub use obstacle::Obstacle;
pub use possible::{possible_captures, possible_movers};
#[cfg(feature = "certificates")]
pub(crate) use recorded::recorded_encoding;
