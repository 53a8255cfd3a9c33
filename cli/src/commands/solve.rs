//! `lonehand solve`

use crate::console::Console;
use crate::input::Puzzles;
use crate::search::{Search, decide};
use crate::summary::Summary;
use clap::Args;
use lonehand::__private::{Counted, Quoted};
use lonehand::notation::{AnyEntry, Entry, Json};
use lonehand::{Game, Limits, Puzzle, Stop, Verdict, cards};
use std::{io, time::Instant};

/// Decide whether each puzzle can be won, and print the moves
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand solve level.txt\n  lonehand deal 1..20 | lonehand solve - --timeout 2 --json"
)]
pub struct Solve {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    search: Search,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let limits = self.search.limits(console);
        let mut summary = Summary::default();
        self.puzzles
            .each(console, |console, _, entry| match (caveat(&entry), entry) {
                (caveat, AnyEntry::Chess(entry)) => {
                    solve(&entry, caveat, &limits, console).map(drop)
                }
                (caveat, AnyEntry::Cards(entry)) => {
                    solve(&entry, caveat, &limits, console).map(|verdict| summary.add(&verdict))
                }
            })?;
        if summary.deals() > 1 {
            console.note(summary);
        }
        Ok(())
    }
}

/// Some programs let cards back from the foundations, which wins a few more deals.
pub fn caveat(entry: &AnyEntry) -> &'static str {
    match entry {
        AnyEntry::Cards(entry) if entry.puzzle.rules() == cards::Rules::Classic => {
            " without taking cards back"
        }
        _ => "",
    }
}

fn solve<P: Puzzle>(
    entry: &Entry<P>,
    caveat: &str,
    limits: &Limits,
    console: &mut Console,
) -> io::Result<Verdict<P::Move>> {
    let start = Instant::now();
    let verdict = decide(entry, limits, console);
    let seconds = start.elapsed().as_secs_f64();
    console.record((&verdict).into());
    let body = if console.json {
        let detail = match &verdict {
            Verdict::Solvable(moves) => format!(r#","moves":{}"#, Json::<P>::of_moves(moves)),
            Verdict::Unsolvable => String::new(),
            Verdict::Unknown(stop) => format!(r#","reason":{}"#, Quoted(&stop.to_string())),
        };
        format!(r#""verdict":"{verdict}"{detail},"seconds":{seconds:.6}"#)
    } else {
        let moves = verdict
            .moves()
            .map(|moves| entry.puzzle.position().transcribe(moves))
            .unwrap_or_default();
        format!("{}\n{moves}", headline(&entry.puzzle, &verdict, caveat))
    };
    console.answer(entry, body).map(|()| verdict)
}

pub fn headline<P: Puzzle>(puzzle: &P, verdict: &Verdict<P::Move>, caveat: &str) -> String {
    match verdict {
        Verdict::Solvable(moves) => format!("solvable in {}", Counted(moves.len(), "move")),
        Verdict::Unsolvable => {
            format!(
                "unsolvable{caveat}{}",
                puzzle
                    .obstacle()
                    .map(|why| format!(": {why}"))
                    .unwrap_or_default()
            )
        }
        Verdict::Unknown(stop) => format!("unknown: {stop}{}", advice(*stop)),
    }
}

pub fn advice(stop: Stop) -> &'static str {
    match stop {
        Stop::Timeout => "; raise --timeout to search longer",
        Stop::Steps => "; raise --steps to search longer",
        Stop::Memory => "; raise --memory to go on",
        _ => "",
    }
}
