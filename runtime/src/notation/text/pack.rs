//! Cuts a pack whose puzzles are set apart by numbers, titles or captions instead of `---`.

use super::header::{self, Header, Key};
use super::measure::Measure;
use super::{moves, piles, prose};
use crate::notation::lexer::{self, content};
use crate::notation::options::GameName;
use crate::notation::problem::offset;

/// The text of one puzzle, with the comments above it.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub text: &'a str,
    /// Whether the number that it starts with is one of a run.
    pub is_numbered: bool,
}

/// A line that names a puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Name<'a> {
    /// `2` or `4 4`.
    Numbers,
    /// `Level 2`, with its word, or `2. Tricky` with none.
    Numbered(&'a str),
    Prose,
}

impl<'a> Name<'a> {
    fn of(whole: &'a str, has_cards: bool) -> Option<Self> {
        let line = content(whole);
        if let Some(measure) = Measure::read(line) {
            return (!has_cards || !measure.is_ordinal()).then_some(Self::Numbers);
        }
        if line.len() > 200 || Header::read(whole, false).is_some() || !prose::is_prose(line) {
            return None;
        }
        if moves::is_line(line) {
            return None;
        }
        if prose::is_numbered(header::without_comment(whole)) {
            return Some(Self::Numbered(lexer::before(line, |c| !c.is_alphabetic())));
        }
        header::split(line).is_none().then_some(Self::Prose)
    }
}

/// At least one section. If the first line names its puzzle, a later name of the same form starts a
/// section, and so does any after a blank line. If not, each numbered name before a blank line is a
/// caption, and ends one.
pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let has_cards = piles::are_in(text);
    let filled = || text.lines().filter(|line| !content(line).is_empty());
    let first = filled().next().and_then(|line| Name::of(line, has_cards));
    // This spares a long list of moves from being tried as names, line by line.
    let is_blank = |line| header::without_blank_fields(line).is_empty();
    if first.is_none() && !text.trim_end().lines().any(is_blank) {
        return with_runs(&[text]);
    }
    let last_start = filled().next_back().map_or(0, |line| offset(text, line));
    let mut texts = Vec::new();
    let mut start = 0;
    // Where the last line with any text ended, so that comments go with the puzzle under them.
    let mut end = 0;
    let mut has_body = false;
    let mut after_blank = false;
    let mut after_caption = false;
    for line in text.lines() {
        if lexer::words(content(line)).next().is_none() && !content(line).contains(['[', ']']) {
            after_blank |= is_blank(line);
            continue;
        }
        let name = Name::of(line, has_cards);
        let starts_section = match (first, name) {
            (None, _) => after_caption && after_blank,
            (Some(_), None) => false,
            (Some(first), Some(Name::Prose)) => first != Name::Numbers && after_blank,
            (Some(first), Some(name)) => first == name || after_blank,
        };
        let is_caption = name.is_some() && offset(text, line) == last_start;
        if starts_section && has_body && !is_caption {
            let above = text[end..offset(text, line)].trim_end_matches('\n');
            let comments = above.rfind("\n\n").map_or(above.len(), |blank| blank + 1);
            let cut = if above[comments..].contains('#') {
                end + comments
            } else {
                offset(text, line)
            };
            texts.push(&text[start..cut]);
            start = cut;
            has_body = false;
        }
        end = offset(text, line) + line.len();
        after_caption = matches!(name, Some(Name::Numbered(_))) && !after_blank;
        after_blank = false;
        has_body |= name.is_none() && !is_setting(line);
    }
    texts.push(&text[start..]);
    with_runs(&texts)
}

/// A header that brings no cards.
fn is_setting(line: &str) -> bool {
    let key = header::split(content(line)).and_then(|(name, _)| Key::named(name));
    key.is_some_and(|key| key.game() != Some(GameName::Cards))
}

fn with_runs<'a>(texts: &[&'a str]) -> Vec<Section<'a>> {
    let number = |index: usize| {
        let line = texts
            .get(index)?
            .lines()
            .map(content)
            .find(|line| !line.is_empty())?;
        Some(u64::from(Measure::read(line)?.single()?))
    };
    let is_run = |index: usize| number(index).is_some_and(|own| number(index + 1) == Some(own + 1));
    let mut sections = Vec::new();
    for (index, &text) in texts.iter().enumerate() {
        let is_numbered = is_run(index) || index > 0 && is_run(index - 1);
        sections.push(Section { text, is_numbered });
    }
    sections
}
