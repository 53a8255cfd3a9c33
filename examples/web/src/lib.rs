//! The Rust half of the page: the puzzles, a game in progress, and what there is to draw.

mod game;
mod packs;
mod view;

pub use game::Game;
pub use packs::{deal_titles, level_titles};
