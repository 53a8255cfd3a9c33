//! Positions as the evidence `positions` lists them. `docs/reference/certificate-format.md` defines the texts.

use std::fmt::{Display, Write};

/// The positions of a puzzle or of a claim, and the moves between them.
pub trait Space {
    type Position;
    type Move;

    /// For each letter of its text, what a position takes here or in the checker, if that is more.
    const BYTES_PER_LETTER: usize;

    fn start(&self) -> Self::Position;

    /// The position's line in the list.
    fn print(&self, position: &Self::Position) -> String;

    fn is_goal(&self, position: &Self::Position) -> bool;

    /// The moves under which the list must be closed.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Move>;

    fn after(&self, position: &Self::Position, step: Self::Move) -> Self::Position;
}

/// Adds a word, after a space unless it starts the text or a pile.
pub fn push_word(text: &mut String, word: &dyn Display) {
    if !text.is_empty() && !text.ends_with('[') {
        text.push(' ');
    }
    let _ = write!(text, "{word}");
}
