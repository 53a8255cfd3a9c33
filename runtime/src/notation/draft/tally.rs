//! Accounts for every card of a numbered deal, once a given number of them is drawn.
//!
//! A card that was dealt or drawn is in a pile, in the waste or on a foundation. The piles are
//! known. The waste keeps the order of the stock, so a card can lie below its known part only if it
//! was drawn before that part. What is left open is the height of the foundations. The suits do not
//! bear on each other, so each one tries every pair of heights.

use crate::cards::{Card, Setup, Suit};

const RANKS: u32 = 13;

/// How many copies there are of each card of the usual decks.
#[derive(Default)]
struct Copies([[usize; RANKS as usize]; 4]);

impl Copies {
    fn add(&mut self, cards: &[Card]) {
        for card in cards {
            self.0[card.suit as usize][card.rank as usize - 1] += 1;
        }
    }

    fn of(&self, card: Card) -> usize {
        self.0[card.suit as usize][card.rank as usize - 1]
    }
}

/// How a card stands when the foundations have certain heights.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Balance {
    /// The copies that are not shown, so many, fit below the known part of the waste.
    Buried(usize),
    /// The table shows more copies than have come up.
    Surplus,
    /// A copy has come up, and has no place.
    Missing,
}

pub(super) struct Tally<'a> {
    pub drawn: usize,
    /// The cards that may lie below the known part of the waste, as they were drawn.
    earlier: &'a [Card],
    may_be_buried: Copies,
    /// Dealt or drawn.
    come_up: Copies,
    /// In the piles and the known part of the waste.
    shown: Copies,
}

impl<'a> Tally<'a> {
    /// Every card of `table` must be of the usual decks.
    ///
    /// # Errors
    /// The index of a card in the waste that was not drawn before those above it.
    pub fn new(
        deal: &'a Setup,
        table: &Setup,
        is_waste_whole: bool,
        drawn: usize,
    ) -> Result<Self, usize> {
        let before_waste = drawn_before(&table.waste, &deal.stock[..drawn])?;
        let mut tally = Self {
            drawn,
            earlier: if is_waste_whole { &[] } else { before_waste },
            may_be_buried: Copies::default(),
            come_up: Copies::default(),
            shown: Copies::default(),
        };
        tally.may_be_buried.add(tally.earlier);
        tally.come_up.add(&deal.stock[..drawn]);
        for pile in &deal.tableau {
            tally.come_up.add(pile);
        }
        for suit in Suit::ALL {
            for top in deal.foundations[suit as usize] {
                for rank in 1..=top {
                    tally.come_up.add(&[Card::new(suit, rank)]);
                }
            }
        }
        tally.shown.add(&table.waste);
        for pile in &table.tableau {
            tally.shown.add(pile);
        }
        Ok(tally)
    }

    pub fn come_up(&self, card: Card) -> usize {
        self.come_up.of(card)
    }

    /// The copies on the table, with those on foundations of these heights.
    pub fn shown(&self, card: Card, heights: [u32; 2]) -> usize {
        let home = usize::from(heights[0] >= card.rank) + usize::from(heights[1] >= card.rank);
        self.shown.of(card) + home
    }

    pub fn balance(&self, card: Card, heights: [u32; 2]) -> Balance {
        match self.come_up(card).checked_sub(self.shown(card, heights)) {
            None => Balance::Surplus,
            Some(rest) if rest > self.may_be_buried.of(card) => Balance::Missing,
            Some(rest) => Balance::Buried(rest),
        }
    }

    /// The cards of a suit that do not balance.
    pub fn faults(&self, suit: Suit, heights: [u32; 2]) -> Vec<Card> {
        let mut faults = Vec::new();
        for rank in 1..=RANKS {
            let card = Card::new(suit, rank);
            if !matches!(self.balance(card, heights), Balance::Buried(_)) {
                faults.push(card);
            }
        }
        faults
    }

    /// The heights of a suit's foundations that leave the fewest faults, lowest first.
    pub fn best_heights(&self, suit: Suit) -> Vec<[u32; 2]> {
        let mut best = Vec::new();
        let mut fewest = usize::MAX;
        for higher in 0..=RANKS {
            for lower in 0..=higher {
                let faults = self.faults(suit, [higher, lower]).len();
                if faults < fewest {
                    fewest = faults;
                    best.clear();
                }
                if faults == fewest {
                    best.push([higher, lower]);
                }
            }
        }
        best
    }

    /// The waste below its known part. Where one of two drawn copies is left, it is taken to be the
    /// first, except that of the card `later` it is the second.
    pub fn buried(&self, foundations: &[[u32; 2]; 4], later: Option<Card>) -> Vec<Card> {
        let mut buried = Vec::new();
        let mut passed = Copies::default();
        for &card in self.earlier {
            passed.add(&[card]);
            let Balance::Buried(left) = self.balance(card, foundations[card.suit as usize]) else {
                continue;
            };
            let is_left = if later == Some(card) {
                self.may_be_buried.of(card) - passed.of(card) < left
            } else {
                passed.of(card) <= left
            };
            if is_left {
                buried.push(card);
            }
        }
        buried
    }
}

/// The most cards that can have been drawn before these of the waste.
///
/// # Errors
/// The index of a card in the waste that was not drawn before those above it.
pub(super) fn drawn_before<'a>(waste: &[Card], mut drawn: &'a [Card]) -> Result<&'a [Card], usize> {
    for (index, card) in waste.iter().enumerate().rev() {
        let latest = drawn.iter().rposition(|other| other == card).ok_or(index)?;
        drawn = &drawn[..latest];
    }
    Ok(drawn)
}
