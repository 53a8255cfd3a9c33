//! The searches for games of ordinary size.

mod classes;
mod classic;
mod code;
pub(super) mod deal;
mod evaluate;
mod general;
mod pass;
pub(in crate::cards) mod products;
mod state;
mod step;
#[cfg(test)]
mod tests;
#[cfg(feature = "fit")]
pub mod training;
mod weights;
pub(super) mod widening;

use crate::cards::moves::Move;
use crate::search::Entrant;
use deal::Deal;
use products::Products;
use widening::{Unit, Widening};

// Each search's share of its thread's steps. The two kinds of pass win different deals.
const POSITIONS_WEIGHT: u64 = 1;
const PRODUCTS_WEIGHT: u64 = 4;
const COMPLETE_WEIGHT: u64 = 4;
const TAKE_BACK_WEIGHT: u64 = 12;
/// Passes over positions win easy deals soonest. Without this head start, fewer of deals 1 to 200 are
/// won, both in two seconds and within the macros' default budget.
const POSITIONS_HEAD_START: u64 = 1_850_000;
/// With up to this many cards, the complete search is often the quickest, and must not wait.
const SMALL_GAME: usize = 64;

/// Guided passes under any rules, for each thread.
pub(super) fn general_entrants(deal: &Deal, threads: usize) -> Vec<Entrant<'_, Move>> {
    let passes = |lane| {
        Entrant::new(POSITIONS_WEIGHT, move |_| {
            Ok(Widening::new(deal, Unit::General, lane))
        })
    };
    (0..threads).map(passes).collect()
}

/// For a game that can be searched suit by suit: guided passes over positions, such passes over products for each thread, and the complete search.
pub(super) fn entrants(deal: &Deal, threads: usize) -> Vec<Entrant<'_, Move>> {
    let complete = |weight| Entrant::new(weight, |_| Ok(Products::new(deal)));
    if deal.rules.take_back {
        // It is lost without that move, so most likely it is lost with it.
        let mut entrants = general_entrants(deal, threads);
        entrants.insert(0, complete(TAKE_BACK_WEIGHT));
        return entrants;
    }
    let mut entrants = Vec::new();
    for lane in 0..threads {
        entrants.push(Entrant::new(PRODUCTS_WEIGHT, move |_| {
            Ok(Widening::new(deal, Unit::Products, lane))
        }));
    }
    entrants.push(complete(COMPLETE_WEIGHT));
    let positions = Entrant::new(POSITIONS_WEIGHT, |_| {
        Ok(Widening::new(deal, Unit::Positions, 0))
    });
    let is_small = deal.cards_in_play() <= SMALL_GAME;
    entrants.insert(
        0,
        positions.with_head_start(if is_small { 0 } else { POSITIONS_HEAD_START }),
    );
    entrants
}
