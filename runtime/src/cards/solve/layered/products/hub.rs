//! What the four suits of a position share.

use super::local::{Context, Effect, Uncovers};
use crate::cards::solve::layered::deal::{Deal, MAX_PILES};

pub(super) const SUITS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Hub {
    /// How many dealt cards each pile has left.
    pub dealt: [u8; MAX_PILES],
    /// How many cards of the talon have left the stock.
    pub drawn: u8,
    /// How many cards of the talon lie at or below the waste's top card. 0 for an empty waste.
    pub height: u8,
    /// How many spaces each suit fills.
    pub filled: [u8; SUITS],
}

impl Hub {
    pub fn start(deal: &Deal) -> Self {
        let mut dealt = [0; MAX_PILES];
        for (count, cards) in dealt.iter_mut().zip(&deal.piles) {
            *count = cards.len() as u8;
        }
        Self {
            dealt,
            drawn: deal.drawn,
            height: deal.drawn,
            filled: [0; SUITS],
        }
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

    /// After a move from the waste, the caller sets the new height.
    pub fn after(mut self, suit: usize, effect: Effect) -> Self {
        if let Uncovers::Dealt(pile) = effect.uncovers {
            self.dealt[usize::from(pile)] -= 1;
        }
        self.filled[suit] = self.filled[suit].wrapping_add_signed(effect.spaces);
        self
    }

    pub fn contexts(&self, deal: &Deal) -> [Context; SUITS] {
        let mut contexts = [Context::default(); SUITS];
        let mut occupied: usize = self.filled.iter().map(|&spaces| usize::from(spaces)).sum();
        for (pile, cards) in deal.piles.iter().enumerate() {
            let count = usize::from(self.dealt[pile]);
            if let Some(card) = cards[..count].last() {
                let context = &mut contexts[card.suit()];
                context.dealt.set(pile as u8, card.rank());
                context.last_dealt |= u16::from(count == 1) << pile;
                occupied += 1;
            }
        }
        if let Some(card) = deal.talon[..usize::from(self.height)].last() {
            contexts[card.suit()].waste_top = card.rank();
        }
        debug_assert!(occupied <= deal.piles.len());
        for context in &mut contexts {
            context.has_space = occupied < deal.piles.len();
        }
        contexts
    }
}
