//! How promising a position is, under any rules. No verdict depends on it.

use super::depth::Depth;
use super::pile::Pile;
use super::position::Position;
use crate::cards::rules::{Build, Rules, Runs};
use crate::cards::solve::layered::classes::strain_class;
use crate::cards::solve::layered::code::Code;
use crate::cards::solve::layered::deal::Deal;
use crate::random::scramble;

/// What each weight is for. A *low* card counts from 1 for an ace down to 0 for the highest rank.
#[derive(Clone, Copy)]
enum Term {
    /// Each card on a suit's higher foundation, and on its lower one.
    HigherHome,
    LowerHome,
    /// Each rank by which a foundation is ahead of the lowest.
    Ahead,
    FirstSpace,
    SecondSpace,
    FurtherSpace,
    /// A run that lies on a dealt card which it does not build on.
    Unbuilt,
    /// A dealt card under such a run, by how low it is, and for each lower card under it.
    LowAndBuried,
    OverALowerCard,
    /// Each card that is built on a run which lies so.
    OnUnbuilt,
    /// A run on the bare table, by how low its bottom card is.
    LowBottom,
    /// A pile, by how low its top card is.
    LowTop,
    /// Each rank that some pile shows.
    ShownRank,
    /// Each card that is built on one of another suit.
    SuitChange,
    /// Each card in the waste; by how low it is; and by how far it is above the lowest under it.
    InWaste,
    LowInWaste,
    AboveTheLowest,
    /// A card in the waste that could take the one under it.
    OverItsChild,
    /// The second copy of a card in the waste, and each earlier card of its rank.
    TwinInWaste,
    RankInWaste,
    /// Each depth of the waste, by a quarter of its strain, and by a tenth of the strain squared.
    Strain,
    StrainSquared,
    /// How much the waste counts while a redeal is left, in quarters.
    BeforeARedeal,
    Crowding,
}

pub type Weights = [f32; Term::Crowding as usize + 1];

/// The weights for such rules. `runtime/examples/fit.rs` writes these files.
#[allow(clippy::approx_constant, reason = "a fitted weight may be any number")]
pub(in crate::cards::solve::layered) fn fitted(rules: Rules) -> Weights {
    match (rules.build, rules.runs) {
        (Build::SameSuit, Runs::None) => include!("weights/single_by_suit.txt"),
        (Build::SameSuit, _) => include!("weights/runs_by_suit.txt"),
        (_, Runs::None) => include!("weights/single.txt"),
        _ => include!("weights/runs.txt"),
    }
}

/// A score is a whole number of these parts of a weight.
const SCALE: f32 = 64.0;
/// The scores of so many wastes are kept.
const KEPT_WASTES: usize = 256;

pub(super) struct Scorer<'a> {
    deal: &'a Deal,
    weights: Weights,
    burdens: Vec<f32>,
    /// For each dealt card, what it and all under it cost while a run lies on it.
    buried: Vec<f32>,
    /// By rank.
    lowness: [f32; 17],
    waste_share: f32,
    wastes: Vec<(u128, f32)>,
}

impl<'a> Scorer<'a> {
    pub fn new(deal: &'a Deal, dealt: &[Pile], weights: &Weights, burdens: &[f32]) -> Self {
        let ranks = f32::from(deal.ranks);
        let mut scorer = Self {
            deal,
            weights: *weights,
            burdens: burdens.to_vec(),
            buried: vec![0.0],
            lowness: std::array::from_fn(|rank| (ranks - rank as f32) / ranks),
            waste_share: 1.0,
            wastes: vec![(0, 0.0); KEPT_WASTES],
        };
        for cards in &deal.piles {
            let mut cost = 0.0;
            for (height, card) in cards.iter().enumerate() {
                let lower = cards[..height]
                    .iter()
                    .filter(|under| under.rank() < card.rank());
                cost += scorer.weight(Term::LowAndBuried) * scorer.low(card.rank())
                    + scorer.weight(Term::OverALowerCard) * lower.count() as f32;
                if dealt[scorer.buried.len()].length() == 1 {
                    cost += scorer.weight(Term::Unbuilt);
                }
                scorer.buried.push(cost);
            }
        }
        scorer
    }

    #[inline]
    fn weight(&self, term: Term) -> f32 {
        self.weights[term as usize]
    }

    #[inline]
    fn low(&self, rank: u8) -> f32 {
        self.lowness[usize::from(rank)]
    }

    pub fn crowding(&self) -> i32 {
        (SCALE * self.weight(Term::Crowding).max(0.0)) as i32
    }

    pub fn start_layer(&mut self, has_a_redeal: bool) {
        self.waste_share = if has_a_redeal {
            self.weight(Term::BeforeARedeal) / 4.0
        } else {
            1.0
        };
    }

    pub fn score(&mut self, state: &Position) -> i32 {
        // After a redeal, the stock differs between positions too.
        let unplayed = if state.redeals > 0 {
            state.talon
        } else {
            state.waste()
        };
        let waste = self.waste_share * self.of_waste(unplayed);
        (SCALE * (self.of_home(state) + self.of_piles(state) + waste)) as i32
    }

    fn of_home(&self, state: &Position) -> f32 {
        let (mut higher, mut lower, mut lowest) = (0, 0, u8::MAX);
        for [first, second] in state.home {
            higher += first;
            lower += second;
            lowest = lowest.min(second);
        }
        self.weight(Term::HigherHome) * f32::from(higher)
            + self.weight(Term::LowerHome) * f32::from(lower)
            + self.weight(Term::Ahead) * f32::from(higher + lower - 8 * lowest)
    }

    fn of_piles(&self, state: &Position) -> f32 {
        let (mut score, mut spaces, mut ranks, mut changes) = (0.0, 0_u8, 0_u16, 0);
        for &pile in &state.piles[..self.deal.piles.len()] {
            if pile == Pile::EMPTY {
                spaces += 1;
                continue;
            }
            let built = pile.length() - 1;
            score += self.weight(Term::LowTop) * self.low(pile.rank());
            score += match pile.under() {
                0 => self.weight(Term::LowBottom) * self.low(pile.rank() + built),
                under => self.buried[under] + self.weight(Term::OnUnbuilt) * f32::from(built),
            };
            ranks |= 1 << pile.rank();
            let differences = (pile.suits() ^ pile.suits() >> 2) & ((1 << (2 * built)) - 1);
            changes += ((differences | differences >> 1) & 0x5555_5555).count_ones();
        }
        score
            + self.weight(Term::ShownRank) * ranks.count_ones() as f32
            + self.weight(Term::SuitChange) * changes as f32
            + self.weight(Term::FirstSpace) * f32::from(spaces >= 1)
            + self.weight(Term::SecondSpace) * f32::from(spaces >= 2)
            + self.weight(Term::FurtherSpace) * f32::from(spaces.saturating_sub(2))
    }

    fn of_waste(&mut self, waste: u128) -> f32 {
        let slot = scramble(waste as u64 ^ (waste >> 64) as u64) as u8 as usize;
        if self.wastes[slot].0 == waste {
            return self.wastes[slot].1;
        }
        let (mut score, mut left) = (0.0, waste);
        let (mut under, mut lowest, mut seen, mut of_rank) =
            (Code::NONE, u8::MAX, 0_u64, [0_u8; 16]);
        let mut depth = Depth::empty(self.deal);
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            left &= left - 1;
            let card = self.deal.talon[index];
            let takes_it =
                under != Code::NONE && self.deal.rules.build.allows(under.card(), card.card());
            depth.bury(card);
            let strain = strain_class(depth.piles_needed(), self.deal.piles.len()) as f32;
            score += self.burdens[index]
                + self.weight(Term::Strain) * strain / 4.0
                + self.weight(Term::StrainSquared) * strain * strain / 10.0
                + self.weight(Term::InWaste)
                + self.weight(Term::LowInWaste) * self.low(card.rank())
                + self.weight(Term::AboveTheLowest) * f32::from(card.rank().saturating_sub(lowest))
                    / f32::from(self.deal.ranks)
                + self.weight(Term::OverItsChild) * f32::from(takes_it)
                + self.weight(Term::TwinInWaste) * f32::from(seen >> card.index() & 1 == 1)
                + self.weight(Term::RankInWaste) * f32::from(of_rank[usize::from(card.rank())]);
            of_rank[usize::from(card.rank())] += 1;
            seen |= 1 << card.index();
            (under, lowest) = (card, lowest.min(card.rank()));
        }
        self.wastes[slot] = (waste, score);
        score
    }
}
