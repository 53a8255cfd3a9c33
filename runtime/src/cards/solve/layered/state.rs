//! Classic positions of ordinary size, packed for speed.

use crate::cards::{Card, Layout, Move, Place, Rules, Suit};
use std::hash::{Hash, Hasher};

const MAX_PILES: usize = 14;
const MAX_RANKS: u32 = 15;
const MAX_DEPTH: usize = 63;

/// Sixteen times the suit, plus the rank. A card's parent is the next code.
pub(super) type Code = u8;

fn code(card: Card) -> Code {
    card.suit as u8 * 16 + card.rank as u8
}

/// What never changes in a game.
pub(super) struct Deal {
    pub ranks: u8,
    /// The cards that each pile began with.
    pub piles: Vec<Vec<Code>>,
    /// The waste from the bottom up, then the stock as it is drawn.
    pub talon: Vec<Code>,
    pub start: State,
}

/// How many of a pile's first cards are left, how long the run on them is, and the top card.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pile(pub u16);

impl Pile {
    fn new(dealt: usize, run: u8, top: Code) -> Self {
        Self((dealt as u16) << 10 | u16::from(run) << 6 | u16::from(top))
    }

    pub fn dealt(self) -> usize {
        usize::from(self.0 >> 10)
    }

    pub fn run(self) -> u8 {
        (self.0 >> 6 & 15) as u8
    }

    /// 0 for an empty pile.
    pub fn top(self) -> Code {
        (self.0 & 63) as u8
    }
}

/// A pile's number, or one of the three other places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step(u8, u8);

const WASTE: u8 = 16;
const HOME: u8 = 17;
const STOCK: u8 = 18;

impl Step {
    pub const DRAW: Self = Self(STOCK, WASTE);
}

impl From<Step> for Move {
    fn from(Step(from, to): Step) -> Self {
        let place = |place| match place {
            WASTE => Place::Waste,
            HOME => Place::Foundation,
            STOCK => Place::Stock,
            pile => Place::Pile(pile.into()),
        };
        Self::new(place(from), place(to))
    }
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub piles: [Pile; MAX_PILES],
    /// Which cards of the talon lie in the waste, in two words to keep the struct small.
    waste: [u64; 2],
    /// The cards with at least one copy home, and with both, as bit sets. Rank 0 is always set.
    pub home: [u64; 2],
    /// How many cards of the talon have left the stock.
    pub drawn: u8,
}

impl Deal {
    pub fn new(layout: &Layout) -> Option<Self> {
        let fits = layout.ranks() <= MAX_RANKS
            && layout.tableau().len() <= MAX_PILES
            && layout.tableau().all(|pile| pile.len() <= MAX_DEPTH);
        (fits && layout.rules() == Rules::Classic).then(|| {
            let piles: Vec<Vec<Code>> = layout
                .tableau()
                .map(|pile| pile.map(code).collect())
                .collect();
            let home = |level: usize| {
                Suit::ALL
                    .iter()
                    .map(|&suit| {
                        ((2u64 << layout.foundations(suit)[level]) - 1) << (suit as u32 * 16)
                    })
                    .sum()
            };
            let drawn = layout.waste().len();
            let mut start = State {
                piles: Default::default(),
                waste: [0; 2],
                home: [home(0), home(1)],
                drawn: drawn as u8,
            };
            start.set_waste((1 << drawn) - 1);
            for (pile, cards) in start.piles.iter_mut().zip(&piles) {
                *pile = Pile::new(cards.len(), 0, cards.last().copied().unwrap_or(0));
            }
            Self {
                ranks: layout.ranks() as u8,
                piles,
                talon: layout.waste().chain(layout.stock()).map(code).collect(),
                start,
            }
        })
    }
}

impl State {
    #[inline]
    pub fn waste(&self) -> u128 {
        u128::from(self.waste[1]) << 64 | u128::from(self.waste[0])
    }

    fn set_waste(&mut self, waste: u128) {
        self.waste = [waste as u64, (waste >> 64) as u64];
    }

    #[inline]
    pub fn waste_top(&self, deal: &Deal) -> Code {
        self.waste()
            .checked_ilog2()
            .map_or(0, |index| deal.talon[index as usize])
    }

    /// The cards that a foundation would take now.
    #[inline]
    pub fn fitting(&self) -> u64 {
        (self.home[0] << 1 & !self.home[0]) | (self.home[1] << 1 & !self.home[1])
    }

    pub fn is_won(&self, deal: &Deal) -> bool {
        self.home[1].count_ones() == 4 * (u32::from(deal.ranks) + 1)
    }

    /// Counts up through the draws, and then as the waste shrinks.
    pub fn layer(&self, deal: &Deal) -> usize {
        let (drawn, total) = (usize::from(self.drawn), deal.talon.len());
        if drawn < total {
            drawn
        } else {
            2 * total - self.waste().count_ones() as usize
        }
    }

    /// Every legal move. Empty piles are alike, so only the first is offered, and
    /// never to a card that lies alone.
    #[inline]
    pub fn steps(&self, deal: &Deal, steps: &mut Vec<Step>) {
        steps.extend((usize::from(self.drawn) < deal.talon.len()).then_some(Step::DRAW));
        let piles = &self.piles[..deal.piles.len()];
        let tops = piles.iter().fold(0u64, |set, pile| set | 1 << pile.top());
        let space = piles.iter().position(|pile| pile.top() == 0);
        let sources = (0..).zip(piles).map(|(index, pile)| {
            (
                index,
                pile.top(),
                pile.dealt() + usize::from(pile.run()) == 1,
            )
        });
        for (from, card, alone) in sources
            .chain([(WASTE, self.waste_top(deal), false)])
            .filter(|&(_, card, _)| card != 0)
        {
            if self.fitting() >> card & 1 == 1 {
                steps.push(Step(from, HOME));
            }
            if tops >> card & 2 != 0 {
                steps.extend(
                    (0..)
                        .zip(piles)
                        .filter(|(_, pile)| pile.top() == card + 1)
                        .map(|(to, _)| Step(from, to)),
                );
            }
            steps.extend(space.filter(|_| !alone).map(|to| Step(from, to as u8)));
        }
    }

    /// Plays a step, and then every safe move: see `Table::is_safe`.
    #[inline]
    pub fn after(mut self, deal: &Deal, step: Step, mut played: impl FnMut(Step)) -> Self {
        self.play(deal, step);
        played(step);
        self.settled(deal, played)
    }

    #[inline]
    pub fn settled(mut self, deal: &Deal, mut played: impl FnMut(Step)) -> Self {
        loop {
            let safe = self.home[1] << 1 & !self.home[1];
            let pile = self
                .piles
                .iter()
                .position(|pile| safe >> pile.top() & 1 == 1)
                .map(|pile| pile as u8);
            let Some(from) =
                pile.or_else(|| (safe >> self.waste_top(deal) & 1 == 1).then_some(WASTE))
            else {
                return self;
            };
            self.play(deal, Step(from, HOME));
            played(Step(from, HOME));
        }
    }

    #[inline]
    fn play(&mut self, deal: &Deal, Step(from, to): Step) {
        let card = match from {
            STOCK => {
                self.set_waste(self.waste() | 1 << self.drawn);
                self.drawn += 1;
                return;
            }
            WASTE => {
                let card = self.waste_top(deal);
                self.set_waste(self.waste() ^ 1 << self.waste().ilog2());
                card
            }
            _ => {
                let (pile, cards) = (
                    self.piles[usize::from(from)],
                    &deal.piles[usize::from(from)],
                );
                let uncovered =
                    |dealt: usize| Pile::new(dealt, 0, cards[..dealt].last().copied().unwrap_or(0));
                self.piles[usize::from(from)] = match pile.run() {
                    0 => uncovered(pile.dealt() - 1),
                    1 => uncovered(pile.dealt()),
                    run => Pile::new(pile.dealt(), run - 1, pile.top() + 1),
                };
                pile.top()
            }
        };
        match self.piles.get_mut(usize::from(to)) {
            Some(pile) => *pile = Pile::new(pile.dealt(), pile.run() + 1, card),
            None => self.home[(self.home[0] >> card & 1) as usize] |= 1 << card,
        }
    }

    /// Piles with none of their first cards left can trade places.
    fn sorted_piles(&self) -> ([Pile; MAX_PILES], [Pile; MAX_PILES]) {
        let mut free = self
            .piles
            .map(|pile| if pile.dealt() == 0 { pile } else { Pile(0) });
        free.sort_unstable();
        (
            self.piles
                .map(|pile| if pile.dealt() == 0 { Pile(0) } else { pile }),
            free,
        )
    }

    /// The same for positions that differ only in how the runs are arranged.
    pub fn family(&self) -> impl Hash {
        (
            self.waste,
            self.home[0] ^ self.home[1].rotate_left(7),
            self.piles.map(|pile| pile.dealt() as u8),
        )
    }
}

impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.waste, self.home, self.drawn) == (other.waste, other.home, other.drawn)
            && (self.piles == other.piles || self.sorted_piles() == other.sorted_piles())
    }
}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let scrambled = |(index, pile): (u64, &Pile)| {
            let spread = (u64::from(pile.0) | if pile.dealt() == 0 { 0 } else { index << 16 })
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            spread ^ spread >> 29
        };
        let piles = (0..)
            .zip(&self.piles)
            .map(scrambled)
            .fold(0, u64::wrapping_add);
        (piles, self.waste(), self.home[0]).hash(hasher);
    }
}
