//! What could ever stand on each square, and which squares it could capture, if nothing blocked.

use super::clauses::{MAX_PIECES, TooLarge};
use lonehand::Board;
use lonehand::chess::{Kind, Square};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Each capture that a token could make gets a clause of this length.
const LITERALS_FOR_A_CAPTURE: usize = 3;

// What the tables take, here and for the variables, with lists that have just doubled.
const BYTES_FOR_TWO_SQUARES: usize = 48;
const BYTES_FOR_AN_OPTION: usize = 256;
const BYTES_FOR_A_CAPTURE: usize = 24;
/// The tables of an ordinary board fit in this, so its formula is measured under the tightest limit too.
const LEAST_ROOM: usize = 4 << 20;

/// All that the rules can tell about a piece, apart from where it stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token {
    pub kind: Kind,
    /// Its captures left, or `None` if it cannot run out.
    left: Option<u32>,
}

impl Token {
    /// The same piece after a capture, if it has one left.
    pub fn after_capture(self) -> Option<Self> {
        let left = match self.left {
            Some(left) => Some(left.checked_sub(1)?),
            None => None,
        };
        Some(Self { left, ..self })
    }
}

/// `R`, or `R1` for a rook with one capture left.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.left {
            Some(left) => write!(f, "{}{left}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

/// A capture lands on an occupied square, so only the squares that start with a piece matter. Each
/// list here has an entry for each of them.
pub struct Reach {
    pub squares: Vec<Square>,
    /// What starts there.
    pub first: Vec<Token>,
    /// Each token that could get there, with the squares that it could capture next.
    pub options: Vec<BTreeMap<Token, BTreeSet<usize>>>,
    pub survivor: Option<Kind>,
    /// The memory that all but the text of the formula takes.
    pub bytes: usize,
}

impl Reach {
    pub fn new(board: &Board, memory: usize) -> Result<Self, TooLarge> {
        let count = board.pieces().len();
        if count > MAX_PIECES {
            return Err(TooLarge::Always);
        }
        let mut reach = Self {
            squares: Vec::new(),
            first: Vec::new(),
            options: vec![BTreeMap::new(); count],
            survivor: board.rules().survivor,
            bytes: count * count * BYTES_FOR_TWO_SQUARES,
        };
        for piece in board.pieces() {
            // A win has fewer captures than there are pieces, so a limit that high is none.
            let left = board
                .rules()
                .captures_left(piece)
                .filter(|&left| (left as usize) < count);
            reach.squares.push(piece.square);
            reach.first.push(Token {
                kind: piece.kind,
                left,
            });
        }

        let mut pending: Vec<(usize, Token)> = reach.first.iter().copied().enumerate().collect();
        let mut captures = 0;
        while let Some((from, token)) = pending.pop() {
            if reach.options[from].contains_key(&token) {
                continue;
            }
            let mut targets = BTreeSet::new();
            if let Some(arriving) = token.after_capture() {
                targets.extend((0..count).filter(|&to| reach.could_capture(token.kind, from, to)));
                pending.extend(targets.iter().map(|&to| (to, arriving)));
            }
            captures += targets.len();
            TooLarge::check(captures * LITERALS_FOR_A_CAPTURE)?;
            reach.bytes += BYTES_FOR_AN_OPTION + targets.len() * BYTES_FOR_A_CAPTURE;
            if reach.bytes > memory.max(LEAST_ROOM) {
                return Err(TooLarge::ForTheLimit(None));
            }
            reach.options[from].insert(token, targets);
        }
        Ok(reach)
    }

    fn could_capture(&self, kind: Kind, from: usize, to: usize) -> bool {
        let [x, y] = self.offset(from, to);
        let is_straight = x == 0 || y == 0;
        let is_diagonal = x.abs() == y.abs();
        let moves_so = match kind {
            Kind::King => x.abs().max(y.abs()) == 1,
            Kind::Queen => is_straight || is_diagonal,
            Kind::Rook => is_straight,
            Kind::Bishop => is_diagonal,
            Kind::Knight => matches!([x.abs(), y.abs()], [1, 2] | [2, 1]),
            Kind::Pawn => x.abs() == 1 && y == 1,
        };
        // The survivor stays on its first square until that is empty for good.
        moves_so && from != to && Some(self.first[to].kind) != self.survivor
    }

    /// Whether a square lies on the row, column or diagonal from one square to another, between them.
    pub fn is_between(&self, square: usize, from: usize, to: usize) -> bool {
        let direction = |[x, y]: [i128; 2]| {
            (x == 0 || y == 0 || x.abs() == y.abs()).then(|| [x.signum(), y.signum()])
        };
        let first_leg = direction(self.offset(from, square));
        square != from
            && square != to
            && first_leg.is_some()
            && first_leg == direction(self.offset(square, to))
    }

    fn offset(&self, from: usize, to: usize) -> [i128; 2] {
        let from = self.squares[from];
        let to = self.squares[to];
        [
            i128::from(to.x) - i128::from(from.x),
            i128::from(to.y) - i128::from(from.y),
        ]
    }
}
