//! The search for classic games of ordinary size.

mod evaluate;
mod pass;
mod state;
#[cfg(feature = "fit")]
pub mod training;
mod weights;

use crate::cards::{Layout, Move};
use crate::search::{Ending, Entrant, Meter, Outcome, Search, Stop};
use evaluate::Evaluator;
use pass::{BYTES_FOR_A_NODE, End, Pass};

const FIRST_WIDTH: usize = 40;
/// Each pass is wider by the first number, and by one part in the second. Many different passes win
/// more deals than a few wide ones.
const WIDENING: (usize, usize) = (100, 4);
/// How far each weight may stray from its fitted value after the first pass.
const STRAY: f32 = 0.4;
/// After the first pass, each card costs up to this much more or less to leave in the waste. Passes
/// that differ only in their weights tend to bury the same cards.
const BURDEN: f32 = 2.0;
/// About how many stored positions a unit of width takes, with its share of the trail.
const NODES_FOR_A_WIDTH: usize = 40;
/// Up to this many cards, trying every position is often the quickest way.
const SMALL_GAME: usize = 64;

pub(super) struct Deal(state::Deal);

impl Deal {
    /// `None` unless the layout is classic and small enough to pack.
    pub fn new(layout: &Layout) -> Option<Self> {
        state::Deal::new(layout).map(Self)
    }

    pub fn complete(&self) -> impl Search<Move> {
        Complete(Pass::complete(&self.0))
    }

    pub fn widening(&self, lane: usize) -> impl Search<Move> {
        Widening {
            deal: &self.0,
            random: fastrand::Rng::with_seed(lane as u64),
            varied: lane > 0,
            width: FIRST_WIDTH,
            pass: None,
        }
    }

    pub fn entrants(&self, threads: usize) -> Vec<Entrant<'_, Move>> {
        let cards = self.0.talon.len() + self.0.piles.iter().map(Vec::len).sum::<usize>();
        let weight = if cards <= SMALL_GAME { 1 } else { 12 };
        let widening = |lane| Entrant::new(weight, move |_| Ok(self.widening(lane)));
        (0..threads)
            .map(widening)
            .chain([Entrant::new(1, |_| Ok(self.complete()))])
            .collect()
    }
}

struct Complete<'a>(Pass<'a>);

impl Search<Move> for Complete<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        Ok(match self.0.run(meter)? {
            End::Won(line) => Ending::Won(line),
            End::Exhausted => Ending::Refuted,
            End::CutShort => Ending::GaveUp,
        })
    }
}

/// Guided passes, each wider than the last while memory allows, and each with another taste.
struct Widening<'a> {
    deal: &'a state::Deal,
    random: fastrand::Rng,
    /// Whether the next pass strays from the fitted weights.
    varied: bool,
    width: usize,
    pass: Option<Pass<'a>>,
}

impl Search<Move> for Widening<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        let widest = meter.memory.saturating_sub(evaluate::CACHE_BYTES)
            / BYTES_FOR_A_NODE
            / NODES_FOR_A_WIDTH;
        if widest < FIRST_WIDTH {
            return Err(Stop::Memory);
        }
        loop {
            let start = || {
                let mut noise = || {
                    if self.varied {
                        2.0 * self.random.f32() - 1.0
                    } else {
                        0.0
                    }
                };
                let terms = weights::FITTED.map(|weight| weight + STRAY * noise());
                Pass::guided(
                    self.deal,
                    Evaluator::new(self.deal, &terms, || BURDEN * noise()),
                    self.width,
                )
            };
            match self.pass.get_or_insert_with(start).run(meter) {
                Ok(End::Won(line)) => return Ok(Ending::Won(line)),
                Ok(End::Exhausted) => return Ok(Ending::Refuted),
                Ok(End::CutShort) => {
                    self.width = (self.width + WIDENING.0 + self.width / WIDENING.1).min(widest)
                }
                Err(Stop::Memory) if self.width > FIRST_WIDTH => self.width /= 2,
                Err(stop) => return Err(stop),
            }
            (self.pass, self.varied) = (None, true);
        }
    }
}
