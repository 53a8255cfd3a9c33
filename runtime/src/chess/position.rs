//! The rules of play. Every verdict rests on this file, so it stays plain and uses no solver.

use super::{Axis, Board, Kind, Move, Piece, Rules, Size, Square};
use crate::Game;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, vec::Vec};
use core::ops::Bound::{Excluded, Unbounded};
use core::{error::Error, fmt};

/// A board in play. Move with the methods of [`Game`].
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Game, chess::Board};
///
/// let mut position = "R . P".parse::<Board>()?.position();
/// let capture = position.legal_moves()[0];
/// assert_eq!(position.describe(capture), "Ra1xc1");
/// position.play(capture)?;
/// assert!(position.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    /// Only passed on to `to_board`.
    pub(super) size: Option<Size>,
    pieces: BTreeMap<Square, (Kind, Option<u32>)>,
    /// For each axis, the occupied squares in order along each line.
    lines: [BTreeSet<(i64, Square)>; 4],
}

/// Two diagonals can share a truncated number, but they never interleave, and `reaches` tells
/// them apart.
fn key(axis: Axis, square: Square) -> (i64, Square) {
    (axis.line(square) as i64, square)
}

impl Position {
    pub(crate) fn new(pieces: impl Iterator<Item = Piece>, rules: Rules) -> Self {
        let pieces: BTreeMap<_, _> = pieces
            .map(|piece| (piece.square, (piece.kind, piece.captures)))
            .collect();
        let lines = Axis::ALL.map(|axis| pieces.keys().map(|&square| key(axis, square)).collect());
        Self {
            rules,
            size: None,
            pieces,
            lines,
        }
    }

    /// The pieces still standing, by file and then by rank.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + Clone {
        self.pieces
            .iter()
            .map(|(&square, &(kind, captures))| Piece {
                square,
                kind,
                captures,
            })
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.get(&square).map(|&(kind, captures)| Piece {
            square,
            kind,
            captures,
        })
    }

    /// This position as a puzzle of its own, to solve or print.
    pub fn to_board(&self) -> Board {
        let board = Board::new(self.pieces(), self.rules);
        board
            .and_then(|board| self.size.into_iter().try_fold(board, Board::with_size))
            .expect("legal moves keep a board valid")
    }

    /// The nearest occupied squares before and after this one, in the order of an axis.
    fn neighbours(&self, axis: Axis, square: Square) -> [Option<Square>; 2] {
        let (line, key) = (&self.lines[axis as usize], key(axis, square));
        [
            line.range(..key).next_back(),
            line.range((Excluded(key), Unbounded)).next(),
        ]
        .map(|found| found.filter(|other| other.0 == key.0).map(|other| other.1))
    }

    /// The capturing piece, if the move is legal.
    fn judge(&self, Move { from, to }: Move) -> Result<Piece, Illegal> {
        let piece = self.piece_at(from).ok_or(Illegal::NoPiece(from))?;
        let target = self.piece_at(to).ok_or(Illegal::NothingToCapture(to))?;
        if !piece.kind.reaches(from, to) {
            return Err(Illegal::OutOfReach(piece.kind));
        }
        if let Some(axis) = Axis::joining(from, to)
            && let Some(nearest) = self.neighbours(axis, from)[usize::from(to > from)]
            && nearest != to
        {
            return Err(Illegal::Blocked(nearest));
        }
        if self.rules.captures_left(piece) == Some(0) {
            return Err(Illegal::NoCapturesLeft(piece.kind));
        }
        if self.rules.survivor == Some(target.kind) {
            return Err(Illegal::Survivor(target.kind));
        }
        Ok(piece)
    }
}

impl Game for Position {
    type Move = Move;
    type Illegal = Illegal;

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for Piece { square, kind, .. } in self.pieces() {
            let slides = kind
                .axes()
                .iter()
                .flat_map(|&axis| self.neighbours(axis, square));
            let steps = kind.steps().iter().map(|&step| square.offset(step));
            let candidates = slides
                .chain(steps)
                .flatten()
                .map(|to| Move::new(square, to));
            moves.extend(candidates.filter(|&step| self.judge(step).is_ok()));
        }
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        let piece = self.judge(step)?;
        let captures = self.rules.captures_left(piece).map(|left| left - 1);
        self.pieces.remove(&step.from);
        self.pieces.insert(step.to, (piece.kind, captures));
        for axis in Axis::ALL {
            self.lines[axis as usize].remove(&key(axis, step.from));
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.pieces.len() == 1
    }

    fn describe(&self, step: Move) -> String {
        match self.piece_at(step.from) {
            Some(piece) => format!("{}{step}", piece.kind),
            None => format!("{step}"),
        }
    }
}

/// Why a capture cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The move starts on this empty square.
    NoPiece(Square),
    /// The move ends on this empty square.
    NothingToCapture(Square),
    /// This kind does not move that way.
    OutOfReach(Kind),
    /// The piece on this square is in the way.
    Blocked(Square),
    /// The piece has used all its captures.
    NoCapturesLeft(Kind),
    /// The rules protect this kind.
    Survivor(Kind),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPiece(square) => write!(f, "there is no piece on {square}"),
            Self::NothingToCapture(square) => write!(f, "there is nothing to capture on {square}"),
            Self::OutOfReach(kind) => write!(f, "a {} does not capture that way", kind.name()),
            Self::Blocked(square) => write!(f, "the piece on {square} is in the way"),
            Self::NoCapturesLeft(kind) => write!(f, "that {} has no captures left", kind.name()),
            Self::Survivor(kind) => write!(f, "the {} may not be captured", kind.name()),
        }
    }
}

impl Error for Illegal {}
