//! `lonehand deal`

use crate::console::{Console, note};
use crate::json;
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use crate::summary::Summary;
use clap::Args;
use lonehand::cards::{DealNumber, NoSuchDeal, Variant};
use lonehand::{Layout, Verdict};
use std::io;
use std::time::Duration;

const WINNABLE_TIMEOUT: Duration = Duration::from_secs(2);

const AFTER_HELP: &str = "\
Examples:
  lonehand deal 24
  lonehand deal '#00024' ms100000
  lonehand deal 24 --game limited
  lonehand deal 1..200 --winnable > pack.txt";

/// Print PySolFC's numbered deals of Forty Thieves or a relative
#[expect(
    clippy::doc_markdown,
    reason = "the line above is help text, where backticks would show"
)]
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Deal {
    /// A game number such as 24 or ms24, or a range such as 1..200 with both ends included
    #[arg(required = true, value_parser = parse_numbers)]
    numbers: Vec<Numbers>,
    /// The game to deal: forty-thieves, limited, thirty-nine-steps, waning-moon, famous-fifty,
    /// busy-aces or san-juan-hill
    #[arg(long, value_name = "NAME", default_value_t)]
    game: Variant,
    /// Keep only the deals that the solver wins, with their moves. Here the timeout defaults to 2
    #[arg(long)]
    winnable: bool,
    #[command(flatten)]
    search: Search,
}

/// A range of deals with both ends included. If the first has `ms`, all have.
#[derive(Clone, Copy)]
struct Numbers {
    first: DealNumber,
    last: DealNumber,
}

impl Numbers {
    fn all(self) -> impl Iterator<Item = DealNumber> {
        let seeds = self.first.seed()..=self.last.seed();
        seeds.map(move |seed| self.first.with_seed(seed).expect("both ends exist"))
    }
}

fn parse_numbers(text: &str) -> Result<Numbers, String> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let (first, last) = ends.unwrap_or((text, text));
    let explain = |error: NoSuchDeal| format!("{error}, and a range is written 1..200");
    let first: DealNumber = first.parse().map_err(explain)?;
    let last: DealNumber = last.parse().map_err(explain)?;
    if last.is_microsoft() && !first.is_microsoft() {
        return Err("a range that ends with `ms` must start with it".to_owned());
    }
    let last = first.with_seed(last.seed()).map_err(explain)?;
    if last.seed() < first.seed() {
        return Err("the range ends before it starts".to_owned());
    }
    Ok(Numbers { first, last })
}

impl Deal {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let limits = self.search.limits_or(WINNABLE_TIMEOUT, console);
        let mut summary = Summary::default();
        let mut printed_any = false;
        for number in self.numbers.into_iter().flat_map(Numbers::all) {
            if console.interrupt.is_cancelled() {
                break;
            }
            let mut layout = Layout::deal_of(self.game, number);
            if self.game != Variant::FortyThieves {
                layout = layout.with_title(self.game.name());
            }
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
