//! The searches behind a check of pieces.
//!
//! Every goal starts with a breadth-first walk, so a small gadget's counterexamples are shortest.
//! If the walk is long and the goal leaves only a few pieces, two shortcuts are tried: a sweep
//! across the board, and then a pruned depth-first walk. A goal that leaves one piece goes on to
//! the puzzle solver. What is still open goes back to the breadth-first walk.

mod ending;
mod forest;
mod plain;
mod prove;
mod route;
mod solver;
#[cfg(feature = "certificates")]
pub(super) mod space;
pub(super) mod store;
mod sweep;
mod tabulate;
mod target;
#[cfg(test)]
mod tests;
mod warnings;
mod world;
