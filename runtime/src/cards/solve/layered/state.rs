//! A classic position of ordinary size, packed into 64 bytes.
//!
//! # The idea
//!
//! A position is stored as its difference from the [`Deal`]. A pile is some of the cards that were
//! *dealt* to it, from the bottom up, and on them a *run*: cards that play has put there, each the
//! next lower of the same suit. So two counts and the top card give the whole pile. The *talon*,
//! the waste and then the stock, never changes its order. So a count of the cards drawn gives the
//! stock, and a bit for each card gives the waste.
//!
//! A card that was dealt on its parent, or alone, lies as if play had put it there. It joins the run
//! once only the run is on it, so that it does not matter whether it has stayed or has come back.
//!
//! # The invariant
//!
//! With its deal, a state gives exactly one position, and equal states give positions that differ
//! at most in the order of their piles. A card is only ever put on its parent or in a space, so
//! what lies on the dealt cards is always a run. A waste bit is set only for a card that is drawn.
//! A card with both copies home also has one home, and rank 0 of each suit counts as both.
//!
//! # An example
//!
//! A pile was dealt as `9H 2C 8S`, and the talon is `7S 6S KD 4H`.
//!
//! | after | dealt | run | top | drawn | waste bits, first card first |
//! |---|---|---|---|---|---|
//! | the deal | 3 | 0 | 8S | 0 | `0000` |
//! | a draw, and 7S onto the pile | 3 | 1 | 7S | 1 | `0000` |
//! | a draw, 6S onto the pile, and a draw | 3 | 2 | 6S | 3 | `0010` |
//!
//! When 6S leaves, the top is its parent 7S. When 7S leaves too, the deal says that it is 8S.

use super::code::{CardSet, Code};
use super::deal::{Deal, MAX_DEPTH, MAX_PILES};
use super::step::{Spot, Step};
use crate::sort::Sort;
use std::hash::{Hash, Hasher};

/// 2^64 over the golden ratio. Multiplying by it spreads a key over the high bits.
pub(super) const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The waste, a digest of the foundations, and how many dealt cards each pile has left.
pub(super) type Family = ([u64; 2], u64, [u8; MAX_PILES]);

/// From the highest bits down: six for the dealt cards left, four for the run, six for the top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pile(u16);

impl Pile {
    const EMPTY: Self = Self(0);

    #[inline]
    pub fn new(dealt: usize, run: u8, top: Code) -> Self {
        debug_assert!(dealt <= MAX_DEPTH && run < 16);
        debug_assert_eq!(top == Code::NONE, dealt == 0 && run == 0);
        Self((dealt as u16) << 10 | u16::from(run) << 6 | u16::from(top.0))
    }

    /// A pile with just these of the cards that it began with. Those that play could have put where they
    /// lie count as its run.
    #[inline]
    pub fn bare(cards: &[Code]) -> Self {
        let mut dealt = cards.len();
        while dealt == 1 || dealt > 1 && cards[dealt - 2] == cards[dealt - 1].parent() {
            dealt -= 1;
        }
        let top = cards.last().copied().unwrap_or(Code::NONE);
        Self::new(dealt, (cards.len() - dealt) as u8, top)
    }

    #[inline]
    pub fn bits(self) -> u64 {
        u64::from(self.0)
    }

    #[inline]
    pub fn dealt(self) -> usize {
        usize::from(self.0 >> 10)
    }

    #[inline]
    pub fn run(self) -> u8 {
        (self.0 >> 6 & 0xf) as u8
    }

    #[inline]
    pub fn top(self) -> Code {
        Code((self.0 & 0x3f) as u8)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.top() == Code::NONE
    }

    /// With no dealt card left, it could be any pile.
    #[inline]
    fn is_free(self) -> bool {
        self.dealt() == 0
    }

    #[inline]
    fn with(self, card: Code) -> Self {
        debug_assert!(self.is_empty() || self.top() == card.parent());
        Self::new(self.dealt(), self.run() + 1, card)
    }

    /// `cards` are those that the pile began with.
    #[inline]
    fn without_top(self, cards: &[Code]) -> Self {
        match self.run() {
            0 => Self::bare(&cards[..self.dealt() - 1]),
            1 => Self::bare(&cards[..self.dealt()]),
            run => Self::new(self.dealt(), run - 1, self.top().parent()),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct State {
    /// Those that the deal lacks stay empty.
    pub piles: [Pile; MAX_PILES],
    /// Which cards of the talon lie in the waste, low word first. A `u128` would pad the nodes.
    waste: [u64; 2],
    /// The cards with at least one copy home, and with both.
    pub home: [CardSet; 2],
    /// How many cards of the talon have left the stock.
    pub drawn: u8,
}

impl State {
    /// No card anywhere, to be filled in.
    pub const EMPTY: Self = Self {
        piles: [Pile::EMPTY; MAX_PILES],
        waste: [0; 2],
        home: [CardSet::EMPTY; 2],
        drawn: 0,
    };

    pub fn start(deal: &Deal) -> Self {
        let mut state = Self {
            piles: [Pile::EMPTY; MAX_PILES],
            waste: [0; 2],
            home: deal.home,
            drawn: deal.drawn,
        };
        state.set_waste((1 << deal.drawn) - 1);
        for (pile, cards) in state.piles.iter_mut().zip(&deal.piles) {
            *pile = Pile::bare(cards);
        }
        state
    }

    #[inline]
    pub fn waste(&self) -> u128 {
        u128::from(self.waste[1]) << 64 | u128::from(self.waste[0])
    }

    #[inline]
    pub fn set_waste(&mut self, waste: u128) {
        debug_assert!(
            waste >> self.drawn == 0,
            "only drawn cards are in the waste"
        );
        self.waste = [waste as u64, (waste >> 64) as u64];
    }

    #[inline]
    pub fn waste_top(&self, deal: &Deal) -> Code {
        match self.waste().checked_ilog2() {
            Some(index) => deal.talon[index as usize],
            None => Code::NONE,
        }
    }

    /// The cards that a foundation would take now.
    #[inline]
    pub fn fitting(&self) -> CardSet {
        self.home[0].next_up().union(self.home[1].next_up())
    }

    pub fn is_won(&self, deal: &Deal) -> bool {
        self.home[1].0.count_ones() == 4 * (u32::from(deal.ranks) + 1)
    }

    /// Counts up through the draws, and then as the waste shrinks. No move lowers it.
    pub fn layer(&self, deal: &Deal) -> usize {
        let drawn = usize::from(self.drawn);
        if drawn < deal.talon.len() {
            drawn
        } else {
            2 * drawn - self.waste().count_ones() as usize
        }
    }

    /// Adds every legal move to `steps`, but for those that differ only in the order of the piles:
    /// of the spaces only the first is offered, and never to a card that lies alone in its pile.
    #[inline]
    pub fn list_steps(&self, deal: &Deal, steps: &mut Vec<Step>) {
        if usize::from(self.drawn) < deal.talon.len() {
            steps.push(Step::DRAW);
        }
        let piles = &self.piles[..deal.piles.len()];
        let mut tops = CardSet::EMPTY;
        for pile in piles {
            tops = tops.union(CardSet::only(pile.top()));
        }
        let space = piles.iter().position(|pile| pile.is_empty());
        let fitting = self.fitting();

        // The index after the last pile stands for the waste.
        #[expect(clippy::range_plus_one, reason = "an inclusive range is slower")]
        for index in 0..piles.len() + 1 {
            let (from, card, is_alone) = match piles.get(index) {
                Some(pile) => {
                    let height = pile.dealt() + usize::from(pile.run());
                    (Spot::pile(index), pile.top(), height == 1)
                }
                None => (Spot::WASTE, self.waste_top(deal), false),
            };
            if card == Code::NONE {
                continue;
            }
            if fitting.contains(card) {
                steps.push(Step::new(from, Spot::HOME));
            }
            if tops.contains_parent_of(card) {
                for (to, pile) in piles.iter().enumerate() {
                    if pile.top() == card.parent() {
                        steps.push(Step::new(from, Spot::pile(to)));
                    }
                }
            }
            if let Some(space) = space
                && !is_alone
            {
                steps.push(Step::new(from, Spot::pile(space)));
            }
        }
    }

    /// A move home that can lose nothing, as both copies of the card's child are home.
    /// `Table::is_safe` has the argument.
    #[inline]
    pub fn safe_step(&self, deal: &Deal) -> Option<Step> {
        let safe = self.home[1].next_up();
        for (index, pile) in self.piles.iter().enumerate() {
            if safe.contains(pile.top()) {
                return Some(Step::new(Spot::pile(index), Spot::HOME));
            }
        }
        let from_waste = Step::new(Spot::WASTE, Spot::HOME);
        safe.contains(self.waste_top(deal)).then_some(from_waste)
    }

    /// Plays a legal move.
    #[inline]
    pub fn play(&mut self, deal: &Deal, Step { from, to, cards }: Step) {
        let card = match from {
            Spot::STOCK => {
                let next = 1 << self.drawn;
                self.drawn += 1;
                self.set_waste(self.waste() | next);
                return;
            }
            Spot::WASTE => {
                let card = self.waste_top(deal);
                let top = 1 << self.waste().ilog2();
                self.set_waste(self.waste() ^ top);
                card
            }
            // Only a card with one copy home ever comes back.
            Spot::HOME => {
                self.home[0].0 ^= CardSet::only(Code(cards)).0;
                Code(cards)
            }
            _ => {
                let pile = self.piles[from.index()];
                self.piles[from.index()] = pile.without_top(&deal.piles[from.index()]);
                pile.top()
            }
        };
        if let Some(pile) = self.piles.get_mut(to.index()) {
            *pile = pile.with(card);
        } else {
            debug_assert!(to == Spot::HOME && self.fitting().contains(card));
            let copies_home = usize::from(self.home[0].contains(card));
            self.home[copies_home] = self.home[copies_home].union(CardSet::only(card));
        }
    }

    /// The piles with dealt cards, in their places, and the free ones, sorted.
    fn canonical_piles(&self) -> [[Pile; MAX_PILES]; 2] {
        let mut fixed = self.piles;
        let mut free = [Pile::EMPTY; MAX_PILES];
        for (index, pile) in self.piles.into_iter().enumerate() {
            if pile.is_free() {
                fixed[index] = Pile::EMPTY;
                free[index] = pile;
            }
        }
        free.order();
        [fixed, free]
    }

    /// The same for positions that differ only in how the runs are arranged.
    pub fn family(&self) -> Family {
        let home = self.home[0].0 ^ self.home[1].0.rotate_left(7);
        let dealt = self.piles.map(|pile| pile.dealt() as u8);
        (self.waste, home, dealt)
    }
}

/// Free piles may trade places.
impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.waste == other.waste
            && self.home == other.home
            && self.drawn == other.drawn
            && (self.piles == other.piles || self.canonical_piles() == other.canonical_piles())
    }
}

impl Eq for State {}

/// Equal states must hash alike, so the piles are summed, and a free one leaves out its index.
impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mut piles = 0u64;
        for (index, pile) in self.piles.iter().enumerate() {
            let place = if pile.is_free() { 0 } else { index as u64 };
            let spread = (pile.bits() | place << 16).wrapping_mul(SPREAD);
            piles = piles.wrapping_add(spread ^ spread >> 29);
        }
        (piles, self.waste(), self.home[0].0).hash(hasher);
    }
}
