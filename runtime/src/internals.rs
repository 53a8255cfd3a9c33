//! What the crate `lonehand-gadgets` shares with this one. Not a stable interface.

pub use crate::chess::square::Axis;
pub use crate::sort::Sort;
pub use crate::words::{Counted, Joined, Printable};

#[cfg(feature = "std")]
pub use crate::{
    chess::solve::{Last, aimed_win, possible_captures, possible_movers},
    notation::{AnyRules, nearest},
    search::{KeySet, Meter, counted_as},
};

#[cfg(feature = "certificates")]
pub use crate::{
    certificate::frame::write_header,
    certificate::positions::{list, write_list},
    search::space::{Space, push_word},
};

/// What the pictures of gadgets and of built puzzles are made from.
#[cfg(feature = "std")]
pub mod draw {
    pub use crate::draw::{
        Align, BoardPicture, Canvas, Colour, Column, Figure, Glyph, Label, Paint, Point, Wire,
        layout_picture, piles_picture, size_to_fit, text_width,
    };
}
