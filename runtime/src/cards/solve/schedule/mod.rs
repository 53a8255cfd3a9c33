//! Decides a generalized layout with no stock by timetables: none means a loss, and one that is
//! found advises a short search for a win.
//!
//! A timetable for the whole game is hard to refute: the solver must rule out, one circle at a time,
//! every way to use a late move early. So it is first asked to get a single card home, without the
//! moves that the relaxation shows to come later. Every win begins with such a line.

pub(super) mod timetable;

use super::depth_first::DepthFirst;
use super::relaxed::Relaxed;
use super::table::{Id, Table};
use crate::cards::Move;
use crate::search::{Ending, Meter, Outcome, Search, Stop};
use timetable::Timetable;

/// The range of the goals' sizes is cut into this many parts, and each suit gives its last goal in each.
const STAGES: usize = 16;

enum Goal {
    /// The next copy of this card goes home.
    Card(Id),
    Win,
}

pub(super) struct Schedule<'a> {
    table: &'a Table,
    timetable: Timetable,
    /// The next one last.
    goals: Vec<Goal>,
    /// A search for a win that follows the times last found.
    attempt: Option<DepthFirst>,
}

impl<'a> Schedule<'a> {
    pub fn applies(table: &Table) -> bool {
        !table.classic && table.stock.is_empty() && table.waste.is_empty()
    }

    pub fn new(table: &'a Table, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            table,
            timetable: Timetable::new(table, meter)?,
            goals: goals(table, meter)?,
            attempt: None,
        })
    }
}

/// A spread of goals, by falling size. A goal's size is how many cards can move before it is reached.
fn goals(table: &Table, meter: &mut Meter) -> Result<Vec<Goal>, Stop> {
    let cards: usize = table.piles.iter().map(Vec::len).sum();
    let mut size = |goal: Id| {
        meter.spend(cards as u64 / 16)?;
        Ok(cards - Relaxed::before(table, goal).heights.iter().sum::<usize>())
    };
    let suits = table.suits().filter(|suit| !suit.is_empty());
    let ends = suits.map(|suit| {
        Ok([
            (size(suit.start)?, suit.start),
            (size(suit.end - 1)?, suit.end - 1),
        ])
    });
    let mut spans: Vec<[(usize, Id); 2]> = ends.collect::<Result<_, Stop>>()?;
    let least = spans.iter().map(|[(size, _), _]| *size).min().unwrap_or(0);
    let stage = |size: usize| size.saturating_sub(least) * STAGES / (cards - least + 1);

    let mut goals = Vec::new();
    while let Some([low, high]) = spans.pop() {
        if stage(low.0) >= stage(high.0) {
            continue;
        }
        let middle = low.1.midpoint(high.1);
        if middle == low.1 {
            goals.push(low);
        } else {
            let middle = (size(middle)?, middle);
            spans.extend([[low, middle], [middle, high]]);
        }
    }
    goals.sort_unstable();
    Ok([Goal::Win]
        .into_iter()
        .chain(goals.into_iter().rev().map(|(_, card)| Goal::Card(card)))
        .collect())
}

impl Search<Move> for Schedule<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        loop {
            match self.attempt.as_mut().map(|attempt| attempt.run(meter)) {
                None | Some(Ok(Ending::GaveUp) | Err(Stop::Memory)) => self.attempt = None,
                Some(outcome) => return outcome,
            }
            let has_times = match self.goals.last() {
                Some(&Goal::Card(card)) => {
                    self.timetable
                        .gets_home(card, &Relaxed::before(self.table, card), meter)?
                }
                Some(Goal::Win) => self.timetable.gets_all_home(meter)?,
                // Giving up leaves the race to the other methods.
                None => return Ok(Ending::GaveUp),
            };
            if !has_times {
                return Ok(Ending::Refuted);
            }
            self.goals.pop();
            let memory = meter.memory.saturating_sub(self.timetable.bytes());
            let seed = self.goals.len() as u64;
            self.attempt = Some(DepthFirst::advised(
                self.table,
                memory,
                seed,
                self.timetable.advice(),
            ));
        }
    }
}
