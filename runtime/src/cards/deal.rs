//! `PySolFC`'s numbered deals.

use super::card::{Card, Suit};
use super::layout::Layout;
use super::setup::Setup;
use alloc::{vec, vec::Vec};
use core::{error::Error, fmt};
use rand_mt::Mt;

/// The highest game number that `PySolFC` accepts.
pub const MAX_DEAL: u128 = 10u128.pow(20);

/// `PySolFC` shuffles with the Mersenne Twister from this number on.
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
    /// `PySolFC`'s Forty Thieves game with this number, before the first card is drawn.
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
    #[expect(
        clippy::missing_panics_doc,
        reason = "a shuffle keeps both decks whole"
    )]
    pub fn deal(number: u128) -> Result<Self, NoSuchDeal> {
        if number > MAX_DEAL {
            return Err(NoSuchDeal);
        }
        let mut cards = two_decks();
        if number < FIRST_TWISTER_DEAL {
            shuffle(&mut cards, &mut congruential(number as u32));
        } else {
            shuffle(&mut cards, &mut twister(number));
        }
        // The cards are dealt from the end, a row at a time.
        cards.reverse();
        let stock = cards.split_off(PILES * DEPTH);
        let mut tableau = vec![Vec::new(); PILES];
        for (index, card) in cards.into_iter().enumerate() {
            tableau[index % PILES].push(card);
        }
        let setup = Setup {
            tableau,
            stock,
            ..Setup::default()
        };
        Ok(Self::new(&setup).expect("a shuffle keeps both decks whole"))
    }
}

/// The cards in the order in which `PySolFC` has them before it shuffles.
fn two_decks() -> Vec<Card> {
    let mut deck = Vec::new();
    for suit in [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds] {
        for rank in 1..=13 {
            deck.push(Card::new(suit, rank));
        }
    }
    deck.repeat(2)
}

/// `below` gives a random number under its argument.
fn shuffle(cards: &mut [Card], below: &mut dyn FnMut(usize) -> usize) {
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
#[expect(clippy::cast_sign_loss, reason = "the fraction is never negative")]
fn twister(seed: u128) -> impl FnMut(usize) -> usize {
    // Python's key is the seed's 32-bit words, lowest first, without leading zeros.
    let mut key = Vec::new();
    let mut rest = seed;
    while rest > 0 {
        key.push(rest as u32);
        rest >>= 32;
    }
    let mut generator = Mt::new_with_key(key);
    move |bound| {
        let high = u64::from(generator.next_u32() >> 5);
        let low = u64::from(generator.next_u32() >> 6);
        let fraction = (high << 26 | low) as f64 / (1u64 << 53) as f64;
        (fraction * bound as f64) as usize
    }
}
