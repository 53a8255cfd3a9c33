//! Sorts the lines of a puzzle into title, headers, body and moves.

use super::dropped::{self, Around, Dropped};
use super::header::{self, Header, Key};
use super::hint::Hint;
use super::looks::{self, Form};
use super::measure::Measure;
use super::title;
use super::{gaps, pack, piles};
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
    /// A line of numbers before the body.
    pub measure: Option<Measure<'a>>,
    /// A title that has no `title:` before it, or a caption.
    prose: Vec<Dropped<'a, 'a>>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, report: &mut Report<'a>) -> Self {
        let mut outline = Self::default();
        outline.sort_lines(text, report);
        outline.take_caption();
        outline.check_dropped(text, report);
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

    pub fn has_headers(&self) -> bool {
        !self.headers.is_empty()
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
            } else if piles::is_pile_line(line) {
                self.body.push(line);
            } else if self.may_have_title(index) && title::is_bare_title(line) {
                let title = title::without_comment(with_comment);
                self.heading.title = Some(title.to_owned());
                self.prose.push(Dropped::Title(title));
            } else if let Some(measure) = self.leading_measure(line, text) {
                self.measure = Some(measure);
            } else if let Some(problem) = mistyped_header(line) {
                report.error(problem);
            } else {
                self.body.push(pack::without_number(line));
            }
        }
    }

    /// A title is the first line, or follows the puzzle's number.
    fn may_have_title(&self, index: usize) -> bool {
        index == 0 || index == 1 && self.measure.is_some()
    }

    fn leading_measure(&self, line: &'a str, text: &str) -> Option<Measure<'a>> {
        if !self.body.is_empty() || self.measure.is_some_and(|first| first.single().is_none()) {
            return None;
        }
        let measure = Measure::read(line)?;
        // A number may come before a size, but a second number is no part of any notation.
        let is_second_number = self.measure.is_some() && measure.single().is_some();
        let is_pile = measure.is_ordinal() && Form::of(&[text]) == Form::Piles;
        (!is_second_number && !is_pile).then_some(measure)
    }

    /// Takes a last line of prose off the body. After a list or piles it must be numbered, since
    /// there a lone word is more likely a slip.
    fn take_caption(&mut self) {
        let [above @ .., previous, last] = &self.body[..] else {
            return;
        };
        if !title::is_bare_title(last) || !looks::is_sentence(last) {
            return;
        }
        let form = Form::of(&self.body[..=above.len()]);
        let word_count = looks::plain_words(last).len();
        let is_row_long = last.chars().count().abs_diff(previous.chars().count()) <= 1;
        let is_caption = match form {
            Form::Grid(_) | Form::BoardToALine => word_count > 1 || !is_row_long,
            Form::List | Form::Piles => pack::is_numbered_name(last, form == Form::Piles),
        };
        if is_caption {
            self.prose.push(Dropped::Caption(last));
            self.body.pop();
        }
    }

    pub fn around(&self) -> Around<'a, '_> {
        Around {
            body: &self.body,
            form: Form::of(&self.body),
        }
    }

    fn check_dropped(&self, text: &'a str, report: &mut Report<'a>) {
        let around = self.around();
        for &prose in &self.prose {
            dropped::check(prose, &around, report);
        }
        for line in text.lines() {
            let after = content(line);
            if let Some(text) = comment(line)
                && header::split(after).is_none()
                && !title::is_bare_title(after)
            {
                let kept = &line[..crate::problem::offset(line, text)];
                dropped::check(Dropped::Comment { text, after: kept }, &around, report);
            }
        }
        gaps::check_marks(&around, report);
    }

    /// The first title, caption or comment that speaks of the rules of this game. `text` is the
    /// puzzle with the comments above it.
    pub fn hint(&self, text: &'a str, game: GameName) -> Option<Placed<'a, Hint>> {
        let mut remarks = Vec::new();
        if let Some(title) = self.value(Key::Title) {
            remarks.push(title);
        }
        for prose in &self.prose {
            if let Dropped::Title(line) | Dropped::Caption(line) = *prose {
                remarks.push(line);
            }
        }
        for remark in remarks {
            if let Some(hint) = Hint::of(remark)
                && hint.bears_on(game)
            {
                return Some(Placed::new(hint, remark));
            }
        }
        for line in text.lines() {
            if let Some(comment) = comment(line)
                && let Some(hint) = Hint::of_comment(comment)
                && hint.bears_on(game)
            {
                return Some(Placed::new(hint, comment));
            }
        }
        None
    }

    /// The game as far as it is plain before the body is read.
    fn plain_game(&self) -> Option<GameName> {
        match Form::of(&self.body) {
            _ if self.game.is_some() => self.game,
            Form::Piles if self.body.is_empty() && !self.has(Key::Deal) => None,
            Form::Piles => Some(GameName::Cards),
            _ => Some(GameName::Chess),
        }
    }

    fn known_header(&self, line: &'a str, with_comment: &'a str) -> Option<Header<'a>> {
        let (name, mut value) = header::split(line)?;
        let key = match Key::named(name) {
            Some(key) => key,
            // Without a number, such a line could be a title.
            None if name.eq_ignore_ascii_case("drawn")
                && value.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                Key::Drawn
            }
            None if self.is_list_of_cards(value) => Key::of_cards_named(name)?,
            None => return None,
        };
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

    /// Nothing at all is a list too, but not on a first line, where it is a title.
    fn is_list_of_cards(&self, value: &str) -> bool {
        let unbracketed = value.trim_start_matches(['[', '"', '\'']);
        let first = before(unbracketed, |c| {
            terms::is_separator(c) || "]\"'".contains(c)
        });
        if first.is_empty() || first == "-" {
            return !self.body.is_empty();
        }
        terms::try_card(first).is_some()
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
            && let Some(rules) = report.take(terms::rules_for(text, self.plain_game()))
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

/// The comment of a line, with its `#`.
fn comment(line: &str) -> Option<&str> {
    let kept = content(line);
    let rest = &line[crate::problem::offset(line, kept) + kept.len()..];
    let comment = terms::trim(rest);
    comment.starts_with('#').then_some(comment)
}

/// A header with an unknown name, or a known name without its colon.
fn mistyped_header(line: &str) -> Option<Problem<'_>> {
    if let Some((name, _)) = header::split(line) {
        if header::is_pile_label(name) {
            return None;
        }
        if let Some(hint) = Hint::of_setting(line) {
            return Some(dropped::unknown_setting(line, hint));
        }
        return Some(terms::unknown("header", name, &Key::names()));
    }
    let name = before(line, |c| terms::is_space(c) || c == '=');
    Key::named(name)?;
    Some(Problem::at(name, "a header needs a colon").help(format!("write `{name}:`")))
}

fn game(name: &str) -> Parsed<'_, GameName> {
    let lower = name.to_ascii_lowercase();
    match looks::plain_words(&lower).join(" ").as_str() {
        "chess" | "solitaire chess" => Ok(GameName::Chess),
        "cards" | "forty thieves" => Ok(GameName::Cards),
        _ => deal::variant(name).map(|_| GameName::Cards),
    }
}
