//! Files of moves, apart from their puzzles.

use super::diagnostic::Report;
use super::lines::Lines;
use super::{ReadError, Transcript, json, text};
use crate::Puzzle;
use std::{io::BufRead, ops::Range};

/// Moves as `lonehand solve` prints them: numbered lines, or a JSON object with a `moves` key.
/// For a batch it holds one list for each puzzle, between lines of `---` or as JSON lines.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Game, chess::Board, notation::MoveFile};
///
/// let board: Board = "R . P".parse()?;
/// let moves = MoveFile::read("1. Ra1xc1".as_bytes())?.list::<Board>(0).unwrap()?;
/// assert!(moves.replay(&board)?.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveFile {
    text: String,
    /// Each list's first line and its bytes.
    lists: Vec<(usize, Range<usize>)>,
    is_json: bool,
}

impl MoveFile {
    /// Reads the whole input and finds where each list starts.
    ///
    /// # Errors
    /// The input cannot be read as text.
    pub fn read(input: impl BufRead) -> Result<Self, ReadError> {
        let text = Lines::new(input).into_text()?;
        let is_json = text.trim_start().starts_with(['{', '[']);
        let (mut lists, mut depth, mut start) = (vec![(1, 0..0)], 0, 0);
        for (index, line) in text.split_inclusive('\n').enumerate() {
            let end = start + line.len();
            if !is_json && text::content(line) == "---" {
                lists.push((index + 2, end..end));
            } else if is_json
                && depth <= 0
                && line.starts_with('{')
                && !text[..start].trim().is_empty()
            {
                lists.push((index + 1, start..end));
            } else if let Some((_, range)) = lists.last_mut() {
                range.end = end;
            }
            depth += json::depth_change(line);
            start = end;
        }
        Ok(Self {
            text,
            lists,
            is_json,
        })
    }

    /// How many lists it holds: at least one, which may be empty.
    pub fn list_count(&self) -> usize {
        self.lists.len()
    }

    /// One list, read as moves for a puzzle of type `P`.
    pub fn list<P: Puzzle>(&self, index: usize) -> Option<Result<Transcript<P::Move>, ReadError>> {
        let (first_line, range) = self.lists.get(index)?.clone();
        let (text, mut report) = (self.text[range].trim_end(), Report::default());
        let moves = if self.is_json {
            report.take(json::moves::document::<P>(text))
        } else {
            let lines = text.lines().map(text::content);
            // A whole puzzle may come first, as `reduce --witness` prints it.
            let header = lines.clone().position(|line| line == "moves:");
            Some(text::moves::read::<P>(
                lines.skip(header.map_or(0, |index| index + 1)),
                &mut report,
            ))
        };
        Some(
            report
                .finish(moves, text, first_line)
                .map(|(moves, _)| moves),
        )
    }
}
