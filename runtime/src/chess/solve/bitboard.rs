//! Positions of up to 64 pieces, as a few machine words.
//!
//! # The idea
//!
//! With at most 64 numbered squares, a *set* of squares is one `u64`, whose bit `n` stands for square
//! `n`. What stands on a square is a small number, its *code*. A position keeps one set for each bit
//! of the codes, called a *plane*: plane `i` holds the squares whose code has bit `i`. A question
//! about all squares at once, such as where the rooks are, is then a few operations on words.
//!
//! The low three bits of a code are the piece's kind plus one. Any higher bits are its captures
//! left, where all ones means no limit. A board with no limits needs no such bits.
//!
//! # The invariant
//!
//! An empty square has code 0, and different tokens have different codes. So two states of a board
//! are equal exactly when they are the same position, and a state is safe as the key of a memo.
//!
//! # An example
//!
//! A rook on a1, a pawn on c1 and a knight on c3 are on squares 0, 1 and 2. Their codes are 3, 6
//! and 5, or `011`, `110` and `101` in binary.
//!
//! | | plane 0 | plane 1 | plane 2 |
//! |---|---|---|---|
//! | at the start | {0, 2} | {0, 1} | {1, 2} |
//! | after the rook takes the pawn | {1, 2} | {1} | {2} |
//!
//! The occupied squares are those in any of the three planes. The rooks are those in planes 0 and 1
//! but not in plane 2.

use super::geometry::{Capture, Geometry, SquareId, Token, UNLIMITED};
use crate::chess::piece::Kind;

pub(crate) const MAX_SQUARES: usize = 64;
const KIND_PLANES: usize = 3;

/// A set of squares, in which bit `n` stands for square `n`.
pub(crate) type Set = u64;

/// The set of one square.
#[inline]
pub(crate) fn only(square: SquareId) -> Set {
    1 << square.index()
}

/// The set of a set's lowest square, if it has any.
#[inline]
pub(crate) fn lowest(set: Set) -> Set {
    set & set.wrapping_neg()
}

/// The set of a set's highest square, if it has any.
#[inline]
pub(crate) fn highest(set: Set) -> Set {
    if set == 0 { 0 } else { 1 << set.ilog2() }
}

/// The squares of a set, lowest first.
pub(crate) struct Squares(pub Set);

impl Iterator for Squares {
    type Item = SquareId;

    #[inline]
    fn next(&mut self) -> Option<SquareId> {
        if self.0 == 0 {
            return None;
        }
        // The remainder changes nothing, but it spares a bounds check wherever the index is used.
        let index = self.0.trailing_zeros() as usize % MAX_SQUARES;
        self.0 &= self.0 - 1;
        Some(SquareId::new(index))
    }
}

/// The sizes of [`State`] that are compiled. Fewer planes make a smaller memo and a quicker search.
#[derive(Clone, Copy)]
pub(crate) enum Planes {
    /// No piece has a limit.
    Three,
    /// No limit is over two.
    Five,
    /// Any limit. One that can bind on 64 squares is at most 62, which six bits hold.
    Nine,
}

impl Planes {
    /// The fewest planes that hold the board, or `None` if it has too many pieces.
    pub fn of(geometry: &Geometry) -> Option<Self> {
        if geometry.len() > MAX_SQUARES {
            return None;
        }
        let mut planes = Self::Three;
        for token in &geometry.tokens {
            match token.left {
                UNLIMITED => {}
                0..=2 => planes = Self::Five,
                _ => return Some(Self::Nine),
            }
        }
        Some(planes)
    }
}

/// A position in `P` planes. Everything that only reads one goes through [`Pieces`], which is
/// compiled only once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<const P: usize>([Set; P]);

impl<const P: usize> State<P> {
    /// The high bits of the code of a piece with no limit.
    const NO_LIMIT: u32 = (1 << (P - KIND_PLANES)) - 1;

    /// The position before any move.
    pub fn new(geometry: &Geometry) -> Self {
        debug_assert!(geometry.len() <= MAX_SQUARES);
        let mut state = Self([0; P]);
        for square in geometry.square_ids() {
            let Token { kind, left } = geometry.token(square);
            debug_assert!(left == UNLIMITED || left < Self::NO_LIMIT, "too few planes");
            let high_bits = left.min(Self::NO_LIMIT) << KIND_PLANES;
            state.put(square, high_bits | (kind as u32 + 1));
        }
        state
    }

    #[inline]
    fn put(&mut self, square: SquareId, code: u32) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane &= !only(square);
            *plane |= Set::from((code >> bit) & 1) << square.index();
        }
    }

    /// The position after a legal capture.
    #[inline]
    pub fn after(mut self, Capture { from, to }: Capture) -> Self {
        let mut code = code_at(&self.0, from);
        debug_assert!(code != 0 && code_at(&self.0, to) != 0, "an empty square");
        if code >> KIND_PLANES != Self::NO_LIMIT {
            code -= 1 << KIND_PLANES;
        }
        self.put(from, 0);
        self.put(to, code);
        self
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        (self.0[0] | self.0[1] | self.0[2]).is_power_of_two()
    }

    #[inline]
    pub fn pieces(&self) -> Pieces {
        Pieces::new(&self.0)
    }
}

#[inline]
fn code_at(planes: &[Set], square: SquareId) -> u32 {
    let mut code = 0;
    for (bit, plane) in planes.iter().enumerate() {
        code |= ((plane >> square.index()) as u32 & 1) << bit;
    }
    code
}

/// A position's pieces, by kind and by how many captures they have left.
pub(crate) struct Pieces {
    kind_planes: [Set; KIND_PLANES],
    pub occupied: Set,
    pub one_or_more: Set,
    pub two_or_more: Set,
    pub three_or_more: Set,
}

impl Pieces {
    #[inline]
    fn new(planes: &[Set]) -> Self {
        let occupied = planes[0] | planes[1] | planes[2];
        let mut pieces = Self {
            kind_planes: [planes[0], planes[1], planes[2]],
            occupied,
            one_or_more: occupied,
            two_or_more: occupied,
            three_or_more: occupied,
        };
        if let [ones, twos, higher @ ..] = &planes[KIND_PLANES..] {
            pieces.three_or_more = ones & twos;
            for plane in higher {
                pieces.three_or_more |= plane;
            }
            pieces.two_or_more = twos | pieces.three_or_more;
            pieces.one_or_more = ones | pieces.two_or_more;
        }
        pieces
    }

    #[inline]
    pub fn of_kind(&self, kind: Kind) -> Set {
        let code = kind as usize + 1;
        let mut set = self.occupied;
        for (bit, &plane) in self.kind_planes.iter().enumerate() {
            set &= if (code >> bit) & 1 == 1 {
                plane
            } else {
                !plane
            };
        }
        set
    }

    /// The kind on an occupied square.
    #[inline]
    pub fn kind_at(&self, square: SquareId) -> Kind {
        Kind::ALL[code_at(&self.kind_planes, square) as usize - 1]
    }
}

#[test]
fn the_worked_example_holds() {
    let geometry = Geometry::new(&"2N/3/R1P".parse().unwrap());
    let start = State::<3>::new(&geometry);
    assert_eq!(start.0, [0b101, 0b011, 0b110]);
    let next = start.after(Capture {
        from: SquareId::new(0),
        to: SquareId::new(1),
    });
    assert_eq!(next.0, [0b110, 0b010, 0b100]);
    assert_eq!(next.pieces().of_kind(Kind::Rook), 0b010);
}
