//! `lonehand deal`

use crate::console::{Console, note};
use crate::json;
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use crate::summary::Summary;
use clap::Args;
use lonehand::cards::MAX_DEAL;
use lonehand::{Layout, Verdict};
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

const WINNABLE_TIMEOUT: Duration = Duration::from_secs(2);

const AFTER_HELP: &str = "\
Examples:
  lonehand deal 24
  lonehand deal 1..200 --winnable > pack.txt";

/// Print PySolFC's numbered Forty Thieves deals
#[expect(
    clippy::doc_markdown,
    reason = "the line above is help text, where backticks would show"
)]
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Deal {
    /// A game number such as 24, or a range such as 1..200 with both ends included
    #[arg(required = true, value_parser = parse_numbers)]
    numbers: Vec<RangeInclusive<u128>>,
    /// Keep only the deals that the solver wins, with their moves. Here the timeout defaults to 2
    #[arg(long)]
    winnable: bool,
    #[command(flatten)]
    search: Search,
}

fn parse_numbers(text: &str) -> Result<RangeInclusive<u128>, String> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let (first, last) = ends.unwrap_or((text, text));
    let range = parse_number(first)?..=parse_number(last)?;
    if range.is_empty() {
        return Err("the range ends before it starts".to_owned());
    }
    Ok(range)
}

fn parse_number(text: &str) -> Result<u128, String> {
    match text.parse() {
        Ok(number) if number <= MAX_DEAL => Ok(number),
        _ => Err(format!(
            "a deal number is a whole number from 0 to {MAX_DEAL}"
        )),
    }
}

impl Deal {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let limits = self.search.limits_or(WINNABLE_TIMEOUT, console);
        let mut summary = Summary::default();
        let mut printed_any = false;
        for number in self.numbers.into_iter().flatten() {
            if console.interrupt.is_cancelled() {
                break;
            }
            let layout = Layout::deal(number).expect("the number was checked");
            let mut win = None;
            if self.winnable {
                let activity = format!("solving deal {number}");
                let verdict = while_showing(&activity, || layout.solve(&limits));
                summary.add(&verdict);
                let Verdict::Solvable(moves) = verdict else {
                    continue;
                };
                win = Some(moves);
            }
            // The id is a string, since deal numbers outgrow those that JSON readers keep exact.
            let id = json::line(&number.to_string())?;
            let printout = Printout {
                id: Some(&id),
                moves: win.as_deref(),
                ..Printout::of(&layout)
            };
            printout.print(console)?;
            printed_any = true;
        }
        if self.winnable {
            note(&summary);
        }
        if !printed_any {
            console.record(if summary.is_all_lost() {
                Status::Refuted
            } else {
                Status::Undecided
            });
        }
        Ok(())
    }
}
