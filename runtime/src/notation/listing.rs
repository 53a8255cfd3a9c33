//! Lists of moves as either game's reader gives them.

use crate::cards::{Card, Numbering, Place, Whereabouts};
use crate::chess::Kind;
use std::fmt;

/// The piece or card that a written move names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mover {
    /// A chess piece of this kind.
    Piece(Kind),
    /// This card.
    Card(Card),
}

/// `a rook` or `7H`.
impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(kind) => write!(f, "a {}", kind.name()),
            Self::Card(card) => card.fmt(f),
        }
    }
}

/// A move, and its piece or card if the text names one.
#[derive(PartialEq)]
pub struct Written<Move> {
    pub step: Move,
    pub mover: Option<Mover>,
}

/// A list of written moves.
pub struct Listing<'a, Move> {
    pub moves: Vec<Written<Move>>,
    /// With the words that it is about.
    pub objection: Option<(&'a str, Objection)>,
}

impl<Move> Listing<'_, Move> {
    pub fn of(moves: Vec<Written<Move>>) -> Self {
        Self {
            moves,
            objection: None,
        }
    }
}

/// What the reader knows about the first move that cannot be played. It is worded only at replay,
/// when the puzzle says how its piles are numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// Which move it is, counting from 1.
    pub number: usize,
    /// Its two ends, if they name cards. Then `reason`, if there is one, is why they fit no move.
    /// Otherwise it adds to the reason that replay gives.
    pub ends: Option<[End; 2]>,
    pub reason: Option<Reason>,
    /// How the list numbers the piles.
    pub numbering: Numbering,
    /// Whether all the moves are legal with the piles counted the other way.
    pub fits_other_numbering: bool,
}

impl Objection {
    pub fn fits_no_move(&self) -> bool {
        self.ends.is_some() && self.reason.is_some()
    }
}

/// What the reader has to say against a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Words(String),
    /// A card that it names lies elsewhere.
    Whereabouts(Whereabouts),
}

impl Reason {
    pub fn in_words(&self, numbering: Numbering) -> String {
        match self {
            Self::Words(words) => words.clone(),
            Self::Whereabouts(whereabouts) => whereabouts.in_words(numbering),
        }
    }
}

/// One end of a card move. It has a card, a spot, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct End {
    pub card: Option<Card>,
    pub spot: Option<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    At(Place),
    /// Any empty pile.
    Space,
}

impl End {
    pub fn at(place: Place) -> Self {
        Self {
            card: None,
            spot: Some(Spot::At(place)),
        }
    }

    pub fn place(self) -> Option<Place> {
        match self.spot {
            Some(Spot::At(place)) => Some(place),
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        self.card.is_none() && self.spot.is_none()
    }

    pub fn in_words(self, numbering: Numbering) -> String {
        let spot = match self.spot {
            Some(Spot::At(place)) => numbering.name(place).to_string(),
            Some(Spot::Space) => "space".to_owned(),
            None => String::new(),
        };
        match self.card {
            Some(card) if self.spot.is_some() => format!("{card} {spot}"),
            Some(card) => card.to_string(),
            None => spot,
        }
    }
}
