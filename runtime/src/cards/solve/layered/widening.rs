//! Guided passes, each wider than the last while memory allows, and each with another taste.

use super::classic::Classic;
use super::deal::Deal;
use super::evaluate::{CACHE_BYTES, Evaluator};
use super::general::{General, score};
use super::pass::{Field, Pass};
use super::products::Products;
use super::weights::FITTED;
use crate::cards::moves::Move;
use crate::random::Random;
use crate::search::{Ending, Meter, Outcome, Search, Stop};

const FIRST_WIDTH: usize = 40;
/// Each pass is wider by this, and by a quarter. Many different passes win more deals than a few
/// wide ones.
const WIDENING: usize = 100;
/// How far each weight may stray from its fitted value after the first pass.
const STRAY: f32 = 0.4;
/// After the first pass, each card costs up to this much more or less to leave in the waste. Passes
/// that differ only in their weights tend to bury the same cards.
const BURDEN: f32 = 2.0;
/// About how many stored positions a unit of width takes, with its share of the trail.
const NODES_FOR_A_WIDTH: usize = 40;

/// What a pass expands.
#[derive(Clone, Copy)]
pub(in crate::cards::solve) enum Unit {
    /// Classic ones.
    Positions,
    Products,
    /// Positions under any rules.
    General,
}

pub(in crate::cards::solve) struct Widening<'a> {
    deal: &'a Deal,
    random: Random,
    /// Whether the next pass strays from the fitted weights.
    varied: bool,
    width: usize,
    /// A pass that the meter interrupted.
    unfinished: Option<Box<dyn Search<Move> + 'a>>,
    unit: Unit,
}

impl<'a> Widening<'a> {
    /// Each lane makes other passes. Only lane 0 starts with the fitted weights.
    pub fn new(deal: &'a Deal, unit: Unit, lane: usize) -> Self {
        Self {
            deal,
            random: Random::new(lane as u64),
            varied: lane > 0,
            width: FIRST_WIDTH,
            unfinished: None,
            unit,
        }
    }

    fn start_pass(&mut self) -> Box<dyn Search<Move> + 'a> {
        let (deal, width) = (self.deal, self.width);
        if let Unit::General = self.unit {
            let mut weights = score::fitted(deal.rules);
            let burdens = self.vary(&mut weights);
            return Box::new(Pass::new(General::new(deal, &weights, &burdens), width));
        }
        let mut weights = FITTED;
        let burdens = self.vary(&mut weights);
        let evaluator = Evaluator::new(deal, &weights, &burdens);
        match self.unit {
            Unit::Products => Box::new(Products::guided(deal, evaluator, width)),
            _ => Box::new(Pass::new(Classic { deal, evaluator }, width)),
        }
    }

    /// Lets the weights stray, and gives each card of the talon its burden.
    fn vary(&mut self, weights: &mut [f32]) -> Vec<f32> {
        let mut burdens = vec![0.0; self.deal.talon.len()];
        if std::mem::replace(&mut self.varied, true) {
            for weight in weights {
                *weight += STRAY * self.noise();
            }
            for burden in &mut burdens {
                *burden = BURDEN * self.noise();
            }
        }
        burdens
    }

    /// From -1 to 1.
    fn noise(&mut self) -> f32 {
        2.0 * self.random.fraction() - 1.0
    }
}

impl Search<Move> for Widening<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        let node_bytes = match self.unit {
            Unit::General => General::BYTES_FOR_A_NODE,
            _ => Classic::BYTES_FOR_A_NODE,
        };
        let nodes = meter.memory.saturating_sub(CACHE_BYTES) / node_bytes;
        let widest = nodes / NODES_FOR_A_WIDTH;
        if widest < FIRST_WIDTH {
            return Err(Stop::Memory);
        }
        loop {
            let mut pass = match self.unfinished.take() {
                Some(pass) => pass,
                None => self.start_pass(),
            };
            match pass.run(meter) {
                Ok(Ending::GaveUp) => {
                    self.width = (self.width + WIDENING + self.width / 4).min(widest);
                }
                Ok(ending) => return Ok(ending),
                Err(Stop::Memory) if self.width > FIRST_WIDTH => self.width /= 2,
                Err(stop) => {
                    self.unfinished = Some(pass);
                    return Err(stop);
                }
            }
        }
    }
}
