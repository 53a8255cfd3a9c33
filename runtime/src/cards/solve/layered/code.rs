//! A card in six bits, and a set of cards in one word.

use crate::cards::card::{Card, Suit};

/// How many codes there are.
pub(super) const CODES: usize = 64;
/// A suit has sixteen codes, and rank 0 takes one of them.
pub(super) const MAX_RANKS: u32 = 15;

/// Sixteen times the suit, plus the rank. Rank 0 is no card, and stands for an empty foundation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Code(pub u8);

impl Code {
    /// The top of an empty place.
    pub const NONE: Self = Self(0);

    pub fn new(card: Card) -> Self {
        debug_assert!(card.rank <= MAX_RANKS);
        Self::of(card.suit as usize, card.rank as u8)
    }

    #[inline]
    pub fn of(suit: usize, rank: u8) -> Self {
        Self(suit as u8 * 16 + rank)
    }

    pub fn card(self) -> Card {
        Card::new(Suit::ALL[self.suit()], self.rank().into())
    }

    /// The remainder changes nothing, but spares a table of [`CODES`] entries its bounds check.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CODES
    }

    /// The number of its suit.
    #[inline]
    pub fn suit(self) -> usize {
        usize::from(self.0 / 16) % 4
    }

    #[inline]
    pub fn rank(self) -> u8 {
        self.0 % 16
    }

    /// The next higher card of the suit. For the highest rank it is a code that no card has.
    #[inline]
    pub fn parent(self) -> Self {
        Self(self.0 + 1)
    }

    /// The next lower card of the suit, or rank 0.
    #[inline]
    pub fn child(self) -> Self {
        Self(self.0 - 1)
    }
}

/// A bit for each code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CardSet(pub u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub fn only(card: Code) -> Self {
        Self(1 << card.index())
    }

    /// The lower ranks of the card's suit, from rank 0 up.
    #[inline]
    pub fn below(card: Code) -> Self {
        let rank_zero = Code(card.0 - card.rank());
        Self(Self::only(card).0 - Self::only(rank_zero).0)
    }

    #[inline]
    pub fn contains(self, card: Code) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// Unlike `contains(card.parent())`, this is right for the last code too.
    #[inline]
    pub fn contains_parent_of(self, card: Code) -> bool {
        self.0 >> card.index() & 2 != 0
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The highest rank of a suit, in a set that holds every rank of it from 0 up to that.
    pub fn top_rank(self, suit: usize) -> u8 {
        ((self.0 >> (16 * suit)) as u16).ilog2() as u8
    }

    /// The cards that are not in the set, while their child is.
    #[inline]
    pub fn next_up(self) -> Self {
        Self(self.0 << 1 & !self.0)
    }

    /// Those from the ace up to this rank, in each suit.
    #[inline]
    pub fn up_to_rank(self, rank: u8) -> Self {
        let of_one_suit = (2 << rank) - 2;
        Self(self.0 & (of_one_suit * 0x0001_0001_0001_0001))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many ranks the card is above the nearest one in the set.
    #[inline]
    pub fn distance_below(self, card: Code) -> usize {
        // The shift makes the card the highest bit. The lowest is set to spare a test for zero.
        (self.0 << (CODES - 1 - card.index()) | 1).leading_zeros() as usize
    }
}
