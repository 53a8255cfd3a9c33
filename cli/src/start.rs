//! Which position a command answers for, when a puzzle comes with moves.

use crate::console::Console;
use crate::input::{Puzzles, Unseen};
use crate::moves::{AnyPlayed, Played, read_played};
use crate::source::Source;
use clap::Args;
use lonehand::notation::{AnyEntry, Diagnostic, Entry, Reading};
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
        let has_file = moves.is_some();
        read_played(puzzles, moves, unseen, console, |console, index, played| {
            let reading = match played {
                AnyPlayed::Chess(played) => {
                    let entry = self.choose(played, has_file, &file, console)?;
                    entry.map(AnyEntry::Chess).map(Reading::Known)
                }
                AnyPlayed::Cards(played) => {
                    let entry = self.choose(played, has_file, &file, console)?;
                    entry.map(AnyEntry::Cards).map(Reading::Known)
                }
                AnyPlayed::Unseen(played) => {
                    let entry = self.choose(played, has_file, &file, console)?;
                    entry.map(Reading::Unseen)
                }
            };
            match reading {
                Some(reading) => handle(console, index, reading),
                None => Ok(()),
            }
        })
    }

    /// The entry to answer for, or `None` after reporting why its moves cannot be played.
    fn choose<P: Puzzle>(
        &self,
        played: Played<P>,
        has_file: bool,
        file: &str,
        console: &mut Console,
    ) -> io::Result<Option<Entry<P>>> {
        if !has_file && played.entry.moves.is_none() {
            return Ok(Some(played.entry));
        }
        let is_solution = played
            .moves
            .replay(&played.entry.puzzle)
            .is_ok_and(|end| end.is_won());
        let plays_the_file = has_file && !(is_solution && self.keeps_a_win);
        if !self.after_moves && !plays_the_file {
            // A puzzle that comes with its solution is a level to play, not a game in progress.
            if !is_solution && !played.moves.moves().is_empty() {
                console.warn(file, &[unplayed()]);
            }
            let mut entry = played.entry;
            entry.moves = Some(played.moves);
            return Ok(Some(entry));
        }
        let Some(end) = played.end(console)? else {
            return Ok(None);
        };
        let mut entry = played.entry;
        entry.puzzle = match entry.puzzle.title() {
            Some(title) => P::at(&end).with_title(title),
            None => P::at(&end),
        };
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
