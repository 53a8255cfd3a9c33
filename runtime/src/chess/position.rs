//! The rules of play. Every verdict rests on this file, so it stays plain and uses no solver.

use super::piece::{Kind, Piece};
use super::rules::Rules;
use super::square::{Axis, Move, Size, Square, named};
use crate::play::game::Game;
use crate::sort::Sort;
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
    pub(super) rules: Rules,
    /// Only passed on to `to_board`.
    pub(super) size: Option<Size>,
    /// Whether it names its squares by letters, as the board that it began as does.
    pub(super) has_letters: bool,
    /// The kind on each occupied square, and its own number of captures if it has one.
    pieces: BTreeMap<Square, (Kind, Option<u32>)>,
    /// For each axis, the occupied squares in order along each line.
    lines: [BTreeSet<(i64, Square)>; 4],
}

/// Sorts squares by their line on an axis, and then along it.
///
/// Two diagonals can share a truncated line number, but their squares never interleave, and
/// `Kind::reaches` tells them apart.
fn key(axis: Axis, square: Square) -> (i64, Square) {
    (axis.line(square) as i64, square)
}

impl Position {
    /// There may be no pieces, as in a gadget whose inputs are all absent.
    #[doc(hidden)]
    pub fn new(pieces: impl Iterator<Item = Piece>, rules: Rules) -> Self {
        let pieces: BTreeMap<_, _> = pieces
            .map(|piece| (piece.square, (piece.kind, piece.captures)))
            .collect();
        let lines = Axis::ALL.map(|axis| pieces.keys().map(|&square| key(axis, square)).collect());
        Self {
            rules,
            size: None,
            has_letters: pieces.keys().all(|square| square.is_lettered()),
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

    /// The nearest occupied square before this one, on its line along an axis.
    fn before(&self, axis: Axis, square: Square) -> Option<Square> {
        let here = key(axis, square);
        let &(line, found) = self.lines[axis as usize].range(..here).next_back()?;
        (line == here.0).then_some(found)
    }

    /// The nearest occupied square after this one, on its line along an axis.
    fn after(&self, axis: Axis, square: Square) -> Option<Square> {
        let here = key(axis, square);
        let later = (Excluded(here), Unbounded);
        let &(line, found) = self.lines[axis as usize].range(later).next()?;
        (line == here.0).then_some(found)
    }

    /// The nearest piece between two occupied squares of one line.
    fn blocker(&self, from: Square, to: Square) -> Option<Square> {
        let axis = Axis::joining(from, to)?;
        let nearest = if to < from {
            self.before(axis, from)?
        } else {
            self.after(axis, from)?
        };
        (nearest != to).then_some(nearest)
    }

    /// The capturing piece, if the move is legal.
    fn judge(&self, Move { from, to }: Move) -> Result<Piece, Illegal> {
        let piece = self.piece_at(from).ok_or(Illegal::NoPiece(from))?;
        let target = self.piece_at(to).ok_or(Illegal::NothingToCapture(to))?;
        if !piece.kind.reaches(from, to) {
            return Err(Illegal::OutOfReach(piece.kind));
        }
        if let Some(square) = self.blocker(from, to) {
            return Err(Illegal::Blocked(square));
        }
        if self.rules.captures_left(piece) == Some(0) {
            return Err(Illegal::NoCapturesLeft(piece.kind));
        }
        if self.rules.survivor == Some(target.kind) {
            return Err(Illegal::Survivor(target.kind));
        }
        Ok(piece)
    }

    /// Adds the legal moves of one piece, some of them twice.
    fn list_captures(&self, Piece { square, kind, .. }: Piece, moves: &mut Vec<Move>) {
        let mut consider = |target: Option<Square>| {
            if let Some(to) = target
                && self.judge(Move::new(square, to)).is_ok()
            {
                moves.push(Move::new(square, to));
            }
        };
        for &axis in kind.axes() {
            consider(self.before(axis, square));
            consider(self.after(axis, square));
        }
        for &step in kind.steps() {
            consider(square.offset(step));
        }
    }

    /// It stops at the first piece that can capture, since a game asks this far more often than it moves.
    pub(crate) fn has_moves(&self) -> bool {
        let mut moves = Vec::new();
        for piece in self.pieces() {
            self.list_captures(piece, &mut moves);
            if !moves.is_empty() {
                return true;
            }
        }
        false
    }
}

impl Game for Position {
    type Move = Move;
    type Illegal = Illegal;

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for piece in self.pieces() {
            self.list_captures(piece, &mut moves);
        }
        moves.order();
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
        let squares = named(&step, self.has_letters);
        match self.piece_at(step.from) {
            Some(piece) => format!("{}{squares}", piece.kind),
            None => squares,
        }
    }

    fn explain(&self, illegal: &Illegal) -> String {
        named(illegal, self.has_letters)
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
            Self::NoPiece(square) => write!(f, "there is no piece on {}", square.as_in(f)),
            Self::NothingToCapture(square) => {
                write!(f, "there is nothing to capture on {}", square.as_in(f))
            }
            Self::OutOfReach(kind) => write!(f, "a {} does not capture that way", kind.name()),
            Self::Blocked(square) => write!(f, "the piece on {} is in the way", square.as_in(f)),
            Self::NoCapturesLeft(kind) => write!(f, "that {} has no captures left", kind.name()),
            Self::Survivor(kind) => write!(f, "the {} may not be captured", kind.name()),
        }
    }
}

impl Error for Illegal {}
