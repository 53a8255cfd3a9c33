//! Refutes a generalized layout with no stock, by showing that no timetable for it exists.
//!
//! A timetable for the whole game is hard to refute: the solver must rule out, one circle at a time,
//! every way to use a late move early. So it is first asked to get a single card home, without the
//! moves that the relaxation shows to come later. Every win begins with such a line.

pub(super) mod timetable;

use super::relaxed::Relaxed;
use super::table::{Id, Table};
use crate::cards::Move;
use crate::search::{Meter, Outcome, Search, Stop};
use timetable::Timetable;

/// The range of the goals' sizes is cut into this many parts, and each suit gives its last goal in each.
const STAGES: usize = 16;

pub(super) struct Schedule<'a> {
    table: &'a Table,
    timetable: Timetable,
    /// The cards to get home, the next one last.
    goals: Vec<Id>,
}

impl<'a> Schedule<'a> {
    pub fn applies(table: &Table) -> bool {
        !table.classic && table.stock.is_empty() && table.waste.is_empty()
    }

    pub fn new(table: &'a Table, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self { table, timetable: Timetable::new(table, meter)?, goals: goals(table, meter)? })
    }
}

/// A spread of cards, by falling size. A goal's size is how many cards can move before it goes home.
fn goals(table: &Table, meter: &mut Meter) -> Result<Vec<Id>, Stop> {
    let cards: usize = table.piles.iter().map(Vec::len).sum();
    let mut size = |goal: Id| {
        meter.spend(cards as u64 / 16)?;
        Ok(cards - Relaxed::before(table, goal).heights.iter().sum::<usize>())
    };
    let suits = table.suits().filter(|suit| !suit.is_empty());
    let ends = suits.map(|suit| Ok([(size(suit.start)?, suit.start), (size(suit.end - 1)?, suit.end - 1)]));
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
    Ok(goals.into_iter().rev().map(|(_, goal)| goal).collect())
}

impl Search<Move> for Schedule<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        while let Some(&goal) = self.goals.last() {
            if !self.timetable.gets_home(goal, &Relaxed::before(self.table, goal), meter)? {
                return Ok(None);
            }
            self.goals.pop();
        }
        // Giving up as if out of memory leaves the race to the other methods.
        if self.timetable.gets_all_home(meter)? { Err(Stop::Memory) } else { Ok(None) }
    }
}
