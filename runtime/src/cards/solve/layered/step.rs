//! A move in two bytes.

use crate::cards::rules::{Move, Place};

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
}

impl Step {
    pub const DRAW: Self = Self::new(Spot::STOCK, Spot::WASTE);

    #[inline]
    pub const fn new(from: Spot, to: Spot) -> Self {
        Self { from, to }
    }

    pub fn to_move(self) -> Move {
        Move::new(self.from.place(), self.to.place())
    }
}
