//! Checks certificates that a Solitaire Chess board or a Forty Thieves layout cannot be won, and
//! the evidence for the claims of gadgets.

mod budget;
#[cfg(feature = "gadgets")]
mod claims;
mod clauses;
mod error;
mod positions;
mod products;
mod puzzles;
mod reader;
mod verify;

#[cfg(feature = "gadgets")]
pub use claims::{verify_checks, verify_witnesses};
pub use error::{Cause, VerifyError};
pub use verify::{verify_board, verify_layout};
