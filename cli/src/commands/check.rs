//! `lonehand check`

use crate::console::Console;
use crate::input::{Puzzles, Unseen};
use crate::moves::{AnyPlayed, Played, read_played};
use crate::source::Source;
use crate::status::Status;
use crate::text::move_count;
use clap::Args;
use lonehand::{Game, Puzzle};
use serde::Serialize;
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand check level.txt moves.txt
  lonehand check puzzles.jsonl results.jsonl --json";

/// Replay moves, and name the first illegal one
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Check {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Moves such as `9S -> 10S`, or as `solve` prints them in text or JSON [default: each puzzle's own `moves`]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
}

/// Where legal moves lead.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Ending {
    Won,
    Unfinished,
}

impl Check {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let moves = self.moves.as_ref();
        read_played(
            &self.puzzles,
            moves,
            Unseen::Allowed,
            console,
            |console, _, played| match played {
                AnyPlayed::Chess(played) => check(&played, console),
                AnyPlayed::Cards(played) | AnyPlayed::Unseen(played) => check(&played, console),
            },
        )?;
        Ok(())
    }
}

fn check<P: Puzzle>(played: &Played<P>, console: &mut Console) -> io::Result<()> {
    let entry = &played.entry;
    let ending = match played.end(console)? {
        Some(end) if end.is_won() => Ending::Won,
        Some(_) => Ending::Unfinished,
        None => return Ok(()),
    };
    console.record(match ending {
        Ending::Won => Status::Done,
        Ending::Unfinished => Status::Undecided,
    });
    if console.json {
        return console.json_answer(entry, &ending);
    }
    let count = played.moves.moves().len();
    let text = match ending {
        Ending::Won => format!("won in {}", move_count(count)),
        Ending::Unfinished if count == 0 => {
            "unfinished: the puzzle is valid, and no moves were given".to_owned()
        }
        Ending::Unfinished => format!("unfinished after {}, all legal", move_count(count)),
    };
    console.text_answer(entry, &text)
}
