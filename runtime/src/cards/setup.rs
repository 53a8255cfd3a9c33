//! The unchecked cards that a layout is made from.

use super::card::Card;
use super::rules::Rules;
use alloc::vec::Vec;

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
