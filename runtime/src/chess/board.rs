//! The checked, immutable puzzle.

use super::piece::Piece;
use super::position::{Illegal, Position};
use super::rules::Rules;
use super::square::{LETTERED, Move, Size, Square, named};
use super::stored::RawBoard;
use super::validate::{self, Fault};
use crate::invalid::Invalid;
use crate::packed::{nth, pack, unpack};
use crate::play::game::{Game, ReplayError};
use crate::sort::Sort;
use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::{fmt, hash};

/// A valid Solitaire Chess puzzle, declared with `board!`, parsed from text or built from pieces.
///
/// Two boards are equal when their pieces and rules are; title, id, grade, size and solution do
/// not count.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::chess::{Board, Kind, Piece, Rules};
///
/// let pieces = [Piece::new(Kind::Rook, 0, 0), Piece::new(Kind::Pawn, 2, 0)];
/// assert_eq!(Board::new(pieces, Rules::SOLITAIRE)?, "R . P".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    #[doc(hidden)]
    pub raw: RawBoard,
}

impl Board {
    /// Checks the pieces and makes a board of them.
    ///
    /// # Errors
    /// No pieces, too many, two on one square, or two of the kind that must survive.
    pub fn new(
        pieces: impl IntoIterator<Item = Piece>,
        rules: Rules,
    ) -> Result<Self, Invalid<Fault>> {
        let mut pieces: Vec<Piece> = pieces.into_iter().collect();
        pieces.order();
        validate::pieces(&pieces, rules)?;
        let raw = RawBoard {
            has_letters: pieces.iter().all(|piece| piece.square.is_lettered()),
            pieces: pack(pieces),
            rules,
            size: None,
            title: None,
            id: None,
            grade: None,
            solution: None,
        };
        Ok(Self { raw })
    }

    /// The same board with a title.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.raw.title = Some(Cow::Owned(title.into()));
        self
    }

    /// The same board, drawn at this size.
    ///
    /// # Errors
    /// A piece lies outside it.
    pub fn with_size(mut self, size: Size) -> Result<Self, Invalid<Fault>> {
        let outside = self.pieces().filter(|piece| !size.contains(piece.square));
        Invalid::check(outside.map(|piece| Fault::OffBoard {
            square: piece.square,
            size,
        }))?;
        self.raw.size = Some(size);
        self.raw.has_letters = size.width.max(size.height) <= LETTERED.into();
        Ok(self)
    }

    /// The board carrying these moves as its solution, or `None` unless they win it.
    pub fn with_solution(mut self, moves: &[Move]) -> Option<Self> {
        if !self.is_won_by(moves) {
            return None;
        }
        self.raw.solution = Some(pack(moves.iter().copied()));
        Some(self)
    }

    /// The pieces, by file and then by rank.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + DoubleEndedIterator + Clone {
        unpack(&self.raw.pieces)
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let mut low = 0;
        let mut high = self.pieces().len();
        while low < high {
            let middle = low.midpoint(high);
            let piece: Piece = nth(&self.raw.pieces, middle);
            match piece.square.cmp(&square) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(piece),
            }
        }
        None
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.raw.rules
    }

    /// The size, if it was given one. A grid gives its own.
    pub const fn size(&self) -> Option<Size> {
        self.raw.size
    }

    /// The given size, or else the smallest that holds every piece.
    pub(crate) fn extent(&self) -> Option<Size> {
        if let Some(size) = self.size() {
            return Some(size);
        }
        let span = |coordinate: i64| u32::try_from(coordinate).ok()?.checked_add(1);
        let mut size = Size::new(1, 1);
        for piece in self.pieces() {
            size.width = size.width.max(span(piece.square.x)?);
            size.height = size.height.max(span(piece.square.y)?);
        }
        Some(size)
    }

    /// The size of a board that lies within a1 to z26. Such a board names its squares by letters, in text
    /// and in pictures, and any other names all of them by coordinates.
    pub fn lettered_size(&self) -> Option<Size> {
        self.raw.has_letters.then(|| self.extent())?
    }

    /// A square, a piece, a move or a reason, with the names that this board has for its squares.
    pub fn name(&self, value: &dyn fmt::Display) -> String {
        named(value, self.raw.has_letters)
    }

    /// The title, if it was given one.
    pub fn title(&self) -> Option<&str> {
        self.raw.title.as_deref()
    }

    /// The `id` that its file or macro gave it, as plain text.
    pub fn id(&self) -> Option<&str> {
        self.raw.id.as_deref()
    }

    /// The `difficulty` that its file or macro gave it.
    pub const fn grade(&self) -> Option<f64> {
        self.raw.grade
    }

    /// The winning moves that it carries, as it does after `expect: solvable`. Needs no solver.
    pub fn solution(&self) -> Option<Vec<Move>> {
        let bytes = self.raw.solution.as_ref()?;
        Some(unpack(bytes).collect())
    }

    /// The position before any move.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.pieces(), self.rules());
        position.size = self.size();
        position.has_letters = self.raw.has_letters;
        position
    }

    /// The position after these moves.
    ///
    /// # Errors
    /// The first illegal move, and why.
    pub fn replay(&self, moves: &[Move]) -> Result<Position, ReplayError<Illegal>> {
        let mut position = self.position();
        position.play_all(moves)?;
        Ok(position)
    }

    pub(super) fn is_won_by(&self, moves: &[Move]) -> bool {
        self.replay(moves).is_ok_and(|end| end.is_won())
    }
}

impl Position {
    /// This position as a puzzle of its own, to solve or print.
    pub fn to_board(&self) -> Board {
        // Captures neither empty a board nor occupy a new square, so what was valid stays valid.
        let raw = RawBoard {
            pieces: pack(self.pieces()),
            rules: self.rules,
            size: self.size,
            has_letters: self.has_letters,
            title: None,
            id: None,
            grade: None,
            solution: None,
        };
        Board { raw }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.rules() == other.rules() && self.raw.pieces == other.raw.pieces
    }
}

impl Eq for Board {}

impl hash::Hash for Board {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        (self.rules(), &self.raw.pieces).hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {{\n{self}}}")
    }
}

/// Three facts about one solution, from the least revealing. Each piece is as the board has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clues {
    /// The piece that moves first.
    pub first_mover: Piece,
    /// The piece that is taken first.
    pub first_taken: Piece,
    /// The piece that is left at the end.
    pub survivor: Piece,
}

impl Board {
    /// Clues to a solution, or `None` unless the moves are a win of at least one capture. With
    /// [`solution`](Self::solution) this needs no solver.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Limits, chess::Board};
    ///
    /// let board: Board = "R . P".parse()?;
    /// let clues = board.clues(board.solve(&Limits::default()).moves().unwrap()).unwrap();
    /// assert_eq!(clues.survivor.to_string(), "Ra1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clues(&self, solution: &[Move]) -> Option<Clues> {
        if !self.is_won_by(solution) {
            return None;
        }
        let first = solution.first()?;
        // Follow the last piece back to where it started.
        let mut origin = solution.last()?.to;
        for step in solution.iter().rev() {
            if step.to == origin {
                origin = step.from;
            }
        }
        Some(Clues {
            first_mover: self.piece_at(first.from)?,
            first_taken: self.piece_at(first.to)?,
            survivor: self.piece_at(origin)?,
        })
    }
}
