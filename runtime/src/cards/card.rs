//! Suits and cards.

use core::fmt;

/// A suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Suit {
    /// ♠, written `S`.
    Spades,
    /// ♥, written `H`.
    Hearts,
    /// ♦, written `D`.
    Diamonds,
    /// ♣, written `C`.
    Clubs,
}

impl Suit {
    /// The four suits.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// S, H, D or C.
    pub const fn letter(self) -> char {
        ['S', 'H', 'D', 'C'][self as usize]
    }

    pub(crate) const fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    /// The suit for a letter in either case, or for a suit glyph.
    pub fn from_char(c: char) -> Option<Self> {
        match c {
            '♠'..='♧' => Some(Self::ALL[(c as usize - '♠' as usize) % 4]),
            _ => Self::ALL
                .into_iter()
                .find(|suit| suit.letter() == c.to_ascii_uppercase()),
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A card. Its two copies are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Card {
    /// Its suit.
    pub suit: Suit,
    /// Its rank; the ace is 1.
    pub rank: u32,
}

impl Card {
    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: u32) -> Self {
        Self { suit, rank }
    }

    /// The card that this one may be built on.
    #[doc(hidden)]
    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.suit, self.rank.checked_add(1)?))
    }

    pub(crate) fn face(self) -> Option<&'static str> {
        match self.rank {
            1 => Some("A"),
            11 => Some("J"),
            12 => Some("Q"),
            13 => Some("K"),
            _ => None,
        }
    }

    /// The card as it is written in a deck of so many ranks: faces only up to thirteen.
    #[doc(hidden)]
    pub fn in_deck(self, ranks: u32) -> impl fmt::Display + Copy {
        InDeck { card: self, ranks }
    }
}

#[derive(Clone, Copy)]
struct InDeck {
    card: Card,
    ranks: u32,
}

impl fmt::Display for InDeck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Card { suit, rank } = self.card;
        match self.card.face() {
            Some(face) if self.ranks <= 13 => write!(f, "{face}{suit}"),
            _ => write!(f, "{rank}{suit}"),
        }
    }
}

/// `AS`, `10H`, `KD` or `56C`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_deck(13).fmt(f)
    }
}
