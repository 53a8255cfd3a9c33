//! The cards through which the gadgets of a layout meet.

use lonehand_runtime::cards::{Card, Suit};
use lonehand_runtime::internals::Sort;
use std::collections::HashSet;

#[derive(Clone, Debug, Default)]
pub(super) struct CardWires {
    pub cards: HashSet<Card>,
    /// For each suit, whether all of it is a wire.
    pub suits: [bool; 4],
    pub spaces: bool,
    /// A gadget by its number, a card from outside that it may meet, and the gadget that has that card.
    pub expected: HashSet<(usize, Card, Option<usize>)>,
    /// A gadget, and a card of its own that may meet any other.
    pub offered: HashSet<(usize, Card)>,
}

impl CardWires {
    pub fn carry(&self, card: Card) -> bool {
        self.suits[card.suit as usize] || self.cards.contains(&card)
    }

    /// Each wire as it prints for a deck of so many ranks, in a stable order.
    pub fn names(&self, ranks: u32) -> Vec<String> {
        let mut names = Vec::new();
        for suit in Suit::ALL {
            if self.suits[suit as usize] {
                names.push(format!("suit {suit}"));
            }
        }
        let mut cards: Vec<Card> = self.cards.iter().copied().collect();
        cards.order();
        for card in cards {
            names.push(card.in_deck(ranks).to_string());
        }
        if self.spaces {
            names.push("spaces".to_owned());
        }
        names
    }
}
