//! Places and moves.

use super::card::Card;
use core::fmt;

/// Where a card comes from or goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Place {
    /// A tableau pile, counting from 0.
    Pile(usize),
    /// The cards not yet drawn.
    Stock,
    /// The cards drawn and not played.
    Waste,
    /// Whichever foundation takes the card.
    Foundation,
    /// Where a run comes from: a pile, and how many of its cards move, which is two or more.
    Run(usize, u32),
    /// Where a card is taken back from: a foundation that has this card on top.
    Home(Card),
}

impl Place {
    /// The top cards of a pile: a [`Run`](Self::Run), or for one card the [`Pile`](Self::Pile).
    pub const fn top_of(pile: usize, cards: u32) -> Self {
        match cards {
            1 => Self::Pile(pile),
            _ => Self::Run(pile, cards),
        }
    }

    /// The pile, if it is one or is a run on one.
    pub const fn pile(self) -> Option<usize> {
        match self {
            Self::Pile(pile) | Self::Run(pile, _) => Some(pile),
            _ => None,
        }
    }

    /// How many cards move from it, unless the move is a redeal.
    pub const fn cards(self) -> u32 {
        match self {
            Self::Run(_, cards) => cards,
            _ => 1,
        }
    }

    /// The same place, on the pile with another number.
    pub(crate) fn renumbered(self, number: impl Fn(usize) -> usize) -> Self {
        match self {
            Self::Pile(pile) => Self::Pile(number(pile)),
            Self::Run(pile, cards) => Self::Run(number(pile), cards),
            other => other,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pile(index) => write!(f, "pile {index}"),
            Self::Stock => f.write_str("stock"),
            Self::Waste => f.write_str("waste"),
            Self::Foundation => f.write_str("foundation"),
            Self::Run(index, cards) => write!(f, "pile {index} ({cards} cards)"),
            Self::Home(card) => write!(f, "{card} foundation"),
        }
    }
}

/// The move of a card or a run. A draw is a move from the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Where the card is.
    pub from: Place,
    /// Where it goes.
    pub to: Place,
}

impl Move {
    /// Turns the next stock card onto the waste.
    pub const DRAW: Self = Self::new(Place::Stock, Place::Waste);

    /// Turns the waste over, to make a new stock.
    pub const REDEAL: Self = Self::new(Place::Waste, Place::Stock);

    /// The move of the top card of one place to another.
    pub const fn new(from: Place, to: Place) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from, self.to)
    }
}
