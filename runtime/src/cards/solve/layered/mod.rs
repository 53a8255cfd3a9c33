//! The searches for classic games of ordinary size.

mod classes;
mod code;
pub(super) mod deal;
mod evaluate;
mod pass;
pub(super) mod products;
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

// Each search's share of its thread's steps. The two kinds of pass win different deals, so they
// get about the same time: a step over positions takes longer. Most losses need few steps.
const POSITIONS_WEIGHT: u64 = 3;
const PRODUCTS_WEIGHT: u64 = 4;
const COMPLETE_WEIGHT: u64 = 3;

/// Guided passes over products for each thread, the complete search, and passes over positions.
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
    entrants.push(Entrant::new(POSITIONS_WEIGHT, |_| {
        Ok(Widening::new(deal, Unit::Positions, 0))
    }));
    entrants
}
