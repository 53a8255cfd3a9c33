//! What the four suits of a position share.

use super::local::{Context, Effect, Uncovered, Uncovers};
use crate::cards::solve::layered::deal::{Deal, MAX_PILES};
use crate::cards::solve::layered::state::Pile;

pub(super) const SUITS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Hub {
    /// How many dealt cards each pile has left, as a [`Pile`] counts them.
    pub dealt: [u8; MAX_PILES],
    /// How many cards of the talon have left the stock.
    pub drawn: u8,
    /// How many cards of the talon lie at or below the waste's top card. 0 for an empty waste.
    pub height: u8,
    /// How many spaces each suit fills.
    pub filled: [u8; SUITS],
    /// Whether the last move was a draw, and only its card may move now. Any other could have moved first.
    pub is_fresh: bool,
}

impl Hub {
    /// No pile has a card yet, until it is [`uncover`](Self::uncover)ed.
    pub fn before_the_piles(deal: &Deal) -> Self {
        Self {
            dealt: [0; MAX_PILES],
            drawn: deal.drawn,
            height: deal.drawn,
            filled: [0; SUITS],
            is_fresh: false,
        }
    }

    /// Leaves a pile with so many of the cards that it began with. If they end in a run, that run's suit
    /// has to take it into its local states.
    pub fn uncover(&mut self, pile: u8, cards: usize, deal: &Deal) -> Option<Uncovered> {
        let left = Pile::bare(&deal.piles[usize::from(pile)][..cards]);
        self.dealt[usize::from(pile)] = left.dealt() as u8;
        if left.run() == 0 {
            return None;
        }
        let suit = left.top().suit();
        let is_in_a_space = left.dealt() == 0;
        self.filled[suit] += u8::from(is_in_a_space);
        Some(Uncovered {
            suit,
            pile: (!is_in_a_space).then_some(pile),
            top: left.top().rank(),
            length: left.run(),
        })
    }

    /// With no card left outside the foundations, the local states can only be the final ones.
    pub fn is_won(&self, deal: &Deal) -> bool {
        usize::from(self.drawn) == deal.talon.len()
            && self.buried() == 0
            && self.filled == [0; SUITS]
    }

    /// Only a draw raises this. So within a layer, the hubs with the most go first, and have all
    /// their products by then, but for those that come from filling and emptying spaces.
    pub fn buried(&self) -> u32 {
        let dealt: u32 = self.dealt.iter().map(|&count| u32::from(count)).sum();
        dealt << u8::BITS | u32::from(self.height)
    }

    /// The hub after an exit, and any run that it uncovers. After a move from the waste, the caller sets
    /// the new height.
    pub fn after(mut self, suit: usize, effect: Effect, deal: &Deal) -> (Self, Option<Uncovered>) {
        self.filled[suit] = self.filled[suit].wrapping_add_signed(effect.spaces);
        self.is_fresh = false;
        let mut uncovered = None;
        if let Uncovers::Dealt(pile) = effect.uncovers {
            let cards = usize::from(self.dealt[usize::from(pile)]) - 1;
            uncovered = self.uncover(pile, cards, deal);
        }
        (self, uncovered)
    }

    pub fn contexts(&self, deal: &Deal) -> [Context; SUITS] {
        let mut contexts = [Context::default(); SUITS];
        let mut occupied: usize = self.filled.iter().map(|&spaces| usize::from(spaces)).sum();
        for (pile, cards) in deal.piles.iter().enumerate() {
            let count = usize::from(self.dealt[pile]);
            if let Some(card) = cards[..count].last() {
                contexts[card.suit()].dealt.set(pile as u8, card.rank());
                occupied += 1;
            }
        }
        if let Some(card) = deal.talon[..usize::from(self.height)].last() {
            contexts[card.suit()].waste_top = card.rank();
        }
        debug_assert!(occupied <= deal.piles.len());
        for context in &mut contexts {
            context.has_space = occupied < deal.piles.len();
            if self.is_fresh && context.waste_top == 0 {
                // The suit has no move, and the same context everywhere spares working that out again.
                *context = Context::default();
            }
            context.is_fresh = self.is_fresh;
        }
        contexts
    }
}
