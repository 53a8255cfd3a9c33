//! The shapes of pieces and suits, as paths, so that they need no font.

use crate::cards::Suit;
use crate::chess::Kind;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Piece(Kind),
    Suit(Suit),
}

impl Glyph {
    /// It fills a box of 100.
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Piece(kind) => kind.svg_path(),
            Self::Suit(suit) => suit.svg_path(),
        }
    }
}

/// A name to define it under.
impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(kind) => f.write_str(kind.name()),
            Self::Suit(suit) => write!(f, "suit-{suit}"),
        }
    }
}

impl Kind {
    /// The piece's outline as SVG path data, in a box of 100 by 100, to fill and to stroke.
    pub fn svg_path(self) -> &'static str {
        match self {
            Self::King => {
                "M46 6h8v8h8v8h-8v12h-8v-12h-8v-8h8zM50 40C42 28 18 26 16 44C15 56 27 62 30 76H70\
             C73 62 85 56 84 44C82 26 58 28 50 40V74M24 78h52v12h-52z"
            }
            Self::Queen => {
                "M28 76L14 30L31 52L33 20L44 48L50 14L56 48L67 20L69 52L86 30L72 76zM24 78h52v12\
             h-52zM9 27a5 5 0 1 0 0-.1zM28 17a5 5 0 1 0 0-.1zM45 11a5 5 0 1 0 0-.1zM62 17\
             a5 5 0 1 0 0-.1zM81 27a5 5 0 1 0 0-.1z"
            }
            Self::Rook => {
                "M24 14h12v10h8v-10h12v10h8v-10h12v22l-9 7l3 33h-40l3-33l-9-7zM22 78h56v12h-56z"
            }
            Self::Bishop => {
                "M50 20C28 36 24 54 38 64L33 76H67L62 64C76 54 72 36 50 20zM58 34L48 48M44 13\
             a6 6 0 1 0 0-.1zM24 78h52v12h-52z"
            }
            Self::Knight => {
                "M32 76C32 62 48 56 48 44C42 48 34 50 28 58C22 60 14 54 15 48L32 24L34 10L44 19\
             C72 20 78 48 74 76zM34 33h2M24 78h54v12h-54z"
            }
            Self::Pawn => {
                "M43 46a14 14 0 1 1 14 0L64 52H57C57 64 64 70 68 76H32C36 70 43 64 43 52H36z\
             M26 78h48v12h-48z"
            }
        }
    }
}

impl Suit {
    /// The suit's symbol as SVG path data, in a box of 100 by 100, to fill.
    pub fn svg_path(self) -> &'static str {
        match self {
            Self::Spades => {
                "M50 2C38 26 6 40 6 62C6 82 34 86 46 70C45 84 41 92 34 98H66C59 92 55 84 54 70\
             C66 86 94 82 94 62C94 40 62 26 50 2z"
            }
            Self::Hearts => {
                "M50 96C38 72 4 54 4 29C4 2 42 0 50 26C58 0 96 2 96 29C96 54 62 72 50 96z"
            }
            Self::Diamonds => "M50 0L90 50L50 100L10 50z",
            Self::Clubs => {
                "M37 43A22 22 0 1 1 63 43A22 22 0 1 1 54 70C55 84 59 92 66 98H34\
             C41 92 45 84 46 70A22 22 0 1 1 37 43z"
            }
        }
    }
}
