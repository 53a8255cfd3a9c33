//! `PySolFC`'s numbered deals.

use super::card::{Card, Suit};
use super::deal_number::{DealNumber, NoSuchDeal};
use super::layout::Layout;
use super::setup::Setup;
use super::stored::RawDeal;
use super::variant::{Row, Variant};
use alloc::{vec, vec::Vec};
use rand_mt::Mt;

/// `PySolFC` shuffles with the Mersenne Twister from this number on.
const FIRST_TWISTER_DEAL: u128 = 32_000;

impl Layout {
    /// `PySolFC`'s Forty Thieves game with this number, before the first card is drawn, and under
    /// that game's rules, which let cards come back. Deal 0 is Lonehand's own.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let deal = lonehand::cards::Layout::deal(1)?;
    /// assert!(deal.to_string().starts_with("rules: forty-thieves\n3D AS KD 7D\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The number is above [`MAX_DEAL`](crate::cards::MAX_DEAL).
    pub fn deal(number: u128) -> Result<Self, NoSuchDeal> {
        Ok(Self::deal_of(
            Variant::FortyThieves,
            DealNumber::new(number)?,
        ))
    }

    /// `PySolFC`'s game with this number, of Forty Thieves or one of its relatives, under its own rules.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::cards::{DealNumber, Layout, Variant};
    ///
    /// let deal = Layout::deal_of(Variant::Limited, DealNumber::new(24)?);
    /// assert_eq!(deal.tableau().len(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[expect(
        clippy::missing_panics_doc,
        reason = "a shuffle keeps both decks whole"
    )]
    pub fn deal_of(variant: Variant, number: DealNumber) -> Self {
        let Row {
            piles,
            depth,
            has_aces_home,
            ..
        } = variant.row();
        let mut setup = Setup {
            rules: variant.rules(),
            tableau: vec![Vec::new(); piles],
            ..Setup::default()
        };
        let mut dealt = 0;
        for card in in_dealing_order(number) {
            if has_aces_home && card.rank == 1 {
                // The suit's other ace goes home too, sooner or later in this loop.
                setup.foundations[card.suit as usize] = [1, 1];
            } else if dealt < piles * depth {
                // The cards are dealt a row at a time.
                setup.tableau[dealt % piles].push(card);
                dealt += 1;
            } else {
                setup.stock.push(card);
            }
        }
        let mut layout = Self::new(&setup).expect("a shuffle keeps both decks whole");
        layout.raw.deal = Some(RawDeal::new(number));
        layout.raw.game = Some(variant);
        layout
    }

    /// The number that deals these cards, in Forty Thieves or one of its relatives. A layout knows
    /// it if it was dealt by number, or read with that number as its `id`, as `lonehand deal`
    /// prints it. A table later in the game has none.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::cards::{DealNumber, Layout};
    ///
    /// let cards = Layout::deal(24)?.to_string();
    /// let read: Layout = format!("id: 24\n{cards}").parse()?;
    /// assert_eq!(read.deal_number(), Some(DealNumber::new(24)?));
    /// let mislabelled: Layout = format!("id: 25\n{cards}").parse()?;
    /// assert_eq!(mislabelled.deal_number(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn deal_number(&self) -> Option<DealNumber> {
        match self.raw.deal {
            Some(deal) => deal.number(),
            None => None,
        }
    }

    /// Takes the number as its own, but only if that number deals these very cards.
    #[cfg(feature = "std")]
    pub(crate) fn adopt_number(&mut self, number: DealNumber) {
        for &variant in Variant::ALL {
            if variant.row().piles != self.tableau().len() {
                continue;
            }
            let mut dealt = Self::deal_of(variant, number);
            // A deal is the same deal under other rules.
            dealt.raw.rules = self.rules();
            if dealt == *self {
                (self.raw.deal, self.raw.game) = (dealt.raw.deal, dealt.raw.game);
                return;
            }
        }
    }
}

/// Both decks as this number shuffles them, whichever game is then laid out.
fn in_dealing_order(number: DealNumber) -> Vec<Card> {
    let mut cards = two_decks();
    let seed = number.seed();
    if number.is_microsoft() || seed < FIRST_TWISTER_DEAL {
        shuffle(&mut cards, &mut congruential(seed));
    } else {
        shuffle(&mut cards, &mut twister(seed));
    }
    // The cards are dealt from the end.
    cards.reverse();
    cards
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

/// The generator of Microsoft's C library. It has 31 bits of state, so seeds of 32 and 33 bits
/// get deals of their own by changing what it gives.
fn congruential(seed: u128) -> impl FnMut(usize) -> usize {
    let mut state = seed as u32;
    move |bound| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = state >> 16;
        let random = match seed >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        };
        random as usize % bound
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
