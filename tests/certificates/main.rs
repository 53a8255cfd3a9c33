//! Certificates, written by the library and read by the checker.

#![cfg(feature = "certificates")]

mod claims;
mod positions;
mod products;
mod puzzles;
mod random_checks;
mod tiles;
