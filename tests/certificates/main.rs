//! Certificates, written by the library and read by the checker.

#![cfg(feature = "certificates")]

mod claims;
mod random_checks;
