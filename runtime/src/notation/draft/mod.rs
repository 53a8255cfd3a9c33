//! The last stage of reading: puzzles that are read but not yet checked.
//!
//! Each part of a draft remembers its place, so that a fault found by a game's own validation can
//! point into the text.

pub(super) mod board;
pub(super) mod heading;
pub(super) mod layout;
pub(super) mod placed;
pub(super) mod standing;
mod tally;
pub(super) mod unseen;
pub(super) mod whole;
