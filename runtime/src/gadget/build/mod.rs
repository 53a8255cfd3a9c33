//! Builders that stamp gadgets into puzzles, and the audit of what they built.

mod audit;
mod board;
mod error;
mod layout;
mod line;
mod origin;
mod picture;
mod stamp;

pub use audit::Leak;
pub use board::{BoardBuilder, BuiltBoard};
pub use error::BuildError;
pub use layout::{BuiltLayout, LayoutBuilder};
pub use line::Line;
pub use origin::Origin;
