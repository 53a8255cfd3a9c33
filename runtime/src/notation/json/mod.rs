//! Puzzles and moves as JSON.

mod layout;
pub(crate) mod moves;
pub(super) mod read;
mod saved;
pub(super) mod syntax;
mod value;
pub(crate) mod write;
