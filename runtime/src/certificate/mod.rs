//! Writes the evidence for a loss, which the crate `lonehand-checker` verifies.
//! `docs/certificates.md` defines the format.

pub(crate) mod frame;

pub use frame::NoCertificate;
