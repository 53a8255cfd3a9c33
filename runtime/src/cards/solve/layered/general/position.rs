//! A position under any rules.

use super::pile::Pile;
use crate::cards::solve::layered::deal::MAX_PILES;
use crate::random::scramble;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy)]
pub(in crate::cards::solve::layered) struct Position {
    pub piles: [Pile; MAX_PILES],
    /// A bit for each card of the talon that is still in the waste or the stock.
    pub talon: u128,
    /// The top ranks of each suit's foundations, the higher first.
    pub home: [[u8; 2]; 4],
    /// The talon's cards below this one are the waste, and the others are the stock. It is a card that is
    /// still there, or the end.
    pub next: u8,
    pub redeals: u8,
}

impl Position {
    #[inline]
    pub fn waste(&self) -> u128 {
        self.talon & ((1 << self.next) - 1)
    }

    /// The same whatever the order of the piles.
    #[inline]
    pub fn sum_of_piles(&self, part: impl Fn(Pile) -> u64) -> u64 {
        let mut sum = 0_u64;
        for &pile in &self.piles {
            let spread = part(pile).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum = sum.wrapping_add(spread ^ spread >> 29);
        }
        sum
    }

    /// A hash of all but the piles.
    #[inline]
    pub fn hash_of_the_rest(&self) -> u64 {
        let home = u64::from_le_bytes(std::array::from_fn(|index| self.home[index / 2][index % 2]));
        scramble(scramble(self.talon as u64) ^ (self.talon >> 64) as u64) ^ home
    }

    fn sorted_piles(&self) -> [Pile; MAX_PILES] {
        let mut piles = self.piles;
        piles.sort_unstable();
        piles
    }
}

/// Piles may trade places.
impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.talon, self.home, self.next, self.redeals)
            == (other.talon, other.home, other.next, other.redeals)
            && (self.piles == other.piles || self.sorted_piles() == other.sorted_piles())
    }
}

impl Eq for Position {}

impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.sum_of_piles(|pile| pile.0), self.hash_of_the_rest()).hash(hasher);
    }
}
