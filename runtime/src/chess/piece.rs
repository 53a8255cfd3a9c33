//! Pieces and how each kind captures.

use super::square::{Axis, Square};
use core::fmt;

/// A kind of piece. There is one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// Captures one square in any direction.
    King,
    /// Slides along rows, columns and diagonals.
    Queen,
    /// Slides along rows and columns.
    Rook,
    /// Slides along diagonals.
    Bishop,
    /// Jumps two squares one way and one the other.
    Knight,
    /// Captures one square diagonally upward, and never promotes.
    Pawn,
}

impl Kind {
    /// The six kinds.
    pub const ALL: [Self; 6] = [
        Self::King,
        Self::Queen,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
        Self::Pawn,
    ];

    /// K, Q, R, B, N or P.
    pub const fn letter(self) -> char {
        ['K', 'Q', 'R', 'B', 'N', 'P'][self as usize]
    }

    /// The kind for a letter in either case, or for a chess glyph of either colour.
    pub fn from_char(c: char) -> Option<Self> {
        match c {
            '♔'..='♟' => Some(Self::ALL[(c as usize - '♔' as usize) % 6]),
            _ => Self::ALL
                .into_iter()
                .find(|kind| kind.letter() == c.to_ascii_uppercase()),
        }
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["king", "queen", "rook", "bishop", "knight", "pawn"][self as usize]
    }

    /// The directions that this kind slides along.
    #[doc(hidden)]
    pub fn axes(self) -> &'static [Axis] {
        match self {
            Self::Queen => &Axis::ALL,
            Self::Rook => &[Axis::Row, Axis::Column],
            Self::Bishop => &[Axis::Diagonal, Axis::AntiDiagonal],
            Self::King | Self::Knight | Self::Pawn => &[],
        }
    }

    /// The fixed steps of a kind that does not slide.
    #[doc(hidden)]
    pub fn steps(self) -> &'static [(i64, i64)] {
        match self {
            Self::King => &[
                (-1, -1),
                (-1, 0),
                (-1, 1),
                (0, -1),
                (0, 1),
                (1, -1),
                (1, 0),
                (1, 1),
            ],
            Self::Knight => &[
                (-2, -1),
                (-2, 1),
                (-1, -2),
                (-1, 2),
                (1, -2),
                (1, 2),
                (2, -1),
                (2, 1),
            ],
            Self::Pawn => &[(-1, 1), (1, 1)],
            Self::Queen | Self::Rook | Self::Bishop => &[],
        }
    }

    /// Whether this kind could capture from one square to the other with nothing in the way.
    #[doc(hidden)]
    pub fn reaches(self, from: Square, to: Square) -> bool {
        if let Some(axis) = Axis::joining(from, to)
            && self.axes().contains(&axis)
        {
            return true;
        }
        self.steps()
            .iter()
            .any(|&step| from.offset(step) == Some(to))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A piece on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Where it stands.
    pub square: Square,
    /// What it is.
    pub kind: Kind,
    /// The captures it has left, where that differs from what the rules give every piece.
    pub captures: Option<u32>,
}

impl Piece {
    /// A piece with as many captures as the rules give.
    pub const fn new(kind: Kind, x: i64, y: i64) -> Self {
        Self {
            square: Square::new(x, y),
            kind,
            captures: None,
        }
    }

    /// The same piece with its own number of captures left.
    #[must_use]
    pub const fn with_captures(self, captures: u32) -> Self {
        Self {
            captures: Some(captures),
            ..self
        }
    }
}

/// `Rd4`, `R(4000, -70)` or `R(3, 3, captures: 1)`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            kind,
            square,
            captures,
        } = self;
        match captures {
            Some(captures) => write!(
                f,
                "{kind}({}, {}, captures: {captures})",
                square.x, square.y
            ),
            None => write!(f, "{kind}{}", square.as_in(f)),
        }
    }
}
