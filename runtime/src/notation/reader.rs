//! Joins the stages of reading into a stream of puzzles.

use super::any_rules::AnyRules;
use super::chunks::{Chunk, Chunks, Syntax};
use super::diagnostic::{Diagnostic, DiagnosticKind, ReadError};
use super::draft::whole::Draft;
use super::entry::{AnyEntry, Reading};
use super::lines::{self, Decoded};
use super::options::{Format, Options};
use super::{json, text};
use crate::cards::Numbering;
use std::collections::VecDeque;
use std::{fmt, io::BufRead, iter};

/// Reads the puzzles of a file or stream one at a time, in any notation and in UTF-8 or UTF-16.
///
/// A bad puzzle gives an error in its place and reading goes on. Input with no puzzle gives one
/// error.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::notation::Reader;
///
/// let pack = "Ra1 Pa3\n---\nRa1 Xa3\n---\ndeal: 24";
/// let read: Vec<bool> = Reader::new(pack.as_bytes()).map(|entry| entry.is_ok()).collect();
/// assert_eq!(read, [true, false, true]);
/// ```
pub struct Reader<R> {
    input: Decoded<R>,
    options: Options,
    entries: Entries,
}

impl<R: BufRead> Reader<R> {
    /// A reader that detects each puzzle's notation.
    pub fn new(input: R) -> Self {
        Self {
            input: lines::decoded(input),
            options: Options::default(),
            entries: Entries::default(),
        }
    }

    /// Reads this notation instead of detecting it.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = Some(format);
        self
    }

    /// Plays every puzzle under these rules. One that states other rules gets a warning.
    #[must_use]
    pub fn rules(mut self, rules: AnyRules) -> Self {
        self.options.rules = Some(rules);
        self
    }

    /// Reads the piles of text moves as numbered this way, unless a list says otherwise.
    #[must_use]
    pub fn numbering(mut self, numbering: Numbering) -> Self {
        self.options.numbering = numbering;
        self
    }

    /// Makes an illegal move in a puzzle's text an error, which points at that move.
    #[must_use]
    pub fn replaying(mut self) -> Self {
        self.options.replays = true;
        self
    }

    /// Also reads layouts with `stock: ?`, and marks them. Otherwise they are errors.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::notation::{Reader, Reading};
    ///
    /// let table = "ranks: 1\nAS AH AD AC\nstock: ?".as_bytes();
    /// assert!(matches!(Reader::new(table).next(), Some(Err(_))));
    /// assert!(matches!(Reader::new(table).allowing_unseen().next(), Some(Ok(Reading::Unseen(_)))));
    /// ```
    pub fn allowing_unseen(mut self) -> impl Iterator<Item = Result<Reading, ReadError>> {
        self.options.allows_unseen = true;
        iter::from_fn(move || self.entries.next(&mut self.input, self.options))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<AnyEntry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.entries.next(&mut self.input, self.options)? {
            Ok(Reading::Known(entry)) => Ok(entry),
            Ok(Reading::Unseen(_)) => unreachable!("the options refuse an unseen stock"),
            Err(error) => Err(error),
        })
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// The work of a [`Reader`], apart from its input's type so that it is compiled once.
#[derive(Default)]
struct Entries {
    chunks: Chunks,
    /// Read but not yet given out, since one chunk may hold many puzzles.
    ready: VecDeque<Result<Reading, ReadError>>,
    started: bool,
    finished: bool,
}

impl Entries {
    fn next(
        &mut self,
        input: &mut dyn BufRead,
        options: Options,
    ) -> Option<Result<Reading, ReadError>> {
        while self.ready.is_empty() && !self.finished {
            match self.chunks.next(input, options.format) {
                Ok(Some(chunk)) => self.read(&chunk, options),
                Ok(None) if self.started => self.finished = true,
                Ok(None) => self.finish_with(Diagnostic::of_kind(
                    DiagnosticKind::Empty,
                    &"the input holds no puzzle",
                )),
                Err(diagnostic) => self.finish_with(diagnostic),
            }
        }
        self.started = true;
        self.ready.pop_front()
    }

    fn read(&mut self, chunk: &Chunk, options: Options) {
        if let Some(damage) = &chunk.damage {
            self.ready.push_back(Err(damage.clone().into()));
            return;
        }
        let mut check = |draft: Draft| self.ready.push_back(draft.check(chunk, options));
        match chunk.syntax {
            Syntax::Text => text::read::drafts(chunk, options, &mut check),
            Syntax::Json => json::read::drafts(chunk, &mut check),
        }
    }

    fn finish_with(&mut self, diagnostic: Diagnostic) {
        self.ready.push_back(Err(diagnostic.into()));
        self.finished = true;
    }
}
