//! Sorts the lines of a puzzle into title, headers, body and moves.

use super::header::{self, Header, Key};
use super::{loose, piles, title};
use crate::any_rules::AnyRules;
use crate::chess;
use crate::notation::deal;
use crate::notation::draft::heading::Heading;
use crate::notation::draft::placed::Placed;
use crate::notation::options::GameName;
use crate::notation::terms::{self, before, content};
use crate::problem::{Code, Parsed, Problem, Report};
use crate::words::Quoted;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub heading: Heading<'a>,
    /// What a `game:` header states.
    pub game: Option<GameName>,
    headers: Vec<Header<'a>>,
    /// The lines of the board or the piles, without comments. None is empty.
    pub body: Vec<&'a str>,
    /// The lines from a `moves:` header to the next header.
    pub moves: Option<Vec<&'a str>>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, report: &mut Report<'a>) -> Self {
        let mut outline = Self::default();
        outline.sort_lines(text, report);
        outline.heading.place = match outline.body.first() {
            Some(line) => line,
            None => content(before(text, |c| c == '\n')),
        };
        outline.read_heading(report);
        outline
    }

    pub fn header(&self, key: Key) -> Option<Header<'a>> {
        let found = self.headers.iter().find(|header| header.key == key);
        found.copied()
    }

    pub fn value(&self, key: Key) -> Option<&'a str> {
        Some(self.header(key)?.value)
    }

    pub fn has(&self, key: Key) -> bool {
        self.header(key).is_some()
    }

    /// Reports each of these headers as one that this kind of puzzle cannot have.
    pub fn refuse(&self, keys: &[Key], puzzle: &str, report: &mut Report<'a>) {
        for &key in keys {
            if let Some(Header { name, .. }) = self.header(key) {
                report.error(Problem::at(name, format!("{puzzle} has no {}", Code(name))));
            }
        }
    }

    fn sort_lines(&mut self, text: &'a str, report: &mut Report<'a>) {
        let mut in_moves = false;
        for (index, with_comment) in text.lines().enumerate() {
            let line = content(with_comment);
            if line.is_empty() {
                continue;
            }
            if let Some(header) = self.known_header(line, with_comment) {
                in_moves = header.key == Key::Moves;
                report.take(self.add_header(header));
            } else if in_moves {
                self.moves.get_or_insert_default().push(line);
            } else if piles::is_spreadsheet_row(line) {
                self.body.push(line);
            } else if index == 0 && title::is_bare_title(line) && !loose::is_board_line(line) {
                self.heading.title = Some(title::without_comment(with_comment).to_owned());
            } else if let Some(problem) = mistyped_header(line) {
                report.error(problem);
            } else {
                self.body.push(line);
            }
        }
    }

    fn known_header(&self, line: &'a str, with_comment: &'a str) -> Option<Header<'a>> {
        let (name, mut value) = header::split(line)?;
        let key = Key::named(name)?;
        if matches!(key, Key::Title | Key::Id) {
            value = title::header_value(with_comment);
        } else if key == Key::Deal {
            value = deal::header_value(with_comment);
        }
        Some(Header {
            key,
            name,
            value,
            lines_before: self.body.len(),
        })
    }

    fn add_header(&mut self, header: Header<'a>) -> Parsed<'a, ()> {
        if let Some(first) = self.header(header.key) {
            return Err(Problem::given_twice(first.name, header.name)
                .help("a line of `---` separates two puzzles"));
        }
        match header.key {
            Key::Moves => self.moves = Some(vec![header.value]),
            Key::Tableau if !header.value.is_empty() => self.body.push(header.value),
            _ => {}
        }
        self.headers.push(header);
        Ok(())
    }

    fn read_heading(&mut self, report: &mut Report<'a>) {
        if let Some(title) = self.value(Key::Title) {
            self.heading.title = Some(title::unquoted(title));
        }
        if let Some(id) = self.value(Key::Id) {
            self.heading.id = Some(Quoted(&title::unquoted(id)).to_string());
        }
        if let Some(name) = self.value(Key::Game) {
            self.game = report.take(game(name));
        }
        if let Some(text) = self.value(Key::Rules)
            && let Some(rules) = report.take(terms::rules(text))
        {
            self.heading.rules = Some(Placed::new(rules, text));
        }
        self.read_chess_settings(report);
    }

    /// `captures:` and `survivor:` change the stated chess rules, or else the usual ones.
    fn read_chess_settings(&mut self, report: &mut Report<'a>) {
        let captures = self.value(Key::Captures);
        let survivor = self.value(Key::Survivor);
        let Some(place) = captures.or(survivor) else {
            return;
        };
        let usual = Placed::new(AnyRules::Chess(chess::Rules::SOLITAIRE), place);
        let AnyRules::Chess(rules) = &mut self.heading.rules.get_or_insert(usual).value else {
            return;
        };
        if let Some(text) = captures
            && let Some(captures) = report.take(terms::captures(text))
        {
            rules.captures = captures;
        }
        if let Some(text) = survivor
            && let Some(survivor) = report.take(terms::survivor(text))
        {
            rules.survivor = survivor;
        }
    }
}

/// A header with an unknown name, or a known name without its colon.
fn mistyped_header(line: &str) -> Option<Problem<'_>> {
    if let Some((name, _)) = header::split(line) {
        if header::is_pile_label(name) {
            return None;
        }
        return Some(terms::unknown("header", name, &Key::names()));
    }
    let name = before(line, |c| matches!(c, ' ' | '\t' | '='));
    Key::named(name)?;
    Some(Problem::at(name, "a header needs a colon").help(format!("write `{name}:`")))
}

fn game(name: &str) -> Parsed<'_, GameName> {
    match name.to_ascii_lowercase().as_str() {
        "chess" | "solitaire chess" => Ok(GameName::Chess),
        "cards" | "forty thieves" => Ok(GameName::Cards),
        _ => Err(terms::unknown("game", name, &terms::GAMES)),
    }
}
