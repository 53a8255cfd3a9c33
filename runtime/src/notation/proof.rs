//! Proof files, which hold a win or a certificate for each of some puzzles.
//!
//! After the first line, each puzzle is a line of JSON. One that is won has its `moves`, and one that is
//! lost is followed by its certificate, no line of which starts with a brace.

use super::diagnostic::{Diagnostic, ReadError};
use super::entry::AnyEntry;
use super::json::write::Json;
use super::lines;
use super::problem::offset;
use super::reader::Reader;
use crate::play::puzzle::Puzzle;
use std::io::BufRead;

/// What `lonehand prove` writes, and `proof:` in a macro checks.
#[derive(Clone, Debug)]
pub struct ProofFile {
    /// Each puzzle, with its winning moves or else its certificate. Nothing here has been checked.
    pub entries: Vec<(AnyEntry, String)>,
}

impl ProofFile {
    /// The first line of every proof file, with the version of the format.
    pub const HEADER: &str = "lonehand proof 1";

    /// The line for a puzzle and its win, or for a puzzle whose certificate follows.
    pub fn line_for<P: Puzzle>(puzzle: &P, win: Option<&[P::Move]>) -> String {
        // A position has none of the notes that may change while the proof still holds.
        Json::new(&P::at(&puzzle.position())).moves(win).to_string()
    }

    /// Reads the whole input.
    ///
    /// # Errors
    /// It is no proof file of this version, or one of its puzzles cannot be read.
    pub fn read(mut input: impl BufRead) -> Result<Self, ReadError> {
        let text = lines::read_all(&mut input)?;
        let mut lines = (1..).zip(text.lines());
        if lines.next().map(|(_, line)| line.trim_end()) != Some(Self::HEADER) {
            return Err(
                Diagnostic::new(format_args!("its first line is not `{}`", Self::HEADER)).into(),
            );
        }
        let mut puzzles = lines.filter(|(_, line)| line.starts_with('{')).peekable();
        let mut entries = Vec::new();
        while let Some((number, line)) = puzzles.next() {
            let Some(Ok(entry)) = Reader::new(line.as_bytes()).next() else {
                return Err(Diagnostic::new(format_args!("its line {number} is damaged")).into());
            };
            let end = puzzles
                .peek()
                .map_or(text.len(), |(_, next)| offset(&text, next));
            let certificate = text[offset(&text, line) + line.len()..end].trim_start();
            entries.push((entry, certificate.to_owned()));
        }
        Ok(Self { entries })
    }
}
