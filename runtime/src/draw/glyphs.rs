//! The shapes. Pieces and suits fill a box of 100; characters are strokes in a box of 6 by 10.

use crate::cards::Suit;
use crate::chess::Kind;

impl Kind {
    /// The piece's outline as SVG path data, in a box of 100 by 100, to fill and to stroke.
    pub fn svg_path(self) -> &'static str {
        piece(self)
    }
}

impl Suit {
    /// The suit's symbol as SVG path data, in a box of 100 by 100, to fill.
    pub fn svg_path(self) -> &'static str {
        suit(self)
    }
}

pub fn piece(kind: Kind) -> &'static str {
    match kind {
        Kind::King => {
            "M46 6h8v8h8v8h-8v12h-8v-12h-8v-8h8zM50 40C42 28 18 26 16 44C15 56 27 62 30 76H70\
             C73 62 85 56 84 44C82 26 58 28 50 40V74M24 78h52v12h-52z"
        }
        Kind::Queen => {
            "M28 76L14 30L31 52L33 20L44 48L50 14L56 48L67 20L69 52L86 30L72 76zM24 78h52v12\
             h-52zM9 27a5 5 0 1 0 0-.1zM28 17a5 5 0 1 0 0-.1zM45 11a5 5 0 1 0 0-.1zM62 17\
             a5 5 0 1 0 0-.1zM81 27a5 5 0 1 0 0-.1z"
        }
        Kind::Rook => {
            "M24 14h12v10h8v-10h12v10h8v-10h12v22l-9 7l3 33h-40l3-33l-9-7zM22 78h56v12h-56z"
        }
        Kind::Bishop => {
            "M50 20C28 36 24 54 38 64L33 76H67L62 64C76 54 72 36 50 20zM58 34L48 48M44 13\
             a6 6 0 1 0 0-.1zM24 78h52v12h-52z"
        }
        Kind::Knight => {
            "M32 76C32 62 48 56 48 44C42 48 34 50 28 58C22 60 14 54 15 48L32 24L34 10L44 19\
             C72 20 78 48 74 76zM34 33h2M24 78h54v12h-54z"
        }
        Kind::Pawn => {
            "M43 46a14 14 0 1 1 14 0L64 52H57C57 64 64 70 68 76H32C36 70 43 64 43 52H36z\
             M26 78h48v12h-48z"
        }
    }
}

pub fn suit(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "M50 2C38 26 6 40 6 62C6 82 34 86 46 70C45 84 41 92 34 98H66C59 92 55 84 54 70\
             C66 86 94 82 94 62C94 40 62 26 50 2z"
        }
        Suit::Hearts => "M50 96C38 72 4 54 4 29C4 2 42 0 50 26C58 0 96 2 96 29C96 54 62 72 50 96z",
        Suit::Diamonds => "M50 0L90 50L50 100L10 50z",
        Suit::Clubs => {
            "M37 43A22 22 0 1 1 63 43A22 22 0 1 1 54 70C55 84 59 92 66 98H34\
             C41 92 45 84 46 70A22 22 0 1 1 37 43z"
        }
    }
}

pub fn character(character: char) -> &'static str {
    match character {
        '0' => "M3 0C-1 0-1 10 3 10S7 0 3 0",
        '1' => "M1 2L3.5 0V10",
        '2' => "M.3 2.4C1-1 6-.6 5.7 2.8C5.5 5 2 7 .3 10H6",
        '3' => "M.5 0H5.5L2.5 4C7 4 7 10 2.8 10Q1 10 .2 8.6",
        '4' => "M4.5 10V0L0 7H6",
        '5' => "M5.5 0H1L.6 4.4C7 2 7.4 10 2.8 10Q1 10 .2 8.8",
        '6' => "M4.8 0C-1 1-1 10 3 10C7 10 7 4 3 4Q1 4 .3 6",
        '7' => "M0 0H6L2 10",
        '8' => "M3 4.5C-.5 4-.5 0 3 0S6.5 4 3 4.5C-1 5-1 10 3 10S7 5 3 4.5",
        '9' => "M1.2 10C7 9 7 0 3 0C-1 0-1 6 3 6Q5 6 5.7 4",
        'A' => "M-.3 10L3 0L6.3 10M1 7H5",
        'J' => "M5 0V7C5 11 .5 11 .3 7.5",
        'Q' => "M3 0C-1.4 0-1.4 10 3 10S7.4 0 3 0M3.4 7L6.6 11",
        // K is the only other character of a rank.
        _ => "M.5 0V10M6 0L.5 6M2.4 4.2L6 10",
    }
}
