//! Writes the evidence for a loss, which the crate `lonehand-checker` verifies.
//! `docs/certificates.md` defines the format.

mod claims;
pub(crate) mod frame;
pub(crate) mod positions;

pub use claims::{Uncertified, write_checks};
pub use frame::NoCertificate;
