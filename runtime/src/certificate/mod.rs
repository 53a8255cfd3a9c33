//! Writes the evidence for a loss, which the crate `lonehand-checker` verifies.
//! `docs/reference/certificate-format.md` defines the format.

mod clauses;
#[doc(hidden)]
pub(crate) mod frame;
#[doc(hidden)]
pub(crate) mod positions;
mod puzzles;

pub use crate::search::NoCertificate;
