//! The squares of a board by number, and the lines that join them.
//!
//! A capture lands on an occupied square, so only the squares that start with a piece ever matter.
//! They are numbered by file and then by rank, which makes the numbers rise along every line.

use crate::chess::board::Board;
use crate::chess::piece::Kind;
use crate::chess::square::{Axis, Move, Square};
use crate::sort::Sort;
use std::fmt;

/// Captures left of a piece that cannot run out.
pub(crate) const UNLIMITED: u32 = u32::MAX;

/// The number of a square that starts with a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SquareId(u32);

impl SquareId {
    pub const FIRST: Self = Self(0);
    /// No square, for tables in which an `Option` would double the size. It sorts last.
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The number of a row, column or diagonal that starts with a piece on it.
#[derive(Clone, Copy)]
pub(crate) struct LineId(u32);

impl LineId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move between numbered squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Capture {
    pub from: SquareId,
    pub to: SquareId,
}

impl Capture {
    /// No capture. It sorts last.
    pub const NONE: Self = Self {
        from: SquareId::NONE,
        to: SquareId::NONE,
    };
}

/// All that the rules can tell about a piece, apart from where it stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Its captures left, or [`UNLIMITED`].
    pub left: u32,
}

impl Token {
    pub fn after_capture(mut self) -> Self {
        debug_assert!(self.left > 0, "a piece with no captures left captured");
        if self.left != UNLIMITED {
            self.left -= 1;
        }
        self
    }
}

/// `R`, or `R2` with two captures left.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.left {
            UNLIMITED => write!(f, "{}", self.kind),
            left => write!(f, "{}{left}", self.kind),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Geometry {
    squares: Vec<Square>,
    /// What starts on each square.
    pub tokens: Vec<Token>,
    /// The kind that may not be captured, if it is on the board.
    pub survivor: Option<Kind>,
    /// The squares of every line, in order along it, end to end.
    members: Vec<SquareId>,
    /// Where each line starts in `members`, and where the last one ends.
    starts: Vec<u32>,
    /// For each square, its line on each axis.
    lines: Vec<[LineId; 4]>,
}

impl Geometry {
    pub fn new(board: &Board) -> Self {
        let rules = board.rules();
        let count = board.pieces().len();
        let mut geometry = Self {
            squares: Vec::with_capacity(count),
            tokens: Vec::with_capacity(count),
            survivor: None,
            members: Vec::with_capacity(4 * count),
            starts: vec![0],
            lines: vec![[LineId(0); 4]; count],
        };
        for piece in board.pieces() {
            let kind = piece.kind;
            // A win has one capture fewer than there are pieces, so a limit that high is none.
            let left = match rules.captures_left(piece) {
                Some(left) if (left as usize) < count - 1 => left,
                _ => UNLIMITED,
            };
            geometry.squares.push(piece.square);
            geometry.tokens.push(Token { kind, left });
            if rules.survivor == Some(kind) {
                geometry.survivor = Some(kind);
            }
        }
        debug_assert!(geometry.squares.is_sorted());
        for axis in Axis::ALL {
            geometry.add_lines(axis);
        }
        geometry
    }

    fn add_lines(&mut self, axis: Axis) {
        let line_number = |square: &SquareId| axis.line(self.squares[square.index()]);
        let mut order: Vec<SquareId> = (0..self.len()).map(SquareId::new).collect();
        // The sort is stable, so the squares of each line stay in rising order.
        order.order_by_key(line_number);
        for members in order.chunk_by(|a, b| line_number(a) == line_number(b)) {
            let line = LineId(self.starts.len() as u32 - 1);
            for square in members {
                self.lines[square.index()][axis as usize] = line;
            }
            self.members.extend_from_slice(members);
            self.starts.push(self.members.len() as u32);
        }
    }

    /// The number of squares, and so of pieces at the start.
    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn square_ids(&self) -> impl Iterator<Item = SquareId> + use<> {
        (0..self.len()).map(SquareId::new)
    }

    pub fn square(&self, square: SquareId) -> Square {
        self.squares[square.index()]
    }

    pub fn to_move(&self, capture: Capture) -> Move {
        Move::new(self.square(capture.from), self.square(capture.to))
    }

    /// What starts on a square.
    pub fn token(&self, square: SquareId) -> Token {
        self.tokens[square.index()]
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn line_ids(&self) -> impl Iterator<Item = LineId> + use<> {
        (0..self.line_count() as u32).map(LineId)
    }

    pub fn line_id(&self, square: SquareId, axis: Axis) -> LineId {
        self.lines[square.index()][axis as usize]
    }

    /// The squares of a line, in order along it.
    pub fn line(&self, line: LineId) -> &[SquareId] {
        let start = self.starts[line.index()] as usize;
        let end = self.starts[line.index() + 1] as usize;
        &self.members[start..end]
    }

    /// The squares of the line through a square, itself among them.
    pub fn line_through(&self, square: SquareId, axis: Axis) -> &[SquareId] {
        self.line(self.line_id(square, axis))
    }

    /// The square at an offset from another, if it starts with a piece.
    pub fn step(&self, square: SquareId, step: (i64, i64)) -> Option<SquareId> {
        let target = self.square(square).offset(step)?;
        let index = self.squares.binary_search(&target).ok()?;
        Some(SquareId::new(index))
    }

    /// The squares that a king, knight or pawn attacks from a square. A sliding kind has none.
    pub fn steps(&self, square: SquareId, kind: Kind) -> impl Iterator<Item = SquareId> {
        kind.steps()
            .iter()
            .filter_map(move |&step| self.step(square, step))
    }

    /// Whether the rules let this piece be captured.
    pub fn is_prey(&self, token: Token) -> bool {
        Some(token.kind) != self.survivor
    }

    /// Whether a capture from one square may ever land on the other. Nothing lands where the
    /// survivor starts: that square holds the survivor until it is empty for good.
    pub fn may_land(&self, from: SquareId, to: SquareId) -> bool {
        to != from && self.is_prey(self.token(to))
    }
}

/// The squares of a line that come before one of its squares, and those that come after it.
pub(crate) fn either_side(line: &[SquareId], square: SquareId) -> (&[SquareId], &[SquareId]) {
    let at = line.partition_point(|&other| other < square);
    debug_assert_eq!(line[at], square);
    (&line[..at], &line[at + 1..])
}
