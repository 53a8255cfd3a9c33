//! The squares of a board by number, and the lines that join them.
//!
//! A capture lands on an occupied square, so no other square ever matters.

use crate::chess::{Axis, Board, Kind, Move, Piece, Square};

/// Captures left of a piece that cannot run out.
pub(crate) const UNLIMITED: u32 = u32::MAX;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Token {
    pub kind: Kind,
    pub left: u32,
}

impl Token {
    pub fn after_capture(self) -> Self {
        Self {
            left: if self.left == UNLIMITED {
                UNLIMITED
            } else {
                self.left - 1
            },
            ..self
        }
    }
}

/// A capture between numbered squares.
pub(crate) type Capture = (u32, u32);

#[derive(Clone)]
pub(crate) struct Geometry {
    pub squares: Vec<Square>,
    pub tokens: Vec<Token>,
    /// The kind that may not be captured, if it is on the board.
    pub survivor: Option<Kind>,
    /// The squares of every line, in order along it, end to end.
    members: Vec<u32>,
    /// Where each line starts in `members`, and where the last one ends.
    starts: Vec<u32>,
    /// For each square, its line on each axis.
    lines: Vec<[u32; 4]>,
}

impl Geometry {
    pub fn new(board: &Board) -> Self {
        let (rules, count) = (board.rules(), board.pieces().len());
        let squares: Vec<Square> = board.pieces().map(|piece| piece.square).collect();
        let token = |piece: Piece| {
            let limit = rules
                .captures_left(piece)
                .filter(|&left| (left as usize) < count - 1);
            Token {
                kind: piece.kind,
                left: limit.unwrap_or(UNLIMITED),
            }
        };
        let tokens: Vec<Token> = board.pieces().map(token).collect();
        let survivor = rules
            .survivor
            .filter(|&kind| tokens.iter().any(|token| token.kind == kind));

        let (mut members, mut starts, mut lines) = (
            Vec::with_capacity(4 * count),
            Vec::new(),
            vec![[0; 4]; count],
        );
        for axis in Axis::ALL {
            let line = |square: &u32| axis.line(squares[*square as usize]);
            let mut order: Vec<u32> = (0..count as u32).collect();
            order.sort_by_key(line);
            for run in order.chunk_by(|a, b| line(a) == line(b)) {
                run.iter().for_each(|&square| {
                    lines[square as usize][axis as usize] = starts.len() as u32
                });
                starts.push(members.len() as u32);
                members.extend_from_slice(run);
            }
        }
        starts.push(members.len() as u32);
        Self {
            squares,
            tokens,
            survivor,
            members,
            starts,
            lines,
        }
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn line_of(&self, square: u32, axis: Axis) -> usize {
        self.lines[square as usize][axis as usize] as usize
    }

    /// The squares of a line. Their numbers rise along it.
    pub fn line(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    pub fn step(&self, square: u32, step: (i64, i64)) -> Option<u32> {
        let target = self.squares[square as usize].offset(step)?;
        self.squares
            .binary_search(&target)
            .ok()
            .map(|index| index as u32)
    }

    /// Where a king, knight or pawn on the square can capture.
    pub fn steps(&self, square: u32, kind: Kind) -> impl Iterator<Item = u32> {
        kind.steps()
            .iter()
            .filter_map(move |&step| self.step(square, step))
    }

    /// Whether the piece that starts here can never be captured, so that nothing ever arrives.
    pub fn is_protected(&self, square: u32) -> bool {
        Some(self.tokens[square as usize].kind) == self.survivor
    }

    pub fn to_move(&self, (from, to): Capture) -> Move {
        Move::new(self.squares[from as usize], self.squares[to as usize])
    }
}
