//! Lines of the form `name: value`.

use crate::notation::terms::{is_space, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Title,
    Id,
    Game,
    Rules,
    Moves,
    Size,
    Captures,
    Survivor,
    Ranks,
    Deal,
    Tableau,
    Stock,
    Drawn,
    Waste,
    Foundations,
}

impl Key {
    pub const FOR_CHESS: &[Self] = &[Self::Size, Self::Captures, Self::Survivor];
    pub const FOR_CARDS: &[Self] = &[
        Self::Ranks,
        Self::Deal,
        Self::Tableau,
        Self::Stock,
        Self::Drawn,
        Self::Waste,
        Self::Foundations,
    ];
    const NAMES: &[(&str, Self)] = &[
        ("title", Self::Title),
        ("id", Self::Id),
        ("game", Self::Game),
        ("rules", Self::Rules),
        ("moves", Self::Moves),
        ("size", Self::Size),
        ("captures", Self::Captures),
        ("survivor", Self::Survivor),
        ("ranks", Self::Ranks),
        ("deal", Self::Deal),
        ("tableau", Self::Tableau),
        ("stock", Self::Stock),
        ("waste", Self::Waste),
        ("foundations", Self::Foundations),
    ];
    /// Names that are read, but never suggested.
    const ALIASES: &[(&str, Self)] = &[("talon", Self::Stock), ("foundation", Self::Foundations)];

    pub fn named(name: &str) -> Option<Self> {
        for &(known, key) in Self::NAMES.iter().chain(Self::ALIASES) {
            if known.eq_ignore_ascii_case(name) {
                return Some(key);
            }
        }
        None
    }

    /// What players also call the lists of cards. Such a word could start a title as well, so it is a
    /// header only before cards.
    pub fn of_cards_named(name: &str) -> Option<Self> {
        let mut name = name.to_ascii_lowercase();
        name.retain(|c| c.is_ascii_alphabetic());
        match name.strip_suffix("pile").unwrap_or(&name) {
            "stock" | "deck" | "draw" | "pack" => Some(Self::Stock),
            "waste" | "discard" | "discards" => Some(Self::Waste),
            "home" => Some(Self::Foundations),
            _ => None,
        }
    }

    pub fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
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

/// The name and the value of a line that has the form of a header, known or not.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(':')?;
    let is_allowed = |c: char| c.is_alphanumeric() || is_space(c) || c == '_';
    let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed);
    is_name.then(|| (trim(name), trim(value)))
}

/// `pile` or `pile 3`, which looks like the name of a header but belongs to the body.
pub(super) fn is_pile_label(name: &str) -> bool {
    let Some((word, number)) = name.split_at_checked("pile".len()) else {
        return false;
    };
    word.eq_ignore_ascii_case("pile") && is_number_or_blank(number)
}

pub(super) fn is_number_or_blank(text: &str) -> bool {
    text.trim().bytes().all(|byte| byte.is_ascii_digit())
}
