//! What a word looks like: prose, or a part of a puzzle.

use super::{list, row};
use crate::chess::Kind;
use crate::notation::terms::{self, SAMPLE};

/// Words that number a puzzle, as in `Level 3`.
const LABELS: &str = "puzzle level problem challenge board card game deal no nr number case test \
                      figure fig diagram grid position stage round exercise example chapter part \
                      set plan day page";

/// The first words of a text without the punctuation of a sentence.
pub(super) fn plain_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices() {
        if terms::is_separator(c) || ":=\"'`!?(){}".contains(c) {
            push_word(&mut words, &text[start..at]);
            start = at + c.len_utf8();
        }
        if words.len() == SAMPLE {
            return words;
        }
    }
    push_word(&mut words, &text[start..]);
    words
}

fn push_word<'a>(words: &mut Vec<&'a str>, word: &'a str) {
    match word.strip_suffix('.') {
        Some(stem) if !is_cells(word) => words.push(stem),
        _ if word.is_empty() => {}
        _ => words.push(word),
    }
}

/// Whether the word, in any case, is among the `choices`, which spaces set apart.
pub(super) fn is_among(word: &str, choices: &str) -> bool {
    for choice in terms::words(choices) {
        if choice.eq_ignore_ascii_case(word) {
            return true;
        }
    }
    false
}

/// Whether any of the words is among the `choices`.
pub(super) fn mentions(words: &[&str], choices: &str) -> bool {
    count(words, &|word| is_among(word, choices)) > 0
}

pub(super) fn count(words: &[&str], passes: &dyn Fn(&str) -> bool) -> usize {
    let mut count = 0;
    for word in words {
        count += usize::from(passes(word));
    }
    count
}

pub(super) fn is_label(word: &str) -> bool {
    is_among(word, LABELS)
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && terms::leading_digits(word).1.is_empty()
}

pub(super) fn is_card(word: &str) -> bool {
    terms::try_card(word).is_some()
}

pub(super) fn is_kind(word: &str) -> bool {
    terms::try_kind(word).is_some()
}

/// Whether it is one or more cells of a row, and nothing else.
pub(super) fn is_cells(word: &str) -> bool {
    !word.is_empty() && word.chars().all(row::is_cell)
}

/// Whether it is a whole board in one word. `3/10` and `K/Q` are not.
pub(super) fn is_board(word: &str) -> bool {
    let mut has_piece = false;
    let mut has_gap = false;
    for c in word.chars() {
        if Kind::from_char(c).is_some() {
            has_piece = true;
        } else if c.is_ascii_digit() || row::is_empty_cell(c) {
            has_gap = true;
        } else if c != '/' {
            return false;
        }
    }
    has_piece && has_gap && (word.contains('/') || word.chars().count() >= 16)
}

/// Whether a word can be spoken, and has letters that are not pieces.
pub(super) fn is_prose(word: &str) -> bool {
    let mut other_letters = 0;
    let mut has_vowel = false;
    for letter in word.chars() {
        if !letter.is_alphabetic() {
            continue;
        }
        if Kind::from_char(letter).is_none() {
            other_letters += 1;
        }
        // Any letter of another alphabet may be a vowel.
        has_vowel |= !letter.is_ascii() || "aeiouy".contains(letter.to_ascii_lowercase());
    }
    let has_board_marks =
        word.contains(['/', '(', '|']) || word.trim_end_matches('.').contains('.');
    other_letters >= 2 && has_vowel && !has_board_marks && !is_card(word)
}

/// Whether a word could belong to a puzzle, if only with a slip in it.
fn may_be_puzzle_part(word: &str) -> bool {
    if is_card(word) || is_kind(word) || list::is_square(word) {
        return true;
    }
    let mut after_first = word.chars();
    after_first.next();
    if list::is_square(after_first.as_str()) {
        return true;
    }
    let mut marks = 0;
    for c in word.chars() {
        let is_frame = matches!(c, '|' | '+' | '/' | '\u{2500}'..='\u{257f}');
        marks += usize::from(row::is_cell(c) || is_frame);
    }
    let is_negative = word.strip_prefix('-').is_some_and(is_number);
    2 * marks >= word.chars().count() && !is_prose(word) && !is_negative
}

/// Whether so little of a text could belong to a puzzle that its single faults are not worth
/// telling.
pub(super) fn is_no_puzzle(text: &str) -> bool {
    let words = plain_words(text);
    let parts = count(&words, &may_be_puzzle_part);
    let numbers = count(&words, &|word| is_number(word.trim_start_matches('-')));
    parts == 0 || is_formula(text) || 4 * parts < words.len() - numbers.min(words.len())
}

pub(super) fn is_formula(text: &str) -> bool {
    text.starts_with("p cnf") || text.contains("\np cnf")
}

/// Whether a line is words and numbers alone, with none of the marks of a row.
pub(super) fn is_sentence(line: &str) -> bool {
    let words = plain_words(line);
    let is_plain = |word: &str| {
        let stem = word.trim_start_matches('#');
        let is_coloured = word.len() == 2 && word.starts_with(['w', 'b']) && is_kind(&word[1..]);
        let is_spoken = stem
            .split('-')
            .all(|part| !part.is_empty() && part.chars().all(char::is_alphanumeric));
        is_spoken && !is_coloured || matches!(word, "-" | "–" | "—")
    };
    line.starts_with(char::is_alphanumeric)
        && line.matches(',').count() == line.matches(", ").count()
        && count(&words, &is_plain) == words.len()
}

/// How a puzzle is written, which decides what could be a lost part of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Rows of about this many cells.
    Grid(usize),
    List,
    BoardToALine,
    Piles,
}

impl Form {
    /// A guess from the lines of the body. With no body, there can only be a numbered deal.
    pub fn of(body: &[&str]) -> Self {
        let mut width = 0;
        for line in &body[..body.len().min(SAMPLE)] {
            let words = plain_words(line);
            if count(&words, &is_card) > 0 {
                return Self::Piles;
            }
            if line.contains('/') || count(&words, &is_board) > 0 && body.len() == 1 {
                return Self::BoardToALine;
            }
            let cells = cell_count(line);
            let is_listed = |word: &str| list::is_piece(word) || list::is_square(word);
            let is_named = |word: &str| is_kind(word) && is_prose(word);
            let has_gaps = count(&words, &|word| word.starts_with(row::is_empty_cell)) > 0;
            if !has_gaps && (line.contains('(') || count(&words, &is_listed) > 0)
                || count(&words, &is_named) > 0
            {
                return Self::List;
            }
            if width == 0 && !line.contains('+') {
                width = cells;
            }
        }
        if body.is_empty() {
            Self::Piles
        } else {
            Self::Grid(width)
        }
    }
}

pub(super) fn cell_count(text: &str) -> usize {
    let mut cells = 0;
    for c in text.chars() {
        cells += usize::from(row::is_cell(c));
    }
    cells
}
