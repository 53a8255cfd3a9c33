//! Builders that stamp gadgets into puzzles, and the audit of what they built.

mod audit;
mod board;
mod card_wires;
mod contact;
mod error;
mod layout;
mod layout_audit;
mod leak;
mod line;
mod picture;
mod recheck;
mod stamp;

pub use board::{BoardBuilder, BuiltBoard};
pub use error::BuildError;
pub use layout::{BuiltLayout, LayoutBuilder};
pub use layout_audit::{Dealt, LayoutLeak};
pub use leak::{Flaw, Leak};
pub use line::Line;
pub use stamp::Origin;
