//! Checks with ports: what `behaves` asks of a tile, and the search that decides it.
//!
//! `forest` answers whether a tile can be cleared in some way. `model` reads a check as a tile,
//! `obligations` asks the questions that make up its claim, `story` puts an answer into words, and
//! `tabulate` lists all answers. `docs/proofs/tiles.md` has the argument.

pub(crate) mod forest;
pub(crate) mod model;
mod obligations;
mod story;
mod tabulate;
#[cfg(test)]
pub(crate) mod tests;
