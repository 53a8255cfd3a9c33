//! The second stage of reading: lines to chunks, so that each puzzle is read, or fails, on its own.

use super::diagnostic::{Diagnostic, DiagnosticKind};
use super::json::syntax::{self, Nesting};
use super::lexer::{FENCE, content};
use super::lines::{DecodedLine, LineReader, MAX_BYTES};
use super::options::Format;
use crate::invalid::MAX_ITEMS;
use std::io::BufRead;

/// Room for a puzzle's headers, comments and moves beside its piles.
const MAX_LINES: usize = 2 * MAX_ITEMS + 1000;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Syntax {
    #[default]
    Text,
    Json,
}

/// The text of one puzzle, of a pack that has no `---`, or of one JSON array of puzzles.
#[derive(Default)]
pub(super) struct Chunk {
    pub text: String,
    pub syntax: Syntax,
    pub first_line: usize,
    /// Where JSON starts in the text, after the comments above it.
    pub json_start: usize,
    /// Whether a `---` line comes before it in the input, or ends it.
    pub fenced: bool,
    /// The first bytes in it that were not text.
    pub damage: Option<Diagnostic>,
    line_count: usize,
}

impl Chunk {
    fn under(mut self, comments: &Self) -> Self {
        if !comments.text.trim().is_empty() {
            self.text = format!("{}\n{}", comments.text, self.text);
            self.json_start = comments.text.len() + 1;
            self.first_line = comments.first_line;
        }
        self
    }

    fn push(&mut self, line: DecodedLine) -> Result<(), Diagnostic> {
        // Another encoding does no harm inside a comment.
        let is_harmless = self.syntax == Syntax::Text
            && !content(&line.text).contains(char::REPLACEMENT_CHARACTER);
        if self.damage.is_none() && !is_harmless {
            self.damage = line.damage;
        }
        if self.line_count == 0 {
            self.text = line.text;
            self.first_line = line.number;
        } else {
            self.text.push('\n');
            self.text += &line.text;
        }
        self.line_count += 1;
        if self.text.len() > MAX_BYTES || self.line_count > MAX_LINES {
            let message = format!(
                "the puzzle from line {} is past the limit of 512 MiB or {MAX_LINES} lines",
                self.first_line
            );
            return Err(Diagnostic::of_kind(DiagnosticKind::TooLarge, &message));
        }
        Ok(())
    }
}

/// How far an input has been cut. Each call must be given the same input.
#[derive(Default)]
pub(super) struct Chunks {
    lines: LineReader,
    /// The line that ended the last chunk without being part of it.
    held: Option<DecodedLine>,
    /// JSON lasts until the next `---`, so that a broken line of a batch is not read as a board.
    syntax: Syntax,
    after_fence: bool,
}

impl Chunks {
    /// The next chunk, or `None` at the end of the input. One of text ends at a fence, or where JSON
    /// starts, and has the comments above its puzzle.
    pub fn next(
        &mut self,
        input: &mut dyn BufRead,
        format: Option<Format>,
    ) -> Result<Option<Chunk>, Diagnostic> {
        let mut chunk = Chunk::default();
        let mut has_content = false;
        while let Some(mut line) = self.line(input)? {
            let text = content(&line.text);
            if has_content && (text == FENCE || text.starts_with('{')) {
                chunk.fenced = text == FENCE;
                self.held = Some(line);
                break;
            }
            if text == FENCE {
                self.syntax = Syntax::Text;
                self.after_fence = true;
                chunk = Chunk::default();
                continue;
            }
            let is_json = self.syntax == Syntax::Json || format == Some(Format::Json);
            let is_first = !has_content && !text.is_empty();
            has_content |= !text.is_empty();
            if is_first && (is_json || opens_json(text)) {
                let json = self.json_chunk(line, input)?;
                if format == Some(Format::Json) || !syntax::is_array_of_words(&json.text) {
                    self.syntax = Syntax::Json;
                    return Ok(Some(json.under(&chunk)));
                }
                // It is a board or some piles, spread over lines.
                line = DecodedLine {
                    text: json.text,
                    number: json.first_line,
                    damage: json.damage,
                };
            }
            syntax::unescape_glyphs(&mut line.text);
            chunk.push(line)?;
        }
        chunk.fenced |= self.after_fence;
        Ok(has_content.then_some(chunk))
    }

    fn line(&mut self, input: &mut dyn BufRead) -> Result<Option<DecodedLine>, Diagnostic> {
        match self.held.take() {
            Some(line) => Ok(Some(line)),
            None => self.lines.next(input),
        }
    }

    /// Ends where the brackets close. A line that was cut short ends where the next object starts.
    fn json_chunk(
        &mut self,
        first: DecodedLine,
        input: &mut dyn BufRead,
    ) -> Result<Chunk, Diagnostic> {
        let is_array = content(&first.text).starts_with('[');
        let mut nesting = Nesting::default();
        if opens_json(content(&first.text)) {
            nesting.pass(&first.text);
        }
        let mut chunk = Chunk {
            syntax: Syntax::Json,
            ..Chunk::default()
        };
        chunk.push(first)?;
        while nesting.is_open()
            && let Some(line) = self.line(input)?
        {
            if line.text.starts_with('{') && !is_array && !awaits_value(&chunk) {
                self.held = Some(line);
                break;
            }
            nesting.pass(&line.text);
            chunk.push(line)?;
        }
        Ok(chunk)
    }
}

/// Whether an object that is spread over several lines has stopped just before a value.
fn awaits_value(chunk: &Chunk) -> bool {
    chunk.line_count > 1 && chunk.text.trim_end().ends_with([':', ','])
}

/// Whether a line opens an object or an array of objects. `[N . P]` is a row of a board.
fn opens_json(line: &str) -> bool {
    match line.strip_prefix('[') {
        Some(rest) => rest.is_empty() || rest.trim_start().starts_with('{'),
        None => line.starts_with('{'),
    }
}
