//! The stored form of a board, and the bytes of its parts.

use super::piece::{Kind, Piece};
use super::rules::Rules;
use super::square::{Move, Size, Square};
use crate::packed::{Bytes, Packed, leading, nth};
use alloc::{borrow::Cow, vec::Vec};

#[derive(Clone)]
#[doc(hidden)]
pub struct RawBoard {
    /// Sorted by square.
    pub pieces: Bytes,
    pub rules: Rules,
    pub size: Option<Size>,
    /// Whether it names its squares by letters. Captures do not change that.
    pub has_letters: bool,
    pub title: Option<Cow<'static, str>>,
    pub id: Option<Cow<'static, str>>,
    pub grade: Option<f64>,
    pub solution: Option<Bytes>,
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

impl Packed for Move {
    const WIDTH: usize = 2 * Square::WIDTH;
    fn write(self, bytes: &mut Vec<u8>) {
        self.from.write(bytes);
        self.to.write(bytes);
    }
    fn read(bytes: &[u8]) -> Self {
        Self::new(nth(bytes, 0), nth(bytes, 1))
    }
}
