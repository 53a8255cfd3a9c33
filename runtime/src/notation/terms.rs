//! The single words of every notation: numbers, cards, places, kinds and sizes.

use super::diagnostic::DiagnosticKind;
use super::lexer::{self, end_of, is_among, is_glyph_variant, is_space, trim};
use super::problem::{Code, Parsed, Problem};
use crate::cards::{Card, Place, Suit};
use crate::chess::{Kind, Size, Square};
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

pub(super) const ALL_CARDS_KNOWN: &str = "every card must be known, unless the whole \
    stock is unseen, as `stock: ?` says; for a PySolFC game, `deal: 24` gives them all";

pub(super) const WAYS_TO_WRITE: &str =
    "write rows such as `R . P .`, pieces such as `Rd4`, piles such as `3D AS`, or `deal: 24`";

/// What a pile is called, in a label or a move.
pub(super) const PILE_NAMES: &[&str] = &["pile", "column", "col", "tableau", "stack"];

/// The choice that a word is probably a misspelling of.
pub fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    // No choice is this long, and the distance takes time for each character.
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let mut best = None;
    for &choice in choices {
        let distance = strsim::osa_distance(&word, choice);
        let is_close = distance <= choice.len().div_ceil(3);
        if is_close && best.is_none_or(|best| (distance, choice) < best) {
            best = Some((distance, choice));
        }
    }
    best.map(|(_, choice)| choice)
}

/// A word that is none of the choices.
pub(super) fn unknown<'a>(what: &str, word: &'a str, choices: &[&'static str]) -> Problem<'a> {
    let nearest = nearest(word, choices);
    let help = match nearest {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("expected one of `{}`", choices.join("`, `")),
    };
    Problem::at(word, format!("unknown {what} {}", Code(word)))
        .kind(unknown_kind(word, nearest))
        .help(help)
}

pub(super) fn unknown_kind(word: &str, nearest: Option<&'static str>) -> DiagnosticKind {
    DiagnosticKind::Unknown {
        word: word.to_owned(),
        nearest,
    }
}

pub(super) fn number<'a, N: FromStr<Err = ParseIntError>>(
    text: &'a str,
    what: &str,
) -> Parsed<'a, N> {
    match text.parse() {
        Ok(number) => Ok(number),
        Err(error) => Err(not_a_number(text, what, &error, std::any::type_name::<N>())),
    }
}

fn not_a_number<'a>(
    text: &'a str,
    what: &str,
    error: &ParseIntError,
    type_name: &str,
) -> Problem<'a> {
    match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            Problem::at(text, format!("{} is too large for {what}", Code(text)))
                .kind(DiagnosticKind::TooLarge)
                .help(format!("it must fit in `{type_name}`"))
        }
        IntErrorKind::Empty => Problem::at(text, format!("expected {what}")),
        _ if text.contains('.') && text.parse::<f64>().is_ok() => {
            expected(what, text).help("it must be a whole number")
        }
        _ => expected(what, text),
    }
}

pub(super) fn expected<'a>(what: &str, found: &'a str) -> Problem<'a> {
    Problem::at(found, format!("expected {what}, found {}", Code(found)))
}

pub(super) fn rank(text: &str) -> Option<u32> {
    match text.as_bytes() {
        [b'A' | b'a'] => Some(1),
        [b'T' | b't'] => Some(10),
        [b'J' | b'j'] => Some(11),
        [b'Q' | b'q'] => Some(12),
        [b'K' | b'k'] => Some(13),
        [b'0'..=b'9', ..] => text.parse().ok(),
        _ => None,
    }
}

/// A suit by its letter or glyph.
pub(super) fn suit(text: &str) -> Option<Suit> {
    Suit::from_char(text.parse().ok()?)
}

/// A rank and then a suit. A suit glyph may come first.
pub(super) fn try_card(word: &str) -> Option<Card> {
    let word = word.trim_end_matches(is_glyph_variant);
    let first = word.chars().next()?;
    if !first.is_ascii()
        && let Some(suit) = Suit::from_char(first)
    {
        let rest = word[first.len_utf8()..].trim_start_matches(is_glyph_variant);
        return Some(Card::new(suit, rank(rest)?));
    }
    let mut rest = word.chars();
    let suit = Suit::from_char(rest.next_back()?)?;
    Some(Card::new(suit, rank(rest.as_str())?))
}

pub(super) fn card(word: &str) -> Parsed<'_, Card> {
    try_card(word).ok_or_else(|| not_a_card(word))
}

fn not_a_card(word: &str) -> Problem<'_> {
    let problem = Problem::at(word, format!("{} is not a card", Code(word)));
    if let Some((suit, rank)) = word.split_at_checked(1)
        && let Some(card) = try_card(&format!("{rank}{suit}"))
    {
        problem.help(format!("the rank comes first: `{card}`"))
    } else if word.contains('?') || word.parse::<u32>().is_ok() {
        problem.help(format!("a card needs its rank and suit: {ALL_CARDS_KNOWN}"))
    } else {
        problem
            .help("write a rank (A, J, Q, K or a number), then a suit (S, H, D or C), as in `10H`")
    }
}

/// `pile 3`, `stock`, `waste` or `foundation`.
pub(super) fn place(text: &str) -> Parsed<'_, Place> {
    const PLACES: [&str; 4] = ["pile 0", "stock", "waste", "foundation"];
    let text = trim(text);
    match text.to_ascii_lowercase().as_str() {
        "stock" => Ok(Place::Stock),
        "waste" => Ok(Place::Waste),
        "foundation" => Ok(Place::Foundation),
        lower if lower.starts_with("foundation:") => {
            Ok(Place::Home(card(trim(&text["foundation:".len()..]))?))
        }
        lower if lower.starts_with("pile") => {
            let index = trim(&text["pile".len()..]);
            Ok(Place::Pile(number(index, "a pile number")?))
        }
        _ => Err(unknown("place", text, &PLACES)),
    }
}

pub(super) fn square<'a>(x: &'a str, y: &'a str) -> Parsed<'a, Square> {
    let x = number(x, "an x coordinate")?;
    let y = number(y, "a y coordinate")?;
    Ok(Square::new(x, y))
}

/// The square `d4` that a text starts with, and the rest.
pub(super) fn leading_lettered(text: &str) -> Option<(Square, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (digits, rest) = lexer::leading_digits(&text[1..]);
    Some((lettered(letter, digits)?, rest))
}

pub(super) fn lettered(file: u8, rank: &str) -> Option<Square> {
    let rank: i64 = rank.parse().ok().filter(|&rank| rank > 0)?;
    Some(Square::new(
        (file.to_ascii_lowercase() - b'a').into(),
        rank - 1,
    ))
}

/// A word that is a square, as `d4` is.
pub(super) fn try_square(word: &str) -> Option<Square> {
    let (square, rest) = leading_lettered(word)?;
    rest.is_empty().then_some(square)
}

/// A word that is a piece on a square, as `Rd4` is.
pub(super) fn try_piece(word: &str) -> Option<Square> {
    try_square(leading_kind(word)?.1)
}

/// A square at the start of a text.
pub(super) struct LeadingSquare<'a> {
    pub square: Square,
    /// What its brackets hold after the coordinates. It is never empty.
    pub setting: Option<&'a str>,
    pub rest: &'a str,
}

/// `d4`, `(3, 3)` or `(3, 3, captures: 1)`.
pub(super) fn leading_square(text: &str) -> Parsed<'_, LeadingSquare<'_>> {
    let Some(after) = text.strip_prefix('(') else {
        let Some((square, rest)) = leading_lettered(text) else {
            let word = lexer::tokens(text).next().map_or(text, |token| token.text);
            return Err(Problem::at(
                word,
                "expected a square, such as `d4` or `(3, 3)`",
            ));
        };
        return Ok(LeadingSquare {
            square,
            setting: None,
            rest,
        });
    };
    let Some((inside, rest)) = after.split_once(')') else {
        return Err(Problem::at(&text[..1], "this bracket is never closed"));
    };
    let mut parts = inside.splitn(3, ',').map(trim);
    let x = parts.next().unwrap_or(end_of(inside));
    let y = parts.next().unwrap_or(end_of(inside));
    Ok(LeadingSquare {
        square: square(x, y)?,
        setting: parts.next().filter(|setting| !setting.is_empty()),
        rest,
    })
}

/// The kind whose letter or glyph the text starts with, and the rest.
pub(super) fn leading_kind(text: &str) -> Option<(Kind, &str)> {
    let mut chars = text.chars();
    let kind = Kind::from_char(chars.next()?)?;
    let is_blank = |c| is_glyph_variant(c) || is_space(c);
    Some((kind, chars.as_str().trim_start_matches(is_blank)))
}

/// A kind by its letter, glyph or name.
pub(super) fn try_kind(word: &str) -> Option<Kind> {
    if let Ok(letter) = word.trim_end_matches(is_glyph_variant).parse() {
        return Kind::from_char(letter);
    }
    Kind::ALL
        .into_iter()
        .find(|kind| kind.name().eq_ignore_ascii_case(word))
}

pub(super) fn kind(word: &str) -> Parsed<'_, Kind> {
    try_kind(word).ok_or_else(|| unknown_piece(word))
}

pub(super) fn unknown_piece(word: &str) -> Problem<'_> {
    Problem::at(word, format!("unknown piece {}", Code(word)))
        .kind(unknown_kind(word, None))
        .help("the pieces are K, Q, R, B, N (the knight) and P")
}

/// `4` or `8x6`.
pub(super) fn size(text: &str) -> Parsed<'_, Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let width = number(trim(width), "a width")?;
    let height = number(trim(height), "a height")?;
    Ok(Size::new(width, height))
}

fn is_unlimited(word: &str) -> bool {
    is_among(word, &["none", "null", "any"])
}

pub(super) fn captures(word: &str) -> Parsed<'_, Option<u32>> {
    if is_unlimited(word) {
        return Ok(None);
    }
    Ok(Some(number(word, "a number of captures")?))
}

pub(super) fn survivor(word: &str) -> Parsed<'_, Option<Kind>> {
    if is_unlimited(word) {
        return Ok(None);
    }
    Ok(Some(kind(word)?))
}

/// What a level's difficulty is called, in a header or a comment.
pub(super) const GRADE_NAMES: &[&str] = &["difficulty", "grade"];

pub(super) fn try_grade(word: &str) -> Option<f64> {
    word.parse().ok().filter(|grade: &f64| grade.is_finite())
}
