//! Numbers for the cards and the piles of a layout of any size.

use crate::cards::moves::Place;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

/// A card, with one number for its two copies.
///
/// Only cards with a copy in play are numbered, so that tables grow with the cards and not with
/// `ranks`. Each suit counts up by rank, and has a *gap* on either side: a number that is no card
/// and counts as home twice. So every card has a child and a parent to look up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CardId(pub u32);

impl CardId {
    /// The gap below the first suit.
    pub const FIRST_GAP: Self = Self(0);

    /// The next higher card of the suit, which this one may be built on.
    #[inline]
    pub fn parent(self) -> Self {
        Self(self.0 + 1)
    }

    /// The next lower card of the suit, which goes home before this one.
    #[inline]
    pub fn child(self) -> Self {
        Self(self.0 - 1)
    }
}

/// A value for each card and each gap.
#[derive(Clone, Default)]
pub(super) struct ByCard<T>(pub Vec<T>);

impl<T> Index<CardId> for ByCard<T> {
    type Output = T;

    #[inline]
    fn index(&self, card: CardId) -> &T {
        &self.0[card.0 as usize]
    }
}

impl<T> IndexMut<CardId> for ByCard<T> {
    #[inline]
    fn index_mut(&mut self, card: CardId) -> &mut T {
        &mut self.0[card.0 as usize]
    }
}

/// A pile. It holds its index plus one, so that an `Option` of it takes no more room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PileId(NonZeroU32);

impl PileId {
    #[inline]
    pub fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    pub fn place(self) -> Place {
        Place::Pile(self.index())
    }
}

/// The piles that have some card on top: at most two, as the card has two copies.
#[derive(Clone, Copy, Default)]
pub(super) struct Showing([Option<PileId>; 2]);

impl Showing {
    #[inline]
    pub fn add(&mut self, pile: PileId) {
        let slot = usize::from(self.0[0].is_some());
        debug_assert!(self.0[slot].is_none(), "a card has only two copies");
        self.0[slot] = Some(pile);
    }

    #[inline]
    pub fn remove(&mut self, pile: PileId) {
        let slot = usize::from(self.0[0] != Some(pile));
        debug_assert!(self.0[slot] == Some(pile), "the pile shows the card");
        self.0[slot] = None;
    }

    #[inline]
    pub fn piles(self) -> impl Iterator<Item = PileId> {
        self.0.into_iter().flatten()
    }
}
