//! Errors and warnings while their places are still slices of the text being read.

use super::diagnostic::{Diagnostic, DiagnosticKind, Label, ReadError};
use crate::invalid::{MAX_FAULTS, MAX_ITEMS};
use crate::words::{Printable, is_control};
use std::fmt;

/// How much of a long line is kept on each side of a place, in characters.
const CONTEXT: usize = 60;
/// How much of a long word is quoted in a message, in characters.
const QUOTED: usize = 40;

/// A [`Diagnostic`] that has no lines and columns yet.
#[derive(Clone, Debug)]
pub struct Problem<'a>(Box<Details<'a>>);

/// Boxed, so that the many results that succeed stay small.
#[derive(Clone, Debug)]
struct Details<'a> {
    diagnostic: Diagnostic,
    /// Each place with its note, the main place first.
    places: Vec<(&'a str, &'static str)>,
}

pub(crate) type Parsed<'a, T> = Result<T, Problem<'a>>;

impl<'a> Problem<'a> {
    /// A problem of syntax, unless [`kind`](Self::kind) says otherwise.
    pub(crate) fn at(place: &'a str, message: impl fmt::Display) -> Self {
        Self::new(place, &message)
    }

    fn new(place: &'a str, message: &dyn fmt::Display) -> Self {
        Self(Box::new(Details {
            diagnostic: Diagnostic::of_kind(DiagnosticKind::Syntax, message),
            places: vec![(place, "")],
        }))
    }

    pub(crate) fn ambiguous(place: &'a str, message: &str) -> Self {
        Self::at(place, message).kind(DiagnosticKind::Ambiguous)
    }

    /// A header or key that stands both at `first` and `again`.
    pub(crate) fn given_twice(first: &'a str, again: &'a str) -> Self {
        Self::at(again, format!("{} is given twice", Code(again)))
            .kind(DiagnosticKind::Repeated)
            .also(first, "it is first given here")
    }

    pub(crate) fn kind(mut self, kind: DiagnosticKind) -> Self {
        self.0.diagnostic.kind = kind;
        self
    }

    pub(crate) fn also(mut self, place: &'a str, note: &'static str) -> Self {
        self.0.places.push((place, note));
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.diagnostic.help = Some(help.into());
        self
    }

    /// The same problem at one other place, for text that was read from a decoded copy.
    pub(crate) fn moved_to(self, place: &str) -> Problem<'_> {
        Problem(Box::new(Details {
            diagnostic: self.0.diagnostic,
            places: vec![(place, "")],
        }))
    }

    /// The main place.
    pub(crate) fn place(&self) -> &'a str {
        self.0.places[0].0
    }

    /// Works out lines and columns. Every place must be a slice of `text`.
    pub(crate) fn locate(self, text: &str, first_line: usize) -> Diagnostic {
        let mut diagnostic = self.0.diagnostic;
        for (place, note) in self.0.places {
            diagnostic.labels.push(label(text, first_line, place, note));
        }
        diagnostic
    }
}

fn label(text: &str, first_line: usize, place: &str, note: &str) -> Label {
    let start = offset(text, place);
    let line_end = match text[start..].find('\n') {
        Some(length) => start + length,
        None => text.len(),
    };
    let end = line_end.min(start + place.len());
    let before = &text[line_start(text, start)..start];
    let chars_before = before.chars().count();

    let mut excerpt = String::new();
    let skipped = chars_before.saturating_sub(CONTEXT);
    append_shortened(&mut excerpt, before, skipped);
    let marked_start = excerpt.len();
    append_shortened(&mut excerpt, &text[start..end], 0);
    let marked_end = excerpt.len();
    append_shortened(&mut excerpt, &text[end..line_end], 0);

    Label {
        line: first_line + text[..start].matches('\n').count(),
        column: chars_before + 1,
        note: note.to_owned(),
        excerpt,
        range: marked_start..marked_end,
    }
}

/// Appends up to [`CONTEXT`] characters after the `skipped` ones, with `…` for what is left out.
fn append_shortened(excerpt: &mut String, part: &str, skipped: usize) {
    if skipped > 0 {
        excerpt.push('…');
    }
    for (index, c) in part.chars().skip(skipped).enumerate() {
        if index == CONTEXT {
            excerpt.push('…');
            break;
        }
        excerpt.push(if is_control(c) { ' ' } else { c });
    }
}

/// Where a slice starts within the text that it was cut from.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    let distance = part.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    distance.min(text.len())
}

/// Where the line that holds this offset starts.
pub(crate) fn line_start(text: &str, offset: usize) -> usize {
    match text[..offset].rfind('\n') {
        Some(newline) => newline + 1,
        None => 0,
    }
}

/// Refuses one more piece, card, pile or row, if `count` of them are all that a puzzle may hold.
pub(crate) fn check_room<'a>(count: usize, place: &'a str, what: &str) -> Parsed<'a, ()> {
    if count >= MAX_ITEMS {
        let message = format!("a puzzle may hold at most {MAX_ITEMS} {what}");
        return Err(Problem::at(place, message).kind(DiagnosticKind::TooLarge));
    }
    Ok(())
}

/// Input quoted in a message: in backticks, short, and safe to print.
pub(crate) struct Code<'a>(pub &'a str);

impl fmt::Display for Code<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(QUOTED) {
            Some((end, _)) => write!(f, "`{}…`", Printable(&self.0[..end])),
            None => write!(f, "`{}`", Printable(self.0)),
        }
    }
}

/// Gathers the problems of one puzzle, so that they are reported together.
#[derive(Default)]
pub struct Report<'a> {
    errors: Vec<Problem<'a>>,
    warnings: Vec<Problem<'a>>,
}

impl<'a> Report<'a> {
    pub(crate) fn error(&mut self, problem: Problem<'a>) {
        if !self.is_full() {
            self.errors.push(problem);
        }
    }

    /// Only for what cannot change the puzzle or the formula, since `str::parse` and the macros drop
    /// warnings.
    pub(crate) fn warn(&mut self, problem: Problem<'a>) {
        if self.warnings.len() < MAX_FAULTS {
            self.warnings.push(problem);
        }
    }

    /// The value, or else `None` with the problem recorded as an error.
    pub(crate) fn take<T>(&mut self, parsed: Parsed<'a, T>) -> Option<T> {
        match parsed {
            Ok(value) => Some(value),
            Err(problem) => {
                self.error(problem);
                None
            }
        }
    }

    /// Whether further errors would be dropped, so that reading may as well stop.
    pub(crate) fn is_full(&self) -> bool {
        self.errors.len() >= MAX_FAULTS
    }

    /// Adds all that another report holds.
    pub(crate) fn absorb(&mut self, other: Self) {
        for problem in other.errors {
            self.error(problem);
        }
        for problem in other.warnings {
            self.warn(problem);
        }
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    pub(crate) fn first_error(&self) -> Option<&Problem<'a>> {
        self.errors.first()
    }

    /// The errors, or else the value with the warnings.
    pub(crate) fn finish<T>(
        self,
        value: Option<T>,
        text: &str,
        first_line: usize,
    ) -> Result<(T, Vec<Diagnostic>), ReadError> {
        debug_assert!(value.is_some() || self.has_errors(), "failed silently");
        match value {
            Some(value) if !self.has_errors() => {
                Ok((value, locate_all(self.warnings, text, first_line)))
            }
            _ => Err(ReadError {
                id: None,
                title: None,
                diagnostics: locate_all(self.errors, text, first_line),
            }),
        }
    }
}

fn locate_all(problems: Vec<Problem>, text: &str, first_line: usize) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    for problem in problems {
        diagnostics.push(problem.locate(text, first_line));
    }
    diagnostics
}
