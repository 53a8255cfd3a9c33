//! `lonehand hint`

mod advice;
mod clue;
mod plan;
mod steady;
mod unseen;

use crate::console::{Console, note};
use crate::input::{Puzzles, Unseen};
use crate::moves::{Moves, report_illegal};
use crate::search::Search;
use crate::source::Source;
use crate::verdict::caveat;
use advice::Adviser;
use clap::Args;
use clue::{Clue, give_clue};
use lonehand::notation::{AnyEntry, Entry, Reading};
use lonehand::{Game, Layout, Playthrough, Puzzle, cards};
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand hint level.txt --clue mover
  lonehand hint table.txt      (with `stock: ?` in it, for an estimate)
  lonehand hint deal:24 moves.txt --timeout 10";

/// After some moves, tell which move to play, or how far to undo
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Hint {
    #[command(flatten)]
    puzzles: Puzzles,
    /// The moves so far, each draw included [default: the puzzle's own `moves`]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    /// For a board, give only this much away
    #[arg(long)]
    clue: Option<Clue>,
    /// Say only what to do, and do not judge every legal move
    #[arg(long, conflicts_with = "clue")]
    quick: bool,
    #[command(flatten)]
    search: Search,
}

impl Hint {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(moves) = Moves::open(self.moves.as_ref(), &self.puzzles.file, console)? else {
            return Ok(());
        };
        let count =
            self.puzzles.read(
                Unseen::Allowed,
                console,
                |console, index, reading| match reading {
                    Reading::Known(entry) => self.hint(entry, index, &moves, console),
                    Reading::Unseen(entry) => self.estimate(&entry, index, &moves, console),
                },
            )?;
        moves.finish(count, console);
        Ok(())
    }

    fn hint(
        &self,
        entry: AnyEntry,
        index: usize,
        moves: &Moves,
        console: &mut Console,
    ) -> io::Result<()> {
        match entry {
            AnyEntry::Chess(entry) => {
                let Some(game) = self.game_so_far(&entry, index, moves, console)? else {
                    return Ok(());
                };
                let Some(clue) = self.clue else {
                    return self.adviser("", console).advise(
                        &entry,
                        game,
                        &|win| Some(win.to_vec()),
                        console,
                    );
                };
                let limits = self.search.limits(console);
                give_clue(&entry, &game.position().to_board(), clue, &limits, console)
            }
            AnyEntry::Cards(entry) => {
                if self.clue.is_some() {
                    return console.fail(entry.id.as_deref(), "--clue is for boards");
                }
                let Some(game) = self.game_so_far(&entry, index, moves, console)? else {
                    return Ok(());
                };
                let adviser = self.adviser(caveat(&entry.puzzle), console);
                let steps = steady::MOST_STEPS.min(self.search.steps().unwrap_or(u64::MAX));
                let steady = |win: &[cards::Move]| {
                    steady::steady(
                        &entry.puzzle,
                        win,
                        &adviser.countdown.remaining().steps(steps),
                    )
                };
                adviser.advise(&entry, game, &steady, console)
            }
        }
    }

    fn estimate(
        &self,
        entry: &Entry<Layout>,
        index: usize,
        moves: &Moves,
        console: &mut Console,
    ) -> io::Result<()> {
        if self.clue.is_some() {
            return console.fail(entry.id.as_deref(), "--clue is for boards");
        }
        let Some(played) = moves.of_unseen(index, entry, console)? else {
            return Ok(());
        };
        let table = match played.replay(&entry.puzzle) {
            Ok(position) => position.to_layout(),
            Err(illegal) => return report_illegal(entry, &illegal, console),
        };
        // The generalized game can be won with cards left in the stock, whatever their order.
        if table.position().is_won() {
            let game = Playthrough::new(table);
            return self
                .adviser("", console)
                .advise(entry, game, &|_| None, console);
        }
        let limits = self.search.limits(console);
        unseen::estimate(entry, &table, &limits, self.quick, console)
    }

    fn adviser<'a>(&'a self, caveat: &'a str, console: &Console) -> Adviser<'a> {
        Adviser {
            search: &self.search,
            countdown: self.search.countdown(console),
            is_quick: self.quick,
            caveat,
        }
    }

    /// The game after the moves so far, or `None` after reporting why they cannot be played.
    fn game_so_far<P: Puzzle>(
        &self,
        entry: &Entry<P>,
        index: usize,
        moves: &Moves,
        console: &mut Console,
    ) -> io::Result<Option<Playthrough<P>>> {
        let Some(played) = moves.of(index, entry, console)? else {
            return Ok(None);
        };
        if let Err(illegal) = played.replay(&entry.puzzle) {
            report_illegal(entry, &illegal, console)?;
            return Ok(None);
        }
        let mut game = Playthrough::new(entry.puzzle.clone());
        if let Some(own) = &entry.moves {
            game.offer_win(own.moves());
        }
        for &step in played.moves() {
            game.play(step)
                .expect("these moves have just been replayed");
        }
        if game.is_won() && !game.moves().is_empty() && self.moves.is_none() {
            note(
                "note: its own `moves` win; for a hint from the start, give an empty file as MOVES",
            );
        }
        Ok(Some(game))
    }
}
