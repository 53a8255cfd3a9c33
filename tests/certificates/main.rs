//! Certificates, written by the library and read by the checker.

#![cfg(feature = "certificates")]

mod claims;
mod positions;
mod puzzles;
mod random_checks;
