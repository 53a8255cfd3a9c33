//! Pictures. Whatever is drawn goes on a [`Canvas`], which gives a [`Picture`]: a list of plain marks.
//! `svg` and `tikz` each write any picture, so the two formats show the same thing.
//!
//! A caller describes what to draw as plain data, a [`BoardPicture`] or a list of [`Column`]s, and
//! `board` or `layout` decides where it goes on the page.

mod board;
mod canvas;
mod cards;
mod cost;
mod glyphs;
mod grid;
mod layout;
mod picture;
mod sheet;
mod svg;
mod tikz;

pub use board::{BoardPicture, Figure, Label, Wire};
pub use canvas::{Canvas, size_to_fit, text_width};
pub use cards::Column;
pub(crate) use cost::{memory_for_board, memory_for_layout};
pub use glyphs::Glyph;
pub use layout::{layout_picture, piles_picture};
pub use picture::{Align, Colour, Paint, Picture, Point};
