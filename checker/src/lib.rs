//! Checks certificates that a Solitaire Chess board or a Forty Thieves layout cannot be won.

mod budget;
mod products;
mod reader;
mod refusal;
mod verify;

pub use refusal::{Cause, Refusal};
pub use verify::{verify_board, verify_layout};
