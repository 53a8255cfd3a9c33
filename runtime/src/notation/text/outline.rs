//! Sorts the lines of a puzzle into title, headers, body and moves.

use super::content;
use crate::chess::{self, Kind};
use crate::notation::AnyRules;
use crate::notation::diagnostic::{Code, Parsed, Problem, Report};
use crate::notation::draft::Heading;
use crate::notation::json::syntax::leading_string;
use crate::notation::terms::{self, is_space};
use crate::words::Quoted;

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
    Waste,
    Foundations,
}

impl Key {
    pub const FOR_CHESS: [Self; 3] = [Self::Size, Self::Captures, Self::Survivor];
    pub const FOR_CARDS: [Self; 6] = [
        Self::Ranks,
        Self::Deal,
        Self::Tableau,
        Self::Stock,
        Self::Waste,
        Self::Foundations,
    ];
    const NAMES: [(&str, Self); 16] = [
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
        ("talon", Self::Stock),
        ("foundation", Self::Foundations),
    ];

    fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|&(_, key)| key)
    }

    fn spellings() -> Vec<&'static str> {
        Self::NAMES[..14].iter().map(|&(name, _)| name).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    key: Key,
    pub name: &'a str,
    pub value: &'a str,
    /// How many lines of the body come before it.
    pub after: usize,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub heading: Heading<'a>,
    headers: Vec<Header<'a>>,
    pub body: Vec<&'a str>,
    pub moves: Option<Vec<&'a str>>,
    /// Whether a `game:` header says cards, or chess.
    pub states_cards: Option<bool>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, report: &mut Report<'a>) -> Self {
        let mut outline = Self::default();
        let mut in_moves = false;
        for (index, whole) in text.lines().enumerate() {
            let line = content(whole);
            match split_header(line) {
                _ if line.is_empty() => {}
                Some((name, value)) if let Some(key) = Key::named(name) => {
                    let value = if matches!(key, Key::Title | Key::Id) {
                        free_text(whole)
                    } else {
                        value
                    };
                    outline.add_header(
                        Header {
                            key,
                            name,
                            value,
                            after: outline.body.len(),
                        },
                        report,
                    );
                    in_moves = key == Key::Moves;
                }
                _ if in_moves => outline.moves.get_or_insert_default().push(line),
                _ if index == 0 && is_bare_title(line) => {
                    outline.heading.title = Some(without_comment(whole).to_owned())
                }
                Some((name, _)) if !is_pile_label(name) => {
                    report.error(terms::unknown("header", name, &Key::spellings()))
                }
                None if let Some(name) = line
                    .split([' ', '\t', '='])
                    .next()
                    .filter(|name| Key::named(name).is_some()) =>
                {
                    report.error(
                        Problem::at(name, "a header needs a colon")
                            .help(format_args!("write `{name}:`")),
                    );
                }
                _ => outline.body.push(line),
            }
        }
        outline.heading.place = outline
            .body
            .first()
            .copied()
            .unwrap_or(content(text.lines().next().unwrap_or(text)));
        outline.read_heading(report);
        outline
    }

    pub fn header(&self, key: Key) -> Option<Header<'a>> {
        self.headers
            .iter()
            .copied()
            .find(|header| header.key == key)
    }

    pub fn refuse(&self, keys: &[Key], game: &str, report: &mut Report<'a>) {
        for header in keys.iter().filter_map(|&key| self.header(key)) {
            report.error(Problem::at(
                header.name,
                format_args!("{game} has no {}", Code(header.name)),
            ));
        }
    }

    fn add_header(&mut self, header: Header<'a>, report: &mut Report<'a>) {
        if let Some(first) = self.header(header.key) {
            let problem = Problem::at(
                header.name,
                format_args!("{} is given twice", Code(header.name)),
            );
            return report.error(
                problem
                    .also(first.name, "it is first given here")
                    .help("a line of `---` separates two puzzles"),
            );
        }
        match header.key {
            Key::Moves => self.moves = Some(vec![header.value]),
            Key::Tableau if !header.value.is_empty() => self.body.push(header.value),
            _ => {}
        }
        self.headers.push(header);
    }

    fn read_heading(&mut self, report: &mut Report<'a>) {
        let value = |key| self.header(key).map(|header| header.value);
        let [title, id, game, rules, captures, survivor] = [
            Key::Title,
            Key::Id,
            Key::Game,
            Key::Rules,
            Key::Captures,
            Key::Survivor,
        ]
        .map(value);
        self.heading.title = title.map(unquoted).or(self.heading.title.take());
        self.heading.id = id.map(|id| Quoted(&unquoted(id)).to_string());
        self.states_cards = game.and_then(|game| report.take(is_cards(game)));
        self.heading.rules = rules.and_then(|text| Some((report.take(terms::rules(text))?, text)));
        if let Some(place) = captures.or(survivor)
            && let (AnyRules::Chess(rules), _) = self
                .heading
                .rules
                .get_or_insert((AnyRules::Chess(chess::Rules::SOLITAIRE), place))
        {
            rules.captures = captures
                .and_then(|text| report.take(terms::captures(text)))
                .unwrap_or(rules.captures);
            rules.survivor = survivor
                .and_then(|text| report.take(terms::survivor(text)))
                .unwrap_or(rules.survivor);
        }
    }
}

fn is_cards(game: &str) -> Parsed<'_, bool> {
    match game.to_ascii_lowercase().as_str() {
        "chess" | "solitaire chess" => Ok(false),
        "cards" | "forty thieves" => Ok(true),
        _ => Err(terms::unknown("game", game, &["chess", "cards"])),
    }
}

pub(super) fn split_header(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(':')?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || is_space(c) || c == '_');
    is_name.then(|| (name.trim_matches(is_space), value.trim_matches(is_space)))
}

pub(super) fn is_pile_label(name: &str) -> bool {
    name.get(..4)
        .is_some_and(|start| start.eq_ignore_ascii_case("pile"))
        && name[4..].trim().bytes().all(|byte| byte.is_ascii_digit())
}

/// In a title a `#` is text, as in `Level #3`, unless spaces set it apart.
fn without_comment(text: &str) -> &str {
    let apart = |&(at, _): &(usize, &str)| {
        text[..at].ends_with(is_space) && text[at + 1..].chars().next().is_none_or(is_space)
    };
    text[..text
        .match_indices('#')
        .find(apart)
        .map_or(text.len(), |(at, _)| at)]
        .trim_matches(is_space)
}

/// The value of a header that holds text, quoted or not.
fn free_text(line: &str) -> &str {
    let value = line.split_once(':').map_or(line, |(_, value)| value);
    let quoted = value.trim_start_matches(is_space);
    match leading_string(quoted) {
        Some((_, rest)) if content(rest).is_empty() => &quoted[..quoted.len() - rest.len()],
        _ => without_comment(value),
    }
}

fn unquoted(value: &str) -> String {
    match leading_string(value) {
        Some((string, "")) => string,
        _ => value.to_owned(),
    }
}

/// Whether a first line is clearly prose. A mistyped row, pile or header must not pass for a
/// title, since the rest would read as another puzzle.
fn is_bare_title(line: &str) -> bool {
    let words = || terms::words(line).take(100);
    let is_prose = |word: &str| {
        let letters = || word.chars().filter(|c| c.is_alphabetic());
        let foreign = letters().filter(|&c| Kind::from_char(c).is_none()).count();
        let spoken = letters().any(|c| !c.is_ascii() || "aeiouy".contains(c.to_ascii_lowercase()));
        foreign >= 2
            && spoken
            && !word.contains(['/', '(', '|'])
            && !word.trim_end_matches('.').contains('.')
            && terms::try_card(word).is_none()
    };
    let is_puzzle_part = |word: &&str| {
        terms::try_card(word).is_some() || super::list::is_piece(word) || matches!(*word, "." | "_")
    };
    let first = words().next().unwrap_or(line).trim_end_matches([':', '=']);
    let first = first.split(['=', ':']).next().unwrap_or(first);
    let is_header = match split_header(line) {
        Some((name, _)) => is_pile_label(name) || terms::nearest(name, &Key::spellings()).is_some(),
        None => {
            Key::named(first).is_some_and(|key| !matches!(key, Key::Deal | Key::Game | Key::Title))
        }
    };
    let names_a_piece = terms::kind(first).is_ok() && words().any(super::list::is_square);
    let is_labelled_puzzle = split_header(line)
        .is_some_and(|(_, value)| terms::rules(value).is_ok() || value.contains('/'));
    words().any(is_prose)
        && !words()
            .any(|word| word.to_ascii_lowercase().starts_with("captures") && line.contains('('))
        && 2 * words().filter(is_puzzle_part).count() < words().count()
        && !(is_header || names_a_piece || is_labelled_puzzle || terms::rules(line).is_ok())
}
