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
const PRODUCTS_WEIGHT: u64 = 2;
const COMPLETE_WEIGHT: u64 = 4;
const TAKE_BACK_WEIGHT: u64 = 12;
/// Passes over positions win easy deals soonest, and so get these steps before the others start.
const POSITIONS_HEAD_START: u64 = 250_000;
/// With up to this many cards, the complete search is often the quickest, and must not wait.
const SMALL_GAME: usize = 64;
/// A pass that lacks memory only gets narrower, but the complete search ends.
const COMPLETE_MEMORY_PARTS: usize = 4;

/// Guided passes under any rules, for each thread.
pub(super) fn general_entrants(deal: &Deal, threads: usize) -> Vec<Entrant<'_, Move>> {
    let passes = |lane| {
        Entrant::new(POSITIONS_WEIGHT, move |_| {
            Ok(Widening::new(deal, Unit::General, lane))
        })
    };
    (0..threads).map(passes).collect()
}

/// For a game that can be searched suit by suit: the complete search, and guided passes over
/// positions and over products.
pub(super) fn entrants(deal: &Deal, threads: usize) -> Vec<Entrant<'_, Move>> {
    let complete = |weight| {
        Entrant::new(weight, |_| Ok(Products::new(deal))).with_memory_parts(COMPLETE_MEMORY_PARTS)
    };
    if deal.rules.take_back {
        // It is lost without that move, so most likely it is lost with it.
        let mut entrants = general_entrants(deal, threads);
        entrants.insert(0, complete(TAKE_BACK_WEIGHT));
        return entrants;
    }
    let passes =
        |weight, unit, lane| Entrant::new(weight, move |_| Ok(Widening::new(deal, unit, lane)));
    let is_small = deal.cards_in_play() <= SMALL_GAME;
    let head_start = if is_small { 0 } else { POSITIONS_HEAD_START };
    // Entrants are dealt to the threads in turn, so the complete search has a second one to itself.
    let mut entrants = vec![
        passes(POSITIONS_WEIGHT, Unit::Positions, 0).with_head_start(head_start),
        complete(COMPLETE_WEIGHT),
    ];
    for lane in 0..threads.max(2) - 1 {
        entrants.push(passes(PRODUCTS_WEIGHT, Unit::Products, lane));
    }
    entrants
}
