//! The moves that go with each puzzle.

use crate::console::Console;
use crate::input::Source;
use crate::status::Status;
use lonehand::Puzzle;
use lonehand::notation::{Diagnostic, Entry, MoveFile, Transcript};
use std::io;

/// Moves for the puzzles of a batch: from a file of their own, or else the puzzles' own.
pub struct Moves(Option<(String, MoveFile)>);

impl Moves {
    pub fn open(
        moves: Option<&Source>,
        puzzles: &Source,
        console: &mut Console,
    ) -> io::Result<Option<Self>> {
        let Some(source) = moves else {
            return Ok(Some(Self(None)));
        };
        if source.is_stdin() && puzzles.is_stdin() {
            return console
                .fail(None, "only one of the two files can be `-`")
                .map(|()| None);
        }
        Ok(source
            .read(console, MoveFile::read)?
            .map(|file| Self(Some((source.name(), file)))))
    }

    /// The moves for one entry, or `None` after reporting why they cannot be read.
    pub fn of<P: Puzzle>(
        &self,
        index: usize,
        entry: &Entry<P>,
        console: &mut Console,
    ) -> io::Result<Option<Transcript<P::Move>>> {
        let Some((name, file)) = &self.0 else {
            return Ok(Some(
                entry.moves.clone().unwrap_or_else(|| Vec::new().into()),
            ));
        };
        let absent = || {
            Err(Diagnostic::new(format_args!(
                "there is no list of moves for puzzle {}",
                index + 1
            ))
            .into())
        };
        match file.list::<P>(index).unwrap_or_else(absent) {
            Ok(moves) => Ok(Some(moves)),
            Err(mut error) => {
                error.id.clone_from(&entry.id);
                console.reject(name, &error).map(|()| None)
            }
        }
    }

    /// Reports lists that no puzzle took.
    pub fn finish(&self, puzzles: usize, console: &mut Console) {
        if let Some((name, file)) = &self.0
            && file.list_count() > puzzles.max(1)
            && !console.interrupt.is_cancelled()
        {
            console.note(format_args!(
                "error: {name} has {} lists of moves, but only {puzzles} can be matched with a puzzle",
                file.list_count()
            ));
            console.record(Status::BadInput);
        }
    }
}
