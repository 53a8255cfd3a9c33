//! The exact Forty Thieves solver.

mod depth_first;
pub(super) mod layered;
mod relaxed;
mod schedule;
mod shorten;
mod table;
#[cfg(test)]
mod tests;

use super::{Layout, Move};
use crate::search::{Ending, Entrant, Meter, Outcome, race};
use crate::{Game, Limits, Verdict};
use depth_first::DepthFirst;
use relaxed::Relaxed;
use schedule::Schedule;
use table::Table;

impl Layout {
    /// Decides whether the layout can be won, with every card known and none taken back from a
    /// foundation. A full deal may outlast any limit, so give one.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Limits, cards::Layout};
    ///
    /// let layout: Layout = "ranks: 1\nAS AH AD AC\nstock: AS AH AD AC".parse()?;
    /// assert!(layout.solve(&Limits::default().steps(100_000)).is_solvable());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Verdict<Move> {
        self.solve_within(&mut Meter::new(limits))
    }

    pub(crate) fn solve_within(&self, meter: &mut Meter) -> Verdict<Move> {
        let outcome = match decide(self, meter) {
            Ok(Ending::Won(line)) => Ok(Ending::Won(shorten::shorten(self, line, meter))),
            other => other,
        };
        Verdict::replayed(|| self.position(), outcome)
    }

    /// A plain reason why the layout cannot be won, if one shows without a search.
    pub fn obstacle(&self) -> Option<String> {
        let (position, table) = (self.position(), Table::new(self));
        if !position.is_won() && position.legal_moves().is_empty() {
            return Some("no card can move".to_owned());
        }
        let card = table.card(Relaxed::default().stuck_card(&table)?);
        Some(format!(
            "a copy of {} can never reach a foundation",
            card.in_deck(self.ranks())
        ))
    }
}

fn decide(layout: &Layout, meter: &mut Meter) -> Outcome<Move> {
    let table = &Table::new(layout);
    if Relaxed::default().stuck_card(table).is_some() {
        return Ok(Ending::Refuted);
    }
    if let Some(deal) = layered::Deal::new(layout) {
        return race(&deal.entrants(meter.threads), meter);
    }
    let probe = |seed| {
        Entrant::new(2, move |meter| {
            Ok(DepthFirst::probing(table, meter.memory, seed))
        })
    };
    let mut entrants: Vec<_> = (0..meter.threads as u64).map(probe).collect();
    entrants.push(Entrant::new(1, |meter| {
        Ok(DepthFirst::complete(table, meter.memory))
    }));
    entrants.extend(
        Schedule::applies(table).then(|| Entrant::new(6, |meter| Schedule::new(table, meter))),
    );
    race(&entrants, meter)
}
