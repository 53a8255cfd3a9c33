//! Pictures as SVG. Pieces, suits, ranks and move numbers are paths, so they need no font.
//!
//! A caller describes what to draw as plain data, a [`BoardPicture`] or a list of [`Column`]s, and
//! this module decides where it goes on the page. `paper` draws gadgets for print.

mod board;
mod canvas;
mod cost;
mod glyphs;
mod grid;
mod layout;
#[doc(hidden)]
pub(crate) mod paper;
mod sheet;
#[doc(hidden)]
mod table;

pub use board::{BoardPicture, Figure, Label, Wire};
pub(crate) use cost::{memory_for_board, memory_for_layout};
pub use layout::{layout_svg, piles_svg};
pub use table::Column;
