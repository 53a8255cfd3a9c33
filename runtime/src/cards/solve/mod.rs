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
#[cfg(test)]
mod settings_tests;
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
use super::moves::{Move, Place};
use crate::play::game::Game;
use crate::search::{
    Ending, Entrant, Limits, Meter, Outcome, Solver, Stop, Verdict, race, unbroken,
};
use depth_first::DepthFirst;
use layered::deal::Deal;
use relaxed::Relaxed;
use schedule::Schedule;
use undoable::Table;

// Each search's share of its thread's steps.
const PROBE_WEIGHT: u64 = 2;
const COMPLETE_WEIGHT: u64 = 1;
const SCHEDULE_WEIGHT: u64 = 6;
const GUIDED_STEPS_FOR_A_COMPLETE_ONE: u64 = 16;

impl Layout {
    /// Decides whether the layout can be won, with every card known. A full deal may outlast any limit, so give one.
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

    pub(crate) fn solve_within(&self, meter: &mut Meter) -> Verdict<Move> {
        unbroken(self.find_verdict(meter))
    }

    async fn find_verdict(&self, meter: &mut Meter) -> Verdict<Move> {
        let outcome = match decide(self, meter).await {
            Ok(Ending::Won(line)) => {
                // Under the layout's own rules there could be more moves to try, and few would help.
                let takes_back = line.iter().any(|step| matches!(step.from, Place::Home(_)));
                let line = shorten::shorten(&self.with_take_back(takes_back), line, meter).await;
                Ok(Ending::Won(self.position().in_playing_order(line)))
            }
            other => other,
        };
        Verdict::replayed(|| self.position(), outcome)
    }
}

/// Few wins need a card back, and all searches are quicker without that move. So it is tried last.
async fn decide(layout: &Layout, meter: &mut Meter) -> Outcome<Move> {
    let outcome = search(&layout.with_take_back(false), meter).await;
    if outcome != Ok(Ending::Refuted) || !layout.rules().take_back {
        return outcome;
    }
    match search(layout, meter).await {
        Err(Stop::Timeout | Stop::Steps | Stop::Memory) => Err(Stop::LostWithoutTakeBack),
        outcome => outcome,
    }
}

async fn search(layout: &Layout, meter: &mut Meter) -> Outcome<Move> {
    let table = Table::new(layout);
    if Relaxed::default().stuck_card(&table).is_some() {
        return Ok(Ending::Refuted);
    }
    let deal = Deal::new(layout);
    let entrants = match &deal {
        Some(deal) if deal.is_by_suit() => layered::entrants(deal, meter.threads),
        Some(deal) => {
            let mut entrants = layered::general_entrants(deal, meter.threads);
            entrants.push(complete(&table).with_one_step_for(GUIDED_STEPS_FOR_A_COMPLETE_ONE));
            entrants
        }
        None => entrants(&table, probes(&table, meter)),
    };
    race(&entrants, meter).await
}

fn complete(table: &Table) -> Entrant<'_, Move> {
    Entrant::new(COMPLETE_WEIGHT, |meter| {
        Ok(DepthFirst::complete(table, meter.memory))
    })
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
    entrants.push(complete(table));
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
