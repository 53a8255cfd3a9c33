//! What reaches the user: results, diagnostics and the exit status.

use crate::json::{self, Raw};
use crate::signals;
use crate::snippet::render;
use crate::status::{INTERRUPTED, Status};
use crate::text::printable;
use annotate_snippets::Level;
use lonehand::cards::Numbering;
use lonehand::notation::{Diagnostic, Entry, ReadError};
use lonehand::{Cancel, Puzzle};
use serde::Serialize;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub struct Console {
    /// Whether results are lines of JSON rather than text.
    pub json: bool,
    /// How moves in text number the piles.
    pub numbering: Numbering,
    /// Cancelled by Ctrl-C.
    pub interrupt: Cancel,
    status: Status,
    has_results: bool,
    /// The messages of the warnings shown so far.
    warned: HashSet<String>,
}

/// The keys of a result, after the `id` of its puzzle.
#[derive(Serialize)]
struct Identified<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Raw>,
    #[serde(flatten)]
    keys: T,
}

/// Bad input. Its `id` is `null` when none could be read.
#[derive(Serialize)]
struct ErrorJson {
    id: Option<Raw>,
    error: String,
}

/// A line for people, beside the results.
pub fn note(text: impl Display) {
    // If the standard error is closed, there is nowhere left to complain.
    _ = writeln!(anstream::stderr(), "{text}");
}

impl Console {
    pub fn new(json: bool, numbering: Numbering) -> Self {
        Self {
            json,
            numbering,
            interrupt: signals::listen(),
            status: Status::Done,
            has_results: false,
            warned: HashSet::new(),
        }
    }

    /// The puzzle with its piles numbered as results number them. JSON always counts from 0.
    pub fn numbered<P: Puzzle>(&self, puzzle: P) -> P {
        if self.json {
            puzzle
        } else {
            puzzle.with_numbering(self.numbering)
        }
    }

    /// The gravest status recorded becomes the exit code.
    pub fn record(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// The gravest so far.
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.interrupt.is_cancelled() {
            ExitCode::from(INTERRUPTED)
        } else {
            ExitCode::from(self.status.code())
        }
    }

    /// Writes and flushes one result. Text results are parted by `---`, so that they read back.
    pub fn result(&mut self, text: &str) -> io::Result<()> {
        let separator = if self.has_results && !self.json {
            "---\n"
        } else {
            ""
        };
        self.write(separator, text)
    }

    /// Writes and flushes whole lines, with no `---` before them.
    pub fn continue_result(&mut self, text: &str) -> io::Result<()> {
        self.write("", text)
    }

    /// The text is not copied, since it may be most of the memory in use.
    fn write(&mut self, separator: &str, text: &str) -> io::Result<()> {
        self.has_results = true;
        let mut stdout = io::BufWriter::new(io::stdout().lock());
        writeln!(stdout, "{separator}{}", text.trim_end_matches('\n'))?;
        stdout.flush()
    }

    pub fn json_result(&mut self, value: &impl Serialize) -> io::Result<()> {
        debug_assert!(self.json);
        self.result(&json::line(value)?)
    }

    /// A result about an entry, as an object that starts with the entry's `id`.
    pub fn json_answer<P: Puzzle>(
        &mut self,
        entry: &Entry<P>,
        keys: &impl Serialize,
    ) -> io::Result<()> {
        let id = entry.id.as_deref().map(Raw::id);
        self.json_result(&Identified { id, keys })
    }

    /// A result about an entry, under the entry's title or else its `id`.
    pub fn text_answer<P: Puzzle>(&mut self, entry: &Entry<P>, text: &str) -> io::Result<()> {
        debug_assert!(!self.json);
        let id = entry.id.as_deref().map(json::plain_id);
        match entry.puzzle.title().or(id.as_deref()) {
            Some(name) => self.result(&format!("# {}\n{text}", printable(name))),
            None => self.result(text),
        }
    }

    /// Each message is shown once, however many puzzles of a batch earn it.
    pub fn warn(&mut self, file: &str, warnings: &[Diagnostic]) {
        for warning in warnings {
            let is_new = self.warned.insert(warning.message.clone());
            if is_new {
                note(render(Level::WARNING, file, warning));
            }
        }
    }

    /// Reports bad input in its place among the results.
    pub fn reject(&mut self, file: &str, error: &ReadError) -> io::Result<()> {
        self.record(Status::BadInput);
        if self.json {
            self.json_result(&ErrorJson {
                id: error.id.as_deref().map(Raw::id),
                error: error.to_string(),
            })?;
        }
        for diagnostic in &error.diagnostics {
            note(render(Level::ERROR, file, diagnostic));
        }
        Ok(())
    }

    /// The line that stands for a result which cannot be given, if results are JSON.
    pub fn error_line(&self, id: Option<&str>, message: &str) -> io::Result<Option<String>> {
        let error = ErrorJson {
            id: id.map(Raw::id),
            error: message.to_owned(),
        };
        self.json.then(|| json::line(&error)).transpose()
    }

    /// Reports an error that has no place in a file.
    pub fn fail(&mut self, id: Option<&str>, message: impl Display) -> io::Result<()> {
        let mut error = ReadError::from(Diagnostic::new(message));
        error.id = id.map(str::to_owned);
        self.reject("", &error)
    }
}
