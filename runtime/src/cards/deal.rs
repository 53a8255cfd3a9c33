//! PySolFC's numbered deals.

use super::{Card, Layout, Setup, Suit};
use alloc::vec::Vec;
use core::{error::Error, fmt};
use rand_mt::Mt;

/// The highest game number that PySolFC accepts.
pub const MAX_DEAL: u128 = 10u128.pow(20);

/// PySolFC shuffles with the Mersenne Twister from this number on.
const FIRST_TWISTER_DEAL: u128 = 32_000;
const PILES: usize = 10;
const DEPTH: usize = 4;

/// A deal number above [`MAX_DEAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoSuchDeal;

impl fmt::Display for NoSuchDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a deal number is a whole number from 0 to {MAX_DEAL}")
    }
}

impl Error for NoSuchDeal {}

impl Layout {
    /// PySolFC's Forty Thieves game with this number, before the first card is drawn.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let deal = lonehand::cards::Layout::deal(1)?;
    /// assert!(deal.to_string().starts_with("3D AS KD 7D\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The number is above [`MAX_DEAL`].
    pub fn deal(number: u128) -> Result<Self, NoSuchDeal> {
        if number > MAX_DEAL {
            return Err(NoSuchDeal);
        }
        let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].repeat(2);
        let mut cards: Vec<Card> = suits
            .iter()
            .flat_map(|&suit| (1..=13).map(move |rank| Card::new(suit, rank)))
            .collect();
        if number < FIRST_TWISTER_DEAL {
            shuffle(&mut cards, congruential(number as u32));
        } else {
            shuffle(&mut cards, twister(number));
        }
        cards.reverse();
        let stock = cards.split_off(PILES * DEPTH);
        let tableau = (0..PILES)
            .map(|pile| cards[pile..].iter().step_by(PILES).copied().collect())
            .collect();
        Ok(Self::new(&Setup {
            tableau,
            stock,
            ..Setup::default()
        })
        .expect("a shuffle keeps both decks whole"))
    }
}

fn shuffle(cards: &mut [Card], mut below: impl FnMut(usize) -> usize) {
    for index in (1..cards.len()).rev() {
        cards.swap(index, below(index + 1));
    }
}

/// The generator of Microsoft's C library.
fn congruential(mut state: u32) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (state >> 16 & 0x7fff) as usize % bound
    }
}

/// Python's `random.random()`, scaled.
fn twister(seed: u128) -> impl FnMut(usize) -> usize {
    let words = (0..4)
        .map(|word| seed >> (32 * word))
        .take_while(|&rest| rest > 0);
    let mut generator = Mt::new_with_key(words.map(|rest| rest as u32));
    move |bound| {
        let bits =
            u64::from(generator.next_u32() >> 5) << 26 | u64::from(generator.next_u32() >> 6);
        (bits as f64 / (1u64 << 53) as f64 * bound as f64) as usize
    }
}
