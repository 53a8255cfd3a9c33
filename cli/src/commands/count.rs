//! `lonehand count`

use super::solve::advice;
use crate::console::Console;
use crate::input::Puzzles;
use crate::search::Search;
use crate::status::Status;
use clap::Args;
use lonehand::__private::Quoted;
use lonehand::chess::Tally;
use lonehand::notation::{AnyEntry, Entry, Json};
use lonehand::{Board, Game, Stop};
use std::io;

/// Count a board's winning sequences and distinct solutions
#[derive(Args)]
#[command(
    after_help = "Two solutions are the same when they make the same from-to moves, in whatever order.\n\n\
    Examples:\n  lonehand count level.txt --difficulty\n  lonehand count level.txt --list 5"
)]
pub struct Count {
    #[command(flatten)]
    puzzles: Puzzles,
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
        self.puzzles
            .each(console, |console, _, entry| match entry {
                AnyEntry::Chess(entry) => self.count(&entry, console),
                AnyEntry::Cards(entry) => console.fail(
                    entry.id.as_deref(),
                    "`count` is for boards: card moves can repeat without end",
                ),
            })?;
        Ok(())
    }

    fn count(&self, entry: &Entry<Board>, console: &mut Console) -> io::Result<()> {
        let (board, json, limits) = (
            &entry.puzzle,
            console.json,
            self.search.for_one_puzzle(console),
        );
        let mut fields: Vec<(&str, Result<String, Stop>)> = Vec::new();
        let sequences = console.while_showing("counting", || {
            let number = |count: Tally| {
                if json {
                    format!("\"{count}\"")
                } else {
                    count.to_string()
                }
            };
            let sequences = board.count_sequences(&limits());
            fields.push(("sequences", sequences.clone().map(number)));
            if self.difficulty {
                let none = if json { "null" } else { "none" };
                fields.push((
                    "difficulty",
                    board
                        .difficulty(&limits())
                        .map(|score| score.map_or(none.to_owned(), |score| format!("{score:.2}"))),
                ));
            }
            if let Some(most) = self.list {
                let solutions: Result<Vec<_>, Stop> =
                    board.solutions(&limits()).take(most).collect();
                fields.push((
                    "solutions",
                    solutions.map(|solutions| listing(board, &solutions, json)),
                ));
            }
            fields.insert(1, ("distinct", board.count_distinct(&limits()).map(number)));
            sequences
        });
        let stop = fields
            .iter()
            .find_map(|(_, value)| value.as_ref().err().copied());
        console.record(if stop.is_some() {
            Status::Undecided
        } else if sequences.is_ok_and(|count| count == 0) {
            Status::Refuted
        } else {
            Status::Done
        });
        let field = |(name, value): (&str, Result<String, Stop>)| match (json, value) {
            (true, value) => format!(r#""{name}":{}"#, value.as_deref().unwrap_or("null")),
            (false, Ok(value)) => format!("{name}: {value}").replace(" \n", "\n"),
            (false, Err(stop)) => format!("{name}: unknown, since {stop}{}", advice(stop)),
        };
        let reason = stop
            .filter(|_| json)
            .map(|stop| format!(r#""reason":{}"#, Quoted(&stop.to_string())));
        console.answer(
            entry,
            fields
                .into_iter()
                .map(field)
                .chain(reason)
                .collect::<Vec<_>>()
                .join(if json { "," } else { "\n" }),
        )
    }
}

fn listing(board: &Board, solutions: &[Vec<lonehand::chess::Move>], json: bool) -> String {
    if json {
        return format!(
            "[{}]",
            solutions
                .iter()
                .map(|moves| Json::<Board>::of_moves(moves).to_string())
                .collect::<Vec<_>>()
                .join(",")
        );
    }
    solutions
        .iter()
        .map(|moves| {
            format!(
                "\n  {}",
                board
                    .position()
                    .transcribe(moves)
                    .trim_end()
                    .replace('\n', " ")
            )
        })
        .collect()
}
