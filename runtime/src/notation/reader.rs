//! Cuts a stream into puzzles, so that each is read, or fails, on its own.

use super::lines::{Line, Lines, MAX_BYTES};
use super::options::Options;
use super::{AnyEntry, AnyRules, Diagnostic, Format, ReadError, json, text};
use crate::MAX_ITEMS;
use std::collections::VecDeque;
use std::{fmt, io::BufRead};

/// Room for a puzzle's headers, comments and moves beside its piles.
const MAX_LINES: usize = 2 * MAX_ITEMS + 1000;

/// The text of one puzzle.
#[derive(Default)]
pub(super) struct Chunk {
    pub text: String,
    pub first_line: usize,
    /// Whether a `---` line touches it.
    pub fenced: bool,
    lines: usize,
    damage: Option<Diagnostic>,
}

impl Chunk {
    fn push(&mut self, line: Line) -> Result<(), Diagnostic> {
        if self.lines == 0 {
            (self.text, self.first_line) = (line.text, line.number);
        } else {
            self.text.push('\n');
            self.text += &line.text;
        }
        self.lines += 1;
        self.damage = self.damage.take().or(line.damage);
        if self.text.len() > MAX_BYTES || self.lines > MAX_LINES {
            let start = self.first_line;
            return Err(Diagnostic::new(format_args!(
                "the puzzle from line {start} is past the limit of 512 MiB or {MAX_LINES} lines"
            )));
        }
        Ok(())
    }
}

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
    lines: Lines<R>,
    held: Option<Line>,
    options: Options,
    ready: VecDeque<Result<AnyEntry, ReadError>>,
    in_json: bool,
    after_fence: bool,
    started: bool,
    finished: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader that detects each puzzle's notation.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            held: None,
            options: Options::default(),
            ready: VecDeque::new(),
            in_json: false,
            after_fence: false,
            started: false,
            finished: false,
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

    fn line(&mut self) -> Result<Option<Line>, Diagnostic> {
        self.held
            .take()
            .map(Ok)
            .or_else(|| self.lines.next())
            .transpose()
    }

    /// Reads the next chunk into `ready`. Returns false at the end of the input.
    fn advance(&mut self) -> Result<bool, Diagnostic> {
        let first = loop {
            let Some(line) = self.line()? else {
                return Ok(false);
            };
            match text::content(&line.text) {
                "" => {}
                "---" => (self.in_json, self.after_fence) = (false, true),
                _ => break line,
            }
        };
        self.in_json |= json::starts(&first.text) || self.options.format == Some(Format::Json);
        let chunk = if self.in_json {
            self.json_chunk(first)?
        } else {
            self.text_chunk(first)?
        };
        match chunk.damage {
            Some(damage) => self.ready.push_back(Err(damage.into())),
            None if self.in_json => self.ready.extend(json::read::entries(&chunk, self.options)),
            None => self.ready.extend(text::entries(&chunk, self.options)),
        }
        Ok(true)
    }

    fn text_chunk(&mut self, first: Line) -> Result<Chunk, Diagnostic> {
        let mut chunk = Chunk {
            fenced: self.after_fence,
            ..Chunk::default()
        };
        let mut next = Some(first);
        while let Some(mut line) = next {
            let content = text::content(&line.text);
            if content == "---" || content.starts_with('{') {
                chunk.fenced |= content == "---";
                self.held = Some(line);
                break;
            }
            // Another encoding does no harm inside a comment.
            line.damage.take_if(|_| !content.contains('\u{fffd}'));
            chunk.push(line)?;
            next = self.line()?;
        }
        Ok(chunk)
    }

    /// Ends where the brackets close. A line that was cut short ends where the next object starts.
    fn json_chunk(&mut self, first: Line) -> Result<Chunk, Diagnostic> {
        let is_array = first.text.trim_start().starts_with('[');
        let mut depth = if json::starts(&first.text) {
            json::depth_change(&first.text)
        } else {
            0
        };
        let mut chunk = Chunk::default();
        chunk.push(first)?;
        while depth > 0
            && let Some(line) = self.line()?
        {
            let goes_on =
                is_array || chunk.lines > 1 && chunk.text.trim_end().ends_with([':', ',']);
            if line.text.starts_with('{') && !goes_on {
                self.held = Some(line);
                break;
            }
            depth += json::depth_change(&line.text);
            chunk.push(line)?;
        }
        Ok(chunk)
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<AnyEntry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.finished {
            let advanced = self.advance();
            self.finished = advanced != Ok(true);
            match advanced {
                Err(diagnostic) => self.ready.push_back(Err(diagnostic.into())),
                Ok(false) if !self.started => self
                    .ready
                    .push_back(Err(Diagnostic::new("the input holds no puzzle").into())),
                Ok(_) => {}
            }
        }
        self.started = true;
        self.ready.pop_front()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
