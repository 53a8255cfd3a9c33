//! `lonehand deal`

use crate::console::Console;
use crate::{search::Search, status::Status, summary::Summary};
use clap::Args;
use lonehand::Layout;
use lonehand::Verdict;
use lonehand::cards::MAX_DEAL;
use std::{io, ops::RangeInclusive, time::Duration};

/// Print PySolFC's numbered Forty Thieves deals
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand deal 24\n  lonehand deal 1..200 --winnable > pack.txt"
)]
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

const WINNABLE_TIMEOUT: Duration = Duration::from_secs(2);

fn parse_numbers(text: &str) -> Result<RangeInclusive<u128>, String> {
    let (first, last) = text
        .split_once("..=")
        .or(text.split_once(".."))
        .unwrap_or((text, text));
    let number = |text: &str| {
        let number = text.parse().ok().filter(|&number| number <= MAX_DEAL);
        number.ok_or_else(|| format!("a deal number is a whole number from 0 to {MAX_DEAL}"))
    };
    let range = number(first)?..=number(last)?;
    if range.is_empty() {
        Err("the range ends before it starts".to_owned())
    } else {
        Ok(range)
    }
}

impl Deal {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let (limits, mut summary, mut kept) = (
            self.search.limits_or(WINNABLE_TIMEOUT, console),
            Summary::default(),
            0,
        );
        let interrupt = console.interrupt.clone();
        for number in self
            .numbers
            .into_iter()
            .flatten()
            .take_while(|_| !interrupt.is_cancelled())
        {
            let layout = Layout::deal(number).expect("the number was checked");
            let verdict = self.winnable.then(|| {
                console.while_showing(format_args!("solving deal {number}"), || {
                    layout.solve(&limits)
                })
            });
            verdict.iter().for_each(|verdict| summary.add(verdict));
            if verdict.as_ref().is_none_or(Verdict::is_solvable) {
                kept += 1;
                super::show::print(
                    &layout,
                    None,
                    Some(&format!("\"{number}\"")),
                    verdict.as_ref().and_then(Verdict::moves),
                    console,
                )?;
            }
        }
        if self.winnable {
            console.note(&summary);
        }
        if kept == 0 {
            console.record(if summary.is_all_lost() {
                Status::Refuted
            } else {
                Status::Undecided
            });
        }
        Ok(())
    }
}
