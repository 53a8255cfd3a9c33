//! Pictures as SVG. Pieces, suits, ranks and move numbers are paths, so they need no font.

mod board;
mod canvas;
mod glyphs;
mod layout;

pub(crate) use board::chess_gadget;
pub(crate) use layout::card_gadget;
