//! A move in three bytes.

use super::code::Code;
use crate::cards::moves::{Move, Place};

/// A pile's index, or one of the three other places, which come after every pile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(u8);

impl Spot {
    pub const WASTE: Self = Self(16);
    pub const HOME: Self = Self(17);
    pub const STOCK: Self = Self(18);

    #[inline]
    pub fn pile(index: usize) -> Self {
        debug_assert!(index < Self::WASTE.index());
        Self(index as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    fn place(self) -> Place {
        match self {
            Self::WASTE => Place::Waste,
            Self::HOME => Place::Foundation,
            Self::STOCK => Place::Stock,
            pile => Place::Pile(pile.index()),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: Spot,
    pub to: Spot,
    /// How many cards leave a pile, or the code of the card that leaves a foundation.
    pub cards: u8,
}

impl Step {
    pub const DRAW: Self = Self::new(Spot::STOCK, Spot::WASTE);
    pub const REDEAL: Self = Self::new(Spot::WASTE, Spot::STOCK);

    #[inline]
    pub const fn new(from: Spot, to: Spot) -> Self {
        Self { from, to, cards: 1 }
    }

    pub fn to_move(self) -> Move {
        let from = match self.from.place() {
            Place::Pile(pile) => Place::top_of(pile, self.cards.into()),
            Place::Foundation => Place::Home(Code(self.cards).card()),
            other => other,
        };
        Move::new(from, self.to.place())
    }
}
