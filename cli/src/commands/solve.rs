//! `lonehand solve`

use crate::console::{Console, note};
use crate::input::Puzzles;
use crate::json::Raw;
use crate::progress::while_showing;
use crate::search::{Search, decide};
use crate::start::Start;
use crate::status::Status;
use crate::summary::Summary;
use crate::verdict::{EVEN_WITH_TAKE_BACK, caveat, headline};
use clap::Args;
use lonehand::notation::{AnyEntry, Entry};
use lonehand::{Game, Layout, Limits, Puzzle, Verdict};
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
    /// Whether a loss was shown to hold if cards may come back from the foundations.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    even_with_take_back: bool,
    seconds: Raw,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let mut summary = Summary::default();
        self.start
            .each(&self.puzzles, console, |console, _, entry| {
                let countdown = self.search.countdown(console);
                match entry {
                    AnyEntry::Chess(entry) => {
                        // Only deals count towards the summary.
                        Finding::of(&entry, &countdown.remaining()).print(&entry, "", console)?;
                    }
                    AnyEntry::Cards(entry) => {
                        let mut finding = Finding::of(&entry, &countdown.remaining());
                        if matches!(finding.verdict, Verdict::Unsolvable) {
                            finding.even_with_take_back =
                                is_lost_with_take_back(&entry.puzzle, &countdown.remaining());
                        }
                        finding.print(&entry, caveat(&entry.puzzle), console)?;
                        summary.add(&finding.verdict);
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

/// A search that is stopped shows nothing, and leaves the plain loss standing.
fn is_lost_with_take_back(layout: &Layout, limits: &Limits) -> bool {
    let activity = "lost; trying again with cards taken back";
    while_showing(activity, || layout.refute_with_take_back(limits)) == Ok(true)
}

/// What was found out about one puzzle.
struct Finding<P: Puzzle> {
    verdict: Verdict<P::Move>,
    /// How long the verdict took.
    seconds: f64,
    even_with_take_back: bool,
}

impl<P: Puzzle> Finding<P> {
    fn of(entry: &Entry<P>, limits: &Limits) -> Self {
        let start = Instant::now();
        let verdict = decide(entry, limits);
        Self {
            verdict,
            seconds: start.elapsed().as_secs_f64(),
            even_with_take_back: false,
        }
    }

    /// `caveat` qualifies a loss that was not shown to hold with cards taken back.
    fn print(&self, entry: &Entry<P>, caveat: &str, console: &mut Console) -> io::Result<()> {
        let verdict = &self.verdict;
        console.record(Status::from(verdict));
        if console.json {
            let reason = match verdict {
                Verdict::Unknown(stop) => Some(stop.to_string()),
                Verdict::Solvable(_) | Verdict::Unsolvable => None,
            };
            let answer = Answer {
                verdict: verdict.to_string(),
                moves: verdict.moves().map(Raw::of_moves::<P>),
                reason,
                even_with_take_back: self.even_with_take_back,
                seconds: Raw::decimal(self.seconds, 6),
            };
            return console.json_answer(entry, &answer);
        }
        let scope = if self.even_with_take_back {
            EVEN_WITH_TAKE_BACK
        } else {
            caveat
        };
        let mut text = headline(&entry.puzzle, verdict, scope);
        if let Some(moves) = verdict.moves() {
            text.push('\n');
            text.push_str(&entry.puzzle.position().transcribe(moves));
        }
        console.text_answer(entry, &text)
    }
}
