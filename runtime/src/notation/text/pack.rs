//! Cuts a pack whose puzzles are set apart by numbers, titles or captions instead of `---`.

use super::header::{self, Key};
use super::looks::{self, is_label, is_number, plain_words};
use super::measure::Measure;
use super::title;
use crate::notation::terms::{self, content};
use crate::problem::offset;

/// The text of one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub text: &'a str,
    /// Whether the number that it starts with is one of a run.
    pub is_numbered: bool,
}

/// A line that names a puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    /// `2` or `4 4`.
    Numbers,
    /// `Level 2` or `2. Tricky`.
    Numbered,
    Prose,
}

impl Name {
    fn of(line: &str, has_cards: bool) -> Option<Self> {
        if let Some(measure) = Measure::read(terms::trim(content(line))) {
            return (!has_cards || !measure.is_ordinal()).then_some(Self::Numbers);
        }
        if content(line).is_empty() || !title::is_bare_title(content(line)) {
            return None;
        }
        if is_numbered_name(title::without_comment(line), has_cards) {
            return Some(Self::Numbered);
        }
        header::split(line).is_none().then_some(Self::Prose)
    }
}

/// Beside cards, `2. empty` is a pile and `2. draw` is a move.
pub(super) fn is_numbered_name(line: &str, has_cards: bool) -> bool {
    let is_numeral = |word: &str| is_number(word.trim_start_matches('#'));
    match plain_words(line)[..] {
        [first, second, ..] if is_label(first) => is_numeral(second),
        [first, _, ..] => is_number(first) && !has_cards && !line.contains(['|', '/']),
        _ => false,
    }
}

/// At least one section. If the first line names its puzzle, each later name starts a section.
/// If not, each numbered name before a blank line is a caption, and ends one.
pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let text = without_leading_comments(text);
    let mut sections = Vec::new();
    let mut start = 0;
    if !looks::is_no_puzzle(text) {
        let has_cards = looks::count(&plain_words(text), &looks::is_card) > 1;
        let first = Name::of(terms::before(text, |c| c == '\n'), has_cards);
        let mut has_body = false;
        let mut after_blank = false;
        let mut after_caption = false;
        for line in text.lines() {
            if content(line).is_empty() {
                after_blank |= terms::trim(line).is_empty();
                continue;
            }
            let name = if may_be_name(line) {
                Name::of(line, has_cards)
            } else {
                None
            };
            let starts_section = match (first, name) {
                (None, _) => after_caption && after_blank,
                (Some(_), None) => false,
                (Some(first), Some(Name::Prose)) => first != Name::Numbers && after_blank,
                (Some(first), Some(name)) => first == name || after_blank,
            };
            if starts_section && has_body && has_body_from(text, line) {
                let end = offset(text, line);
                push(&mut sections, &text[start..end]);
                start = end;
                has_body = false;
            }
            after_caption = name == Some(Name::Numbered) && !after_blank;
            after_blank = false;
            has_body |= name.is_none() && !is_setting(line);
        }
    }
    push(&mut sections, &text[start..]);
    mark_runs(&mut sections);
    sections
}

fn without_leading_comments(text: &str) -> &str {
    match text.lines().find(|line| !content(line).is_empty()) {
        Some(line) => &text[offset(text, line)..],
        None => text,
    }
}

/// A quick test that spares most lines of a large puzzle the full one.
fn may_be_name(line: &str) -> bool {
    let line = content(line);
    line.len() <= 200 && (Measure::read(line).is_some() || terms::words(line).any(looks::is_prose))
}

/// A header that brings no cards.
fn is_setting(line: &str) -> bool {
    let key = header::split(content(line)).and_then(|(name, _)| Key::named(name));
    key.is_some_and(|key| !Key::FOR_CARDS.contains(&key))
}

/// Whether more follows this line, so that it is no caption.
fn has_body_from(text: &str, line: &str) -> bool {
    let rest = &text[offset(text, line) + line.len()..];
    !may_be_name(line) || rest.lines().any(|line| !content(line).is_empty())
}

fn push<'a>(sections: &mut Vec<Section<'a>>, text: &'a str) {
    sections.push(Section {
        text,
        is_numbered: false,
    });
}

fn mark_runs(sections: &mut [Section]) {
    let number = |section: Section| {
        let line = content(terms::before(section.text, |c| c == '\n'));
        Some(u64::from(Measure::read(line)?.single()?))
    };
    for index in 1..sections.len() {
        if let Some(previous) = number(sections[index - 1])
            && number(sections[index]) == Some(previous + 1)
        {
            sections[index - 1].is_numbered = true;
            sections[index].is_numbered = true;
        }
    }
}

/// A board without the `2.` or `2)` that numbers it on its line.
pub(super) fn without_number(line: &str) -> &str {
    let (digits, rest) = terms::leading_digits(line);
    match rest.strip_prefix(['.', ')', ':']) {
        Some(board) if !digits.is_empty() && board.starts_with(terms::is_space) => {
            let first_word = terms::before(terms::trim(board), terms::is_space);
            if looks::is_board(first_word) && first_word.contains('/') {
                return terms::trim(board);
            }
            line
        }
        _ => line,
    }
}
