//! Which position a command answers for, when a puzzle comes with moves.

use crate::console::Console;
use crate::input::{Puzzles, Unseen};
use crate::moves::{Moves, report_illegal};
use crate::source::Source;
use clap::Args;
use lonehand::notation::{AnyEntry, Diagnostic, Entry, Reading, Transcript};
use lonehand::{Game, Puzzle};
use std::io;

#[derive(Args)]
pub struct Start {
    /// Play each puzzle's own `moves` first, and take the position after them
    #[arg(long)]
    pub after_moves: bool,
    /// Whether a file of moves that wins is the solution to show, rather than a game to go on from.
    #[arg(skip)]
    pub keeps_a_win: bool,
}

impl Start {
    /// As [`read`](Self::read), for a command that needs every card.
    pub fn each(
        &self,
        puzzles: &Puzzles,
        moves: Option<&Source>,
        console: &mut Console,
        mut handle: impl FnMut(&mut Console, usize, AnyEntry) -> io::Result<()>,
    ) -> io::Result<usize> {
        self.read(
            puzzles,
            moves,
            Unseen::Refused,
            console,
            |console, index, reading| match reading {
                Reading::Known(entry) => handle(console, index, entry),
                Reading::Unseen(_) => unreachable!("the reader refuses an unseen stock"),
            },
        )
    }

    /// As [`Puzzles::read`], with each puzzle at the position that was asked for: after the
    /// moves in the file `moves`, if there is one, which take the place of a puzzle's own.
    pub fn read(
        &self,
        puzzles: &Puzzles,
        moves: Option<&Source>,
        unseen: Unseen,
        console: &mut Console,
        mut handle: impl FnMut(&mut Console, usize, Reading) -> io::Result<()>,
    ) -> io::Result<usize> {
        let file = puzzles.file.name();
        let Some(lists) = Moves::open(moves, &puzzles.file, console)? else {
            return Ok(0);
        };
        let count = puzzles.read(unseen, console, |console, index, reading| {
            let reading = match reading {
                Reading::Known(AnyEntry::Chess(entry)) => {
                    let moves = lists.of(index, &entry, console)?;
                    let entry = self.choose(entry, moves, &lists, &file, console)?;
                    entry.map(AnyEntry::Chess).map(Reading::Known)
                }
                Reading::Known(AnyEntry::Cards(entry)) => {
                    let moves = lists.of(index, &entry, console)?;
                    let entry = self.choose(entry, moves, &lists, &file, console)?;
                    entry.map(AnyEntry::Cards).map(Reading::Known)
                }
                Reading::Unseen(entry) => {
                    let moves = lists.of_unseen(index, &entry, console)?;
                    let entry = self.choose(entry, moves, &lists, &file, console)?;
                    entry.map(Reading::Unseen)
                }
            };
            match reading {
                Some(reading) => handle(console, index, reading),
                None => Ok(()),
            }
        })?;
        lists.finish(count, console);
        Ok(count)
    }

    /// The entry to answer for, or `None` after reporting why its moves cannot be played. `moves`
    /// is what `lists` gave for it.
    fn choose<P: Puzzle>(
        &self,
        mut entry: Entry<P>,
        moves: Option<Transcript<P::Move>>,
        lists: &Moves,
        file: &str,
        console: &mut Console,
    ) -> io::Result<Option<Entry<P>>> {
        if moves.is_none() {
            return Ok(None);
        }
        let has_file = matches!(lists, Moves::File { .. });
        if has_file {
            entry.moves = moves;
        }
        let Some(moves) = &entry.moves else {
            return Ok(Some(entry));
        };
        let end = moves.replay(&entry.puzzle);
        let is_solution = end.as_ref().is_ok_and(Game::is_won);
        let plays_the_file = has_file && !(is_solution && self.keeps_a_win);
        if !self.after_moves && !plays_the_file {
            // A puzzle that comes with its solution is a level to play, not a game in progress.
            if !is_solution && !moves.moves().is_empty() {
                console.warn(file, &[unplayed()]);
            }
            return Ok(Some(entry));
        }
        let mut rest = match end {
            Ok(end) => P::at(&end),
            Err(illegal) => {
                report_illegal(&entry, &illegal, console)?;
                return Ok(None);
            }
        };
        if let Some(title) = entry.puzzle.title() {
            rest = rest.with_title(title);
        }
        entry.puzzle = rest;
        entry.moves = None;
        Ok(Some(entry))
    }
}

fn unplayed() -> Diagnostic {
    let mut warning =
        Diagnostic::new("the `moves` are left unplayed, so this is for the position before them");
    let help = "to play them first, pass `--after-moves`, or ask `lonehand hint`";
    warning.help = Some(help.to_owned());
    warning
}
