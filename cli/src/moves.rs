//! The moves that go with each puzzle.

use crate::console::{Console, note};
use crate::input::{Puzzles, Unseen};
use crate::source::Source;
use crate::status::Status;
use lonehand::notation::{AnyEntry, Diagnostic, Entry, MoveFile, ReadError, Reading, Transcript};
use lonehand::{Board, Layout, Puzzle, ReplayError, cards};
use serde::Serialize;
use std::io;

/// A puzzle, and the moves that were given for it.
pub struct Played<P: Puzzle> {
    pub entry: Entry<P>,
    pub moves: Transcript<P::Move>,
}

pub enum AnyPlayed {
    Chess(Played<Board>),
    Cards(Played<Layout>),
    /// A layout with `stock: ?`.
    Unseen(Played<Layout>),
}

impl<P: Puzzle> Played<P> {
    /// The position after the moves, or `None` after answering with the first illegal one.
    pub fn end(&self, console: &mut Console) -> io::Result<Option<P::Position>> {
        match self.moves.replay(&self.entry.puzzle) {
            Ok(position) => Ok(Some(position)),
            Err(illegal) => report_illegal(&self.entry, &illegal, console).map(|()| None),
        }
    }
}

/// As [`Puzzles::read`], with each puzzle's moves: its list in the file `moves`, or else its own.
pub fn read_played(
    puzzles: &Puzzles,
    moves: Option<&Source>,
    unseen: Unseen,
    console: &mut Console,
    mut handle: impl FnMut(&mut Console, usize, AnyPlayed) -> io::Result<()>,
) -> io::Result<usize> {
    let Some(lists) = Moves::open(moves, &puzzles.file, console)? else {
        return Ok(0);
    };
    let count = puzzles.read(unseen, console, |console, index, reading| {
        let played = match reading {
            Reading::Known(AnyEntry::Chess(entry)) => {
                let moves = lists.of(index, &entry, console)?;
                moves.map(|moves| AnyPlayed::Chess(Played { entry, moves }))
            }
            Reading::Known(AnyEntry::Cards(entry)) => {
                let moves = lists.of(index, &entry, console)?;
                moves.map(|moves| AnyPlayed::Cards(Played { entry, moves }))
            }
            Reading::Unseen(entry) => {
                let moves = lists.of_unseen(index, &entry, console)?;
                moves.map(|moves| AnyPlayed::Unseen(Played { entry, moves }))
            }
        };
        match played {
            Some(played) => handle(console, index, played),
            None => Ok(()),
        }
    })?;
    lists.finish(count, console);
    Ok(count)
}

/// Where the moves for the puzzles of a batch come from.
pub enum Moves {
    /// Each puzzle brings its own, or has none.
    WithPuzzles,
    /// A file holds one list for each puzzle, in the same order.
    File { name: String, lists: MoveFile },
}

impl Moves {
    /// Reads the file of moves if there is one, or gives `None` after reporting why it cannot.
    pub fn open(
        moves: Option<&Source>,
        puzzles: &Source,
        console: &mut Console,
    ) -> io::Result<Option<Self>> {
        let Some(source) = moves else {
            return Ok(Some(Self::WithPuzzles));
        };
        if source.is_stdin() && puzzles.is_stdin() {
            console.fail(None, "only one of the two files can be `-`")?;
            return Ok(None);
        }
        let name = source.name();
        let lists = source.read(console, MoveFile::read)?;
        let lists = lists.map(|lists| lists.numbering(console.numbering));
        // So that a move which is printed can be added to the file.
        if let Some(numbering) = lists.as_ref().and_then(MoveFile::stated_numbering) {
            console.numbering = numbering;
        }
        Ok(lists.map(|lists| Self::File { name, lists }))
    }

    /// The moves for one entry, or `None` after reporting why they cannot be read.
    pub fn of<P: Puzzle>(
        &self,
        index: usize,
        entry: &Entry<P>,
        console: &mut Console,
    ) -> io::Result<Option<Transcript<P::Move>>> {
        let Self::File { name, lists } = self else {
            let own = entry.moves.clone();
            return Ok(Some(own.unwrap_or_else(|| Vec::new().into())));
        };
        let mut error = match lists.list_for(index, &entry.puzzle) {
            Some(Ok(moves)) => return Ok(Some(moves)),
            Some(Err(error)) => error,
            None => {
                let message = format!("there is no list of moves for puzzle {}", index + 1);
                ReadError::from(Diagnostic::new(message))
            }
        };
        error.id.clone_from(&entry.id);
        console.reject(name, &error)?;
        Ok(None)
    }

    /// As [`of`](Self::of), for a layout whose stock is unseen, so that no move may draw.
    fn of_unseen(
        &self,
        index: usize,
        entry: &Entry<Layout>,
        console: &mut Console,
    ) -> io::Result<Option<Transcript<cards::Move>>> {
        let Some(moves) = self.of(index, entry, console)? else {
            return Ok(None);
        };
        let moves = moves.without_the_stock();
        if moves.is_none() {
            let message = "the moves draw from the stock, whose cards are unseen; \
                write the table as it stands after the last draw, and leave out the moves";
            console.fail(entry.id.as_deref(), message)?;
        }
        Ok(moves)
    }

    /// Reports lists that no puzzle took.
    pub fn finish(&self, puzzles: usize, console: &mut Console) {
        if let Self::File { name, lists } = self
            && lists.list_count() > puzzles.max(1)
            && !console.interrupt.is_cancelled()
        {
            note(format_args!(
                "error: {name} has {} lists of moves, \
                 but only {puzzles} can be matched with a puzzle",
                lists.list_count()
            ));
            console.record(Status::BadInput);
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "illegal")]
struct Illegal<'a> {
    #[serde(rename = "move")]
    number: usize,
    reason: &'a str,
}

/// Answers for an entry with the first of its moves that cannot be played.
fn report_illegal<P: Puzzle>(
    entry: &Entry<P>,
    illegal: &ReplayError<impl std::fmt::Display>,
    console: &mut Console,
) -> io::Result<()> {
    console.record(Status::Refuted);
    if console.json {
        let answer = Illegal {
            number: illegal.number,
            reason: &illegal.reason.to_string(),
        };
        console.json_answer(entry, &answer)
    } else {
        console.text_answer(entry, &illegal.to_string())
    }
}
