//! Scores the positions of one layer, so that a guided pass can expand the best first.
//!
//! # The idea
//!
//! A game is lost by burying cards that are needed soon beneath cards with nowhere to go. So each
//! card of the waste, and each that is still where it was dealt, is scored by what it covers, how
//! soon it could go home and what it could be built on. [`classes`](super::classes) defines these
//! facts, and [`weights`](super::weights) prices them. A run is scored by its two ends, and the
//! spaces by their number. A waste that would take nearly every pile to dig out costs more.
//! Higher is better.
//!
//! # The invariant
//!
//! A score is a sum of *parts*, one for the waste and one for each pile, and a part depends only on
//! its own cards, the foundations and the stock. Neighbouring positions share most parts, so they
//! are cached under a hash of just those things. A rare mix-up there, like a bad weight, only
//! changes the order of the search: no position is ever called lost for its score.
//!
//! # An example
//!
//! A pile still holds the dealt cards `3S 9S`, bottom first. One spade foundation is at 2S, and the
//! other is empty. 3S fits, so its gap is class 0; it covers nothing, and its depth is 1. Six ranks
//! must go home before 9S, which is class 5, and 5 more than the least gap beneath it. It covers a
//! lower spade, but not its child, and is not forced aside, as the other 3S could serve. Each card
//! looks up three tables by such classes. The pile adds one entry for its shape, two dealt cards
//! and no run, and one for its top card.

use super::classes::{
    ARRIVALS, Block, DEPTHS, GAPS, Outlet, TWIN_HOME, WAITS, arrival_class, gap_class,
    strain_class, twin_class, wait_class,
};
use super::code::{CODES, CardSet, Code};
use super::deal::Deal;
use super::state::{Pile, SPREAD, State};
use super::weights::{Buried, SCALE, TERMS, Weights};
use crate::random::scramble;

const CACHE_BITS: u32 = 13;
pub(super) const CACHE_BYTES: usize = size_of::<CachedPart>() << CACHE_BITS;
/// A quarter of a full deal's stock.
const CARDS_IN_A_QUARTER: usize = 16;

/// What the stock holds, which is the same for every position of a layer.
struct Outlook {
    in_stock: CardSet,
    /// For each card, the class of its wait for the first and for the second foundation.
    waits: [[u8; 2]; CODES],
    /// For each card, the class of its arrival.
    arrivals: [u8; CODES],
}

/// The classes that say how near a card is to going home.
struct Standing {
    twin: usize,
    wait: usize,
    gap: usize,
}

impl Outlook {
    fn new(stock: &[Code]) -> Self {
        let mut in_stock = CardSet::EMPTY;
        let mut arrivals = [ARRIVALS as u8 - 1; CODES];
        // For each card, the draws until one copy is out of the stock, and until both are.
        let mut draws = [[0; 2]; CODES];
        for (cards_before, &card) in stock.iter().enumerate() {
            let index = card.index();
            in_stock = in_stock.union(CardSet::only(card));
            draws[index] = [draws[index][1], cards_before + 1];
            arrivals[index] = arrivals[index].min(arrival_class(cards_before));
        }

        // A card waits for the last of the lower ranks of its suit.
        let mut waits = [[0; 2]; CODES];
        let mut longest = [0; 2];
        for index in 0..CODES {
            if Code(index as u8).rank() == 0 {
                longest = [0; 2];
            }
            for copy in 0..2 {
                waits[index][copy] = wait_class(longest[copy]);
                longest[copy] = longest[copy].max(draws[index][copy]);
            }
        }
        Self {
            in_stock,
            waits,
            arrivals,
        }
    }

    #[expect(clippy::inline_always, reason = "part of the innermost loop")]
    #[inline(always)]
    fn standing(&self, card: Code, state: &State) -> Standing {
        let twin_is_home = state.home[0].contains(card);
        let foundation = usize::from(twin_is_home);
        Standing {
            twin: twin_class(twin_is_home, self.in_stock.contains(card)),
            // The remainder changes nothing, but spares the bounds checks.
            wait: usize::from(self.waits[card.index()][foundation]) % WAITS,
            gap: gap_class(state.home[foundation].distance_below(card)),
        }
    }
}

/// The cards beneath the one being scored.
struct Stack {
    /// Those with at least one copy there.
    once: CardSet,
    /// Those with both.
    twice: CardSet,
    top: Code,
    least_wait: usize,
    least_gap: usize,
}

impl Stack {
    const EMPTY: Self = Self {
        once: CardSet::EMPTY,
        twice: CardSet::EMPTY,
        top: Code::NONE,
        least_wait: WAITS,
        least_gap: GAPS,
    };

    /// How many of its cards are short of the highest rank, and have no parent of their own here. Each
    /// cuts its suit in two, and to dig down to it a win needs about one pile for each upper part.
    #[inline]
    fn cuts(&self, ranks: u8) -> usize {
        let cuts = |cards: CardSet| cards.next_up().up_to_rank(ranks).len();
        cuts(self.once) + cuts(self.twice)
    }

    /// Scores a card at this depth, and puts it on the stack.
    #[expect(clippy::inline_always, reason = "the innermost loop")]
    #[inline(always)]
    fn push(
        &mut self,
        card: Code,
        depth: usize,
        evaluator: &Evaluator,
        weights: &Buried,
        state: &State,
    ) -> i32 {
        let Standing { twin, wait, gap } = evaluator.outlook.standing(card, state);
        let lower = CardSet::below(card);
        let covers = self.once.meets(lower);
        let block = Block {
            covers,
            is_forced: (twin == TWIN_HOME) | self.twice.meets(lower),
            covers_child: self.once.contains(card.child()),
        };
        let one_here_one_home = self.once.intersection(state.home[0]);
        let out_of_reach = self.twice.union(one_here_one_home).union(state.home[1]);
        let outlet = Outlet {
            covers,
            is_highest: card.rank() == evaluator.deal.ranks,
            is_on_parent: self.top == card.parent(),
            has_no_parent: out_of_reach.contains_parent_of(card),
        };
        let later = wait.saturating_sub(self.least_wait);
        let farther = gap.saturating_sub(self.least_gap);

        let only = CardSet::only(card);
        self.twice = self.twice.union(self.once.intersection(only));
        self.once = self.once.union(only);
        self.top = card;
        self.least_wait = self.least_wait.min(wait);
        self.least_gap = self.least_gap.min(gap);

        weights.block[block.class()][twin][gap]
            + weights.depth[depth.min(DEPTHS - 1)][wait][gap]
            + weights.outlet[outlet.class()][later][farther]
    }
}

#[derive(Clone, Copy)]
struct CachedPart {
    /// Some bits of its key's hash.
    check: u32,
    score: i32,
}

pub(super) struct Evaluator<'a> {
    deal: &'a Deal,
    weights: Box<Weights>,
    /// For each card of the talon, what leaving it in the waste costs on top of the weights.
    burdens: Vec<i32>,
    outlook: Outlook,
    cache: Vec<CachedPart>,
}

impl<'a> Evaluator<'a> {
    /// Takes a burden for each card of the talon.
    pub fn new(deal: &'a Deal, weights: &[f32; TERMS], burdens: &[f32]) -> Self {
        debug_assert_eq!(burdens.len(), deal.talon.len());
        let scaled = burdens.iter().map(|burden| (burden * SCALE) as i32);
        Self {
            deal,
            weights: Box::new(Weights::new(weights)),
            burdens: scaled.collect(),
            outlook: Outlook::new(&[]),
            cache: vec![CachedPart { check: 0, score: 0 }; 1 << CACHE_BITS],
        }
    }

    pub fn crowding(&self) -> i32 {
        self.weights.crowding
    }

    /// Until the next call, every position scored must have drawn so many cards.
    pub fn start_layer(&mut self, drawn: u8) {
        self.outlook = Outlook::new(&self.deal.talon[usize::from(drawn)..]);
    }

    pub fn score(&mut self, state: &State) -> i32 {
        // What every part depends on, beside its own cards.
        let home = scramble(scramble(state.home[0].0) ^ state.home[1].0);
        let context = scramble(home ^ u64::from(state.drawn));

        let waste = state.waste();
        let waste_key = scramble(scramble(context ^ waste as u64) ^ (waste >> 64) as u64);
        let mut score = self.cached(waste_key, |this| this.score_waste(state));
        let mut spaces = 0;
        for (index, &pile) in state.piles[..self.deal.piles.len()].iter().enumerate() {
            let key = context ^ (pile.bits() << 4 | index as u64);
            score += self.cached(key, |this| this.score_pile(index, pile, state));
            spaces += usize::from(pile.is_empty());
        }
        let stock = self.deal.talon.len() - usize::from(state.drawn);
        let quarters = stock.div_ceil(CARDS_IN_A_QUARTER).min(4);
        score + self.weights.spaces[0][quarters][spaces]
    }

    #[inline]
    fn cached(&mut self, key: u64, score: impl FnOnce(&Self) -> i32) -> i32 {
        let hash = key.wrapping_mul(SPREAD);
        let slot = (hash >> (u64::BITS - CACHE_BITS)) as usize;
        let check = (hash >> 16) as u32;
        if self.cache[slot].check != check {
            let score = score(self);
            self.cache[slot] = CachedPart { check, score };
        }
        self.cache[slot].score
    }

    #[inline(never)]
    fn score_waste(&self, state: &State) -> i32 {
        let mut stack = Stack::EMPTY;
        let mut score = 0;
        let mut rest = state.waste();
        for cards_on_it in (0..rest.count_ones() as usize).rev() {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let card = self.deal.talon[index];
            // The waste is long, so its depth is counted in pairs.
            let depth = cards_on_it.div_ceil(2);
            score += stack.push(card, depth, self, &self.weights.waste, state);
            score -= self.burdens[index];
            let strain = strain_class(stack.cuts(self.deal.ranks), self.deal.piles.len());
            score += self.weights.strain[0][0][strain];
        }
        score
    }

    #[inline(never)]
    fn score_pile(&self, index: usize, pile: Pile, state: &State) -> i32 {
        if pile.is_empty() {
            return 0;
        }
        let weights = &self.weights;
        let dealt = pile.dealt();
        let run = pile.run();
        let top = pile.top();
        let on_dealt = usize::from(dealt > 0);
        let fits = usize::from(state.fitting().contains(top));
        let arrival = usize::from(self.outlook.arrivals[top.child().index()]);
        let mut score = weights.shape[0][dealt.min(2)][usize::from(run.min(7))];
        score += weights.top[on_dealt][fits][arrival];

        let mut stack = Stack::EMPTY;
        for (height, &card) in self.deal.piles[index][..dealt].iter().enumerate() {
            // A run counts as one card.
            let depth = dealt - 1 - height + usize::from(run > 0);
            score += stack.push(card, depth, self, &weights.dealt, state);
        }
        if run > 0 {
            let base = Code(top.0 + run - 1);
            let Standing { twin, wait, gap } = self.outlook.standing(base, state);
            let ranks_above = usize::from(self.deal.ranks - base.rank());
            score += weights.base[on_dealt][wait][gap];
            score += weights.base_rank[on_dealt][twin][ranks_above];
        }
        score
    }
}
