//! What makes cards on a table a puzzle. No work here grows with `ranks`, only with the cards.

use super::{Card, Setup, Suit};
use crate::words::{Counted, Joined};
use crate::{Invalid, MAX_ITEMS};
use alloc::vec::Vec;
use core::fmt;

const MISSING_CARDS_NAMED: usize = 8;

/// One reason why a [`Setup`] is not a [`Layout`](super::Layout).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// `ranks` is 0.
    NoRanks,
    /// There is no pile, not even an empty one.
    NoPiles,
    /// There are more than [`MAX_ITEMS`] cards or piles.
    TooLarge,
    /// A card, or the top of a foundation, has a rank that the deck lacks.
    RankOutOfRange {
        /// The card.
        card: Card,
        /// The deck's highest rank.
        ranks: u32,
    },
    /// A card appears more than twice.
    ExtraCopy {
        /// The card.
        card: Card,
        /// How many copies there are.
        copies: usize,
        /// How many of them are on the foundations.
        home: usize,
    },
    /// The two decks are not whole.
    Missing {
        /// The first few cards that are missing, once for each copy.
        first: Vec<Card>,
        /// How many are missing in all.
        count: u64,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRanks => f.write_str("a deck needs at least one rank"),
            Self::NoPiles => f.write_str("the layout has no piles"),
            Self::TooLarge => write!(f, "the layout has more than {MAX_ITEMS} cards or piles"),
            Self::RankOutOfRange { card, ranks } => {
                write!(f, "{card} is out of range: ranks run from 1 to {ranks}")
            }
            Self::ExtraCopy { card, copies, home } => {
                write!(f, "{card} appears {copies} times")?;
                if *home > 0 {
                    write!(f, ", counting {home} on the foundations")?;
                }
                f.write_str(", but two decks hold it twice")
            }
            Self::Missing { first, count } => {
                let verb = if *count == 1 { "is" } else { "are" };
                let more = if *count > first.len() as u64 {
                    " and more"
                } else {
                    ""
                };
                write!(
                    f,
                    "{} {verb} missing: {}{more}",
                    Counted(*count, "card"),
                    Joined(first, ", ")
                )
            }
        }
    }
}

pub(super) fn setup(setup: &Setup) -> Result<(), Invalid<Fault>> {
    let ranks = setup.ranks;
    let size = setup
        .lists()
        .map(Vec::len)
        .sum::<usize>()
        .max(setup.tableau.len());
    let shape = [
        (ranks == 0, Fault::NoRanks),
        (setup.tableau.is_empty(), Fault::NoPiles),
        (size > MAX_ITEMS, Fault::TooLarge),
    ];
    Invalid::check(
        shape
            .into_iter()
            .filter_map(|(found, fault)| found.then_some(fault)),
    )?;

    let tops = Suit::ALL
        .into_iter()
        .flat_map(|suit| setup.foundations[suit as usize].map(|rank| Card::new(suit, rank)));
    Invalid::check(
        tops.filter(|top| top.rank > ranks)
            .map(|card| Fault::RankOutOfRange { card, ranks }),
    )?;

    let mut cards: Vec<Card> = setup.lists().flatten().copied().collect();
    cards.sort_unstable();
    let faults = cards.chunk_by(PartialEq::eq).filter_map(|copies| {
        let (card, home) = (copies[0], home(setup, copies[0]));
        if !(1..=ranks).contains(&card.rank) {
            return Some(Fault::RankOutOfRange { card, ranks });
        }
        (copies.len() + home > 2).then_some(Fault::ExtraCopy {
            card,
            copies: copies.len() + home,
            home,
        })
    });
    Invalid::check(faults.chain(missing(setup, &cards)))
}

/// How many copies of the card are on the foundations.
fn home(setup: &Setup, card: Card) -> usize {
    setup.foundations[card.suit as usize]
        .iter()
        .filter(|&&top| top >= card.rank)
        .count()
}

fn missing(setup: &Setup, sorted: &[Card]) -> Option<Fault> {
    let on_foundations: u64 = setup
        .foundations
        .as_flattened()
        .iter()
        .map(|&top| u64::from(top))
        .sum();
    let on_table: usize = sorted
        .chunk_by(PartialEq::eq)
        .filter(|copies| copies[0].rank <= setup.ranks)
        .map(|copies| copies.len().min(2 - home(setup, copies[0])))
        .sum();
    let count = 8 * u64::from(setup.ranks) - on_foundations - on_table as u64;
    (count > 0).then(|| {
        let wanted = Suit::ALL.into_iter().flat_map(|suit| {
            let [a, b] = setup.foundations[suit as usize];
            (a.min(b)..setup.ranks).map(move |below| Card::new(suit, below + 1))
        });
        let first = wanted.flat_map(|card| {
            let present =
                sorted.partition_point(|&c| c <= card) - sorted.partition_point(|&c| c < card);
            core::iter::repeat_n(card, (2 - home(setup, card)).saturating_sub(present))
        });
        Fault::Missing {
            first: first.take(MISSING_CARDS_NAMED).collect(),
            count,
        }
    })
}
