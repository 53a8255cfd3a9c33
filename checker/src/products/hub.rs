//! What the four suits of a position share.

use super::state::{Dealt, MOST_PILES, State, View};
use crate::error::{Checked, Failure};
use lonehand_runtime::cards::{Card, Layout, Rules, Suit};

/// With no more ranks than this, every count of cards fits a byte.
const MOST_RANKS: u32 = 15;

/// The cards as the layout has them.
pub struct Deal {
    pub ranks: u8,
    pub takes_back: bool,
    /// Each bottom card first.
    pub piles: Vec<Vec<Card>>,
    /// The waste from the bottom up, then the stock as it is drawn. Its cards are numbered from 1.
    pub talon: Vec<Card>,
    /// For each suit, the number and the rank of each of its cards there.
    pub talon_by_suit: [Vec<(u8, u8)>; 4],
    /// For the talon's first so many cards, how many are of each suit.
    pub shares: Vec<[usize; 4]>,
    pub start: Hub,
    pub start_states: [State; 4],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hub {
    /// How many cards of the talon have left the stock.
    pub drawn: u8,
    /// How many of the cards that each pile began with count as dealt. None of them has moved.
    pub dealt: [u8; MOST_PILES],
    /// The number of the waste's top card, or 0 if the waste is empty.
    pub top: u8,
    /// How many piles with no dealt card hold cards of each suit.
    pub filled: [u8; 4],
}

impl Deal {
    pub fn new(layout: &Layout) -> Checked<Self> {
        let is_small = layout.ranks() <= MOST_RANKS && layout.tableau().len() <= MOST_PILES;
        if layout.rules().with_take_back(false) != Rules::Classic || !is_small {
            return Err(Failure::unproved(format!(
                "products need a classic layout of up to {MOST_RANKS} ranks and {MOST_PILES} piles"
            )));
        }
        let mut start = Hub::default();
        for (count, pile) in start.dealt.iter_mut().zip(layout.tableau()) {
            *count = pile.len() as u8;
        }
        let mut start_states = Suit::ALL.map(|suit| State {
            home: layout.foundations(suit).map(|rank| rank as u8),
            waste: Vec::new(),
            covers: [0; MOST_PILES],
            runs: Vec::new(),
        });
        for card in layout.waste() {
            start.drawn += 1;
            start.top = start.drawn;
            start_states[card.suit as usize].waste.push(start.top);
        }
        let talon: Vec<Card> = layout.waste().chain(layout.stock()).collect();
        let mut talon_by_suit: [Vec<(u8, u8)>; 4] = Default::default();
        let mut shares = vec![[0; 4]];
        for (number, card) in (1..).zip(&talon) {
            talon_by_suit[card.suit as usize].push((number, card.rank as u8));
            shares.push(talon_by_suit.each_ref().map(Vec::len));
        }
        Ok(Self {
            ranks: layout.ranks() as u8,
            takes_back: layout.rules().take_back,
            piles: layout.tableau().map(Iterator::collect).collect(),
            talon,
            talon_by_suit,
            shares,
            start,
            start_states,
        })
    }

    /// The card of the talon with this number, if there is one.
    pub fn talon_card(&self, number: u8) -> Option<Card> {
        self.talon.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// Whether every card is home.
    pub fn is_won(&self, hub: &Hub) -> bool {
        let won = Hub {
            drawn: self.talon.len() as u8,
            ..Hub::default()
        };
        *hub == won
    }

    pub fn views(&self, hub: &Hub) -> [View; 4] {
        let mut views: [View; 4] = Default::default();
        let mut in_use: usize = hub.filled.into_iter().map(usize::from).sum();
        for (pile, cards) in self.piles.iter().enumerate() {
            let left = &cards[..usize::from(hub.dealt[pile])];
            if let Some(card) = left.last() {
                in_use += 1;
                views[card.suit as usize].piles.push(Dealt {
                    pile,
                    rank: card.rank as u8,
                    is_bottom: left.len() == 1,
                });
            }
        }
        if let Some(card) = self.talon_card(hub.top) {
            views[card.suit as usize].waste = Some(card.rank as u8);
        }
        for view in &mut views {
            view.takes_back = self.takes_back;
            view.has_space = in_use < self.piles.len();
        }
        views
    }
}
