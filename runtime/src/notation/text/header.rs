//! Lines of the form `name: value`.

use crate::notation::deal;
use crate::notation::json::syntax::leading_string;
use crate::notation::lexer::{self, content, is_space, trim};
use crate::notation::options::GameName;
use crate::notation::terms;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Title,
    Id,
    Grade,
    Game,
    Rules,
    Format,
    Moves,
    Size,
    Captures,
    Survivor,
    /// One of the four for cards, by its place in their list.
    Setting(usize),
    Ranks,
    Deal,
    Tableau,
    Stock,
    Drawn,
    Waste,
    Foundations,
}

impl Key {
    const NAMES: &[(&str, Self)] = &[
        ("title", Self::Title),
        ("id", Self::Id),
        ("game", Self::Game),
        ("rules", Self::Rules),
        ("moves", Self::Moves),
        ("size", Self::Size),
        ("captures", Self::Captures),
        ("survivor", Self::Survivor),
        ("build", Self::Setting(0)),
        ("runs", Self::Setting(1)),
        ("passes", Self::Setting(2)),
        ("take_back", Self::Setting(3)),
        ("ranks", Self::Ranks),
        ("deal", Self::Deal),
        ("tableau", Self::Tableau),
        ("stock", Self::Stock),
        ("waste", Self::Waste),
        ("foundations", Self::Foundations),
    ];
    /// Names that are read, but never suggested.
    const ALIASES: &[(&str, Self)] = &[
        ("talon", Self::Stock),
        ("foundation", Self::Foundations),
        ("take back", Self::Setting(3)),
        ("takeback", Self::Setting(3)),
        ("take-back", Self::Setting(3)),
    ];

    pub fn named(name: &str) -> Option<Self> {
        for &(known, key) in Self::NAMES.iter().chain(Self::ALIASES) {
            if known.eq_ignore_ascii_case(name) {
                return Some(key);
            }
        }
        None
    }

    pub fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
    }

    /// A list of cards, by any name that players give it.
    pub fn of_cards(name: &str) -> Option<Self> {
        let mut name = name.get(..name.len().min(20))?.to_ascii_lowercase();
        name.retain(|c| !is_space(c) && c != '_');
        match name.strip_suffix("pile").unwrap_or(&name) {
            "stock" | "talon" | "deck" | "draw" | "pack" => Some(Self::Stock),
            "waste" | "discard" | "discards" => Some(Self::Waste),
            "foundation" | "foundations" | "home" => Some(Self::Foundations),
            _ => None,
        }
    }

    /// The game that it belongs to, unless it is for both.
    pub fn game(self) -> Option<GameName> {
        match self {
            Self::Title
            | Self::Id
            | Self::Grade
            | Self::Game
            | Self::Rules
            | Self::Format
            | Self::Moves => None,
            Self::Size | Self::Captures | Self::Survivor => Some(GameName::Chess),
            _ => Some(GameName::Cards),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub key: Key,
    /// The key as it is written.
    pub name: &'a str,
    pub value: &'a str,
    /// How many lines of the body come before it.
    pub lines_before: usize,
}

impl<'a> Header<'a> {
    /// A name that could start a title too is a header only before a value that fits it. No value at
    /// all fits a list of cards, unless the line `is_first`.
    pub fn read(whole: &'a str, is_first: bool) -> Option<Self> {
        let (name, value) = split(content(whole))?;
        let first_word = lexer::words(value).next().filter(|&word| word != "-");
        let key = if let Some(key) = Key::named(name) {
            key
        } else if name.eq_ignore_ascii_case("drawn") {
            first_word
                .filter(|word| lexer::is_number(word))
                .map(|_| Key::Drawn)?
        } else if lexer::is_among(name, terms::GRADE_NAMES) {
            terms::try_grade(without_blank_fields(value)).map(|_| Key::Grade)?
        } else if name.eq_ignore_ascii_case("format") {
            Key::Format
        } else {
            let is_list = first_word.map_or(!is_first, |word| terms::try_card(word).is_some());
            Key::of_cards(name).filter(|_| is_list)?
        };
        let value = match key {
            Key::Title | Key::Id => free_text(whole),
            Key::Deal => without_blank_fields(deal::header_value(whole)),
            _ => without_blank_fields(value),
        };
        Some(Self {
            key,
            name,
            value,
            lines_before: 0,
        })
    }

    /// A row of a spreadsheet that names a list of cards, as `Stock,7H,AC` does.
    pub fn read_row(line: &'a str) -> Option<Self> {
        let (name, value) = line.split_once([',', ';', '\t'])?;
        let name = lexer::unquoted(name);
        let key = Key::of_cards(name)?;
        let is_list = lexer::words(value).all(|word| terms::try_card(word).is_some());
        is_list.then_some(Self {
            key,
            name,
            value,
            lines_before: 0,
        })
    }
}

/// The name and the value of a line that has the form of a header, known or not.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    let is_in_name = |c: char| c.is_alphanumeric() || is_space(c) || c == '_';
    let hyphenated = line
        .get(.."take-back".len())
        .filter(|start| start.eq_ignore_ascii_case("take-back"));
    let name = hyphenated.unwrap_or_else(|| lexer::before(line, |c| !is_in_name(c)));
    let value = line[name.len()..].strip_prefix(':')?;
    name.starts_with(char::is_alphabetic)
        .then(|| (trim(name), trim(value)))
}

/// A spreadsheet fills every row up to its width.
pub(super) fn without_blank_fields(text: &str) -> &str {
    let mut text = trim(text);
    while let Some(rest) = text
        .strip_suffix("\"\"")
        .unwrap_or(text)
        .strip_suffix([',', ';'])
    {
        text = trim(rest);
    }
    text
}

/// In a title a `#` is text, as in `Level #3`, unless spaces set it apart.
pub(super) fn without_comment(text: &str) -> &str {
    for (at, _) in text.match_indices('#') {
        let after = &text[at + 1..];
        if text[..at].ends_with(is_space) && (after.is_empty() || after.starts_with(is_space)) {
            return trim(&text[..at]);
        }
    }
    trim(text)
}

/// The value of a header that may hold any text, with its quotes if it has them.
fn free_text(line: &str) -> &str {
    let value = line.split_once(':').map_or(line, |(_, value)| value);
    let quoted = value.trim_start_matches(is_space);
    match leading_string(quoted) {
        Some((_, rest)) if content(rest).is_empty() => &quoted[..quoted.len() - rest.len()],
        _ => without_comment(value),
    }
}

/// A value that is one JSON string is decoded, and any other stands for itself.
pub(super) fn unquoted(value: &str) -> String {
    match leading_string(value) {
        Some((string, "")) => string.into_owned(),
        _ => value.to_owned(),
    }
}
