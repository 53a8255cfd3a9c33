//! Files of moves, apart from their puzzles.

use super::diagnostic::ReadError;
use super::json::syntax::Nesting;
use super::lexer::{self, FENCE, content};
use super::problem::{Report, offset};
use super::text::card_moves::stated_numbering;
use super::transcript::Transcript;
use super::{json, lines};
use crate::cards::Numbering;
use crate::play::puzzle::Puzzle;
use std::{io::BufRead, ops::Range};

/// Moves as `lonehand solve` prints them: numbered lines, or a JSON object with a `moves` key.
/// For a batch it holds one list for each puzzle, between lines of `---` or as JSON lines.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Game, chess::Board, notation::MoveFile};
///
/// let board: Board = "R . P".parse()?;
/// let moves = MoveFile::read("1. Ra1xc1".as_bytes())?.list_for(0, &board).unwrap()?;
/// assert!(moves.replay(&board)?.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveFile {
    text: String,
    lists: Vec<List>,
    is_json: bool,
    numbering: Numbering,
}

/// Where the moves for one puzzle are.
#[derive(Clone, Debug)]
struct List {
    first_line: usize,
    bytes: Range<usize>,
}

impl MoveFile {
    /// Reads the whole input and finds where each list starts.
    ///
    /// # Errors
    /// The input cannot be read as text.
    pub fn read(mut input: impl BufRead) -> Result<Self, ReadError> {
        let text = lines::read_all(&mut input)?;
        // An array of strings, such as `["draw", "9S -> 10S"]`, is text.
        let mut tokens = text
            .lines()
            .map(content)
            .flat_map(lexer::tokens)
            .map(|token| token.text);
        let is_json = matches!(
            [tokens.next(), tokens.next()],
            [Some("{"), _] | [Some("["), Some("[" | "]" | "{") | None]
        );
        Ok(Self {
            lists: find_lists(&text, is_json),
            text,
            is_json,
            numbering: Numbering::FromZero,
        })
    }

    /// Reads the piles of text moves as numbered this way, unless a list says otherwise.
    #[must_use]
    pub fn numbering(mut self, numbering: Numbering) -> Self {
        self.numbering = numbering;
        self
    }

    /// How its first line of `piles count from 1`, or from 0, numbers the piles, if it has one.
    pub fn stated_numbering(&self) -> Option<Numbering> {
        self.text.lines().map(content).find_map(stated_numbering)
    }

    /// How many lists it holds: at least one, which may be empty.
    pub fn list_count(&self) -> usize {
        self.lists.len()
    }

    /// One list, read as moves for this puzzle. The puzzle completes short moves such as `Rxa3` or
    /// `9S -> 10S`.
    pub fn list_for<P: Puzzle>(
        &self,
        index: usize,
        puzzle: &P,
    ) -> Option<Result<Transcript<P::Move>, ReadError>> {
        let list = self.lists.get(index)?;
        let text = self.text[list.bytes.clone()].trim_end();
        let mut report = Report::default();
        let moves = if self.is_json {
            report.take(json::moves::document(
                without_outer_comments(text),
                P::json_move,
            ))
        } else {
            let lines = lines_of_moves(text);
            let listing = puzzle.text_moves(&lines, self.numbering, &mut report);
            Some(Transcript::of(listing, text, list.first_line))
        };
        let finished = report.finish(moves, text, list.first_line);
        Some(finished.map(|(moves, _warnings)| moves))
    }
}

fn find_lists(text: &str, is_json: bool) -> Vec<List> {
    let mut lists = Vec::new();
    let mut list = List {
        first_line: 1,
        bytes: 0..0,
    };
    let mut nesting = Nesting::default();
    let mut has_content = false;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let number = index + 1;
        let start = list.bytes.end;
        let end = start + line.len();
        let opens_object = is_json && !nesting.is_open() && line.starts_with('{');
        if !is_json && content(line) == FENCE {
            lists.push(list);
            list = List {
                first_line: number + 1,
                bytes: end..end,
            };
        } else if opens_object && has_content {
            lists.push(list);
            list = List {
                first_line: number,
                bytes: start..end,
            };
        } else {
            list.bytes.end = end;
        }
        has_content |= !content(line).is_empty();
        nesting.pass(line);
    }
    lists.push(list);
    lists
}

fn without_outer_comments(text: &str) -> &str {
    let mut filled = text.lines().filter(|line| !content(line).is_empty());
    let first = filled.next().unwrap_or(text);
    let last = filled.next_back().unwrap_or(first);
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// Skips to a `moves:` line, since a whole puzzle may come first, as `reduce --witness` prints it.
fn lines_of_moves(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().map(content).collect();
    if let Some(header) = lines.iter().position(|&line| line == "moves:") {
        lines.drain(..=header);
    }
    lines
}
