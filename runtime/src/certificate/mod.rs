//! Writes the evidence for a loss, which the crate `lonehand-checker` verifies.
//! `docs/certificates.md` defines the format.

pub(crate) mod frame;
pub(crate) mod positions;

pub use frame::NoCertificate;
