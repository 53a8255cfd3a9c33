//! The second stage of reading: lines to chunks, so that each puzzle is read, or fails, on its own.

use super::json::brackets;
use super::lines::{Line, Lines, MAX_BYTES};
use super::options::Format;
use super::terms::{FENCE, content};
use super::text::hint::Hint;
use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::invalid::MAX_ITEMS;
use std::io::BufRead;

/// Room for a puzzle's headers, comments and moves beside its piles.
const MAX_LINES: usize = 2 * MAX_ITEMS + 1000;

#[derive(Clone, Copy, Default)]
pub(super) enum Syntax {
    #[default]
    Text,
    Json,
}

/// The text of one puzzle, of one JSON array of puzzles, or of boards written one to a line.
#[derive(Default)]
pub(super) struct Chunk {
    pub text: String,
    pub syntax: Syntax,
    pub first_line: usize,
    /// Whether a `---` line comes before it in the input, or ends it.
    pub fenced: bool,
    /// The first bytes in it that were not text.
    pub damage: Option<Diagnostic>,
    line_count: usize,
}

impl Chunk {
    fn push(&mut self, line: Line) -> Result<(), Diagnostic> {
        if self.line_count == 0 {
            self.text = line.text;
            self.first_line = line.number;
        } else {
            self.text.push('\n');
            self.text += &line.text;
        }
        self.line_count += 1;
        if self.damage.is_none() {
            self.damage = line.damage;
        }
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
    lines: Lines,
    /// The line that ended the last chunk without being part of it.
    held: Option<Line>,
    /// JSON lasts until the next `---`, so that a broken line of a batch is not read as a board.
    syntax: Syntax,
    after_fence: bool,
    /// A skipped comment that speaks of rules. The next chunk starts with it.
    remark: Option<Line>,
}

impl Chunks {
    /// The next chunk, or `None` at the end of the input.
    pub fn next(
        &mut self,
        input: &mut dyn BufRead,
        format: Option<Format>,
    ) -> Result<Option<Chunk>, Diagnostic> {
        let Some(first) = self.first_line(input)? else {
            return Ok(None);
        };
        if opens_json(&first.text) || format == Some(Format::Json) {
            self.syntax = Syntax::Json;
        }
        let chunk = match self.syntax {
            Syntax::Text => self.text_chunk(first, input)?,
            Syntax::Json => self.json_chunk(first, input)?,
        };
        Ok(Some(chunk))
    }

    fn line(&mut self, input: &mut dyn BufRead) -> Result<Option<Line>, Diagnostic> {
        match self.held.take() {
            Some(line) => Ok(Some(line)),
            None => self.lines.next(input),
        }
    }

    /// Skips the blank lines, comments and fences between chunks.
    fn first_line(&mut self, input: &mut dyn BufRead) -> Result<Option<Line>, Diagnostic> {
        while let Some(line) = self.line(input)? {
            match content(&line.text) {
                "" if self.remark.is_none() && Hint::of_comment(&line.text).is_some() => {
                    self.remark = Some(line);
                }
                "" if !may_be_row(&line.text) => {}
                FENCE => {
                    self.syntax = Syntax::Text;
                    self.after_fence = true;
                    self.remark = None;
                }
                _ => return Ok(Some(line)),
            }
        }
        Ok(None)
    }

    /// Ends at a fence, or where JSON starts.
    fn text_chunk(&mut self, first: Line, input: &mut dyn BufRead) -> Result<Chunk, Diagnostic> {
        let mut chunk = Chunk {
            fenced: self.after_fence,
            ..Chunk::default()
        };
        if let Some(mut remark) = self.remark.take() {
            // Blank lines stand for those that were skipped, so that each line keeps its number.
            remark.text += &"\n".repeat(first.number - remark.number - 1);
            remark.damage = None;
            chunk.push(remark)?;
        }
        let mut next = Some(first);
        while let Some(mut line) = next {
            let content = content(&line.text);
            if content == FENCE || content.starts_with('{') {
                chunk.fenced |= content == FENCE;
                self.held = Some(line);
                break;
            }
            // Another encoding does no harm inside a comment.
            if line.damage.is_some() && !content.contains(char::REPLACEMENT_CHARACTER) {
                line.damage = None;
            }
            chunk.push(line)?;
            next = self.line(input)?;
        }
        Ok(chunk)
    }

    /// Ends where the brackets close. A line that was cut short ends where the next object starts.
    fn json_chunk(&mut self, first: Line, input: &mut dyn BufRead) -> Result<Chunk, Diagnostic> {
        self.remark = None;
        let is_array = first.text.trim_start().starts_with('[');
        let mut depth = 0;
        if brackets::opens_puzzle(&first.text) {
            depth = brackets::depth_change(&first.text);
        }
        let mut chunk = Chunk {
            syntax: Syntax::Json,
            ..Chunk::default()
        };
        chunk.push(first)?;
        while depth > 0
            && let Some(line) = self.line(input)?
        {
            if line.text.starts_with('{') && !is_array && !awaits_value(&chunk) {
                self.held = Some(line);
                break;
            }
            depth += brackets::depth_change(&line.text);
            chunk.push(line)?;
        }
        Ok(chunk)
    }
}

/// Whether an object that is spread over several lines has stopped just before a value.
fn awaits_value(chunk: &Chunk) -> bool {
    chunk.line_count > 1 && chunk.text.trim_end().ends_with([':', ','])
}

/// Whatever ends a text chunk as JSON must start a JSON chunk, or else reading would stand still.
fn opens_json(line: &str) -> bool {
    brackets::opens_puzzle(line) || content(line).starts_with('{')
}

/// Whether a comment such as `#P##` may be a row with `#` for its empty squares.
fn may_be_row(comment: &str) -> bool {
    let row = comment.trim_end();
    let is_cell = |c| "#KQRBNP".contains(c);
    row.matches('#').count() > 1 && row.contains(char::is_alphabetic) && row.chars().all(is_cell)
}
