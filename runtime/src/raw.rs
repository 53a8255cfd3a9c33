//! The stored form of puzzles, which the macros write out as literals. Not a stable interface.
//!
//! Lists are packed into bytes because `rustc` reads a byte string some twenty times faster than
//! the same data as struct literals.

use crate::cards::{self, Card, Place, Suit};
use crate::chess::{self, Kind, Piece, Size, Square};
pub use alloc::borrow::Cow;
pub use alloc::vec::Vec;

pub type Bytes = Cow<'static, [u8]>;

#[derive(Clone)]
pub struct RawBoard {
    /// Sorted by square.
    pub pieces: Bytes,
    pub rules: chess::Rules,
    pub size: Option<Size>,
    pub title: Option<Cow<'static, str>>,
    pub solution: Option<Bytes>,
}

#[derive(Clone)]
pub struct RawLayout {
    /// The stock, the waste, then each pile.
    pub cards: Bytes,
    /// Where each of those ends in `cards`.
    pub ends: Bytes,
    pub foundations: [[u32; 2]; 4],
    pub ranks: u32,
    pub rules: cards::Rules,
    pub title: Option<Cow<'static, str>>,
    pub solution: Option<Bytes>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RawFormula {
    pub literals: Bytes,
    /// Where each clause ends in `literals`.
    pub ends: Bytes,
    pub variables: u32,
}

/// A value with a fixed-width byte form.
pub(crate) trait Packed: Copy {
    const WIDTH: usize;
    fn write(self, bytes: &mut Vec<u8>);
    fn read(bytes: &[u8]) -> Self;
}

pub(crate) fn pack<T: Packed>(items: impl IntoIterator<Item = T>) -> Bytes {
    let items = items.into_iter();
    let mut bytes = Vec::with_capacity(items.size_hint().0 * T::WIDTH);
    for item in items {
        item.write(&mut bytes);
    }
    Cow::Owned(bytes)
}

pub(crate) fn unpack<T: Packed>(
    bytes: &[u8],
) -> impl ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone {
    bytes.chunks_exact(T::WIDTH).map(T::read)
}

pub(crate) fn nth<T: Packed>(bytes: &[u8], index: usize) -> T {
    T::read(&bytes[index * T::WIDTH..])
}

/// The bytes of each list, for lists that are stored end to end.
pub(crate) fn lists<'a, T: Packed>(
    items: &'a [u8],
    ends: &'a [u8],
) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
    let end_of = move |list| nth::<u32>(ends, list) as usize * T::WIDTH;
    let count = ends.len() / u32::WIDTH;
    (0..count).map(move |list| {
        let start = if list == 0 { 0 } else { end_of(list - 1) };
        &items[start..end_of(list)]
    })
}

fn leading<const N: usize>(bytes: &[u8]) -> [u8; N] {
    *bytes
        .first_chunk()
        .expect("packed lists hold whole records")
}

impl Packed for u32 {
    const WIDTH: usize = 4;
    fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.to_le_bytes());
    }
    fn read(bytes: &[u8]) -> Self {
        Self::from_le_bytes(leading(bytes))
    }
}

impl Packed for Square {
    const WIDTH: usize = 16;
    fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.x.to_le_bytes());
        bytes.extend_from_slice(&self.y.to_le_bytes());
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(
            i64::from_le_bytes(leading(bytes)),
            i64::from_le_bytes(leading(&bytes[8..])),
        )
    }
}

/// Set in a piece's kind byte when it carries its own number of captures.
const OWN_CAPTURES: u8 = 8;

impl Packed for Piece {
    /// The square, the kind byte, then the captures.
    const WIDTH: usize = Square::WIDTH + 1 + u32::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        self.square.write(bytes);
        let flag = if self.captures.is_some() {
            OWN_CAPTURES
        } else {
            0
        };
        bytes.push(self.kind as u8 | flag);
        self.captures.unwrap_or(0).write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        let kind_byte = bytes[Square::WIDTH];
        let captures = u32::read(&bytes[Square::WIDTH + 1..]);
        Self {
            square: Square::read(bytes),
            kind: Kind::ALL[usize::from(kind_byte & !OWN_CAPTURES)],
            captures: (kind_byte & OWN_CAPTURES != 0).then_some(captures),
        }
    }
}

impl Packed for chess::Move {
    const WIDTH: usize = 2 * Square::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        self.from.write(bytes);
        self.to.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(nth(bytes, 0), nth(bytes, 1))
    }
}

impl Packed for Card {
    const WIDTH: usize = 1 + u32::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        bytes.push(self.suit as u8);
        self.rank.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(Suit::ALL[usize::from(bytes[0])], u32::read(&bytes[1..]))
    }
}

/// The code of the first pile. The other places take the codes below it.
const FIRST_PILE: u32 = 3;

impl Packed for Place {
    const WIDTH: usize = u32::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        let code = match self {
            Self::Stock => 0,
            Self::Waste => 1,
            Self::Foundation => 2,
            Self::Pile(index) => FIRST_PILE + index as u32,
        };
        code.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        match u32::read(bytes) {
            0 => Self::Stock,
            1 => Self::Waste,
            2 => Self::Foundation,
            code => Self::Pile((code - FIRST_PILE) as usize),
        }
    }
}

impl Packed for cards::Move {
    const WIDTH: usize = 2 * Place::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        self.from.write(bytes);
        self.to.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(nth(bytes, 0), nth(bytes, 1))
    }
}
