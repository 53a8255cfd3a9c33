//! The ways that people write puzzles: each is read as it was meant, or gets a message.

mod boards;

mod layouts;

mod mutation;
mod outline;
