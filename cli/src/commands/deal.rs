//! `lonehand deal`

use crate::console::{Console, note};
use crate::json;
use crate::pack::Unsorted;
use crate::pack::{Difficulty, Grading};
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use crate::summary::Summary;
use clap::Args;
use lonehand::cards::{DealNumber, Move, NoSuchDeal, Variant};
use lonehand::{Layout, Limits, Verdict};
use std::io;
use std::num::NonZero;
use std::time::Duration;

const WINNABLE_TIMEOUT: Duration = Duration::from_secs(2);
/// The effort for each deal with `--count`. Since any deal will do, many cheap tries beat a few
/// thorough ones.
const STEPS_FOR_A_DEAL: u64 = 300_000;
/// An open range ends after so many deals in a row without a win.
const MOST_DEALS_WITHOUT_A_WIN: usize = 1_000;
const CARDS_IN_A_DEAL: usize = 104;

const AFTER_HELP: &str = "\
Examples:
  lonehand deal 24
  lonehand deal '#00024' ms100000
  lonehand deal 24 --game limited
  lonehand deal 1..200 --winnable > pack.txt
  lonehand deal --winnable --count 50 --sort difficulty > pack.txt
  lonehand deal 1000.. --winnable --count 10 --json";

/// Print PySolFC's numbered deals of Forty Thieves or a relative
#[expect(
    clippy::doc_markdown,
    reason = "the line above is help text, where backticks would show"
)]
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Deal {
    /// A game number such as 24 or ms24, or a range such as 1..200 with both ends included. With
    /// --count, a lone number or 100.. says where to start [default there: 1]
    #[arg(required_unless_present = "count", value_parser = parse_numbers)]
    numbers: Vec<Numbers>,
    /// The game to deal, such as limited or josephine; an unknown name lists them all
    #[arg(long, value_name = "NAME", default_value_t)]
    game: Variant,
    /// Keep only the deals that the solver wins, with their moves. Here the timeout defaults to 2
    #[arg(long)]
    winnable: bool,
    /// Go on until there are this many deals. With --winnable they are graded, and each try gets
    /// 300000 steps on one thread by default, so the pack is the same on every machine
    #[arg(long, value_name = "N")]
    count: Option<NonZero<usize>>,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    search: Search,
}

/// Deals in a row. If the first has `ms`, all have.
#[derive(Clone, Copy)]
struct Numbers {
    first: DealNumber,
    end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// `24`
    Lone,
    /// `24..30`
    At(DealNumber),
    /// `24..`
    Open,
}

impl Numbers {
    fn all(self) -> impl Iterator<Item = DealNumber> {
        let last = match self.end {
            End::Lone => self.first.seed(),
            End::At(last) => last.seed(),
            End::Open => u128::MAX,
        };
        (self.first.seed()..=last).map_while(move |seed| self.first.with_seed(seed).ok())
    }
}

fn parse_numbers(text: &str) -> Result<Numbers, String> {
    let explain = |error: NoSuchDeal| format!("{error}, and a range is written 1..200");
    let Some((first, last)) = text.split_once("..=").or(text.split_once("..")) else {
        let first = text.parse().map_err(explain)?;
        let end = End::Lone;
        return Ok(Numbers { first, end });
    };
    let first: DealNumber = first.parse().map_err(explain)?;
    if last.is_empty() {
        let end = End::Open;
        return Ok(Numbers { first, end });
    }
    let last: DealNumber = last.parse().map_err(explain)?;
    if last.is_microsoft() && !first.is_microsoft() {
        return Err("a range that ends with `ms` must start with it".to_owned());
    }
    let last = first.with_seed(last.seed()).map_err(explain)?;
    if last.seed() < first.seed() {
        return Err("the range ends before it starts".to_owned());
    }
    let end = End::At(last);
    Ok(Numbers { first, end })
}

/// A deal that goes into the pack.
struct Kept {
    number: DealNumber,
    layout: Layout,
    win: Option<Vec<Move>>,
    difficulty: Option<Difficulty>,
}

impl Kept {
    fn print(&self, console: &mut Console) -> io::Result<()> {
        // The id is a string, since deal numbers outgrow those that JSON readers keep exact.
        let id = json::line(&self.number.to_string())?;
        let printout = Printout {
            id: Some(&id),
            moves: self.win.as_deref(),
            difficulty: self.difficulty,
            ..Printout::of(&self.layout)
        };
        printout.print(console)
    }
}

impl Deal {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let ranges = self.ranges();
        let is_open = ranges.iter().any(|range| range.end == End::Open);
        if is_open && self.count.is_none() {
            let message = "a range without an end needs --count, to say how many deals to print";
            return console.fail(None, message);
        }
        let limits = match self.count {
            Some(_) => self.search.reproducible_limits(STEPS_FOR_A_DEAL, console),
            None => self.search.limits_or(WINNABLE_TIMEOUT, console),
        };
        let wanted = self.count.map_or(usize::MAX, NonZero::get);

        let mut summary = Summary::default();
        let mut found = 0;
        let mut since_a_win = 0;
        let mut unsorted = Unsorted::new(&self.search.memory);
        let mut is_full = false;
        for number in ranges.into_iter().flat_map(Numbers::all) {
            let is_hopeless = is_open && since_a_win == MOST_DEALS_WITHOUT_A_WIN;
            if found == wanted || is_full || is_hopeless || console.interrupt.is_cancelled() {
                break;
            }
            let Some(kept) = self.try_deal(number, &limits, &mut summary) else {
                since_a_win += 1;
                continue;
            };
            found += 1;
            since_a_win = 0;
            if self.grading.sorts() {
                let items = CARDS_IN_A_DEAL + kept.win.as_ref().map_or(0, Vec::len);
                let difficulty = kept.difficulty;
                is_full = !unsorted.keep(kept, difficulty, items, console);
            } else {
                kept.print(console)?;
            }
        }
        for kept in unsorted.sorted() {
            kept.print(console)?;
        }

        if self.winnable {
            note(&summary);
        }
        let was_stopped = is_full || console.interrupt.is_cancelled();
        if self.count.is_some() && found < wanted && !was_stopped {
            let advice = if self.winnable {
                "give more deals to try, or more --steps for each"
            } else {
                "the numbers ran out"
            };
            note(format_args!("error: found {found} of {wanted}; {advice}"));
            console.record(Status::Undecided);
        } else if found == 0 {
            console.record(if summary.is_all_lost() {
                Status::Refuted
            } else {
                Status::Undecided
            });
        }
        Ok(())
    }

    /// The deals to go through. With `--count`, a lone number is where they start.
    fn ranges(&self) -> Vec<Numbers> {
        let first = match self.numbers[..] {
            [] => DealNumber::new(1).expect("deal 1 exists"),
            [only] if only.end == End::Lone && self.count.is_some() => only.first,
            _ => return self.numbers.clone(),
        };
        let end = End::Open;
        vec![Numbers { first, end }]
    }

    /// The deal, unless it has to be winnable and no win was found.
    fn try_deal(&self, number: DealNumber, limits: &Limits, summary: &mut Summary) -> Option<Kept> {
        let mut layout = Layout::deal_of(self.game, number);
        if self.game != Variant::FortyThieves {
            layout = layout.with_title(self.game.name());
        }
        let mut win = None;
        if self.winnable {
            let activity = format!("solving deal {number}");
            let verdict = while_showing(&activity, || layout.solve(limits));
            summary.add(&verdict);
            let Verdict::Solvable(moves) = verdict else {
                return None;
            };
            win = Some(moves);
        }
        let is_graded = self.grading.is_asked_for() || self.winnable && self.count.is_some();
        let difficulty = is_graded.then(|| Difficulty::of(layout.difficulty()));
        Some(Kept {
            number,
            layout,
            win,
            difficulty,
        })
    }
}
