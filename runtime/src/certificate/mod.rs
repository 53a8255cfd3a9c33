//! Writes the evidence for a loss, which the crate `lonehand-checker` verifies.
//! `docs/certificate-format.md` defines the format.

mod claims;
mod clauses;
mod frame;
mod positions;
mod puzzles;

pub use crate::search::NoCertificate;
pub use claims::{Uncertified, write_checks};
