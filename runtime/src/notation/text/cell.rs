//! One square of a drawn board: a character such as `R` or `.`, or a word such as `bN`, `K1` or `--`.

use crate::chess::Kind;
use crate::notation::draft::board::Colour;
use crate::notation::draft::placed::Placed;
use crate::notation::lexer::{self, is_glyph_variant};
use crate::notation::terms;

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Empty,
    Piece(Kind, Colour),
}

impl Cell {
    pub fn of_char(c: char) -> Option<Self> {
        if is_empty_mark(c) {
            return Some(Self::Empty);
        }
        Some(Self::Piece(Kind::from_char(c)?, Colour::drawn(c)))
    }

    /// A word that is one cell as a whole. No word at all is an empty square.
    pub fn of_word(word: &str) -> Option<Self> {
        let is_marks = word.chars().take(4).count() < 4 && word.chars().all(is_empty_mark);
        if is_marks || matches!(word, "0" | "None" | "null" | "nil") {
            return Some(Self::Empty);
        }
        if let Ok(c) = word.trim_end_matches(is_glyph_variant).parse() {
            return Self::of_char(c);
        }
        let named = terms::try_kind(word).map(|kind| (kind, Colour::Unmarked));
        let (kind, colour) = named.or_else(|| coloured(word))?;
        Some(Self::Piece(kind, colour))
    }
}

pub(super) fn is_empty_mark(c: char) -> bool {
    matches!(
        c,
        '.' | '_' | '-' | '*' | '·' | '•' | '∙' | '⋅' | '□' | '■' | '⭘' | '–'
    )
}

/// `wR` or `bN`. `BN` and `bn` are left out, since they may be a bishop and a knight.
pub(super) fn coloured(word: &str) -> Option<(Kind, Colour)> {
    match *word.as_bytes() {
        [b'w' | b'W', letter] => Some((Kind::from_char(letter.into())?, Colour::White)),
        [b'b', letter @ (b'A'..=b'Z' | b'p')] => {
            Some((Kind::from_char(letter.into())?, Colour::CalledBlack))
        }
        _ => None,
    }
}

/// The knight of `BN` or `bn`.
pub(super) fn after_b(word: &str) -> Option<Kind> {
    Kind::from_char(word.strip_prefix(['b', 'B'])?.parse().ok()?)
}

/// Splits `K1` into the piece and its captures left. A letter must be a capital, since `b4` is far
/// more likely a square.
pub(super) fn split_captures(word: &str) -> Option<(&str, &str)> {
    let (piece, digits) = lexer::trailing_digits(word);
    let mark: char = piece.trim_end_matches(is_glyph_variant).parse().ok()?;
    let is_piece = Kind::from_char(mark).is_some() && !mark.is_ascii_lowercase();
    (is_piece && !digits.is_empty()).then_some((piece, digits))
}

/// Each character that shows, with its place.
pub(super) fn characters(text: &str) -> impl Iterator<Item = Placed<'_, char>> {
    text.char_indices()
        .filter(|&(_, c)| !is_glyph_variant(c))
        .map(|(at, c)| Placed::new(c, &text[at..at + c.len_utf8()]))
}

/// Whether each character of a word is a cell, as in `R..P`.
pub(super) fn is_run(word: &str) -> bool {
    characters(word).all(|c| Cell::of_char(c.value).is_some())
}

/// Whether a word is one cell as a whole, perhaps with its captures left.
pub(super) fn is_one(word: &str) -> bool {
    Cell::of_word(word).is_some() || split_captures(word).is_some()
}
