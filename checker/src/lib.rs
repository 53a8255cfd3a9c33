//! Checks certificates that a Solitaire Chess board or a Forty Thieves layout cannot be won.

mod budget;
mod positions;
mod products;
mod puzzles;
mod reader;
mod refusal;
mod verify;

pub use refusal::{Cause, Refusal};
pub use verify::{verify_board, verify_layout};
