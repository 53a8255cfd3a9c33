//! `lonehand count`

use crate::console::Console;
use crate::input::{Puzzles, Unseen};
use crate::json::Raw;
use crate::progress::while_showing;
use crate::search::{Countdown, Search};
use crate::start::Start;
use crate::status::Status;
use crate::text::with_advice;
use clap::Args;
use lonehand::chess::{Move, Tally};
use lonehand::notation::{AnyEntry, Entry, Reading};
use lonehand::{Board, Game, Limits, Stop};
use serde::Serialize;
use std::io;

const AFTER_HELP: &str = "\
Two solutions are the same when they make the same from-to moves, in whatever order.

Examples:
  lonehand count level.txt --difficulty
  lonehand count level.txt --list 5";

/// What a move of a listed solution counts against the memory limit, with its text.
const BYTES_FOR_A_MOVE: usize = 128;

/// Count a board's winning sequences and distinct solutions
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Count {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    start: Start,
    /// Add the difficulty: random play wins once in 2 to the power of it
    #[arg(long)]
    difficulty: bool,
    /// Add up to this many distinct solutions
    #[arg(long, value_name = "N")]
    list: Option<usize>,
    #[command(flatten)]
    search: Search,
}

impl Count {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        self.start.read(
            &self.puzzles,
            None,
            Unseen::Allowed,
            console,
            |console, _, reading| match reading {
                Reading::Known(AnyEntry::Chess(entry)) => self.count(&entry, console),
                Reading::Known(AnyEntry::Cards(entry)) | Reading::Unseen(entry) => console.fail(
                    entry.id.as_deref(),
                    "`count` is for boards: card moves can repeat without end",
                ),
            },
        )?;
        Ok(())
    }

    fn count(&self, entry: &Entry<Board>, console: &mut Console) -> io::Result<()> {
        let countdown = self.search.countdown(console);
        let findings = while_showing("counting", || self.study(&entry.puzzle, &countdown));
        console.record(findings.status());
        if console.json {
            console.json_answer(entry, &findings.answer())
        } else {
            console.text_answer(entry, &findings.text(&entry.puzzle))
        }
    }

    /// Distinct solutions are counted last, since that can use up all the time.
    fn study(&self, board: &Board, countdown: &Countdown) -> Findings {
        let sequences = board.count_sequences(&countdown.remaining());
        let difficulty = self
            .difficulty
            .then(|| board.difficulty(&countdown.remaining()));
        let solutions = self
            .list
            .map(|most| list(board, most, &countdown.remaining()));
        let distinct = board.count_distinct(&countdown.remaining());
        Findings {
            sequences,
            distinct,
            difficulty,
            solutions,
        }
    }
}

/// Up to `most` solutions, which are all kept until they are printed.
fn list(board: &Board, most: usize, limits: &Limits) -> Result<Vec<Vec<Move>>, Stop> {
    let mut solutions = Vec::new();
    let mut moves = 0;
    for solution in board.solutions(limits).take(most) {
        let solution = solution?;
        moves += solution.len();
        limits.check_memory(moves * BYTES_FOR_A_MOVE)?;
        solutions.push(solution);
    }
    Ok(solutions)
}

/// What each search found, or why it stopped. A search that was not asked for is `None`.
struct Findings {
    sequences: Result<Tally, Stop>,
    distinct: Result<Tally, Stop>,
    /// A board that cannot be won has no difficulty.
    difficulty: Option<Result<Option<f64>, Stop>>,
    solutions: Option<Result<Vec<Vec<Move>>, Stop>>,
}

/// Counts are strings, since they outgrow the numbers that JSON readers keep exact.
#[derive(Serialize)]
struct CountJson {
    sequences: Option<String>,
    distinct: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<OrNull<Raw>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<OrNull<Vec<Raw>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// Something that was asked for, and so has its key even when it has no value.
#[derive(Serialize)]
#[serde(untagged)]
enum OrNull<T> {
    Value(T),
    Null,
}

impl Findings {
    fn first_stop(&self) -> Option<Stop> {
        match self {
            Self {
                sequences: Err(stop),
                ..
            }
            | Self {
                distinct: Err(stop),
                ..
            }
            | Self {
                difficulty: Some(Err(stop)),
                ..
            }
            | Self {
                solutions: Some(Err(stop)),
                ..
            } => Some(*stop),
            _ => None,
        }
    }

    fn status(&self) -> Status {
        if self.first_stop().is_some() {
            Status::Undecided
        } else if self.sequences.as_ref().is_ok_and(|count| *count == 0) {
            Status::Refuted
        } else {
            Status::Done
        }
    }

    fn answer(&self) -> CountJson {
        let difficulty = self.difficulty.map(|found| match found {
            Ok(Some(score)) => OrNull::Value(Raw::decimal(score, 2)),
            Ok(None) | Err(_) => OrNull::Null,
        });
        let solutions = self.solutions.as_ref().map(|found| match found {
            Ok(solutions) => {
                let lists = solutions.iter().map(|moves| Raw::of_moves::<Board>(moves));
                OrNull::Value(lists.collect())
            }
            Err(_) => OrNull::Null,
        });
        CountJson {
            sequences: self.sequences.as_ref().ok().map(Tally::to_string),
            distinct: self.distinct.as_ref().ok().map(Tally::to_string),
            difficulty,
            solutions,
            reason: self.first_stop().map(|stop| stop.to_string()),
        }
    }

    fn text(&self, board: &Board) -> String {
        let mut lines = Vec::new();
        for (name, found) in [("sequences", &self.sequences), ("distinct", &self.distinct)] {
            lines.push(match found {
                Ok(count) => format!("{name}: {count}"),
                Err(stop) => unknown(name, *stop),
            });
        }
        if let Some(found) = self.difficulty {
            lines.push(match found {
                Ok(Some(score)) => format!("difficulty: {score:.2}"),
                Ok(None) => "difficulty: none".to_owned(),
                Err(stop) => unknown("difficulty", stop),
            });
        }
        if let Some(found) = &self.solutions {
            lines.push(match found {
                Ok(solutions) => listing(board, solutions),
                Err(stop) => unknown("solutions", *stop),
            });
        }
        lines.join("\n")
    }
}

fn unknown(name: &str, stop: Stop) -> String {
    format!("{name}: unknown, since {}", with_advice(stop))
}

/// A heading, and one line for each solution.
fn listing(board: &Board, solutions: &[Vec<Move>]) -> String {
    if solutions.is_empty() {
        return "solutions: ".to_owned();
    }
    let start = board.position();
    let mut text = "solutions:".to_owned();
    for moves in solutions {
        text.push_str("\n  ");
        text.push_str(&start.transcribe(moves).trim_end().replace('\n', " "));
    }
    text
}
