//! One case on bitboards: its squares, and who can capture whom.
//!
//! The squares are numbered: first the hole's free ones, which so have the same numbers in every
//! case, and then those of the case's own pieces.

use super::task::{Task, shifted};
use crate::proof::Check;
use lonehand_runtime::chess::{Kind, Piece, Rules, Square};
use lonehand_runtime::internals::Axis;
use lonehand_runtime::internals::counted_as;

/// A set of squares, one bit for each.
pub(super) type Squares = u128;

/// The most squares on a stage.
pub(super) const SQUARES: usize = Squares::BITS as usize;

pub(super) const KINDS: usize = Kind::ALL.len();

/// The captures left to a piece without a limit.
pub(super) const UNLIMITED: u64 = u64::MAX;

/// The number of the first square in a set that is not empty.
#[inline]
pub(super) fn first(squares: Squares) -> usize {
    squares.trailing_zeros() as usize
}

/// The squares with numbers below this one.
pub(super) fn below(count: usize) -> Squares {
    Squares::MAX
        .checked_shr((SQUARES - count) as u32)
        .unwrap_or(0)
}

/// A piece without its square.
#[derive(Clone, Copy)]
pub(super) struct Man {
    pub kind: Kind,
    /// Its captures left.
    pub left: u64,
    /// The square on which it began.
    pub origin: u8,
}

/// A position.
pub(super) struct Men {
    pub occupied: Squares,
    /// What stands on each square. It means nothing where the square is empty.
    pub on: [Man; SQUARES],
}

impl Men {
    pub fn new() -> Self {
        let nobody = Man {
            kind: Kind::King,
            left: 0,
            origin: 0,
        };
        Self {
            occupied: 0,
            on: [nobody; SQUARES],
        }
    }

    pub fn put(&mut self, square: usize, kind: Kind, left: u64) {
        let origin = square as u8;
        self.occupied |= 1 << square;
        self.on[square] = Man { kind, left, origin };
    }
}

pub(super) struct Stage {
    pub rules: Rules,
    squares: Vec<Square>,
    /// The kinds in the pool and in the case.
    pub kinds: Vec<Kind>,
    /// For each kind and square, what the kind captures from there with nothing in the way.
    pub targets: [[Squares; SQUARES]; KINDS],
    /// For each kind and square, from where the kind captures there with nothing in the way.
    pub sources: [[Squares; SQUARES]; KINDS],
    /// The same for all kinds together.
    pub any_source: [Squares; SQUARES],
    /// For each pair of squares, those between them. It is empty if nothing slides.
    between: Vec<Squares>,
}

impl Stage {
    /// `None` if there are too many squares.
    pub fn new(task: &Task, check: &Check<Piece>, corner: Square) -> Option<Self> {
        let mut squares = Vec::new();
        for &offset in &task.free {
            squares.push(shifted(offset, corner));
        }
        let mut is_used = [false; KINDS];
        for sort in task.pool {
            is_used[sort.kind as usize] = true;
        }
        for part in check.all_parts() {
            for piece in &part.elements {
                squares.push(piece.square);
                is_used[piece.kind as usize] = true;
            }
        }
        if squares.len() > SQUARES {
            return None;
        }
        let mut stage = Self {
            rules: check.rules,
            squares,
            kinds: Vec::new(),
            targets: [[0; SQUARES]; KINDS],
            sources: [[0; SQUARES]; KINDS],
            any_source: [0; SQUARES],
            between: Vec::new(),
        };
        for kind in Kind::ALL {
            if is_used[kind as usize] {
                stage.add_kind(kind);
            }
        }
        Some(stage)
    }

    fn add_kind(&mut self, kind: Kind) {
        self.kinds.push(kind);
        for (from, &start) in self.squares.iter().enumerate() {
            for (to, &end) in self.squares.iter().enumerate() {
                if kind.reaches(start, end) {
                    self.targets[kind as usize][from] |= 1 << to;
                    self.sources[kind as usize][to] |= 1 << from;
                    self.any_source[to] |= 1 << from;
                }
            }
        }
        if !kind.axes().is_empty() && !self.has_sliders() {
            for &start in &self.squares {
                for &end in &self.squares {
                    self.between
                        .push(squares_between(&self.squares, start, end));
                }
            }
        }
    }

    pub fn has_sliders(&self) -> bool {
        !self.between.is_empty()
    }

    pub fn is_blocked(&self, from: usize, to: usize, occupied: Squares) -> bool {
        self.has_sliders() && self.between[from * self.squares.len() + to] & occupied != 0
    }

    /// The captures left to a piece that has this number of its own.
    pub fn left(&self, captures: Option<u32>) -> u64 {
        match captures.or(self.rules.captures) {
            Some(captures) => captures.into(),
            None => UNLIMITED,
        }
    }

    /// The number of the square of one of the case's pieces.
    pub fn number(&self, piece: &Piece) -> usize {
        let number = self.squares.iter().position(|&own| own == piece.square);
        number.expect("every piece of the case has a square on the stage")
    }

    /// The steps that it took to build.
    pub fn steps(&self) -> u64 {
        (self.squares.len().pow(2) * self.kinds.len()) as u64
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.between.as_slice()) + const { counted_as::<Self>(26_720) }
    }
}

fn squares_between(squares: &[Square], start: Square, end: Square) -> Squares {
    let Some(axis) = Axis::joining(start, end) else {
        return 0;
    };
    let mut between = 0;
    for (number, &square) in squares.iter().enumerate() {
        // Squares compare by file and then by rank, which is also their order along any line.
        if axis.line(square) == axis.line(start)
            && start.min(end) < square
            && square < start.max(end)
        {
            between |= 1 << number;
        }
    }
    between
}
