//! Rule sets, places and moves.

use crate::names;
use core::fmt;

/// Which Forty Thieves is played. Cards never come back from the foundations in either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rules {
    /// An empty pile takes any card, the stock is drawn once through to a waste whose top card
    /// plays, and every card must go home.
    #[default]
    Classic,
    /// Iwamoto and Matsui's game: an empty pile stays empty, a card is drawn only while no pile
    /// can feed a foundation, the waste is dead, and emptying the piles wins.
    Generalized,
}

impl Rules {
    /// Whether a title or comment suggests the generalized rules.
    pub(crate) fn is_generalized_mentioned(text: &str) -> bool {
        let mentions = names::mentions(text);
        mentions
            .iter()
            .any(|name| name == "generalized" || name.contains("generalizedfortythieves"))
    }
}

/// Every way in which the rule sets differ. Replay, the solver and gadget checks ask here. Each
/// answer names every rule set, so that a new one does not compile until it has given its own.
impl Rules {
    /// Whether a card may move to an empty pile.
    #[doc(hidden)]
    pub const fn spaces_take_cards(self) -> bool {
        match self {
            Self::Classic => true,
            Self::Generalized => false,
        }
    }

    /// Whether the top card of the waste may move.
    #[doc(hidden)]
    pub const fn waste_plays(self) -> bool {
        match self {
            Self::Classic => true,
            Self::Generalized => false,
        }
    }

    /// Whether the next card of the stock may go straight to a foundation.
    #[doc(hidden)]
    pub const fn stock_feeds_foundations(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Generalized => true,
        }
    }

    /// Whether the stock is closed while the top card of a pile fits a foundation.
    #[doc(hidden)]
    pub const fn stock_waits_for_piles(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Generalized => true,
        }
    }

    /// Whether a win needs the stock and the waste empty, as well as the piles.
    pub(super) const fn every_card_must_go_home(self) -> bool {
        match self {
            Self::Classic => true,
            Self::Generalized => false,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Generalized => "generalized",
        })
    }
}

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
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pile(index) => write!(f, "pile {index}"),
            Self::Stock => f.write_str("stock"),
            Self::Waste => f.write_str("waste"),
            Self::Foundation => f.write_str("foundation"),
        }
    }
}

/// The move of one card. A draw is a move from the stock.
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
