//! What never changes in a game of ordinary size.

use super::code::{CardSet, Code, MAX_RANKS};
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::rules::{Rules, Runs};
use crate::cards::solve::undoable::useful_passes;

pub(super) const MAX_PILES: usize = 14;
/// A packed pile counts its dealt cards in six bits.
pub(super) const MAX_DEPTH: usize = 63;

pub(in crate::cards::solve) struct Deal {
    pub(super) rules: Rules,
    pub(super) ranks: u8,
    /// The cards that each pile began with, bottom first.
    pub(super) piles: Vec<Vec<Code>>,
    /// The waste from the bottom up, then the stock as it is drawn. Two decks of [`MAX_RANKS`] have
    /// 120 cards, so a `u128` has a bit for each.
    pub(super) talon: Vec<Code>,
    /// How many cards of the talon began in the waste.
    pub(super) drawn: u8,
    /// The cards that began with at least one copy home, and with both.
    pub(super) home: [CardSet; 2],
}

impl Deal {
    /// `None` if the layout is a generalized one, or cannot be packed.
    pub fn new(layout: &Layout) -> Option<Self> {
        let mut rules = layout.rules();
        rules.passes = useful_passes(layout);
        // A packed run is a built one. Where a suit cannot build on itself, it may be dealt as a run that is not.
        let has_other_runs =
            rules.runs == Runs::SameSuit && !rules.build.joins(Suit::Spades, Suit::Spades);
        if rules == Rules::Generalized || has_other_runs {
            return None;
        }
        if layout.ranks() > MAX_RANKS || layout.tableau().len() > MAX_PILES {
            return None;
        }
        let mut piles = Vec::new();
        for pile in layout.tableau() {
            if pile.len() > MAX_DEPTH {
                return None;
            }
            piles.push(pile.map(Code::new).collect());
        }
        let mut home = [CardSet::EMPTY; 2];
        for suit in Suit::ALL {
            for (set, rank) in home.iter_mut().zip(layout.foundations(suit)) {
                let top = Code::new(Card::new(suit, rank));
                *set = set.union(CardSet::below(top)).union(CardSet::only(top));
            }
        }
        let talon = layout.waste().chain(layout.stock());
        Some(Self {
            rules,
            ranks: layout.ranks() as u8,
            piles,
            talon: talon.map(Code::new).collect(),
            drawn: layout.waste().len() as u8,
            home,
        })
    }

    /// Whether it can be searched suit by suit: single cards build by suit, so suits stay apart, and no
    /// card returns to the stock, so no layer comes round again.
    pub fn is_by_suit(&self) -> bool {
        self.rules.is_plain()
    }

    pub(super) fn cards_in_play(&self) -> usize {
        self.talon.len() + self.piles.iter().map(Vec::len).sum::<usize>()
    }
}
