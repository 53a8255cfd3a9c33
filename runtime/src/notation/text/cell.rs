//! One cell of a board that is written as a word of its own: `R`, `'n'`, `bN`, `rook` or `--`.

use super::row::is_empty_cell;
use crate::chess::Kind;
use crate::notation::terms::{self, is_separator, is_space};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Empty,
    Piece(Kind),
}

impl Cell {
    /// The character that stands for it in a plain grid.
    pub fn mark(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Piece(kind) => kind.letter(),
        }
    }
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

/// What stands between the words of a list in any programming language.
pub(super) fn is_punctuation(c: char) -> bool {
    is_separator(c) || is_quote(c) || c == '|'
}

pub(super) fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text.split(is_punctuation) {
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches(|c| is_space(c) || is_quote(c))
}

pub(super) fn read(field: &str) -> Option<Cell> {
    let word = unquoted(field);
    let is_blank = word.len() <= 2 * '·'.len_utf8() && word.chars().all(is_empty_cell);
    if is_blank && word.chars().count() <= 3 || matches!(word, "0" | "None" | "null" | "nil") {
        return Some(Cell::Empty);
    }
    let kind = terms::try_kind(word).or_else(|| coloured(word))?;
    Some(Cell::Piece(kind))
}

/// `wR` or `bN`. `BN` and `bn` are left out, since they may be a bishop and a knight.
pub(super) fn coloured(word: &str) -> Option<Kind> {
    match *word.as_bytes() {
        [b'w' | b'W', letter] | [b'b', letter @ (b'A'..=b'Z' | b'p')] => {
            Kind::from_char(letter.into())
        }
        _ => None,
    }
}
