//! The unchecked cards that a layout is made from, and what makes them a puzzle.

use super::card::{Card, Suit};
use super::rules::Rules;
use crate::invalid::{Invalid, MAX_FAULTS, MAX_ITEMS};
use crate::words::{Counted, Joined};
use alloc::vec::Vec;
use core::fmt;

const MISSING_CARDS_NAMED: usize = 8;

/// One reason why a [`Setup`] is not a [`Layout`](super::Layout).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// `ranks` is 0.
    NoRanks,
    /// The rules allow no pass through the stock.
    NoPasses,
    /// The rules are the generalized ones, with a setting changed.
    GeneralizedSettings,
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
            Self::NoPasses => f.write_str("the stock needs at least one pass"),
            Self::GeneralizedSettings => f.write_str("the generalized rules have no settings"),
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

/// Checks in three stages, since each relies on the one before.
pub(super) fn validate(setup: &Setup) -> Result<(), Invalid<Fault>> {
    Invalid::check(shape_faults(setup))?;
    Invalid::check(foundation_faults(setup))?;
    Invalid::check(card_faults(setup))
}

pub(super) fn rule_faults(rules: Rules) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !rules.takes_settings() && !rules.is_preset() {
        faults.push(Fault::GeneralizedSettings);
    } else if rules.passes == 0 {
        faults.push(Fault::NoPasses);
    }
    faults
}

fn shape_faults(setup: &Setup) -> Vec<Fault> {
    let mut faults = rule_faults(setup.rules);
    if setup.ranks == 0 {
        faults.push(Fault::NoRanks);
    }
    if setup.tableau.is_empty() {
        faults.push(Fault::NoPiles);
    }
    let cards: usize = setup.lists().map(Vec::len).sum();
    if cards > MAX_ITEMS || setup.tableau.len() > MAX_ITEMS {
        faults.push(Fault::TooLarge);
    }
    faults
}

fn foundation_faults(setup: &Setup) -> Vec<Fault> {
    let ranks = setup.ranks;
    let mut faults = Vec::new();
    for suit in Suit::ALL {
        for top in setup.foundations[suit as usize] {
            if top > ranks {
                let card = Card::new(suit, top);
                faults.push(Fault::RankOutOfRange { card, ranks });
            }
        }
    }
    faults
}

fn card_faults(setup: &Setup) -> Vec<Fault> {
    let ranks = setup.ranks;
    let mut sorted: Vec<Card> = setup.lists().flatten().copied().collect();
    // A reduction has millions of cards, where the standard sort is worth its compile time.
    sorted.sort_unstable();

    let mut faults = Vec::new();
    for on_table in sorted.chunk_by(PartialEq::eq) {
        let card = on_table[0];
        let home = copies_home(setup, card);
        let copies = on_table.len() + home;
        if !(1..=ranks).contains(&card.rank) {
            faults.push(Fault::RankOutOfRange { card, ranks });
        } else if copies > 2 {
            faults.push(Fault::ExtraCopy { card, copies, home });
        }
        if faults.len() == MAX_FAULTS {
            return faults;
        }
    }
    let count = count_missing(setup, &sorted);
    if count > 0 {
        let first = first_missing(setup, &sorted);
        faults.push(Fault::Missing { first, count });
    }
    faults
}

fn copies_home(setup: &Setup, card: Card) -> usize {
    let [first, second] = setup.foundations[card.suit as usize];
    usize::from(first >= card.rank) + usize::from(second >= card.rank)
}

/// Subtracts what is there from two whole decks. An extra copy stands in for no other card.
fn count_missing(setup: &Setup, sorted: &[Card]) -> u64 {
    let mut missing = 8 * u64::from(setup.ranks);
    for &top in setup.foundations.as_flattened() {
        missing -= u64::from(top);
    }
    for on_table in sorted.chunk_by(PartialEq::eq) {
        let card = on_table[0];
        if card.rank <= setup.ranks {
            missing -= on_table.len().min(2 - copies_home(setup, card)) as u64;
        }
    }
    missing
}

/// Each rank that this passes has a card on the table or a missing one, so it ends soon.
fn first_missing(setup: &Setup, sorted: &[Card]) -> Vec<Card> {
    let mut missing = Vec::new();
    for suit in Suit::ALL {
        let [first, second] = setup.foundations[suit as usize];
        for rank_below in first.min(second)..setup.ranks {
            let card = Card::new(suit, rank_below + 1);
            let start = sorted.partition_point(|&other| other < card);
            let end = sorted.partition_point(|&other| other <= card);
            let present = end - start + copies_home(setup, card);
            for _ in present..2 {
                missing.push(card);
                if missing.len() == MISSING_CARDS_NAMED {
                    return missing;
                }
            }
        }
    }
    missing
}

/// Cards on the table, not yet checked. [`Layout::new`](crate::cards::Layout::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The highest rank.
    pub ranks: u32,
    /// The piles, each bottom card first.
    pub tableau: Vec<Vec<Card>>,
    /// The stock, first drawn first.
    pub stock: Vec<Card>,
    /// The waste, bottom card first.
    pub waste: Vec<Card>,
    /// The top ranks of each suit's two foundations, in the order of
    /// [`Suit::ALL`](crate::cards::Suit::ALL); 0 is empty.
    pub foundations: [[u32; 2]; 4],
}

/// An empty table for thirteen ranks under the classic rules.
impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::Classic,
            ranks: 13,
            tableau: Vec::new(),
            stock: Vec::new(),
            waste: Vec::new(),
            foundations: [[0; 2]; 4],
        }
    }
}

impl Setup {
    /// The stock, the waste, then each pile.
    #[doc(hidden)]
    pub fn lists(&self) -> impl Iterator<Item = &Vec<Card>> {
        [&self.stock, &self.waste].into_iter().chain(&self.tableau)
    }
}
