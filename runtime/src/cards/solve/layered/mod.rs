//! The searches for classic games of ordinary size.

mod classes;
mod code;
pub(super) mod deal;
mod evaluate;
pub(super) mod pass;
mod state;
mod step;
#[cfg(test)]
mod tests;
#[cfg(feature = "fit")]
pub mod training;
mod weights;
pub(super) mod widening;

use crate::cards::rules::Move;
use crate::search::Entrant;
use deal::Deal;
use pass::Pass;
use widening::Widening;

/// Up to this many cards, trying every position is often the quickest way.
const SMALL_GAME: usize = 64;
/// In a larger game, guided passes get this many steps for each one of the complete pass.
const GUIDED_WEIGHT: u64 = 12;

/// Guided passes for each thread, and one complete pass.
pub(super) fn entrants(deal: &Deal, threads: usize) -> Vec<Entrant<'_, Move>> {
    let is_small = deal.cards_in_play() <= SMALL_GAME;
    let weight = if is_small { 1 } else { GUIDED_WEIGHT };
    let mut entrants = Vec::new();
    for lane in 0..threads {
        entrants.push(Entrant::new(weight, move |_| Ok(Widening::new(deal, lane))));
    }
    entrants.push(Entrant::new(1, |_| Ok(Pass::complete(deal))));
    entrants
}
