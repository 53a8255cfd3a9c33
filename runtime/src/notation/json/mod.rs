//! Puzzles and moves as JSON.

mod layout;
pub(crate) mod moves;
pub(super) mod read;
pub(crate) mod syntax;
pub(crate) mod value;
pub(crate) mod write;
