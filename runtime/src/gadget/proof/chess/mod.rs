//! The searches behind a check of pieces.

mod plain;
mod prove;
mod store;
mod target;
mod world;
