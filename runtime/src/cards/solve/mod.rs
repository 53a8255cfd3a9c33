//! The exact Forty Thieves solver. `docs/proofs/card-solver.md` gives the argument for each search.

#[cfg(feature = "estimates")]
mod circle;
mod depth_first;
mod ids;
pub(super) mod layered;
pub(super) mod obstacle;
mod relaxed;
#[cfg(test)]
mod samples;
mod schedule;
mod shorten;
#[cfg(feature = "estimates")]
mod steady;
#[cfg(test)]
mod tests;
mod timetable;
mod trail;
mod undoable;
#[cfg(feature = "certificates")]
pub(super) mod unreachable;

use super::layout::Layout;
use super::rules::Move;
use crate::search::{
    Ending, Entrant, Limits, Meter, Outcome, Search, Solver, Stop, Verdict, race, unbroken,
};
use depth_first::DepthFirst;
use layered::deal::Deal;
use layered::products::{Products, TakeBack};
use relaxed::Relaxed;
use schedule::Schedule;
use undoable::Table;

// Each search's share of its thread's steps.
const PROBE_WEIGHT: u64 = 2;
const COMPLETE_WEIGHT: u64 = 1;
const SCHEDULE_WEIGHT: u64 = 6;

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

    /// The same search as [`solve`](Self::solve), on one thread, to be run a slice at a time.
    // Inlined, it is compiled only for those who call it.
    #[inline]
    pub fn solver(&self, limits: &Limits) -> Solver<Move> {
        let layout = self.clone();
        Solver::new(limits, |mut meter| async move {
            (layout.find_verdict(&mut meter).await, meter)
        })
    }

    /// Whether the layout is lost even if cards may come back from the foundations, as they may in
    /// `PySolFC`. `false` means only that this was not shown: the game with that move can be won, or the
    /// layout is not a classic one of up to 15 ranks and 14 piles.
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn refute_with_take_back(&self, limits: &Limits) -> Result<bool, Stop> {
        let Some(deal) = Deal::new(self) else {
            return Ok(false);
        };
        let ending = Products::new(&deal, TakeBack::Allowed).run(&mut Meter::new(limits))?;
        Ok(ending == Ending::Refuted)
    }

    pub(crate) fn solve_within(&self, meter: &mut Meter) -> Verdict<Move> {
        unbroken(self.find_verdict(meter))
    }

    async fn find_verdict(&self, meter: &mut Meter) -> Verdict<Move> {
        let outcome = match decide(self, meter).await {
            Ok(Ending::Won(line)) => Ok(Ending::Won(shorten::shorten(self, line, meter).await)),
            other => other,
        };
        Verdict::replayed(|| self.position(), outcome)
    }
}

async fn decide(layout: &Layout, meter: &mut Meter) -> Outcome<Move> {
    let table = Table::new(layout);
    if Relaxed::default().stuck_card(&table).is_some() {
        return Ok(Ending::Refuted);
    }
    let deal = Deal::new(layout);
    let entrants = match &deal {
        Some(deal) => layered::entrants(deal, meter.threads),
        None => entrants(&table, probes(&table, meter)),
    };
    race(&entrants, meter).await
}

/// One probe for each thread, as far as the memory goes. Each copies the layout, and takes an equal
/// share that must hold a whole win.
fn probes(table: &Table, meter: &Meter) -> usize {
    let shares = meter.memory / DepthFirst::least_useful_memory(table);
    let others = 1 + usize::from(timetable::applies(table));
    shares.saturating_sub(others).clamp(1, meter.threads)
}

/// The searches for a layout that the layered ones cannot take.
fn entrants(table: &Table, probes: usize) -> Vec<Entrant<'_, Move>> {
    let mut entrants = Vec::new();
    for seed in 0..probes as u64 {
        entrants.push(Entrant::new(PROBE_WEIGHT, move |meter| {
            Ok(DepthFirst::probing(table, meter.memory, seed))
        }));
    }
    entrants.push(Entrant::new(COMPLETE_WEIGHT, |meter| {
        Ok(DepthFirst::complete(table, meter.memory))
    }));
    if timetable::applies(table) {
        entrants.push(Entrant::new(SCHEDULE_WEIGHT, |meter| {
            Schedule::new(table, meter)
        }));
    }
    entrants
}

#[cfg(test)]
mod sharing {
    use super::*;

    #[test]
    fn threads_get_a_probe_only_if_its_copy_fits() {
        let table = Table::new(&Layout::deal(1).unwrap());
        let share = DepthFirst::least_useful_memory(&table);
        for (shares, expected) in [(0, 1), (5, 4), (1_000, 64)] {
            let limits = Limits::default().threads(64).memory(shares * share);
            assert_eq!(probes(&table, &Meter::new(&limits)), expected);
        }
    }
}
