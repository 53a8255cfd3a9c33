//! Scores the positions of one layer. A score is a sum over the waste and the piles, and neighbouring
//! positions share most of those, so the parts are cached.

use super::state::{Code, Deal, Pile, State};
use super::weights::{Buried, DEPTHS, GAPS, SCALE, TERMS, TWIN_HOME, WAITS, Weights};
use foldhash::fast::FixedState;
use std::hash::BuildHasher;

const CACHE_BITS: u32 = 13;
pub(super) const CACHE_BYTES: usize = 8 << CACHE_BITS;

/// What the stock holds for every position of a layer.
struct Outlook {
    in_stock: u64,
    /// For each card, the class of its wait for the first and for the second foundation.
    waits: [[u8; 2]; 64],
    /// For each card, the class of the draws until a copy comes.
    arrivals: [u8; 64],
}

impl Outlook {
    fn new(stock: &[Code]) -> Self {
        let (mut in_stock, mut draws, mut arrivals) = (0, [[0; 2]; 64], [DEPTHS as u8 - 1; 64]);
        for (distance, card) in stock.iter().map(|&card| usize::from(card)).enumerate() {
            in_stock |= 1 << card;
            draws[card] = [draws[card][1], distance + 1];
            arrivals[card] = arrivals[card].min((2 * distance).isqrt() as u8);
        }
        let (mut waits, mut longest) = ([[0; 2]; 64], [0; 2]);
        for card in 0..64 {
            waits[card] = longest
                .map(|draws| u8::from(draws > 0) + u8::from(draws > 6) + u8::from(draws > 20));
            longest = if card % 16 == 15 {
                [0; 2]
            } else {
                [
                    longest[0].max(draws[card][0]),
                    longest[1].max(draws[card][1]),
                ]
            };
        }
        Self {
            in_stock,
            waits,
            arrivals,
        }
    }

    /// Where a card's twin is, and the classes of the card's wait and gap.
    #[inline(always)]
    fn standing(&self, card: Code, state: &State) -> (usize, usize, usize) {
        const GAP_CLASSES: [u8; 16] = [0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7];
        let card = card % 64;
        let second = (state.home[0] >> card & 1) as usize;
        let above_foundation = (state.home[second] << (63 - card) | 1).leading_zeros() as usize;
        let twin = (2 - (self.in_stock >> card & 1) as usize) * (1 - second);
        (
            twin,
            usize::from(self.waits[usize::from(card)][second]) % WAITS,
            usize::from(GAP_CLASSES[above_foundation % 16]) % GAPS,
        )
    }
}

/// The cards beneath the one being scored.
struct Stack {
    /// Those with one copy there, and with both.
    cards: [u64; 2],
    top: Code,
    least_wait: usize,
    least_gap: usize,
}

impl Stack {
    const EMPTY: Self = Self {
        cards: [0; 2],
        top: 0,
        least_wait: WAITS,
        least_gap: GAPS,
    };

    /// Scores a card that has `depth` cards on it, and puts it on the stack.
    #[inline(always)]
    fn push(
        &mut self,
        card: Code,
        depth: usize,
        evaluator: &Evaluator,
        weights: &Buried,
        state: &State,
    ) -> i32 {
        let (card, home) = (card % 64, state.home);
        let (twin, wait, gap) = evaluator.outlook.standing(card, state);
        // Block 1 or 2 covers a lower card of its suit, the next lower or not. Block 3 or 4 must also
        // move aside before it can go home.
        let lower = (1u64 << card) - (1 << (card & 48));
        let covers = usize::from(self.cards[0] & lower != 0);
        let forced = usize::from((twin == TWIN_HOME) | (self.cards[1] & lower != 0));
        let block = covers * (2 + 2 * forced - (self.cards[0] << 1 >> card & 1) as usize);
        let no_parent = (self.cards[1] | self.cards[0] & home[0] | home[1]) >> card >> 1 & 1;
        let parent = usize::from(card % 16 != evaluator.deal.ranks)
            * if self.top == card + 1 {
                1
            } else {
                3 - no_parent as usize
            };

        let (later, farther) = (
            wait.saturating_sub(self.least_wait),
            gap.saturating_sub(self.least_gap),
        );
        self.cards = [
            self.cards[0] | 1 << card,
            self.cards[1] | self.cards[0] & 1 << card,
        ];
        (self.top, self.least_wait, self.least_gap) =
            (card, self.least_wait.min(wait), self.least_gap.min(gap));
        weights.block[block][twin][gap]
            + weights.depth[depth.min(DEPTHS - 1)][wait][gap]
            + weights.outlet[4 * covers + parent][later][farther]
    }
}

pub(super) struct Evaluator<'a> {
    deal: &'a Deal,
    pub weights: Box<Weights>,
    /// For each card of the talon, what leaving it in the waste costs on top of the weights.
    burdens: Vec<i32>,
    outlook: Outlook,
    /// Parts of scores, each with some bits of its key's hash. A rare mix-up only misorders the search.
    cache: Vec<(u32, i32)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(deal: &'a Deal, terms: &[f32; TERMS], burden: impl FnMut() -> f32) -> Self {
        Self {
            deal,
            weights: Box::new(Weights::new(terms)),
            burdens: std::iter::repeat_with(burden)
                .map(|burden| (burden * SCALE) as i32)
                .take(deal.talon.len())
                .collect(),
            outlook: Outlook::new(&[]),
            cache: vec![(0, 0); 1 << CACHE_BITS],
        }
    }

    pub fn start_layer(&mut self, drawn: u8) {
        self.outlook = Outlook::new(&self.deal.talon[drawn.into()..]);
    }

    #[inline]
    fn cached(&mut self, key: u64, score: impl FnOnce(&Self) -> i32) -> i32 {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (slot, check) = ((hash >> (64 - CACHE_BITS)) as usize, (hash >> 16) as u32);
        if self.cache[slot].0 != check {
            self.cache[slot] = (check, score(self));
        }
        self.cache[slot].1
    }

    pub fn score(&mut self, state: &State) -> i32 {
        let context = FixedState::default().hash_one((state.home[0], state.home[1], state.drawn));
        let mut score = self.cached(
            FixedState::with_seed(context).hash_one(state.waste()),
            |evaluator| evaluator.waste(state),
        );
        let mut spaces = 0;
        for (index, &pile) in state.piles[..self.deal.piles.len()].iter().enumerate() {
            spaces += usize::from(pile.top() == 0);
            score += self.cached(
                context ^ (u64::from(pile.0) << 4 | index as u64),
                |evaluator| evaluator.pile(index, pile, state),
            );
        }
        score
            + self.weights.spaces[0][(self.deal.talon.len() - usize::from(state.drawn))
                .div_ceil(16)
                .min(4)][spaces]
    }

    #[inline(never)]
    fn waste(&self, state: &State) -> i32 {
        let (mut stack, mut rest, mut score) = (Stack::EMPTY, state.waste(), 0);
        for depth in (0..rest.count_ones() as usize).rev() {
            let index = rest.trailing_zeros() as usize;
            score += stack.push(
                self.deal.talon[index],
                depth.div_ceil(2),
                self,
                &self.weights.waste,
                state,
            ) - self.burdens[index];
            rest &= rest - 1;
        }
        score
    }

    #[inline(never)]
    fn pile(&self, index: usize, pile: Pile, state: &State) -> i32 {
        let (weights, dealt, run, top) = (&self.weights, pile.dealt(), pile.run(), pile.top());
        if top == 0 {
            return 0;
        }
        let (mut stack, on_dealt) = (Stack::EMPTY, usize::from(dealt > 0));
        let mut score = weights.shape[0][dealt.min(2)][usize::from(run.min(7))];
        score += weights.top[on_dealt][(state.fitting() >> top & 1) as usize]
            [usize::from(self.outlook.arrivals[usize::from(top - 1)])];
        for (height, &card) in self.deal.piles[index][..dealt].iter().enumerate() {
            score += stack.push(
                card,
                dealt - height - usize::from(run == 0),
                self,
                &weights.dealt,
                state,
            );
        }
        if run > 0 {
            let base = top + run - 1;
            let (twin, wait, gap) = self.outlook.standing(base, state);
            score += weights.base[on_dealt][wait][gap]
                + weights.base_rank[on_dealt][twin][usize::from(self.deal.ranks - base % 16)];
        }
        score
    }
}
