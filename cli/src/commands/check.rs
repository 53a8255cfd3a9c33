//! `lonehand check`

use crate::console::Console;
use crate::input::{Puzzles, Source, either_game};
use crate::moves::Moves;
use crate::status::Status;
use clap::Args;
use lonehand::__private::{Counted, Quoted};
use lonehand::notation::{Entry, Transcript};
use lonehand::{Game, Puzzle, ReplayError};
use std::io;

/// Replay moves, and name the first illegal one
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand check level.txt moves.txt\n  lonehand check puzzles.jsonl results.jsonl --json"
)]
pub struct Check {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Moves as `solve` prints them, in text or JSON [default: each puzzle's own `moves`]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
}

impl Check {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(moves) = Moves::open(self.moves.as_ref(), &self.puzzles.file, console)? else {
            return Ok(());
        };
        let count = self.puzzles.each(console, |console, index, entry| {
            either_game!(entry, entry => moves.of(index, &entry, console)?.map_or(Ok(()), |moves| check(&entry, &moves, console)))
        })?;
        moves.finish(count, console);
        Ok(())
    }
}

fn check<P: Puzzle>(
    entry: &Entry<P>,
    moves: &Transcript<P::Move>,
    console: &mut Console,
) -> io::Result<()> {
    let played = Counted(moves.moves().len(), "move");
    let (status, name, text) = match moves.replay(&entry.puzzle) {
        Ok(end) if end.is_won() => (Status::Done, "won", format!("won in {played}")),
        Ok(_) if played.0 == 0 => (
            Status::Undecided,
            "unfinished",
            "unfinished: the puzzle is valid, and no moves were given".to_owned(),
        ),
        Ok(_) => (
            Status::Undecided,
            "unfinished",
            format!("unfinished after {played}, all legal"),
        ),
        Err(illegal) => return report_illegal(entry, &illegal, console),
    };
    console.record(status);
    console.answer(
        entry,
        if console.json {
            format!(r#""status":"{name}""#)
        } else {
            text
        },
    )
}

pub fn report_illegal<P: Puzzle>(
    entry: &Entry<P>,
    illegal: &ReplayError<String>,
    console: &mut Console,
) -> io::Result<()> {
    console.record(Status::Refuted);
    if console.json {
        console.answer(
            entry,
            format_args!(
                r#""status":"illegal","move":{},"reason":{}"#,
                illegal.number,
                Quoted(&illegal.reason)
            ),
        )
    } else {
        console.answer(entry, illegal)
    }
}
