//! Finds real cards for the slots that leave in a line.
//!
//! The search lets a `_` go home without asking which card it is. A claim is called false only if
//! real cards can do the same: each must be next on a foundation when its turn comes, the two decks
//! must have a copy to spare, and the whole line must then replay to the goal. For
//! `[H(1), _]`, the slot can be `S(1)`. The choice is greedy, so to find none proves nothing.

use super::packed::Packing;
use super::replay::Replay;
use super::spread::Spread;
use crate::cards::{Card, Move, Place, Setup, Suit};
use crate::gadget::proof::goal::Goal;

/// The spread with some of its slots filled.
pub(super) struct Filled {
    pub setup: Setup,
    /// Each card of filler with its pile, in the order in which they leave.
    pub filler: Vec<(Card, usize)>,
}

/// The numbers of the line's moves that take a `_` away, from 0.
pub(super) fn slot_moves(packing: &Packing, line: &[Move]) -> Vec<usize> {
    let mut position = packing.start();
    let mut indexes = Vec::new();
    for (index, &step) in line.iter().enumerate() {
        if packing.moves_slot(&position, step) {
            indexes.push(index);
        }
        packing.play(&mut position, step);
    }
    indexes
}

/// Filler with which the line is legal and reaches the goal.
pub(super) fn fill(
    spread: &Spread<'_>,
    line: &[Move],
    slot_moves: &[usize],
    goal: &Goal,
) -> Option<Filled> {
    for favourite in 0..FOUNDATIONS {
        if let Some(filled) = fill_from(favourite, spread, line, slot_moves)
            && Replay::new(spread, &filled.setup).reaches(spread, line, goal)
        {
            return Some(filled);
        }
    }
    None
}

const FOUNDATIONS: usize = 8;

/// Gives each slot the next card of the favourite foundation, or else of the first one after it
/// whose next card is spare.
fn fill_from(
    favourite: usize,
    spread: &Spread<'_>,
    line: &[Move],
    slot_moves: &[usize],
) -> Option<Filled> {
    let mut filled = Filled {
        setup: spread.setup.clone(),
        filler: Vec::new(),
    };
    for &index in slot_moves {
        let mut replay = Replay::new(spread, &filled.setup);
        for &step in &line[..index] {
            if !replay.play(step) {
                return None;
            }
        }
        let Place::Pile(pile) = line[index].from else {
            return None;
        };
        let height = replay.position.pile(pile)?.len();
        let card = (favourite..favourite + FOUNDATIONS).find_map(|foundation| {
            let suit = Suit::ALL[foundation / 2 % 4];
            let top = replay.position.foundations(suit)[foundation % 2];
            let next = Card::new(suit, top.checked_add(1)?);
            is_spare(&filled.setup, next).then_some(next)
        })?;
        filled.setup.tableau[pile][height - 1] = card;
        filled.filler.push((card, pile));
    }
    Some(filled)
}

fn is_spare(setup: &Setup, card: Card) -> bool {
    let mut copies = 0;
    for top in setup.foundations[card.suit as usize] {
        copies += usize::from(top >= card.rank);
    }
    for list in setup.lists() {
        for &held in list {
            copies += usize::from(held == card);
        }
    }
    copies < 2
}
