//! The reasons for which replay refuses a move.

use super::card::Card;
use super::moves::Place;
use super::numbering::Numbering;
use alloc::{format, string::String};
use core::{error::Error, fmt};

/// Why a card cannot be moved. Its piles count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The layout has no pile with this number.
    NoSuchPile(usize),
    /// Under these rules no card comes back from the foundations.
    TakingBack,
    /// A card is taken back from [`Place::Home`], which says which card it is.
    WhichCard,
    /// No foundation has this card on top.
    NotHome(Card),
    /// Under these rules no run moves.
    OneAtATime,
    /// This pile does not end in a run of so many cards.
    NoRun(usize, u32),
    /// The last pass through the stock has begun.
    NoPassLeft,
    /// The waste is turned over only once the stock is empty.
    StockNotEmpty,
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
    /// A card builds only on the next higher rank, of the suits that the rules allow.
    DoesNotBuild {
        /// The moving card.
        card: Card,
        /// The card that it would cover.
        top: Card,
    },
    /// Under the generalized rules this empty pile takes no card.
    StaysEmpty(usize),
}

impl Illegal {
    pub(super) fn in_words(self, numbering: Numbering) -> String {
        let pile = |index| numbering.name(Place::Pile(index));
        match self {
            Self::NoSuchPile(index) => {
                let first = numbering.first();
                format!("there is no {}; piles count from {first}", pile(index))
            }
            Self::TakingBack => {
                "under these rules cards never come back from the foundations".into()
            }
            Self::WhichCard => "it does not say which card comes back".into(),
            Self::NotHome(card) => format!("no foundation has {card} on top"),
            Self::OneAtATime => "under these rules cards move one at a time".into(),
            Self::NoRun(index, cards) => {
                format!("{} does not end in a run of {cards} cards", pile(index))
            }
            Self::NoPassLeft => "no redeal is left".into(),
            Self::StockNotEmpty => "a redeal must wait until the stock is empty".into(),
            Self::DeadWaste => "the waste is dead under the generalized rules".into(),
            Self::NoSuchMove => "no card moves between those two places under these rules".into(),
            Self::NoCard(Place::Pile(index)) => format!("{} is empty", pile(index)),
            Self::NoCard(place) => format!("the {place} is empty"),
            Self::PileCanPlay(index) => {
                format!(
                    "no card may be drawn while {} can feed a foundation",
                    pile(index)
                )
            }
            Self::NoFoundation(card) => format!("{card} fits no foundation"),
            Self::DoesNotBuild { card, top } => format!("{card} does not build on {top}"),
            Self::StaysEmpty(index) => {
                format!(
                    "{} is empty and stays so under the generalized rules",
                    pile(index)
                )
            }
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Numbering::FromZero))
    }
}

impl Error for Illegal {}
