//! Scores plans by playing on through orders of the unseen cards.
//!
//! A *trial* draws the first few cards of one order. After each it goes to the best rated table
//! that it finds, as a player must who cannot see the next card. The last rating is its result.
//! All plans get the same orders, so that luck favours none.

use super::explorer::{Explorer, best};
use super::network::chance;
use super::plan::Plan;
use super::seen::{Backdrop, Code, RANKS, Table};
use crate::random::Random;
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

const DRAWS_IN_A_TRIAL: usize = 3;
const TABLES_FOR_A_DRAW: usize = 40;

pub(super) struct Trials<'a, 'n> {
    explorer: &'a mut Explorer<'n>,
    backdrop: &'a Backdrop,
    /// Each order starts at another card of this list and wraps round, so no two start alike.
    shuffled: Vec<Code>,
    /// By a plan's table at the draw, the key of its target, and the index of an order.
    results: HashMap<(Table, u64, usize), f32, FixedState>,
}

/// The mean results of some plans.
pub(super) struct Scores {
    pub means: Vec<f32>,
    /// How many orders each was tried on. With none, a mean is the rating of the plan's target.
    pub orders: usize,
    pub stop: Option<Stop>,
}

impl<'a, 'n> Trials<'a, 'n> {
    /// The orders depend only on which cards are unseen.
    pub fn new(explorer: &'a mut Explorer<'n>, backdrop: &'a Backdrop) -> Self {
        let mut shuffled = Vec::new();
        for (suit, copies) in backdrop.unseen.iter().enumerate() {
            for rank in 1..=RANKS {
                for _ in 0..copies[usize::from(rank)] {
                    shuffled.push(Code::new(suit, rank));
                }
            }
        }
        // `Random::shuffle` would give other orders than the estimates were measured with.
        let mut random = Random::new(shuffled.len() as u64);
        for last in 1..shuffled.len() {
            shuffled.swap(last, random.below(last as u32 + 1) as usize);
        }
        Self {
            explorer,
            backdrop,
            shuffled,
            results: HashMap::default(),
        }
    }

    /// Tries every plan on one order after another, until the orders or the limits run out.
    pub fn score(&mut self, plans: &[Plan], orders: usize, meter: &mut Meter) -> Scores {
        let mut scores = Scores {
            means: plans
                .iter()
                .map(|plan| chance(plan.target.rating))
                .collect(),
            orders: 0,
            stop: None,
        };
        let mut sums = vec![0.0; plans.len()];
        for order in 0..orders.min(self.shuffled.len()) {
            for (sum, plan) in sums.iter_mut().zip(plans) {
                match self.result(plan, order, meter) {
                    Ok(result) => *sum += result,
                    Err(stop) => {
                        scores.stop = Some(stop);
                        return scores;
                    }
                }
            }
            scores.orders += 1;
            for (mean, sum) in scores.means.iter_mut().zip(&sums) {
                *mean = sum / scores.orders as f32;
            }
        }
        scores
    }

    fn result(&mut self, plan: &Plan, order: usize, meter: &mut Meter) -> Result<f32, Stop> {
        let key = (plan.at_draw, plan.target.key, order);
        if let Some(&result) = self.results.get(&key) {
            return Ok(result);
        }
        let mut backdrop = self.backdrop.clone();
        // The first search starts from the target too, and so need not find it again.
        let mut starts = vec![plan.at_draw, plan.target.table.sorted(&backdrop)];
        let mut result = 0.0;
        let cards = self.shuffled.len();
        for draw in 0..DRAWS_IN_A_TRIAL.min(cards) {
            backdrop.draw(&mut starts, self.shuffled[(order + draw) % cards]);
            let found = self.explorer.explore(&backdrop, &starts, TABLES_FOR_A_DRAW);
            meter.spend(found.len() as u64)?;
            let reached = best(found);
            result = chance(reached.rating);
            starts.clear();
            starts.push(reached.table);
        }
        self.results.insert(key, result);
        Ok(result)
    }
}
