//! Plays a line by the game's own rules, and reads a goal off the result. It shares nothing with
//! the packed search, whose lines it confirms.

use super::spread::{SLOT, Spread};
use crate::Game;
use crate::cards::{Move, Place, Position, Setup};
use crate::gadget::proof::goal::Goal;

/// A position that knows where its followed cards and its slots are.
#[derive(Clone)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Replay {
    pub position: Position,
    /// For each followed card, its pile and its height there, or `None` once it is home.
    places: Vec<Option<(usize, usize)>>,
    /// For each pile, how many cards at its bottom are slots, or filler in their place.
    padding: Vec<usize>,
}

impl Replay {
    /// `setup` is the spread's own, or has filler in some of its slots. Such filler only goes home.
    pub fn new(spread: &Spread<'_>, setup: &Setup) -> Self {
        let mut places = Vec::new();
        for &pile in &spread.followed {
            places.push(Some((pile, setup.tableau[pile].len())));
        }
        let mut padding = Vec::new();
        for pile in &spread.setup.tableau {
            let first_card = pile.iter().position(|&card| card != SLOT);
            padding.push(first_card.unwrap_or(pile.len()));
        }
        Self {
            position: Position::new(setup.clone()),
            places,
            padding,
        }
    }

    /// Whether the moves are legal, and end where the goal holds.
    pub fn reaches(mut self, spread: &Spread<'_>, moves: &[Move], goal: &Goal) -> bool {
        for &step in moves {
            if !self.play(step) {
                return false;
            }
        }
        self.holds(spread, goal)
    }

    /// Plays the move if it is legal, and tells whether it was.
    pub fn play(&mut self, step: Move) -> bool {
        let left = self.top_of(step.from);
        if self.position.top(step.from) == Some(SLOT) || self.position.play(step).is_err() {
            return false;
        }
        if let Some((pile, height)) = left {
            self.padding[pile] = self.padding[pile].min(height - 1);
            let reached = self.top_of(step.to);
            for place in &mut self.places {
                if *place == left {
                    *place = reached;
                }
            }
        }
        true
    }

    fn top_of(&self, place: Place) -> Option<(usize, usize)> {
        match place {
            Place::Pile(pile) => Some((pile, self.position.pile(pile)?.len())),
            _ => None,
        }
    }

    pub fn holds(&self, spread: &Spread<'_>, goal: &Goal) -> bool {
        let position = &self.position;
        match goal {
            Goal::Move(path) => {
                let mut is_present = false;
                for (index, &pile) in spread.followed.iter().enumerate() {
                    if spread.owners[pile].is_under(path) {
                        is_present = true;
                        if self.places[index] == Some((pile, spread.setup.tableau[pile].len())) {
                            return false;
                        }
                    }
                }
                is_present
            }
            Goal::Empty(path) => spread
                .piles_under(path)
                .iter()
                .all(|&pile| self.top_of(Place::Pile(pile)) == Some((pile, self.padding[pile]))),
            Goal::Shows(card) => {
                *card != SLOT && position.tableau().any(|pile| pile.last() == Some(card))
            }
            Goal::Home(card) => position.foundations(card.suit)[0] >= card.rank,
            Goal::HomeTwice(card) => position.foundations(card.suit)[1] >= card.rank,
            Goal::Not(inner) => !self.holds(spread, inner),
            Goal::All(terms) => terms.iter().all(|term| self.holds(spread, term)),
            Goal::Any(terms) => terms.iter().any(|term| self.holds(spread, term)),
            Goal::Clear(_) | Goal::Only(_) | Goal::Has { .. } => false,
        }
    }
}
