//! `lonehand hint`

mod advice;
mod clue;
mod unseen;

use crate::console::{Console, note};
use crate::input::{Puzzles, Unseen};
use crate::moves::{AnyPlayed, Played, read_played};
use crate::search::Search;
use crate::source::Source;
use crate::text::Caveats;
use advice::Adviser;
use clap::Args;
use clue::{Clue, give_clue};
use lonehand::{Board, Game, Layout, Playthrough, Puzzle};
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
        let moves = self.moves.as_ref();
        read_played(
            &self.puzzles,
            moves,
            Unseen::Allowed,
            console,
            |console, _, played| match (played, self.clue) {
                (AnyPlayed::Chess(played), Some(clue)) => self.give_clue(&played, clue, console),
                (AnyPlayed::Cards(played) | AnyPlayed::Unseen(played), Some(_)) => {
                    console.fail(played.entry.id.as_deref(), "--clue is for boards")
                }
                (AnyPlayed::Chess(played), None) => {
                    self.advise(&played, Caveats::default(), console)
                }
                (AnyPlayed::Cards(played), None) => {
                    self.advise(&played, Caveats::of(&played.entry.puzzle), console)
                }
                (AnyPlayed::Unseen(played), None) => self.estimate(&played, console),
            },
        )?;
        Ok(())
    }

    fn give_clue(
        &self,
        played: &Played<Board>,
        clue: Clue,
        console: &mut Console,
    ) -> io::Result<()> {
        let Some(game) = self.game_so_far(played, console)? else {
            return Ok(());
        };
        let limits = self.search.limits(console);
        give_clue(
            &played.entry,
            &game.position().to_board(),
            clue,
            &limits,
            console,
        )
    }

    fn advise<P: Puzzle>(
        &self,
        played: &Played<P>,
        caveats: Caveats,
        console: &mut Console,
    ) -> io::Result<()> {
        let Some(game) = self.game_so_far(played, console)? else {
            return Ok(());
        };
        self.adviser(caveats, console)
            .advise(&played.entry, game, console)
    }

    fn estimate(&self, played: &Played<Layout>, console: &mut Console) -> io::Result<()> {
        let Some(end) = played.end(console)? else {
            return Ok(());
        };
        // The generalized game can be won with cards left in the stock, whatever their order.
        if end.is_won() {
            let game = Playthrough::new(end.to_layout());
            return self
                .adviser(Caveats::default(), console)
                .advise(&played.entry, game, console);
        }
        let limits = self.search.limits(console);
        unseen::estimate(
            &played.entry,
            &end.to_layout(),
            &limits,
            self.quick,
            console,
        )
    }

    fn adviser<'a>(&'a self, caveats: Caveats, console: &Console) -> Adviser<'a> {
        Adviser {
            search: &self.search,
            countdown: self.search.countdown(console),
            is_quick: self.quick,
            caveats,
        }
    }

    /// The game after the moves so far, or `None` after reporting why they cannot be played.
    fn game_so_far<P: Puzzle>(
        &self,
        played: &Played<P>,
        console: &mut Console,
    ) -> io::Result<Option<Playthrough<P>>> {
        if played.end(console)?.is_none() {
            return Ok(None);
        }
        let Played { entry, moves } = played;
        let mut game = Playthrough::new(entry.puzzle.clone());
        if let Some(own) = &entry.moves {
            game.offer_win(own.moves());
        }
        for &step in moves.moves() {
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
