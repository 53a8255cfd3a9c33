//! The single words of every notation: numbers, cards, places, kinds, sizes and rules.

use super::options::GameName;
use crate::any_rules::AnyRules;
use crate::cards::{self, Card, Place, Suit};
use crate::chess::{self, Kind, Size, Square};
use crate::diagnostic::DiagnosticKind;
use crate::problem::{Code, Parsed, Problem};
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

/// The line that separates two puzzles.
pub(super) const FENCE: &str = "---";

/// How many words are enough to tell what a text is.
pub(super) const SAMPLE: usize = 100;

pub(super) const ALL_CARDS_KNOWN: &str = "every card must be known, unless the whole \
    stock is unseen, as `stock: ?` says; for a PySolFC game, `deal: 24` gives them all";

pub(super) const WAYS_TO_WRITE: &str =
    "write rows such as `R . P .`, pieces such as `Rd4`, piles such as `3D AS`, or `deal: 24`";

pub(super) const GAMES: [&str; 2] = ["chess", "cards"];
pub(super) const CHESS_SETTINGS: [&str; 2] = ["captures", "survivor"];
const PRESETS: [&str; 4] = ["solitaire", "solo", "classic", "generalized"];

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

/// Spaces of any width, and the invisible marks that come along with pasted glyphs.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{180e}' | '\u{feff}' | '\u{1a}'
        )
}

/// The marks that ask for a glyph as text or as an emoji.
pub(super) fn is_glyph_variant(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '[' | ']')
}

/// A line without its comment and its outer spaces.
pub(super) fn content(line: &str) -> &str {
    trim(before(line, |c| c == '#'))
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The text up to the first character that ends it, or all of it.
pub(super) fn before(text: &str, is_end: impl Fn(char) -> bool) -> &str {
    &text[..text.find(is_end).unwrap_or(text.len())]
}

/// The empty place after the text, where something is missing.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// The digits that the text starts with, and the rest.
pub(super) fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(before(text, |c| !c.is_ascii_digit()).len())
}

/// The text before the digits that it ends with, and those digits.
pub(super) fn trailing_digits(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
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
    ["none", "null", "any"]
        .iter()
        .any(|choice| choice.eq_ignore_ascii_case(word))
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

fn preset(name: &str) -> Option<AnyRules> {
    match name.to_ascii_lowercase().as_str() {
        "solitaire" => Some(AnyRules::Chess(chess::Rules::SOLITAIRE)),
        "solo" => Some(AnyRules::Chess(chess::Rules::SOLO)),
        "classic" => Some(AnyRules::Cards(cards::Rules::Classic)),
        "generalized" | "generalised" => Some(AnyRules::Cards(cards::Rules::Generalized)),
        _ => None,
    }
}

/// The presets of a game, or of each if it is not known.
pub(super) fn presets_help(game: Option<GameName>) -> String {
    const CHESS: &str = "a chess board is played under `solitaire` or `solo`";
    const CARDS: &str = "a card layout is played under `classic` or `generalized`";
    match game {
        Some(GameName::Chess) => CHESS.to_owned(),
        Some(GameName::Cards) => CARDS.to_owned(),
        None => format!("{CARDS}, and {CHESS}"),
    }
}

fn unknown_rules(word: &str, game: Option<GameName>) -> Problem<'_> {
    let (chess, cards) = PRESETS.split_at(2);
    let choices = match game {
        Some(GameName::Chess) => chess,
        Some(GameName::Cards) => cards,
        None => &PRESETS,
    };
    let problem = unknown("rules", word, choices);
    match nearest(word, choices) {
        Some(_) => problem,
        None => problem.help(presets_help(game)),
    }
}

pub(super) fn rules(text: &str) -> Parsed<'_, AnyRules> {
    rules_for(text, None)
}

/// The name of a game, or else what [`spelled_rules`] reads. `game` only shapes the help.
pub(super) fn rules_for(text: &str, game: Option<GameName>) -> Parsed<'_, AnyRules> {
    let mut name = String::new();
    for c in text.chars().take(60) {
        if c.is_alphanumeric() {
            name.push(c.to_ascii_lowercase());
        }
    }
    let name = name.replace("40", "forty").replace("ised", "ized");
    let preset_name = match name.as_str() {
        "fortythieves"
        | "fortythievessolitaire"
        | "classicfortythieves"
        | "fortythievesclassic"
        | "napoleonatsthelena" => "classic",
        "generalizedfortythieves" | "fortythievesgeneralized" => "generalized",
        "solitairechess" | "chesssolitaire" => "solitaire",
        "solochess" => "solo",
        _ => "",
    };
    match preset(preset_name) {
        Some(rules) => Ok(rules),
        None => spelled_rules(text, game),
    }
}

/// A preset, chess settings, or a chess preset and then settings.
pub(super) fn spelled_rules(text: &str, game: Option<GameName>) -> Parsed<'_, AnyRules> {
    let is_punctuation = |c| is_separator(c) || matches!(c, '=' | ':' | '{' | '}' | '"');
    let mut words = text.split(is_punctuation).filter(|word| !word.is_empty());
    let Some(first) = words.next() else {
        return Err(unknown_rules(text, game));
    };
    let is_setting = |name: &&str| name.eq_ignore_ascii_case(first);
    let (mut rules, mut next_key) = match preset(first) {
        Some(rules) => (rules, words.next()),
        None if CHESS_SETTINGS.iter().any(is_setting) => {
            (AnyRules::Chess(chess::Rules::SOLITAIRE), Some(first))
        }
        None => return Err(unknown_rules(first, game)),
    };
    while let Some(key) = next_key {
        let AnyRules::Chess(rules) = &mut rules else {
            return Err(Problem::at(key, "card rules have no settings"));
        };
        let value = words.next().unwrap_or(end_of(text));
        match key.to_ascii_lowercase().as_str() {
            "captures" => rules.captures = captures(value)?,
            "survivor" => rules.survivor = survivor(value)?,
            _ => return Err(unknown("setting", key, &CHESS_SETTINGS)),
        }
        next_key = words.next();
    }
    Ok(rules)
}
