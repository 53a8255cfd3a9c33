//! Finds the way on after a player leaves a winning line by one move: back, or along a line that fits.
//!
//! To fit it, the line is played on two tables at once: the one that it was made for, and the real one. Each
//! of its moves is read for what it means, such as "9S onto a 10S" or "KD to a space", and the real
//! table makes that move from and to wherever it can. If it cannot, the move is left out: most often
//! the player has made it already. The result is only a guess, and must be replayed.
//!
//! For example, the line puts the waste's KD in pile 3 and later QD on it, but the player uses the
//! space in pile 5. The first move is left out, and the second then goes to pile 5.

use super::position::Position;
use super::rules::{Move, Place};
use crate::play::game::Game;
use alloc::vec::Vec;

impl Position {
    /// The move that plays a legal one back. Only a card that leaves its parent, or leaves a space that
    /// takes cards, can return.
    pub(crate) fn way_back(&self, step: Move) -> Option<Move> {
        let (Place::Pile(from), Place::Pile(_)) = (step.from, step.to) else {
            return None;
        };
        let can_return = match *self.pile(from)? {
            [.., beneath, card] => card.parent() == Some(beneath),
            _ => self.rules().spaces_take_cards(),
        };
        can_return.then_some(Move::new(step.to, step.from))
    }

    pub(crate) fn has_moves(&self) -> bool {
        // With spaces, the list could be as long as the square of the piles.
        let has_space = self.rules().spaces_take_cards() && self.tableau().any(<[_]>::is_empty);
        // A game asks this far more often than it moves, so the moves that need no list come first.
        let is_legal = |step| self.judge(step).is_ok();
        let goes_home = |pile| is_legal(Move::new(Place::Pile(pile), Place::Foundation));
        (has_space && !self.is_won())
            || is_legal(Move::DRAW)
            || (0..self.tableau().len()).any(goes_home)
            || !self.legal_moves().is_empty()
    }

    /// `line` wins from here, where `step` is played instead.
    pub(crate) fn adapt_line(&self, step: Move, line: &[Move]) -> Vec<Move> {
        let mut planned = self.clone();
        let mut real = self.clone();
        let mut adapted = Vec::new();
        if real.play(step).is_err() {
            return adapted;
        }
        for &step in line {
            if let Some(same) = same_move(step, &planned, &real)
                && real.play(same).is_ok()
            {
                adapted.push(same);
            }
            if planned.play(step).is_err() {
                break;
            }
        }
        adapted
    }
}

fn same_move(step: Move, planned: &Position, real: &Position) -> Option<Move> {
    let is_drawn_already = step.from == Place::Stock && real.stock().len() < planned.stock().len();
    if is_drawn_already {
        return None;
    }
    let from = same_place(step.from, planned, real)?;
    let to = match step.to {
        Place::Pile(_) => same_place(step.to, planned, real)?,
        other => other,
    };
    let is_in_a_space_already = match (from, to) {
        (Place::Pile(from), Place::Pile(to)) => {
            real.pile(from)?.len() == 1 && real.pile(to)?.is_empty()
        }
        _ => false,
    };
    (!is_in_a_space_already).then_some(Move::new(from, to))
}

/// A place that shows on the real table what this one shows in the plan. A pile that holds just the
/// same cards is the likeliest to be right, then the place itself, and then any pile.
fn same_place(place: Place, planned: &Position, real: &Position) -> Option<Place> {
    if let Place::Pile(index) = place {
        let cards = planned.pile(index)?;
        if real.pile(index)? == cards {
            return Some(place);
        }
        if let Some(other) = real.tableau().position(|pile| pile == cards) {
            return Some(Place::Pile(other));
        }
    }
    let top = planned.top(place);
    if real.top(place) == top {
        return Some(place);
    }
    let shows_it = real.tableau().position(|pile| pile.last().copied() == top);
    shows_it.map(Place::Pile)
}
