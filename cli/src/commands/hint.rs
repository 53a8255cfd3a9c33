//! `lonehand hint`

use super::check::report_illegal;
use super::solve::{caveat, headline};
use crate::console::Console;
use crate::input::{Puzzles, Source};
use crate::moves::Moves;
use crate::search::Search;
use clap::{Args, ValueEnum};
use lonehand::notation::{AnyEntry, Entry, Json};
use lonehand::{Board, Game, Puzzle};
use std::io;

/// After some moves, tell whether the puzzle can still be won, and by which next moves
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand hint level.txt --clue mover\n  lonehand hint deal:24 moves.txt --timeout 10"
)]
pub struct Hint {
    #[command(flatten)]
    puzzles: Puzzles,
    /// The moves so far, each draw included [default: the puzzle's own `moves`, unless they win]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    /// For a board, give only this much away
    #[arg(long)]
    clue: Option<Clue>,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone, Copy, ValueEnum)]
enum Clue {
    /// The piece that moves first
    Mover,
    /// The piece that is taken first
    Taken,
    /// The piece that is left at the end
    Survivor,
}

impl Hint {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(moves) = Moves::open(self.moves.as_ref(), &self.puzzles.file, console)? else {
            return Ok(());
        };
        let count = self.puzzles.each(console, |console, index, entry| match (caveat(&entry), entry, self.clue) {
            (_, AnyEntry::Chess(entry), Some(clue)) => self.advance(entry, &moves, index, console)?.map_or(Ok(()), |entry| self.give_clue(&entry, clue, console)),
            (_, AnyEntry::Cards(entry), Some(_)) => console.fail(entry.id.as_deref(), "--clue is for boards"),
            (caveat, any, None) => crate::input::either_game!(any, entry => {
                self.advance(entry, &moves, index, console)?.map_or(Ok(()), |entry| self.judge_moves(&entry, caveat, console))
            }),
        })?;
        moves.finish(count, console);
        Ok(())
    }

    /// The entry after the moves so far, or `None` after reporting why they cannot be played.
    fn advance<P: Puzzle>(
        &self,
        mut entry: Entry<P>,
        moves: &Moves,
        index: usize,
        console: &mut Console,
    ) -> io::Result<Option<Entry<P>>> {
        let Some(played) = moves.of(index, &entry, console)? else {
            return Ok(None);
        };
        match played.replay(&entry.puzzle) {
            // A puzzle that comes with its solution is a level to play, not a game in progress.
            Ok(position) if position.is_won() && self.moves.is_none() => {}
            Ok(position) => {
                entry.puzzle = entry
                    .puzzle
                    .title()
                    .into_iter()
                    .fold(P::at(&position), P::with_title)
            }
            Err(illegal) => return report_illegal(&entry, &illegal, console).map(|()| None),
        }
        Ok(Some(entry))
    }

    fn judge_moves<P: Puzzle>(
        &self,
        entry: &Entry<P>,
        caveat: &str,
        console: &mut Console,
    ) -> io::Result<()> {
        let hint = console.while_showing("trying each move", || {
            entry.puzzle.hint(&self.search.limits(console))
        });
        console.record((&hint.verdict).into());
        if console.json {
            let next = hint.moves.iter().map(|(step, verdict)| {
                format!(
                    r#"{{"move":{},"verdict":"{verdict}"}}"#,
                    Json::<P>::of_move(*step)
                )
            });
            let win = hint
                .verdict
                .moves()
                .map(|moves| format!(r#","moves":{}"#, Json::<P>::of_moves(moves)))
                .unwrap_or_default();
            return console.answer(
                entry,
                format_args!(
                    r#""verdict":"{}","next":[{}]{win}"#,
                    hint.verdict,
                    next.collect::<Vec<_>>().join(",")
                ),
            );
        }
        let position = entry.puzzle.position();
        let lines = hint
            .moves
            .iter()
            .map(|(step, verdict)| format!("\n{verdict:10}  after {}", position.describe(*step)));
        console.answer(
            entry,
            headline(&entry.puzzle, &hint.verdict, caveat) + &lines.collect::<String>(),
        )
    }

    fn give_clue(&self, entry: &Entry<Board>, clue: Clue, console: &mut Console) -> io::Result<()> {
        let verdict = console.while_showing("solving", || {
            entry.puzzle.solve(&self.search.limits(console))
        });
        console.record((&verdict).into());
        let found = verdict
            .moves()
            .and_then(|moves| entry.puzzle.clues(moves))
            .map(|clues| match clue {
                Clue::Mover => (clues.first_mover, "moves first"),
                Clue::Taken => (clues.first_taken, "is taken first"),
                Clue::Survivor => (clues.survivor, "is left at the end"),
            });
        let body = match (found, console.json) {
            (Some((piece, _)), true) => {
                format!(
                    r#""verdict":"{verdict}","clue":["{}",{},{}]"#,
                    piece.kind, piece.square.x, piece.square.y
                )
            }
            (None, true) => format!(r#""verdict":"{verdict}""#),
            (Some((piece, fate)), false) => format!(
                "solvable: the {} on {} {fate}",
                piece.kind.name(),
                piece.square
            ),
            (None, false) => headline(&entry.puzzle, &verdict, ""),
        };
        console.answer(entry, body)
    }
}
