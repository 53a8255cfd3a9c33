//! Finds a goal that has no timetable, and states that problem again for a certificate.

use super::relaxed::Relaxed;
use super::schedule::goals;
use super::timetable::{self, Goal, Timetable};
use super::undoable::Table;
use crate::cards::layout::Layout;
use crate::search::{Log, Meter, Sat, Stop};
use std::fmt;

pub(crate) struct Unreachable {
    table: Table,
    goal: Goal,
}

impl Unreachable {
    /// `None` if every goal has a timetable, or if the layout is not of the kind that they suit.
    pub fn find(layout: &Layout, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let table = Table::new(layout);
        if !timetable::applies(&table) {
            return Ok(None);
        }
        let mut goals = goals(&table, meter)?;
        if let Some(stuck) = Relaxed::default().stuck_card(&table) {
            goals.push(Goal::Card(stuck));
        }
        let mut timetable = Timetable::new(&table, meter)?;
        while let Some(goal) = goals.pop() {
            if !timetable.has_times(goal, &table, meter)? {
                return Ok(Some(Self { table, goal }));
            }
        }
        Ok(None)
    }

    pub fn recorded_timetable(&self, log: &Log, meter: &mut Meter) -> Result<Sat, Stop> {
        let timetable = Timetable::recorded(&self.table, log, meter)?;
        Ok(timetable.into_problem(self.goal, &self.table))
    }
}

/// The goal as a certificate writes it.
impl fmt::Display for Unreachable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.goal {
            Goal::Card(id) => {
                let card = self.table.card(id);
                write!(f, "{} {}", card.suit.letter(), card.rank)
            }
            Goal::Win => f.write_str("win"),
        }
    }
}
