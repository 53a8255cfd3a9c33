//! Joins tiles into a board that can be won exactly when their ports can all be given values.
//!
//! `kit` finds the seven tiles that every circuit needs, and `palette` makes sure that tiles go together.
//! `builder` takes the user's joins. `block` turns one tile so that signals pass it upward, `rows` stacks
//! such blocks and leads wires between them, and `crossing` is the block that lets two wires change
//! places. `assembled` is the result. `docs/proofs/tiles.md` has the argument.

mod assembled;
mod block;
mod builder;
mod cells;
mod crossing;
mod error;
mod gate;
mod kit;
mod palette;
mod rows;
#[cfg(test)]
mod tests;
mod win;

pub use assembled::Circuit;
pub use builder::CircuitBuilder;
pub use error::CircuitError;
pub use gate::Gate;
pub use kit::Kit;
