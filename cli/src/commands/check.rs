//! `lonehand check`

use crate::console::Console;
use crate::input::{Puzzles, Unseen};
use crate::moves::{Moves, report_illegal};
use crate::source::Source;
use crate::status::Status;
use crate::text::move_count;
use clap::Args;
use lonehand::notation::{AnyEntry, Entry, Reading, Transcript};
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
        let Some(moves) = Moves::open(self.moves.as_ref(), &self.puzzles.file, console)? else {
            return Ok(());
        };
        let count =
            self.puzzles.read(
                Unseen::Allowed,
                console,
                |console, index, reading| match reading {
                    Reading::Known(AnyEntry::Chess(entry)) => {
                        check(&entry, moves.of(index, &entry, console)?, console)
                    }
                    Reading::Known(AnyEntry::Cards(entry)) => {
                        check(&entry, moves.of(index, &entry, console)?, console)
                    }
                    Reading::Unseen(entry) => {
                        check(&entry, moves.of_unseen(index, &entry, console)?, console)
                    }
                },
            )?;
        moves.finish(count, console);
        Ok(())
    }
}

/// `played` is `None` if the moves could not be read.
fn check<P: Puzzle>(
    entry: &Entry<P>,
    played: Option<Transcript<P::Move>>,
    console: &mut Console,
) -> io::Result<()> {
    let Some(played) = played else {
        return Ok(());
    };
    let ending = match played.replay(&entry.puzzle) {
        Ok(end) if end.is_won() => Ending::Won,
        Ok(_) => Ending::Unfinished,
        Err(illegal) => return report_illegal(entry, &illegal, console),
    };
    console.record(match ending {
        Ending::Won => Status::Done,
        Ending::Unfinished => Status::Undecided,
    });
    if console.json {
        return console.json_answer(entry, &ending);
    }
    let count = played.moves().len();
    let text = match ending {
        Ending::Won => format!("won in {}", move_count(count)),
        Ending::Unfinished if count == 0 => {
            "unfinished: the puzzle is valid, and no moves were given".to_owned()
        }
        Ending::Unfinished => format!("unfinished after {}, all legal", move_count(count)),
    };
    console.text_answer(entry, &text)
}
