//! Boards as lists of pieces: `Rd4 Na3 P(4000, -70, captures: 1)`.

use crate::chess::{Kind, Piece, Square};
use crate::notation::diagnostic::{Code, Parsed, Problem, Report};
use crate::notation::draft::BoardDraft;
use crate::notation::terms::{self, is_glyph_variant, is_separator, is_space};

/// The lettered square that the text starts with, and the rest.
fn lettered(text: &str) -> Option<(Square, &str)> {
    let file = text
        .bytes()
        .next()
        .filter(u8::is_ascii_alphabetic)?
        .to_ascii_lowercase();
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let rank: i64 = text[1..text.len() - rest.len()]
        .parse()
        .ok()
        .filter(|&rank| rank > 0)?;
    Some((Square::new((file - b'a').into(), rank - 1), rest))
}

/// The square that the text starts with, what else its brackets hold, and the rest.
pub(in crate::notation) fn square(text: &str) -> Parsed<'_, (Square, Option<&str>, &str)> {
    let Some(inside) = text.strip_prefix('(') else {
        let word = text.split(is_separator).next().unwrap_or(text);
        let found = lettered(text).map(|(square, rest)| (square, None, rest));
        return found
            .ok_or_else(|| Problem::at(word, "expected a square, such as `d4` or `(3, 3)`"));
    };
    let (inside, rest) = inside
        .split_once(')')
        .ok_or_else(|| Problem::at(&text[..1], "this bracket is never closed"))?;
    let mut parts = inside
        .splitn(3, ',')
        .map(|part| part.trim_matches(is_space));
    let mut coordinate =
        |what| terms::number(parts.next().unwrap_or(&inside[inside.len()..]), what);
    let square = Square::new(
        coordinate("an x coordinate")?,
        coordinate("a y coordinate")?,
    );
    Ok((square, parts.next().filter(|extra| !extra.is_empty()), rest))
}

/// The kind that the text starts with, and the rest.
pub(super) fn leading_kind(text: &str) -> Option<(Kind, &str)> {
    let mut chars = text.chars();
    let kind = Kind::from_char(chars.next()?)?;
    Some((
        kind,
        chars
            .as_str()
            .trim_start_matches(|c| is_glyph_variant(c) || is_space(c)),
    ))
}

pub(super) fn is_square(word: &str) -> bool {
    lettered(word).is_some_and(|(_, rest)| rest.is_empty())
}

pub(super) fn is_piece(word: &str) -> bool {
    leading_kind(word).is_some_and(|(_, rest)| is_square(rest) || rest.starts_with('('))
}

fn own_captures(setting: &str) -> Parsed<'_, u32> {
    let (name, value) = setting
        .split_once([':', '='])
        .unwrap_or((setting, &setting[setting.len()..]));
    match name.trim() {
        name if name.eq_ignore_ascii_case("captures") => {
            terms::number(value.trim().trim_end_matches(','), "a number of captures")
        }
        name => Err(terms::unknown("setting", name, &["captures"])),
    }
}

fn piece(text: &str) -> Parsed<'_, (Piece, &str)> {
    let word = text
        .split(|c| is_separator(c) || c == '(')
        .next()
        .unwrap_or(text);
    if is_square(word) {
        return Err(
            Problem::at(word, format_args!("{} names no piece", Code(word)))
                .help(format_args!("a pawn there is `P{word}`")),
        );
    }
    let named = terms::kind(word)
        .ok()
        .map(|kind| (kind, text[word.len()..].trim_start_matches(is_space)));
    let (kind, rest) = named.or_else(|| leading_kind(text)).ok_or_else(|| {
        let first = &text[..text.chars().next().map_or(0, char::len_utf8)];
        terms::unknown_piece(if word.is_empty() || is_square(&word[first.len()..]) {
            first
        } else {
            word
        })
    })?;
    let (square, setting, rest) = square(rest)?;
    Ok((
        Piece {
            square,
            kind,
            captures: setting.map(own_captures).transpose()?,
        },
        rest,
    ))
}

pub(super) fn read<'a>(line: &'a str, draft: &mut BoardDraft<'a>, report: &mut Report<'a>) {
    let mut text = line.trim_start_matches(is_separator);
    while !text.is_empty() && !report.is_full() {
        let rest = match report.take(piece(text)) {
            Some((piece, rest))
                if report
                    .take(draft.add(piece, &text[..text.len() - rest.len()]))
                    .is_some() =>
            {
                rest
            }
            Some(_) => return,
            None => match text
                .find(|c| is_separator(c) || c == '(')
                .map(|end| &text[end..])
            {
                Some(rest) if rest.trim_start().starts_with('(') => {
                    rest.split_once(')').map_or("", |(_, rest)| rest)
                }
                rest => rest.unwrap_or(""),
            },
        };
        text = rest.trim_start_matches(is_separator);
    }
}
