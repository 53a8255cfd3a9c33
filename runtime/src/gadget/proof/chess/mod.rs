//! The searches behind a check of pieces.

mod plain;
mod prove;
pub(super) mod store;
mod target;
mod world;
