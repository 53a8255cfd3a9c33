//! One web page that steps through a solution, and needs nothing beside itself.
//!
//! The page holds the start and the list of moves as JSON. Its script knows no rules: each move
//! says which piece or card goes where, which is also enough to take it back. So the page grows by a
//! few bytes for each move, however large the puzzle.

mod board;
mod document;
mod layout;

pub use document::Staged;
pub use document::{check_size, render};
