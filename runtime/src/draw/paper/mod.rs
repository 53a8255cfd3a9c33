//! Figures for print: black and white, as SVG or as a `tikzpicture`.
//!
//! `pieces` and `piles` lay a gadget out as a [`Sketch`], a list of plain marks. `svg` and `tikz`
//! each write any sketch, so the two formats show the same figure.

mod pieces;
mod piles;
mod role;
mod sketch;
mod svg;
mod tikz;
mod tikz_path;

pub use pieces::{ShownPiece, sketch_pieces};
pub use piles::{ShownPile, sketch_piles};
pub use role::Role;
pub use sketch::Sketch;
