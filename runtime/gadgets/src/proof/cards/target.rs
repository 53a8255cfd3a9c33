//! Goals with their names looked up, to be tested on packed positions.

use super::packed::{Packing, Word};
use super::spread::Spread;
use crate::proof::goal::Goal;
use lonehand_runtime::cards::Card;

pub(super) enum Target {
    /// The followed card with this index is elsewhere.
    Moved(usize),
    /// The pile holds nothing but `_`.
    Bare(usize),
    /// The card with this number is on top of a pile.
    Shows(Word),
    /// The suit's higher foundation (0) or its lower one (1) has reached the card.
    Home(Card, usize),
    Not(Box<Target>),
    All(Vec<Target>),
    Any(Vec<Target>),
}

/// What `move g` asks of a part with several piles.
#[derive(Clone, Copy)]
pub(super) enum Reading {
    /// What it means.
    EveryPile,
    /// What its writer may have meant. Under a `!`, the goal keeps its meaning.
    SomePile,
}

impl Target {
    const NEVER: Self = Self::Any(Vec::new());

    pub fn new(goal: &Goal, reading: Reading, spread: &Spread<'_>, packing: &Packing) -> Self {
        let mut terms = Vec::new();
        match goal {
            Goal::Move(path) => {
                for (index, &pile) in spread.followed.iter().enumerate() {
                    if spread.owners[pile].is_under(path) {
                        terms.push(Self::Moved(index));
                    }
                }
                match reading {
                    Reading::EveryPile if !terms.is_empty() => Self::All(terms),
                    // An absent input has no card to move.
                    _ => Self::Any(terms),
                }
            }
            Goal::Empty(path) => {
                for pile in spread.piles_under(path) {
                    terms.push(Self::Bare(pile));
                }
                Self::All(terms)
            }
            Goal::Shows(card) => match packing.number(*card) {
                Some(number) if card.rank > 0 => Self::Shows(number),
                _ => Self::NEVER,
            },
            Goal::Home(card) => Self::Home(*card, 0),
            Goal::HomeTwice(card) => Self::Home(*card, 1),
            Goal::Not(inner) => {
                let inner = Self::new(inner, Reading::EveryPile, spread, packing);
                Self::Not(Box::new(inner))
            }
            Goal::All(goals) | Goal::Any(goals) => {
                for goal in goals {
                    terms.push(Self::new(goal, reading, spread, packing));
                }
                match goal {
                    Goal::All(_) => Self::All(terms),
                    _ => Self::Any(terms),
                }
            }
            // A check of cards is refused before it runs if it has a goal of chess.
            Goal::Behaves | Goal::Clear(_) | Goal::Only(_) | Goal::Has { .. } => Self::NEVER,
        }
    }

    pub fn holds(&self, packing: &Packing, position: &[Word]) -> bool {
        match self {
            Self::Moved(index) => packing.has_moved(position, *index),
            Self::Bare(pile) => packing.is_bare(position, *pile),
            Self::Shows(card) => packing.shows(position, *card),
            Self::Home(card, which) => {
                packing.foundation(position, card.suit as usize, *which) >= card.rank
            }
            Self::Not(inner) => !inner.holds(packing, position),
            Self::All(terms) => terms.iter().all(|term| term.holds(packing, position)),
            Self::Any(terms) => terms.iter().any(|term| term.holds(packing, position)),
        }
    }
}
