//! The stored form of a layout, and the bytes of its parts.

use super::{Card, DealNumber, Move, Numbering, Place, Rules, Suit};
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
    pub numbering: Numbering,
    pub title: Option<Cow<'static, str>>,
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

/// The code of the first pile. The other places take the codes below it.
const FIRST_PILE: u32 = 3;

impl Packed for Place {
    const WIDTH: usize = u32::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        let code = match self {
            Self::Stock => 0,
            Self::Waste => 1,
            Self::Foundation => 2,
            Self::Pile(index) => FIRST_PILE + index as u32,
        };
        code.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        match u32::read(bytes) {
            0 => Self::Stock,
            1 => Self::Waste,
            2 => Self::Foundation,
            code => Self::Pile((code - FIRST_PILE) as usize),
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
