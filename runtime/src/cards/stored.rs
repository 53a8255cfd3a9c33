//! The stored form of a layout, and the bytes of its parts.

use super::{Card, DealNumber, Move, Numbering, Place, Rules, Suit, Variant};
use crate::packed::{Bytes, Packed, nth};
use alloc::{borrow::Cow, vec::Vec};

#[derive(Clone)]
#[doc(hidden)]
pub struct RawLayout {
    /// The stock, the waste, then each pile.
    pub cards: Bytes,
    /// Where each of those ends in `cards`.
    pub ends: Bytes,
    pub foundations: [[u32; 2]; 4],
    pub ranks: u32,
    pub rules: Rules,
    pub game: Option<Variant>,
    pub numbering: Numbering,
    pub title: Option<Cow<'static, str>>,
    pub id: Option<Cow<'static, str>>,
    pub grade: Option<f64>,
    pub solution: Option<Bytes>,
    /// Set only where the cards are those that the number deals.
    pub deal: Option<RawDeal>,
}

/// A [`DealNumber`] that a macro can write as a literal.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct RawDeal {
    pub seed: u128,
    pub is_microsoft: bool,
}

impl RawDeal {
    pub(super) const fn new(number: DealNumber) -> Self {
        Self {
            seed: number.seed(),
            is_microsoft: number.is_microsoft(),
        }
    }

    pub(super) const fn number(self) -> Option<DealNumber> {
        let number = if self.is_microsoft {
            DealNumber::microsoft(self.seed)
        } else {
            DealNumber::new(self.seed)
        };
        match number {
            Ok(number) => Some(number),
            Err(_) => None,
        }
    }
}

impl Packed for Card {
    const WIDTH: usize = 1 + u32::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        bytes.push(self.suit as u8);
        self.rank.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(Suit::ALL[usize::from(bytes[0])], u32::read(&bytes[1..]))
    }
}

/// A letter for its case, and two numbers.
impl Packed for Place {
    const WIDTH: usize = 1 + 2 * u32::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        let (case, first, second) = match self {
            Self::Stock => (b's', 0, 0),
            Self::Waste => (b'w', 0, 0),
            Self::Foundation => (b'f', 0, 0),
            Self::Pile(pile) | Self::Run(pile, _) => (b'p', pile as u32, self.cards()),
            Self::Home(card) => (b'h', card.suit as u32, card.rank),
        };
        bytes.push(case);
        first.write(bytes);
        second.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        let (first, second): (u32, u32) = (nth(&bytes[1..], 0), nth(&bytes[1..], 1));
        match bytes[0] {
            b's' => Self::Stock,
            b'w' => Self::Waste,
            b'f' => Self::Foundation,
            b'p' => Self::top_of(first as usize, second),
            _ => Self::Home(Card::new(Suit::ALL[first as usize % 4], second)),
        }
    }
}

impl Packed for Move {
    const WIDTH: usize = 2 * Place::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        self.from.write(bytes);
        self.to.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(nth(bytes, 0), nth(bytes, 1))
    }
}
