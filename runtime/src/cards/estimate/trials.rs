//! Scores tables by playing on through orders of the unseen cards.
//!
//! A *trial* draws the first few cards of one order. After each it goes to the best rated table
//! that it finds, as a player must who cannot see the next card. The last rating is its result.
//! All tables get the same orders, so that luck favours none.

use super::explorer::{Explorer, Found, best};
use super::network::chance;
use super::table::{Backdrop, Code, RANKS};
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

const ORDERS: usize = 64;
const DRAWS_IN_A_TRIAL: usize = 2;
const TABLES_FOR_A_DRAW: usize = 20;

pub(super) struct Trials<'a> {
    pub explorer: Explorer<'a>,
    backdrop: &'a Backdrop,
    /// Each order starts at another card of this list, and wraps round. So every unseen card comes
    /// first about equally often.
    shuffled: Vec<Code>,
    /// By the key of a table and the index of an order.
    results: HashMap<(u64, usize), f32, FixedState>,
}

/// The mean results of some tables.
pub(super) struct Scores {
    pub means: Vec<f32>,
    /// How many orders each was tried on. With none, a mean is the table's own rating.
    pub orders: usize,
    pub stop: Option<Stop>,
}

impl<'a> Trials<'a> {
    /// The orders depend only on which cards are unseen.
    pub fn new(explorer: Explorer<'a>, backdrop: &'a Backdrop) -> Self {
        let mut shuffled = Vec::new();
        for (suit, copies) in backdrop.unseen.iter().enumerate() {
            for rank in 1..=RANKS {
                for _ in 0..copies[usize::from(rank)] {
                    shuffled.push(Code::new(suit, rank));
                }
            }
        }
        // `Rng::shuffle` draws a `usize`, which would give other orders on a 32-bit machine.
        let mut random = fastrand::Rng::with_seed(shuffled.len() as u64);
        for last in 1..shuffled.len() {
            shuffled.swap(last, random.u32(..=last as u32) as usize);
        }
        Self {
            explorer,
            backdrop,
            shuffled,
            results: HashMap::default(),
        }
    }

    /// Tries every table on one order after another, until the orders or the limits run out.
    pub fn score(&mut self, tables: &[Found], meter: &mut Meter) -> Scores {
        let mut scores = Scores {
            means: tables.iter().map(|found| chance(found.rating)).collect(),
            orders: 0,
            stop: None,
        };
        let mut sums = vec![0.0; tables.len()];
        for order in 0..ORDERS.min(self.shuffled.len()) {
            for (sum, found) in sums.iter_mut().zip(tables) {
                match self.result(found, order, meter) {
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

    fn result(&mut self, start: &Found, order: usize, meter: &mut Meter) -> Result<f32, Stop> {
        if let Some(&result) = self.results.get(&(start.key, order)) {
            return Ok(result);
        }
        let mut backdrop = self.backdrop.clone();
        let mut reached = *start;
        let cards = self.shuffled.len();
        for draw in 0..DRAWS_IN_A_TRIAL.min(cards) {
            let mut table = reached.table.sorted(&backdrop);
            backdrop.draw(&mut table, self.shuffled[(order + draw) % cards]);
            let found = self
                .explorer
                .explore(&backdrop, &[table], TABLES_FOR_A_DRAW);
            meter.spend(found.len() as u64)?;
            reached = best(found);
        }
        let result = chance(reached.rating);
        self.results.insert((start.key, order), result);
        Ok(result)
    }
}
