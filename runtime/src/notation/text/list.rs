//! Boards as lists of pieces: `Rd4 Na3 P(4000, -70, captures: 1)`.

use crate::chess::{Kind, Piece, Square};
use crate::notation::draft::board::BoardDraft;
use crate::notation::terms::{self, before, end_of, is_glyph_variant, is_separator, is_space};
use crate::problem::{Code, Parsed, Problem, Report};

pub(super) fn read<'a>(line: &'a str, draft: &mut BoardDraft<'a>, report: &mut Report<'a>) {
    let mut text = line.trim_start_matches(is_separator);
    while !text.is_empty() && !report.is_full() {
        let rest = if let Some((piece, rest)) = report.take(leading_piece(text)) {
            let place = &text[..text.len() - rest.len()];
            if report.take(draft.add(piece, place)).is_none() {
                return;
            }
            rest
        } else {
            after_bad_piece(text)
        };
        text = rest.trim_start_matches(is_separator);
    }
}

fn leading_word(text: &str) -> &str {
    before(text, |c| is_separator(c) || c == '(')
}

/// Skips a word and any brackets after it, so that one slip gives one error.
fn after_bad_piece(text: &str) -> &str {
    let rest = &text[leading_word(text).len()..];
    if !rest.trim_start().starts_with('(') {
        return rest;
    }
    rest.split_once(')').map_or("", |(_, after)| after)
}

/// The piece that the text starts with, and the rest.
fn leading_piece(text: &str) -> Parsed<'_, (Piece, &str)> {
    let word = leading_word(text);
    if is_square(word) {
        return Err(Problem::at(word, format!("{} names no piece", Code(word)))
            .help(format!("a pawn there is `P{word}`")));
    }
    let (kind, rest) = match terms::try_kind(word) {
        Some(kind) => (kind, text[word.len()..].trim_start_matches(is_space)),
        None => leading_kind(text).ok_or_else(|| unknown_piece(text, word))?,
    };
    let found = leading_square(rest)?;
    let piece = Piece {
        square: found.square,
        kind,
        captures: found.setting.map(own_captures).transpose()?,
    };
    Ok((piece, found.rest))
}

/// Points at the `X` of `Xd4`, but at all of `Castle`.
fn unknown_piece<'a>(text: &'a str, word: &'a str) -> Problem<'a> {
    let first_length = text.chars().next().map_or(0, char::len_utf8);
    if word.is_empty() || is_square(&word[first_length..]) {
        terms::unknown_piece(&text[..first_length])
    } else {
        terms::unknown_piece(word)
    }
}

/// `captures: 1`.
fn own_captures(setting: &str) -> Parsed<'_, u32> {
    let (name, value) = setting
        .split_once([':', '='])
        .unwrap_or((setting, end_of(setting)));
    let name = name.trim();
    if !name.eq_ignore_ascii_case("captures") {
        return Err(terms::unknown("setting", name, &["captures"]));
    }
    terms::number(value.trim().trim_end_matches(','), "a number of captures")
}

/// The kind whose letter or glyph the text starts with, and the rest.
pub(super) fn leading_kind(text: &str) -> Option<(Kind, &str)> {
    let mut chars = text.chars();
    let kind = Kind::from_char(chars.next()?)?;
    let is_blank = |c| is_glyph_variant(c) || is_space(c);
    Some((kind, chars.as_str().trim_start_matches(is_blank)))
}

/// A square at the start of a text.
pub(in crate::notation) struct LeadingSquare<'a> {
    pub square: Square,
    /// What its brackets hold after the coordinates. It is never empty.
    pub setting: Option<&'a str>,
    pub rest: &'a str,
}

/// `d4`, `(3, 3)` or `(3, 3, captures: 1)`.
pub(in crate::notation) fn leading_square(text: &str) -> Parsed<'_, LeadingSquare<'_>> {
    if text.starts_with('(') {
        return bracketed(text);
    }
    lettered(text).ok_or_else(|| {
        let word = before(text, is_separator);
        Problem::at(word, "expected a square, such as `d4` or `(3, 3)`")
    })
}

fn lettered(text: &str) -> Option<LeadingSquare<'_>> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let file = letter.to_ascii_lowercase() - b'a';
    let (digits, rest) = terms::leading_digits(&text[1..]);
    let rank: i64 = digits.parse().ok()?;
    if rank == 0 {
        return None;
    }
    Some(LeadingSquare {
        square: Square::new(file.into(), rank - 1),
        setting: None,
        rest,
    })
}

fn bracketed(text: &str) -> Parsed<'_, LeadingSquare<'_>> {
    let (bracket, after) = text.split_at(1);
    let Some((inside, rest)) = after.split_once(')') else {
        return Err(Problem::at(bracket, "this bracket is never closed"));
    };
    let mut parts = inside.splitn(3, ',').map(terms::trim);
    let x = parts.next().unwrap_or(end_of(inside));
    let y = parts.next().unwrap_or(end_of(inside));
    Ok(LeadingSquare {
        square: terms::square(x, y)?,
        setting: parts.next().filter(|setting| !setting.is_empty()),
        rest,
    })
}

pub(super) fn is_square(word: &str) -> bool {
    lettered(word).is_some_and(|found| found.rest.is_empty())
}

pub(super) fn is_piece(word: &str) -> bool {
    leading_kind(word).is_some_and(|(_, rest)| is_square(rest) || rest.starts_with('('))
}
