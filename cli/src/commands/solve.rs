//! `lonehand solve`

use crate::console::{Console, note};
use crate::input::Puzzles;
use crate::json::Raw;
use crate::search::{Search, decide};
use crate::start::Start;
use crate::status::Status;
use crate::summary::Summary;
use crate::verdict::{caveat, headline};
use clap::Args;
use lonehand::notation::{AnyEntry, Entry};
use lonehand::{Game, Limits, Puzzle, Verdict};
use serde::Serialize;
use std::io;
use std::time::Instant;

const AFTER_HELP: &str = "\
Examples:
  lonehand solve level.txt
  lonehand deal 1..20 | lonehand solve - --timeout 2 --json";

/// Decide whether each puzzle can be won, and print the moves
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Solve {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Answer {
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Raw>,
    /// Why the verdict is `unknown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    seconds: Raw,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let limits = self.search.limits(console);
        let mut summary = Summary::default();
        self.start
            .each(&self.puzzles, console, |console, _, entry| {
                match entry {
                    AnyEntry::Chess(entry) => {
                        // Only deals count towards the summary.
                        _ = solve(&entry, "", &limits, console)?;
                    }
                    AnyEntry::Cards(entry) => {
                        let verdict = solve(&entry, caveat(&entry.puzzle), &limits, console)?;
                        summary.add(&verdict);
                    }
                }
                Ok(())
            })?;
        if summary.deals() > 1 {
            note(summary);
        }
        Ok(())
    }
}

/// Answers for one entry, and gives its verdict.
fn solve<P: Puzzle>(
    entry: &Entry<P>,
    caveat: &str,
    limits: &Limits,
    console: &mut Console,
) -> io::Result<Verdict<P::Move>> {
    let start = Instant::now();
    let verdict = decide(entry, limits);
    let seconds = start.elapsed().as_secs_f64();
    console.record(Status::from(&verdict));
    if console.json {
        let reason = match verdict {
            Verdict::Unknown(stop) => Some(stop.to_string()),
            Verdict::Solvable(_) | Verdict::Unsolvable => None,
        };
        let answer = Answer {
            verdict: verdict.to_string(),
            moves: verdict.moves().map(Raw::of_moves::<P>),
            reason,
            seconds: Raw::decimal(seconds, 6),
        };
        console.json_answer(entry, &answer)?;
    } else {
        let mut text = headline(&entry.puzzle, &verdict, caveat);
        if let Some(moves) = verdict.moves() {
            text.push('\n');
            text.push_str(&entry.puzzle.position().transcribe(moves));
        }
        console.text_answer(entry, &text)?;
    }
    Ok(verdict)
}
