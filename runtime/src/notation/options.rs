//! What a caller can settle for the reader.

use super::any_rules::AnyRules;
use crate::cards::Numbering;

/// A notation, for text that has more than one reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A board as rows of cells, the top row first.
    Grid,
    /// A board to a line, as in `3R/N1P1/4/N2P`.
    Fen,
    /// A square board to a line, its cells unspaced.
    Flat,
    /// A board as pieces, as in `Rd4 Na3`.
    List,
    /// A layout, a pile to a line.
    Piles,
    /// JSON, for either game.
    Json,
    /// A layout, a pile to a column, as on the screen.
    Columns,
}

impl Format {
    /// Each notation with its name.
    pub const NAMED: &[(&str, Self)] = &[
        ("grid", Self::Grid),
        ("fen", Self::Fen),
        ("flat", Self::Flat),
        ("list", Self::List),
        ("piles", Self::Piles),
        ("columns", Self::Columns),
        ("json", Self::Json),
    ];
}

/// The game that a puzzle is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum GameName {
    Chess,
    Cards,
}

impl GameName {
    pub fn puzzle(self) -> &'static str {
        match self {
            Self::Chess => "a chess board",
            Self::Cards => "a card layout",
        }
    }
}

/// What the caller has settled. The rest is taken from the text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub format: Option<Format>,
    pub rules: Option<AnyRules>,
    pub numbering: Numbering,
    pub allows_unseen: bool,
    /// Whether an illegal move in text is an error of the puzzle.
    pub replays: bool,
}
