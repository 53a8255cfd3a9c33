//! Any settings as a field for a pass.

mod depth;
mod pile;
mod position;
pub(super) mod score;

use super::code::Code;
use super::deal::{Deal, MAX_PILES};
use super::pass::Field;
use super::step::{Spot, Step};
use crate::cards::card::Suit;
use crate::cards::rules::{Build, Runs};
use pile::Pile;
use position::Position;
use score::{Scorer, Weights};

pub(super) struct General<'a> {
    deal: &'a Deal,
    /// The pile that ends in each dealt card, after the empty one.
    dealt: Vec<Pile>,
    start: Position,
    /// For each suit, a bit for each suit that it builds on.
    parents: [u8; 4],
    scorer: Scorer<'a>,
}

impl<'a> General<'a> {
    pub fn new(deal: &'a Deal, weights: &Weights, burdens: &[f32]) -> Self {
        let build = deal.rules.build;
        let mut dealt = vec![Pile::EMPTY];
        let mut piles = [Pile::EMPTY; MAX_PILES];
        for (pile, cards) in piles.iter_mut().zip(&deal.piles) {
            for &card in cards {
                *pile = pile.dealt(card, dealt.len() - 1, build);
                dealt.push(*pile);
            }
        }
        let mut parents = [0; 4];
        for (bits, suit) in parents.iter_mut().zip(Suit::ALL) {
            for other in Suit::ALL {
                *bits |= u8::from(build.joins(suit, other)) << other as u8;
            }
        }
        let start = Position {
            piles,
            talon: (1 << deal.talon.len()) - 1,
            home: std::array::from_fn(|suit| deal.home.map(|home| home.top_rank(suit))),
            next: deal.drawn,
            redeals: 0,
        };
        let scorer = Scorer::new(deal, &dealt, weights, burdens);
        Self {
            deal,
            dealt,
            start,
            parents,
            scorer,
        }
    }

    #[inline]
    fn waste_top(&self, state: &Position) -> Option<Code> {
        Some(self.deal.talon[state.waste().checked_ilog2()? as usize])
    }

    /// For each suit, the highest rank that is safe at home. `Table::is_safe` has the argument.
    #[inline]
    fn safe_ranks(&self, state: &Position) -> [u8; 4] {
        let own = state.home.map(|[_, lower]| lower + 1);
        match self.deal.rules.build {
            Build::SameSuit => own,
            _ => [own[0].min(own[1]).min(own[2]).min(own[3]); 4],
        }
    }

    /// How many of the pile's cards may move as one.
    #[inline]
    fn movable(&self, pile: Pile) -> u8 {
        match self.deal.rules.runs {
            Runs::None => pile.length().min(1),
            Runs::Built => pile.length(),
            Runs::SameSuit => pile.length_in_suit(),
        }
    }

    fn has_a_redeal(&self, state: &Position) -> bool {
        u32::from(state.redeals) + 1 < self.deal.rules.passes
    }

    /// The talon's first card from this one on that is still there, or its end.
    fn next_from(&self, state: &Position, from: u8) -> u8 {
        (u32::from(from) + (state.talon >> from).trailing_zeros()).min(self.deal.talon.len() as u32)
            as u8
    }
}

impl Field for General<'_> {
    type State = Position;
    type Family = u64;
    const BYTES_FOR_A_NODE: usize = 400;

    fn start(&self) -> Position {
        self.start
    }

    fn is_won(&self, state: &Position) -> bool {
        state.home == [[self.deal.ranks; 2]; 4]
    }

    /// Of the spaces only the first is offered, and never to a whole pile. No safe card comes back.
    fn list_steps(&self, state: &Position, steps: &mut Vec<Step>) {
        let rules = self.deal.rules;
        if usize::from(state.next) < self.deal.talon.len() {
            steps.push(Step::DRAW);
        } else if state.talon != 0 && self.has_a_redeal(state) {
            steps.push(Step::REDEAL);
        }
        let piles = &state.piles[..self.deal.piles.len()];
        // For each rank, a bit for each pile that shows it. A space shows rank 0.
        let mut showing = [0_u16; 17];
        for (index, pile) in piles.iter().enumerate() {
            showing[usize::from(pile.rank())] |= 1 << index;
        }
        let mut offer = |from, cards, card: Code, is_a_whole_pile: bool| {
            let mut onto = |to| steps.push(Step { from, to, cards });
            let mut targets = showing[usize::from(card.rank()) + 1];
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                if self.parents[card.suit()] >> piles[to].card(0).suit() & 1 == 1 {
                    onto(Spot::pile(to));
                }
            }
            if showing[0] != 0 && !is_a_whole_pile {
                onto(Spot::pile(showing[0].trailing_zeros() as usize));
            }
            if from != Spot::HOME
                && cards == 1
                && state.home[card.suit()].contains(&(card.rank() - 1))
            {
                onto(Spot::HOME);
            }
        };
        for (index, &pile) in piles.iter().enumerate() {
            for cards in 1..=self.movable(pile) {
                let is_whole = cards == pile.length() && pile.under() == 0;
                offer(Spot::pile(index), cards, pile.card(cards - 1), is_whole);
            }
        }
        if let Some(card) = self.waste_top(state) {
            offer(Spot::WASTE, 1, card, false);
        }
        if rules.take_back {
            for (suit, safe) in self.safe_ranks(state).into_iter().enumerate() {
                let [higher, lower] = state.home[suit];
                for rank in [higher, if lower < higher { lower } else { 0 }] {
                    if rank > safe {
                        offer(
                            Spot::HOME,
                            Code::of(suit, rank).0,
                            Code::of(suit, rank),
                            false,
                        );
                    }
                }
            }
        }
    }

    #[inline]
    fn safe_step(&self, state: &Position) -> Option<Step> {
        let safe = self.safe_ranks(state);
        let is_safe = |card: Code| card.rank() == safe[card.suit()];
        if let Some(index) = state.piles.iter().position(|pile| is_safe(pile.card(0))) {
            return Some(Step::new(Spot::pile(index), Spot::HOME));
        }
        is_safe(self.waste_top(state)?).then_some(Step::new(Spot::WASTE, Spot::HOME))
    }

    #[inline]
    fn play(&self, state: &mut Position, Step { from, to, cards }: Step) {
        let moving = match (from, to) {
            (Spot::STOCK, _) => return state.next = self.next_from(state, state.next + 1),
            (_, Spot::STOCK) => {
                state.redeals += 1;
                return state.next = self.next_from(state, 0);
            }
            (Spot::WASTE, _) => {
                let index = state.waste().ilog2();
                state.talon ^= 1 << index;
                Pile::single(self.deal.talon[index as usize])
            }
            (Spot::HOME, _) => {
                let card = Code(cards);
                let tops = &mut state.home[card.suit()];
                tops[usize::from(tops[1] == card.rank())] -= 1;
                Pile::single(card)
            }
            _ => {
                let pile = state.piles[from.index()];
                state.piles[from.index()] = pile.without(cards, &self.dealt);
                pile.top(cards)
            }
        };
        if let Some(pile) = state.piles.get_mut(to.index()) {
            *pile = pile.with(moving);
        } else {
            let tops = &mut state.home[moving.card(0).suit()];
            tops[usize::from(tops[0] + 1 != moving.rank())] += 1;
        }
    }

    fn layer_count(&self) -> usize {
        self.deal.rules.passes as usize * (2 * self.deal.talon.len() + 1)
    }

    /// Within a pass it counts up through the draws, and then as the waste shrinks.
    #[inline]
    fn layer(&self, state: &Position) -> usize {
        let length = self.deal.talon.len();
        let within_the_pass = match usize::from(state.next) {
            next if next < length => next,
            _ => 2 * length - state.talon.count_ones() as usize,
        };
        usize::from(state.redeals) * (2 * length + 1) + within_the_pass
    }

    fn start_layer(&mut self, state: &Position) {
        self.scorer.start_layer(self.has_a_redeal(state));
    }

    fn score(&mut self, state: &Position) -> i32 {
        self.scorer.score(state)
    }

    fn family(state: &Position) -> u64 {
        state.sum_of_piles(|pile| pile.under() as u64) ^ state.hash_of_the_rest()
    }

    fn crowding(&self) -> i32 {
        self.scorer.crowding()
    }
}
