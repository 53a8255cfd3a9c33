//! Picks products when there are too many to try them all.
//!
//! A product is judged by one of its positions, the *sample*: each suit's state with the fewest cards
//! in the waste and the most at home. The sample gets the fitted score of the guided passes. Its
//! other positions come along for nothing, and one of them may be what a later draw needs.

use super::hub::{Hub, SUITS};
use super::sets::{LocalId, SetId};
use super::suit::SuitSpace;
use super::trace::ProductId;
use crate::cards::solve::layered::code::{CardSet, Code};
use crate::cards::solve::layered::deal::{Deal, MAX_PILES};
use crate::cards::solve::layered::evaluate::Evaluator;
use crate::cards::solve::layered::state::{Pile, State};
use foldhash::fast::FixedState;
use hashbrown::HashMap;
use std::collections::BinaryHeap;

/// The last layer has the whole end game to play.
const LAST_LAYER_WIDENING: usize = 8;

/// To a sample, a card out of the waste is worth so many at home.
const WASTE_PENALTY: i32 = 2;

/// A product that waits to be expanded. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Open {
    score: i32,
    pub product: ProductId,
    pub station: u32,
    /// How many charges for crowding the score includes.
    charges: u32,
}

pub(super) struct Guide<'a> {
    deal: &'a Deal,
    evaluator: Evaluator<'a>,
    width: usize,
    /// How many more products this layer may expand.
    left: usize,
    open: BinaryHeap<Open>,
    /// How many of this layer's expanded products are of each family: their dealt cards and height.
    families: HashMap<([u8; MAX_PILES], u8), u32, FixedState>,
    /// For each suit and set, the state that stands for it, once it is known.
    samples: [Vec<Option<LocalId>>; SUITS],
}

impl<'a> Guide<'a> {
    pub fn new(deal: &'a Deal, evaluator: Evaluator<'a>, width: usize) -> Self {
        let mut guide = Self {
            deal,
            evaluator,
            width,
            left: 0,
            open: BinaryHeap::new(),
            families: HashMap::default(),
            samples: Default::default(),
        };
        guide.start_layer(deal.drawn);
        guide
    }

    pub fn start_layer(&mut self, drawn: u8) {
        self.evaluator.start_layer(drawn);
        self.open.clear();
        self.families.clear();
        self.left = self.width;
        if usize::from(drawn) == self.deal.talon.len() {
            self.left *= LAST_LAYER_WIDENING;
        }
    }

    pub fn offer(
        &mut self,
        product: ProductId,
        station: u32,
        hub: &Hub,
        sets: &[SetId; SUITS],
        suits: &[SuitSpace; SUITS],
    ) {
        let sample = self.sample(hub, sets, suits);
        let score = self.evaluator.score(&sample);
        self.open.push(Open {
            score,
            product,
            station,
            charges: 0,
        });
    }

    /// The best product that waits, while the layer may expand more.
    pub fn best(&mut self) -> Option<Open> {
        if self.left == 0 {
            None
        } else {
            self.open.pop()
        }
    }

    /// Gives the product its turn, or else puts it back with a charge for each doubling of its
    /// family. Without that charge, rearrangements of one good position fill the layer.
    pub fn admits(&mut self, mut open: Open, hub: &Hub) -> bool {
        let expanded = self.families.entry((hub.dealt, hub.height)).or_default();
        let charges = (*expanded + 1).ilog2();
        if charges == open.charges {
            *expanded += 1;
            self.left -= 1;
            return true;
        }
        open.score -= self.evaluator.crowding() * (charges - open.charges).cast_signed();
        open.charges = charges;
        self.open.push(open);
        false
    }

    fn sample(&mut self, hub: &Hub, sets: &[SetId; SUITS], suits: &[SuitSpace; SUITS]) -> State {
        let mut state = State::EMPTY;
        state.drawn = hub.drawn;
        let locals: [_; SUITS] =
            std::array::from_fn(|suit| self.stand_in(suit, sets[suit], &suits[suit]));
        let locals: [_; SUITS] = std::array::from_fn(|suit| suits[suit].local(locals[suit]));
        for (pile, cards) in self.deal.piles.iter().enumerate() {
            let dealt = usize::from(hub.dealt[pile]);
            if let Some(card) = cards[..dealt].last() {
                let covers = locals[card.suit()].covers.get(pile as u8);
                state.piles[pile] = Pile::new(dealt, covers, Code(card.0 - covers));
            }
        }
        let mut waste = 0;
        let mut space = 0;
        for (suit, local) in locals.iter().enumerate() {
            let code = |rank| Code::of(suit, rank);
            for run in &local.runs[..usize::from(hub.filled[suit])] {
                while !state.piles[space].is_empty() {
                    space += 1;
                }
                state.piles[space] = Pile::new(0, run.length(), code(run.top()));
            }
            for (home, rank) in state.home.iter_mut().zip(local.home) {
                *home = home
                    .union(CardSet::below(code(rank)))
                    .union(CardSet::only(code(rank)));
            }
            waste |= suits[suit].talon_bits(local);
        }
        state.set_waste(waste);
        state
    }

    fn stand_in(&mut self, suit: usize, set: SetId, space: &SuitSpace) -> LocalId {
        let known = &mut self.samples[suit];
        if known.len() <= set.0 as usize {
            known.resize(set.0 as usize + 1, None);
        }
        *known[set.0 as usize].get_or_insert_with(|| {
            let merit = |&&id: &&LocalId| {
                let local = space.local(id);
                i32::from(local.home[0] + local.home[1])
                    - WASTE_PENALTY * local.waste.count_ones().cast_signed()
            };
            *space
                .sets
                .members(set)
                .iter()
                .max_by_key(merit)
                .expect("no set of a product is empty")
        })
    }
}
