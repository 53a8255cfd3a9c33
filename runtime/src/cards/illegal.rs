//! The reasons for which replay refuses a move.

use super::card::Card;
use super::rules::Place;
use core::{error::Error, fmt};

/// Why a card cannot be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The layout has no pile with this number.
    NoSuchPile(usize),
    /// Cards never come back from the foundations.
    TakingBack,
    /// Under the generalized rules nothing leaves the waste.
    DeadWaste,
    /// No card ever moves between these two places.
    NoSuchMove,
    /// This place is empty.
    NoCard(Place),
    /// Under the generalized rules this pile must not fit a foundation when a card is drawn.
    PileCanPlay(usize),
    /// Neither foundation of its suit takes this card.
    NoFoundation(Card),
    /// A card builds only on the next higher card of its suit.
    DoesNotBuild {
        /// The moving card.
        card: Card,
        /// The card that it would cover.
        top: Card,
    },
    /// Under the generalized rules this empty pile takes no card.
    StaysEmpty(usize),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPile(index) => write!(f, "there is no pile {index}; piles count from 0"),
            Self::TakingBack => f.write_str("cards never come back from the foundations"),
            Self::DeadWaste => f.write_str("the waste is dead under the generalized rules"),
            Self::NoSuchMove => {
                f.write_str("no card moves between those two places under these rules")
            }
            Self::NoCard(Place::Pile(index)) => write!(f, "pile {index} is empty"),
            Self::NoCard(place) => write!(f, "the {place} is empty"),
            Self::PileCanPlay(index) => write!(
                f,
                "no card may be drawn while pile {index} can feed a foundation"
            ),
            Self::NoFoundation(card) => write!(f, "{card} fits no foundation"),
            Self::DoesNotBuild { card, top } => write!(f, "{card} does not build on {top}"),
            Self::StaysEmpty(index) => write!(
                f,
                "pile {index} is empty and stays so under the generalized rules"
            ),
        }
    }
}

impl Error for Illegal {}
