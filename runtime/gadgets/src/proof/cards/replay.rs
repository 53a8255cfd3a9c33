//! Plays a line by the game's own rules, and reads a goal off the result. It shares nothing with
//! the packed search, whose lines it confirms.

use super::spread::{SLOT, Slots, Spread};
use crate::instance::Value;
use crate::proof::budget::Halt;
use crate::proof::failure::Moves;
use crate::proof::goal::Goal;
use crate::proof::row_search::Witness;
use lonehand_runtime::Game;
use lonehand_runtime::cards::{Move, Place, Position};

/// The moves as a line, once they have proved legal and have ended where the goal holds.
pub(super) fn confirmed(
    spread: &Spread<'_>,
    slots: Slots,
    moves: Vec<Move>,
    goal: &Goal,
) -> Result<Witness, Halt> {
    let mut replay = Replay::new(spread);
    let mut lines = Vec::new();
    for &step in &moves {
        let top = replay.position.top(step.from);
        let (Some(card), true) = (top, replay.play(step, slots)) else {
            break;
        };
        let number = lines.len() + 1;
        let from = spread.name(step.from);
        lines.push(if card == SLOT {
            format!("{number}. the filler on {from} leaves")
        } else {
            let to = spread.name(step.to);
            format!("{number}. {} {from} -> {to}", Value::Card(card))
        });
    }
    if lines.len() < moves.len() || !replay.holds(spread, goal) {
        let why = "the moves found failed their replay, which is a bug in Lonehand";
        return Err(Halt::Setup(why.to_owned()));
    }
    Ok(Witness {
        text: lines.join("\n"),
        moves: Moves::Cards(moves),
    })
}

/// A position that knows where its followed cards are.
#[derive(Clone)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Replay {
    pub position: Position,
    /// For each followed card, its pile and its height there, or `None` once it is home.
    places: Vec<Option<(usize, usize)>>,
}

impl Replay {
    pub fn new(spread: &Spread<'_>) -> Self {
        let mut places = Vec::new();
        for &pile in &spread.followed {
            places.push(Some((pile, spread.setup.tableau[pile].len())));
        }
        Self {
            position: Position::new(spread.setup.clone()),
            places,
        }
    }

    /// Plays the move if it is legal, and tells whether it was. A `_` leaves by a move home.
    pub fn play(&mut self, step: Move, slots: Slots) -> bool {
        let left = self.top_of(step.from);
        if self.position.top(step.from) == Some(SLOT) {
            let (Slots::Leave, Some((pile, _)), Place::Foundation) = (slots, left, step.to) else {
                return false;
            };
            let mut setup = self.position.to_setup();
            setup.tableau[pile].pop();
            self.position = Position::new(setup);
            return true;
        }
        if self.position.play(step).is_err() {
            return false;
        }
        if left.is_some() {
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
            Goal::Empty(path) => spread.piles_under(path).iter().all(|&pile| {
                let cards = position.pile(pile).unwrap_or_default();
                cards.iter().all(|&card| card == SLOT)
            }),
            Goal::Shows(card) => {
                *card != SLOT && position.tableau().any(|pile| pile.last() == Some(card))
            }
            Goal::Home(card) => position.foundations(card.suit)[0] >= card.rank,
            Goal::HomeTwice(card) => position.foundations(card.suit)[1] >= card.rank,
            Goal::Not(inner) => !self.holds(spread, inner),
            Goal::All(terms) => terms.iter().all(|term| self.holds(spread, term)),
            Goal::Any(terms) => terms.iter().any(|term| self.holds(spread, term)),
            Goal::Behaves | Goal::Clear(_) | Goal::Only(_) | Goal::Has { .. } => false,
        }
    }
}
