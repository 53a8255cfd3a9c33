//! Sorts the lines of a puzzle into title, headers, body and moves.

use super::attempt::Line;
use super::header::{self, Header, Key};
use super::measure::Measure;
use super::{moves, piles, prose};
use crate::notation::draft::heading::Heading;
use crate::notation::draft::placed::Placed;
use crate::notation::lexer::{self, Sort};
use crate::notation::options::{Format, GameName};
use crate::notation::problem::{Code, Parsed, Problem, Report, offset};
use crate::notation::remark::Suggestion;
use crate::notation::settings;
use crate::notation::terms;
use crate::words::Quoted;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub heading: Heading<'a>,
    pub headers: Vec<Header<'a>>,
    pub body: Vec<Line<'a>>,
    /// The lines from a `moves:` header to the next header.
    pub moves: Option<Vec<&'a str>>,
    /// A line of numbers before the body.
    pub measure: Option<Measure<'a>>,
    /// A first line of prose.
    pub title: Option<&'a str>,
    /// A last line of prose.
    pub caption: Option<&'a str>,
    /// The first line that is no comment.
    pub start: &'a str,
    /// Whether a line of the body has any text.
    has_body: bool,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, report: &mut Report<'a>) -> Self {
        let mut outline = Self::default();
        outline.sort_lines(text, report);
        outline.take_caption();
        let first = outline.body.iter().find(|line| !line.text.is_empty());
        outline.heading.place = first.map_or(outline.start, |line| line.text);
        outline.read_heading(report);
        outline
    }

    pub fn header(&self, key: Key) -> Option<Header<'a>> {
        self.headers
            .iter()
            .find(|header| header.key == key)
            .copied()
    }

    pub fn value(&self, key: Key) -> Option<&'a str> {
        Some(self.header(key)?.value)
    }

    pub fn has(&self, key: Key) -> bool {
        self.header(key).is_some()
    }

    pub fn has_header_of(&self, game: GameName) -> bool {
        self.headers
            .iter()
            .any(|header| header.key.game() == Some(game))
    }

    /// Reports each header that belongs to the other game.
    pub fn refuse_headers_but_of(&self, game: GameName, report: &mut Report<'a>) {
        for &Header { key, name, .. } in &self.headers {
            if key.game().is_some_and(|own| own != game) {
                report.error(Problem::at(
                    name,
                    format!("{} has no {}", game.puzzle(), Code(name)),
                ));
            }
        }
    }

    pub fn format(&self) -> Parsed<'a, Option<Format>> {
        let Some(name) = self.value(Key::Format) else {
            return Ok(None);
        };
        let mut names = Vec::new();
        for &(known, format) in Format::NAMED
            .iter()
            .filter(|(_, format)| *format != Format::Json)
        {
            if known.eq_ignore_ascii_case(name) {
                return Ok(Some(format));
            }
            names.push(known);
        }
        Err(terms::unknown("format", name, &names))
    }

    fn sort_lines(&mut self, text: &'a str, report: &mut Report<'a>) {
        let mut in_moves = false;
        let mut lines = text.lines().map(Line::new);
        while let Some(line) = lines.next() {
            let is_first = self.start.is_empty();
            if is_first && lexer::words(line.text).next().is_some() {
                self.start = line.text;
            }
            let row = (!in_moves).then(|| Header::read_row(line.text)).flatten();
            if let Some(mut header) = Header::read(line.whole, is_first).or(row) {
                if !matches!(header.key, Key::Title | Key::Id) {
                    self.note_comment(line.whole);
                }
                if matches!(header.key, Key::Stock | Key::Waste | Key::Foundations) {
                    header.value = up_to_closing_bracket(header.value, text, &mut lines);
                }
                in_moves = header.key == Key::Moves;
                report.take(self.add_header(header));
            } else if self.may_have_title(is_first) && prose::is_prose(line.text) {
                let text = header::without_comment(line.whole);
                let field = header::without_blank_fields(text);
                let is_record =
                    text.matches([',', ';']).count() > field.matches([',', ';']).count() + 1;
                self.title = Some(if is_record {
                    lexer::unquoted(field)
                } else {
                    text
                });
            } else {
                self.note_comment(line.whole);
                self.add_line(line, in_moves, text);
            }
        }
    }

    /// A title is the first line, or follows the puzzle's number.
    fn may_have_title(&self, is_first: bool) -> bool {
        let has_only_a_number = self.headers.is_empty() && !self.has_body && self.title.is_none();
        is_first || has_only_a_number && self.measure.is_some()
    }

    fn add_line(&mut self, line: Line<'a>, in_moves: bool, text: &str) {
        if in_moves {
            self.moves.get_or_insert_default().push(line.text);
        } else if let Some(measure) = self.leading_measure(line.text, text) {
            self.measure = Some(measure);
        } else {
            self.has_body |= !line.text.is_empty();
            self.body.push(line);
        }
    }

    fn leading_measure(&self, line: &'a str, text: &str) -> Option<Measure<'a>> {
        if self.has_body || self.measure.is_some_and(|first| first.single().is_none()) {
            return None;
        }
        let measure = Measure::read(line)?;
        // A number may come before a size, but a second number is no part of any notation.
        let is_second_number = self.measure.is_some() && measure.single().is_some();
        let is_empty_pile = measure.is_ordinal() && piles::are_in(text);
        (!is_second_number && !is_empty_pile).then_some(measure)
    }

    fn add_header(&mut self, mut header: Header<'a>) -> Parsed<'a, ()> {
        if let Some(first) = self.header(header.key) {
            return Err(Problem::given_twice(first.name, header.name)
                .help("a line of `---` separates two puzzles"));
        }
        header.lines_before = self.body.len();
        match header.key {
            Key::Moves => self.moves = Some(vec![header.value]),
            Key::Tableau if !header.value.is_empty() => {
                self.has_body = true;
                self.body.push(Line::new(header.value));
            }
            _ => {}
        }
        self.headers.push(header);
        Ok(())
    }

    fn note_comment(&mut self, line: &'a str) {
        // Lonehand prints `# pile 3` on every line of a layout, which may have millions.
        let is_label = |comment: &str| {
            comment
                .strip_prefix("# pile ")
                .is_some_and(lexer::is_number)
        };
        if let Some(comment) = lexer::comment(line).filter(|comment| !is_label(comment)) {
            self.heading.note_comment(comment, comment);
        }
    }

    /// A lone word as long as the row above it is more likely a row with slips in it.
    fn take_caption(&mut self) {
        let mut filled = self
            .body
            .iter_mut()
            .rev()
            .filter(|line| !line.text.is_empty());
        let (Some(last), Some(previous)) = (filled.next(), filled.next()) else {
            return;
        };
        let text = header::without_blank_fields(last.text);
        let is_row_long = text.chars().count().abs_diff(previous.text.chars().count()) <= 1;
        let is_sentence = text.starts_with(char::is_alphanumeric)
            && !lexer::has(text, Sort::Bar)
            && !lexer::words(text).any(|word| word.ends_with("..") && word != "...")
            && text.matches(',').count() == text.matches(", ").count()
            && (lexer::words(text).nth(1).is_some() || !is_row_long);
        if is_sentence
            && header::split(text).is_none()
            && prose::is_prose(text)
            && !moves::is_line(text)
        {
            self.caption = Some(text);
            *last = Line::new(&text[..0]);
        }
    }

    fn read_heading(&mut self, report: &mut Report<'a>) {
        for prose in [self.caption, self.title].into_iter().flatten() {
            self.heading.note(Suggestion::demanded(prose), prose);
        }
        if let Some(title) = self.value(Key::Title) {
            self.heading.set_title(header::unquoted(title), title);
        } else if let Some(title) = self.title {
            self.heading.set_title(title.to_owned(), title);
        }
        for prose in [self.caption, self.title.filter(|_| self.has(Key::Title))]
            .into_iter()
            .flatten()
        {
            self.heading.note(Suggestion::mentioned(prose), prose);
        }
        if let Some(id) = self.value(Key::Id) {
            self.heading.id = Some(Quoted(&header::unquoted(id)).to_string());
        }
        if let Some(text) = self.value(Key::Grade) {
            self.heading.grade = terms::try_grade(text);
        }
        if let Some(name) = self.value(Key::Game) {
            self.heading.game = report.take(settings::game(name));
        }
        if let Some(text) = self.value(Key::Rules) {
            let mut games = [GameName::Cards, GameName::Chess].into_iter();
            let game = games.find(|&game| self.has_header_of(game));
            let rules = report.take(settings::rules_for(text, game));
            self.heading.rules = rules.map(|rules| Placed::new(rules, text));
        }
        if let Some(text) = self.value(Key::Captures) {
            self.heading.captures = report
                .take(terms::captures(text))
                .map(|n| Placed::new(n, text));
        }
        if let Some(text) = self.value(Key::Survivor) {
            self.heading.survivor = report
                .take(terms::survivor(text))
                .map(|k| Placed::new(k, text));
        }
        for &Header {
            key, name, value, ..
        } in &self.headers
        {
            if let Key::Setting(_) = key
                && let Some(setting) = report.take(settings::CardSetting::read(name, value))
            {
                self.heading.card_settings.push(Placed::new(setting, name));
            }
        }
    }
}

/// A list whose bracket is left open goes on over the next lines, which this takes.
fn up_to_closing_bracket<'a>(
    value: &'a str,
    text: &'a str,
    lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> &'a str {
    if !value.starts_with('[') || value.contains(']') {
        return value;
    }
    let mut ahead = lines.clone();
    let Some(last) = ahead.find(|line| line.text.contains([']', '[', ':'])) else {
        return value;
    };
    if last.text.contains(['[', ':']) {
        return value;
    }
    *lines = ahead;
    &text[offset(text, value)..offset(text, last.text) + last.text.len()]
}
