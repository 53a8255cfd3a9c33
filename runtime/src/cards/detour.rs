//! Finds the way on after a player leaves a winning line by one move: back, or along a line that fits.
//!
//! To fit it, the line is played on two tables at once: the one that it was made for, and the real one. Each
//! of its moves is read for what it means, such as "9S onto a 10S" or "KD to a space", and the real
//! table makes that move from and to wherever it can. If it cannot, the move is left out: most often
//! the player has made it already. The result is only a guess, and must be replayed.
//!
//! For example, the line puts the waste's KD in pile 3 and later QD on it, but the player uses the
//! space in pile 5. The first move is left out, and the second then goes to pile 5.

use super::moves::{Move, Place};
use super::position::Position;
use crate::play::game::Game;
use alloc::vec::Vec;

impl Position {
    /// The move that plays a legal one back. Only a card that leaves one that it builds on, a space that
    /// takes cards, or a foundation, can return.
    pub(crate) fn way_back(&self, step: Move) -> Option<Move> {
        let rules = self.rules();
        let card = self.top(step.from)?;
        if let Place::Home(_) = step.from {
            return Some(Move::new(step.to, Place::Foundation));
        }
        let (from, cards) = (step.from.pile()?, step.from.cards());
        let can_return = match self.top(Place::Run(from, cards + 1)) {
            Some(beneath) => rules.build.allows(card, beneath),
            None => rules.spaces_take_cards(),
        };
        let source = match step.to {
            Place::Pile(to) => Place::top_of(to, cards),
            Place::Foundation if rules.take_back => Place::Home(card),
            _ => return None,
        };
        can_return.then_some(Move::new(source, Place::Pile(from)))
    }

    /// How many moves of a win lead to lasting progress. That is a move that cannot be played back, or
    /// one more card home than now, by moves that take none back.
    pub(crate) fn stride(&self, win: &[Move]) -> usize {
        let mut position = self.clone();
        let mut has_taken_back = false;
        for (index, &step) in win.iter().enumerate() {
            has_taken_back |= matches!(step.from, Place::Home(_));
            let goes_home = step.to == Place::Foundation && !has_taken_back;
            if goes_home || position.way_back(step).is_none() || position.play(step).is_err() {
                return index + 1;
            }
        }
        win.len()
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
    let from = match step.from {
        Place::Run(pile, cards) => {
            Place::Run(same_place(Place::Pile(pile), planned, real)?.pile()?, cards)
        }
        Place::Home(_) => step.from,
        _ if step == Move::REDEAL => step.from,
        other => same_place(other, planned, real)?,
    };
    let to = match step.to {
        Place::Pile(_) => same_place(step.to, planned, real)?,
        other => other,
    };
    let is_in_a_space_already = match (from.pile(), to) {
        (Some(pile), Place::Pile(to)) => {
            real.pile(pile)?.len() == from.cards() as usize && real.pile(to)?.is_empty()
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
