//! The single words of every notation: numbers, cards, kinds, sizes and rules.

use super::AnyRules;
use super::diagnostic::{Code, Parsed, Problem};
use crate::cards::{self, Card, Suit};
use crate::chess::{self, Kind, Size};
use crate::words::Joined;
use std::{fmt::Display, num::IntErrorKind, num::ParseIntError, str::FromStr};

pub(super) const ALL_CARDS_KNOWN: &str =
    "every card must be known, the stock's too; for a PySolFC game, `deal: 24` gives them all";

const PRESETS: [(&str, AnyRules); 5] = [
    ("solitaire", AnyRules::Chess(chess::Rules::SOLITAIRE)),
    ("solo", AnyRules::Chess(chess::Rules::SOLO)),
    ("classic", AnyRules::Cards(cards::Rules::Classic)),
    ("generalized", AnyRules::Cards(cards::Rules::Generalized)),
    ("generalised", AnyRules::Cards(cards::Rules::Generalized)),
];

/// The choice that a word is probably a misspelling of.
pub fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let distances = choices
        .iter()
        .map(|&choice| (strsim::osa_distance(&word, choice), choice));
    distances
        .filter(|(distance, choice)| *distance <= choice.len().div_ceil(3))
        .min()
        .map(|(_, choice)| choice)
}

pub(crate) fn unknown<'a>(what: &str, word: &'a str, choices: &[&str]) -> Problem<'a> {
    Problem::at(word, format_args!("unknown {what} {}", Code(word))).help(
        match nearest(word, choices) {
            Some(choice) => format!("did you mean `{choice}`?"),
            None => format!("expected one of `{}`", Joined(choices, "`, `")),
        },
    )
}

/// Spaces of any width, and the invisible marks that come along with pasted glyphs.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub(super) fn is_glyph_variant(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '[' | ']')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(crate) fn number<'a, N: FromStr<Err = ParseIntError>>(
    text: &'a str,
    what: impl Display,
) -> Parsed<'a, N> {
    text.parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                Problem::at(text, format_args!("{} is too large for {what}", Code(text))).help(
                    format_args!("it must fit in `{}`", std::any::type_name::<N>()),
                )
            }
            IntErrorKind::Empty => Problem::at(text, format_args!("expected {what}")),
            _ => Problem::at(text, format_args!("expected {what}, found {}", Code(text))),
        })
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

/// A rank and then a suit. A suit glyph may come first.
pub(super) fn try_card(word: &str) -> Option<Card> {
    let word = word.trim_end_matches(is_glyph_variant);
    let (first, last) = (word.chars().next()?, word.chars().next_back()?);
    let (suit, rest) = match Suit::from_char(first).filter(|_| !first.is_ascii()) {
        Some(suit) => (
            suit,
            word[first.len_utf8()..].trim_start_matches(is_glyph_variant),
        ),
        None => (
            Suit::from_char(last)?,
            &word[..word.len() - last.len_utf8()],
        ),
    };
    Some(Card::new(suit, rank(rest)?))
}

pub(super) fn card(word: &str) -> Parsed<'_, Card> {
    try_card(word).ok_or_else(|| {
        let reversed = word
            .get(..1)
            .zip(word.get(1..))
            .and_then(|(suit, rank)| try_card(&format!("{rank}{suit}")));
        Problem::at(word, format_args!("{} is not a card", Code(word))).help(match reversed {
            Some(card) => format!("the rank comes first: `{card}`"),
            None if word.contains('?') || word.parse::<u32>().is_ok() => {
                format!("a card needs its rank and suit: {ALL_CARDS_KNOWN}")
            }
            None => {
                "write a rank (A, J, Q, K or a number), then a suit (S, H, D or C), as in `10H`"
                    .to_owned()
            }
        })
    })
}

/// A kind by its letter, glyph or name.
pub(super) fn kind(word: &str) -> Parsed<'_, Kind> {
    let mut chars = word.trim_end_matches(is_glyph_variant).chars();
    let lettered = chars
        .next()
        .filter(|_| chars.next().is_none())
        .and_then(Kind::from_char);
    let named = || {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(word))
    };
    lettered.or_else(named).ok_or_else(|| unknown_piece(word))
}

pub(super) fn unknown_piece(word: &str) -> Problem<'_> {
    Problem::at(word, format_args!("unknown piece {}", Code(word)))
        .help("the pieces are K, Q, R, B, N (the knight) and P")
}

/// `4` or `8x6`.
pub(super) fn size(text: &str) -> Parsed<'_, Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Ok(Size::new(
        number(width.trim(), "a width")?,
        number(height.trim(), "a height")?,
    ))
}

fn is_unlimited(word: &str) -> bool {
    ["none", "null", "any"]
        .iter()
        .any(|choice| choice.eq_ignore_ascii_case(word))
}

pub(super) fn captures(word: &str) -> Parsed<'_, Option<u32>> {
    if is_unlimited(word) {
        Ok(None)
    } else {
        number(word, "a number of captures").map(Some)
    }
}

pub(super) fn survivor(word: &str) -> Parsed<'_, Option<Kind>> {
    if is_unlimited(word) {
        Ok(None)
    } else {
        kind(word).map(Some)
    }
}

/// A preset, chess settings, or a chess preset and then settings.
pub(super) fn rules(text: &str) -> Parsed<'_, AnyRules> {
    let punctuation = |c| is_separator(c) || matches!(c, '=' | ':' | '{' | '}' | '"');
    let mut words = text
        .split(punctuation)
        .filter(|word| !word.is_empty())
        .peekable();
    let names = PRESETS.map(|(name, _)| name);
    let first = *words
        .peek()
        .ok_or_else(|| unknown("rules", text, &names[..4]))?;
    let preset = PRESETS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(first))
        .map(|&(_, rules)| rules);
    words.next_if(|_| preset.is_some());
    let mut rules = preset.unwrap_or(AnyRules::Chess(chess::Rules::SOLITAIRE));
    while let Some(key) = words.next() {
        let value = words.next().unwrap_or(&text[text.len()..]);
        match (&mut rules, key.to_ascii_lowercase().as_str()) {
            (AnyRules::Chess(rules), "captures") => rules.captures = captures(value)?,
            (AnyRules::Chess(rules), "survivor") => rules.survivor = survivor(value)?,
            _ if std::ptr::eq(key, first) => return Err(unknown("rules", key, &names[..4])),
            (AnyRules::Chess(_), _) => {
                return Err(unknown("setting", key, &["captures", "survivor"]));
            }
            (AnyRules::Cards(_), _) => return Err(Problem::at(key, "card rules have no settings")),
        }
    }
    Ok(rules)
}
