//! A position of any size, on linked lists that play and undo a capture in constant time.
//!
//! Each occupied square is in five doubly linked lists: one for its line on each axis, and a ring of
//! all occupied squares. A sliding piece's targets are its neighbours in the lists of its axes.

use super::geometry::{Capture, Geometry, SquareId, Token, UNLIMITED, either_side};
use crate::chess::square::Axis;

/// The ring of all occupied squares comes after the lists of the four axes.
const RING: usize = 4;
/// No piece has more ways to capture. A *way* is one of a kind's steps, or one side of an axis.
pub(super) const WAYS: u8 = 8;
/// Marks, in a key, a piece whose captures left follow it.
const HAS_LIMIT: u8 = 8;

/// A square's neighbours in one list, or [`SquareId::NONE`] at an end.
#[derive(Clone, Copy)]
struct Link {
    before: SquareId,
    after: SquareId,
}

pub(super) struct Linked<'a> {
    geometry: &'a Geometry,
    /// What stands on each square. An emptied square keeps what last stood there.
    tokens: Vec<Token>,
    occupied: Vec<bool>,
    /// By square and list. An emptied square keeps its own links, so that it can be put back.
    links: Vec<[Link; 5]>,
}

impl<'a> Linked<'a> {
    /// The position before any move.
    pub fn new(geometry: &'a Geometry) -> Self {
        let count = geometry.len();
        let mut links = Vec::with_capacity(count);
        for square in geometry.square_ids() {
            let ring = Link {
                before: SquareId::new((square.index() + count - 1) % count),
                after: SquareId::new((square.index() + 1) % count),
            };
            let mut lists = [ring; 5];
            for axis in Axis::ALL {
                let (before, after) = either_side(geometry.line_through(square, axis), square);
                lists[axis as usize] = Link {
                    before: before.last().copied().unwrap_or(SquareId::NONE),
                    after: after.first().copied().unwrap_or(SquareId::NONE),
                };
            }
            links.push(lists);
        }
        Self {
            geometry,
            tokens: geometry.tokens.clone(),
            occupied: vec![true; count],
            links,
        }
    }

    /// The occupied square after this one, and after the last the first.
    pub fn next_occupied(&self, square: SquareId) -> SquareId {
        self.links[square.index()][RING].after
    }

    /// Where the piece on an occupied square can capture in one of its ways, if it can.
    pub fn target(&self, from: SquareId, way: u8) -> Option<SquareId> {
        debug_assert!(self.occupied[from.index()]);
        let Token { kind, left } = self.tokens[from.index()];
        if left == 0 {
            return None;
        }
        let way = usize::from(way);
        let to = if let Some(&axis) = kind.axes().get(way / 2) {
            let link = self.links[from.index()][axis as usize];
            if way % 2 == 0 {
                link.before
            } else {
                link.after
            }
        } else {
            self.geometry.step(from, *kind.steps().get(way)?)?
        };
        let is_legal = to != SquareId::NONE
            && self.occupied[to.index()]
            && self.geometry.is_prey(self.tokens[to.index()]);
        is_legal.then_some(to)
    }

    /// Plays a legal capture, and returns what it took.
    pub fn play(&mut self, Capture { from, to }: Capture) -> Token {
        let captured = self.tokens[to.index()];
        self.tokens[to.index()] = self.tokens[from.index()].after_capture();
        self.occupied[from.index()] = false;
        for list in 0..=RING {
            let Link { before, after } = self.links[from.index()][list];
            self.connect(list, before, after);
        }
        captured
    }

    /// Takes back the capture that was played last.
    pub fn undo(&mut self, Capture { from, to }: Capture, captured: Token) {
        debug_assert!(!self.occupied[from.index()] && self.occupied[to.index()]);
        self.tokens[to.index()] = captured;
        self.occupied[from.index()] = true;
        for list in 0..=RING {
            let Link { before, after } = self.links[from.index()][list];
            self.connect(list, before, from);
            self.connect(list, from, after);
        }
    }

    /// Makes two squares neighbours in a list. Either may be [`SquareId::NONE`].
    fn connect(&mut self, list: usize, first: SquareId, second: SquareId) {
        if first != SquareId::NONE {
            self.links[first.index()][list].after = second;
        }
        if second != SquareId::NONE {
            self.links[second.index()][list].before = first;
        }
    }

    /// Writes the whole position, so that equal keys mean equal positions.
    pub fn write_key(&self, key: &mut Vec<u8>) {
        key.clear();
        for (token, &occupied) in self.tokens.iter().zip(&self.occupied) {
            let code = if occupied { token.kind as u8 + 1 } else { 0 };
            if occupied && token.left != UNLIMITED {
                key.push(code | HAS_LIMIT);
                key.extend_from_slice(&token.left.to_le_bytes());
            } else {
                key.push(code);
            }
        }
    }
}
