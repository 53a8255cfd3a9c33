//! The searches for classic games of ordinary size.

mod classes;
mod code;
pub(super) mod deal;
mod evaluate;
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

use crate::cards::rules::Move;
use crate::search::Entrant;
use deal::Deal;
use products::{Products, TakeBack};
use widening::{Unit, Widening};

// Each search's share of its thread's steps. The two kinds of pass win different deals.
const POSITIONS_WEIGHT: u64 = 1;
const PRODUCTS_WEIGHT: u64 = 4;
const COMPLETE_WEIGHT: u64 = 4;
/// Passes over positions win easy deals soonest. Without this head start, fewer of deals 1 to 200 are
/// won, both in two seconds and within the macros' default budget.
const POSITIONS_HEAD_START: u64 = 1_850_000;
/// With up to this many cards, the complete search is often the quickest, and must not wait.
const SMALL_GAME: usize = 64;

/// Guided passes over positions, such passes over products for each thread, and the complete search.
pub(super) fn entrants(deal: &Deal, threads: usize) -> Vec<Entrant<'_, Move>> {
    let mut entrants = Vec::new();
    for lane in 0..threads {
        entrants.push(Entrant::new(PRODUCTS_WEIGHT, move |_| {
            Ok(Widening::new(deal, Unit::Products, lane))
        }));
    }
    entrants.push(Entrant::new(COMPLETE_WEIGHT, |_| {
        Ok(Products::new(deal, TakeBack::Forbidden))
    }));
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
