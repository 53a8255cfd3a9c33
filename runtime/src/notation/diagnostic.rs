//! Errors and warnings, with their place in the text.

use crate::words::{Joined, Printable, is_control};
use std::{error::Error, fmt};

/// How much of a long line is kept on each side of a place, in characters.
const CONTEXT: usize = 60;

/// A place in the text that a [`Diagnostic`] points at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is special about this place; often empty.
    pub note: String,
    /// The line, shortened if it is long and safe to print.
    pub excerpt: String,
    /// The bytes of `excerpt` that are meant.
    pub range: std::ops::Range<usize>,
}

/// One error or warning about some text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// Where, the main place first. Empty if it concerns the input as a whole.
    pub labels: Vec<Label>,
    /// How to put it right, where that is known.
    pub help: Option<String>,
}

impl Diagnostic {
    /// A diagnostic about the input as a whole.
    pub fn new(message: impl fmt::Display) -> Self {
        Self {
            message: message.to_string(),
            labels: Vec::new(),
            help: None,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(label) = self.labels.first() {
            write!(f, "line {}, column {}: ", label.line, label.column)?;
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}

/// Why a puzzle, some moves or a formula could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The puzzle's `id` as JSON text, if that much could be read.
    pub id: Option<String>,
    /// The puzzle's title, if that much could be read.
    pub title: Option<String>,
    /// One error or more.
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for ReadError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            id: None,
            title: None,
            diagnostics: vec![diagnostic],
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.diagnostics, "; ").fmt(f)
    }
}

impl Error for ReadError {}

/// A diagnostic whose places are still slices of the text being read.
#[derive(Debug)]
pub struct Problem<'a> {
    message: String,
    places: Vec<(&'a str, &'static str)>,
    help: Option<String>,
}

pub(crate) type Parsed<'a, T> = Result<T, Problem<'a>>;

impl<'a> Problem<'a> {
    pub fn at(place: &'a str, message: impl fmt::Display) -> Self {
        Self {
            message: message.to_string(),
            places: vec![(place, "")],
            help: None,
        }
    }

    pub fn also(mut self, place: &'a str, note: &'static str) -> Self {
        self.places.push((place, note));
        self
    }

    pub fn help(self, help: impl fmt::Display) -> Self {
        Self {
            help: Some(help.to_string()),
            ..self
        }
    }

    /// Works out lines and columns. Every place must be a slice of `text`.
    pub fn locate(self, text: &str, first_line: usize) -> Diagnostic {
        let label = |(place, note): (&str, &str)| {
            let start = offset(text, place);
            let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
            let line_end = text[start..]
                .find('\n')
                .map_or(text.len(), |length| start + length);
            let end = (start + place.len()).min(line_end);
            let (before, marked, after) = (
                &text[line_start..start],
                &text[start..end],
                &text[end..line_end],
            );
            let (mut excerpt, skipped) = (
                String::new(),
                before.chars().count().saturating_sub(CONTEXT),
            );
            let mut append = |part: &str, skip: usize, keep: usize| {
                excerpt.extend((skip > 0).then_some('…'));
                let mut chars = part
                    .chars()
                    .skip(skip)
                    .map(|c| if is_control(c) { ' ' } else { c });
                excerpt.extend(chars.by_ref().take(keep));
                excerpt.extend(chars.next().map(|_| '…'));
                excerpt.len()
            };
            let range = append(before, skipped, CONTEXT)..append(marked, 0, CONTEXT);
            append(after, 0, CONTEXT);
            let line = first_line + text[..start].bytes().filter(|&byte| byte == b'\n').count();
            Label {
                line,
                column: before.chars().count() + 1,
                note: note.to_owned(),
                excerpt,
                range,
            }
        };
        Diagnostic {
            message: self.message,
            labels: self.places.into_iter().map(label).collect(),
            help: self.help,
        }
    }
}

/// Where a slice starts within the text that it was cut from.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr()
        .addr()
        .saturating_sub(text.as_ptr().addr())
        .min(text.len())
}

/// Input quoted in a message: in backticks, short, and safe to print.
pub(crate) struct Code<'a>(pub &'a str);

impl fmt::Display for Code<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(40) {
            Some((end, _)) => write!(f, "`{}…`", Printable(&self.0[..end])),
            None => write!(f, "`{}`", Printable(self.0)),
        }
    }
}

/// Gathers the problems of one puzzle, so that they are reported together.
#[derive(Default)]
pub(crate) struct Report<'a> {
    pub errors: Vec<Problem<'a>>,
    pub warnings: Vec<Problem<'a>>,
}

impl<'a> Report<'a> {
    pub fn error(&mut self, problem: Problem<'a>) {
        if !self.is_full() {
            self.errors.push(problem);
        }
    }

    pub fn warn(&mut self, problem: Problem<'a>) {
        if self.warnings.len() < crate::invalid::MAX_FAULTS {
            self.warnings.push(problem);
        }
    }

    pub fn take<T>(&mut self, parsed: Parsed<'a, T>) -> Option<T> {
        parsed.map_err(|problem| self.error(problem)).ok()
    }

    pub fn is_full(&self) -> bool {
        self.errors.len() >= crate::invalid::MAX_FAULTS
    }

    /// `Some` while there is no error.
    pub fn clean(&self) -> Option<()> {
        self.errors.is_empty().then_some(())
    }

    /// The errors, or else the value with the warnings.
    pub fn finish<T>(
        self,
        value: Option<T>,
        text: &str,
        first_line: usize,
    ) -> Result<(T, Vec<Diagnostic>), ReadError> {
        let locate = |problems: Vec<Problem>| {
            problems
                .into_iter()
                .map(|problem| problem.locate(text, first_line))
                .collect()
        };
        match value.filter(|_| self.errors.is_empty()) {
            Some(value) => Ok((value, locate(self.warnings))),
            None => Err(ReadError {
                id: None,
                title: None,
                diagnostics: locate(self.errors),
            }),
        }
    }
}
