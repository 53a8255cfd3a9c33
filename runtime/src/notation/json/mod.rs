//! Puzzles and moves as JSON.

mod layout;
pub(super) mod moves;
pub(super) mod read;
mod saved;
pub(super) mod syntax;
mod value;
pub(super) mod write;
