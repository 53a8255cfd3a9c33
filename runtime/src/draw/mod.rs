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
pub(crate) mod paper;
mod sheet;
mod table;

pub(crate) use board::{BoardPicture, Figure, Label, Wire};
pub(crate) use cost::{memory_for_board, memory_for_layout};
pub(crate) use layout::{layout_svg, piles_svg};
pub(crate) use table::Column;
