//! A pile in one word.

use crate::cards::rules::Build;
use crate::cards::solve::layered::code::Code;

/// The cards at the top of a pile that are built on each other, and which dealt cards lie under them.
/// The run is as long as it can be, so equal piles are equal words.
///
/// From the lowest bits up: the top card's rank (4 bits), the length of the run (4), the suit of each of
/// its cards from the top down (32), and the number of the dealt card that it lies on, or 0 (16).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::cards::solve::layered) struct Pile(pub u64);

impl Pile {
    pub const EMPTY: Self = Self(0);

    #[inline]
    fn new(rank: u8, length: u8, suits: u32, under: usize) -> Self {
        Self(
            u64::from(rank) | u64::from(length) << 4 | u64::from(suits) << 8 | (under as u64) << 40,
        )
    }

    #[inline]
    pub fn rank(self) -> u8 {
        self.0 as u8 & 0xf
    }

    #[inline]
    pub fn length(self) -> u8 {
        self.0 as u8 >> 4
    }

    #[inline]
    pub fn suits(self) -> u32 {
        (self.0 >> 8) as u32
    }

    #[inline]
    pub fn under(self) -> usize {
        (self.0 >> 40) as usize
    }

    /// The card of the run that has so many on it.
    #[inline]
    pub fn card(self, above: u8) -> Code {
        Code::of(
            (self.suits() >> (2 * above)) as usize % 4,
            self.rank() + above,
        )
    }

    /// How many of the top cards are of one suit.
    #[inline]
    pub fn length_in_suit(self) -> u8 {
        let changes = self.suits() ^ self.suits() >> 2;
        self.length().min(1 + changes.trailing_zeros() as u8 / 2)
    }

    #[inline]
    pub fn single(card: Code) -> Self {
        Self::new(card.rank(), 1, card.suit() as u32, 0)
    }

    /// So many of the top cards, as a pile of their own.
    #[inline]
    pub fn top(self, cards: u8) -> Self {
        Self::new(
            self.rank(),
            cards,
            self.suits() & ((1 << (2 * cards)) - 1),
            0,
        )
    }

    /// `dealt` has the pile that ends in each dealt card.
    #[inline]
    pub fn without(self, cards: u8, dealt: &[Self]) -> Self {
        match self.length() - cards {
            0 => dealt[self.under()],
            left => Self::new(
                self.rank() + cards,
                left,
                self.suits() >> (2 * cards),
                self.under(),
            ),
        }
    }

    /// The pile is empty, or the run builds on it.
    #[inline]
    pub fn with(self, run: Self) -> Self {
        let suits = self.suits() << (2 * run.length()) | run.suits();
        Self::new(
            run.rank(),
            self.length() + run.length(),
            suits,
            self.under(),
        )
    }

    /// The pile with a card dealt on it. Its own top card has this number.
    pub fn dealt(self, card: Code, number: usize, build: Build) -> Self {
        if self == Self::EMPTY || build.allows(card.card(), self.card(0).card()) {
            return self.with(Self::single(card));
        }
        Self::new(card.rank(), 1, card.suit() as u32, number)
    }
}
