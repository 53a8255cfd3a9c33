//! The search for puzzles that meet a recipe.

use super::recipe::Recipe;
use super::sprout::Sprout;
use crate::chess::board::Board;
use crate::chess::piece::Piece;
use crate::chess::rules::Rules;
use crate::chess::square::{Size, Square};
use crate::random::Random;
use crate::search::{Limits, Meter, Stop, counted_as};
use crate::sort::Sort;
use std::collections::HashSet;
use std::error::Error;
use std::fmt;

/// The search for one puzzle gives up after this many boards.
const BOARDS_FOR_A_PUZZLE: usize = 20_000;
/// It also gives up after this many steps.
const STEPS_FOR_A_PUZZLE: u64 = 40_000_000;
/// What one try to add a piece costs, besides a step for each piece already there.
const STEPS_FOR_A_TRY: u64 = 20;
/// How many ways to add a piece are tried before a setback.
const TRIES_FOR_A_PIECE: usize = 16;
/// How many pieces a setback takes off. A board that cannot grow went wrong several pieces ago.
const PIECES_FOR_A_SETBACK: usize = 4;
const SETBACKS_FOR_A_BOARD: usize = 20;

/// A piece of a growing board, with its move and in lists that have just doubled.
const BYTES_FOR_A_GROWING_PIECE: usize = 160;
/// A puzzle that is remembered so as not to be made again, and each of its pieces.
const BYTES_FOR_AN_IMAGE: usize = 128;
const BYTES_FOR_A_PIECE: usize = counted_as::<Piece>(32);

/// Why a [`Generator`] has no further puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the recipe, for this reason. [`Recipe::fault`] gives it as data.
    Impossible(&'static str),
    /// A long search found no new puzzle. There may be none.
    NoneFound,
    /// A limit stopped the search.
    Stopped(Stop),
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(why) => write!(f, "no such puzzle exists: {why}"),
            Self::NoneFound => {
                f.write_str("a long search found no new puzzle of this kind, and there may be none")
            }
            Self::Stopped(stop) => write!(f, "no new puzzle was found: {stop}"),
        }
    }
}

impl Error for GenerateError {}

/// The puzzles of a [`Recipe`]. An error is the last item.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    recipe: Recipe,
    limits: Limits,
    random: Random,
    /// The least image of each puzzle so far.
    made: HashSet<Vec<Piece>>,
    failed: bool,
}

impl Recipe {
    /// An endless pack, in which no puzzle is another, mirrored or shifted. Each puzzle carries its
    /// solution. The limits are for each puzzle.
    pub fn generate(&self, limits: &Limits) -> Generator {
        Generator {
            recipe: self.clone(),
            limits: limits.clone().threads(1),
            random: Random::new(self.seed),
            made: HashSet::new(),
            failed: false,
        }
    }
}

impl Iterator for Generator {
    type Item = Result<Board, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let next = self.next_board();
        self.failed = next.is_err();
        Some(next)
    }
}

impl std::iter::FusedIterator for Generator {}

impl Generator {
    fn next_board(&mut self) -> Result<Board, GenerateError> {
        if let Some(fault) = self.recipe.fault() {
            return Err(GenerateError::Impossible(fault.words()));
        }
        let mut meter = Meter::new(&self.limits);
        match meter.for_at_most(STEPS_FOR_A_PUZZLE, |meter| self.search(meter)) {
            Ok(Some(Some(board))) => Ok(board),
            Ok(Some(None) | None) => Err(GenerateError::NoneFound),
            Err(stop) => Err(GenerateError::Stopped(stop)),
        }
    }

    /// Grows boards until one is new and has the right difficulty.
    fn search(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stop> {
        for _ in 0..BOARDS_FOR_A_PUZZLE {
            let Some(board) = self.grow(meter)? else {
                continue;
            };
            let image = least_image(&board, self.recipe.size);
            if !self.made.contains(&image)
                && self.spares_its_kind(&board)
                && self.has_the_difficulty(&board, meter)?
            {
                self.made.insert(image);
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Whether the board's solution also wins with that kind as the survivor.
    fn spares_its_kind(&self, board: &Board) -> bool {
        let Some(kind) = self.recipe.spared else {
            return true;
        };
        let spared = Board::new(
            board.pieces(),
            Rules::new(board.rules().captures, Some(kind)),
        );
        spared.is_ok_and(|spared| spared.is_won_by(&board.solution().unwrap_or_default()))
    }

    fn has_the_difficulty(&self, board: &Board, meter: &mut Meter) -> Result<bool, Stop> {
        let Some(range) = &self.recipe.difficulty else {
            return Ok(true);
        };
        let score = board.difficulty_within(meter)?;
        Ok(score.is_some_and(|score| range.contains(&score)))
    }

    /// Grows one board from a single piece, unless it has too many setbacks or loses every piece.
    fn grow(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stop> {
        // Each stage has one piece more than the one before it.
        let mut stages = vec![Sprout::seed(&self.recipe, &mut self.random)];
        let mut setbacks = 0;
        while setbacks <= SETBACKS_FOR_A_BOARD
            && let Some(sprout) = stages.last()
        {
            if stages.len() == self.recipe.pieces {
                let board = sprout.finished(&self.recipe).ok_or(Stop::ReplayFailed)?;
                return Ok(Some(board));
            }
            self.check_memory(stages.len(), meter)?;
            if let Some(next) = self.add_a_piece(sprout, meter)? {
                stages.push(next);
            } else {
                stages.truncate(stages.len().saturating_sub(PIECES_FOR_A_SETBACK));
                setbacks += 1;
            }
        }
        Ok(None)
    }

    /// The puzzles so far must fit, with a board of each size up to so many pieces.
    fn check_memory(&self, stages: usize, meter: &Meter) -> Result<(), Stop> {
        let image = BYTES_FOR_AN_IMAGE + self.recipe.pieces * BYTES_FOR_A_PIECE;
        let growing = stages * (stages + 1) / 2 * BYTES_FOR_A_GROWING_PIECE;
        if self.made.len() * image + growing > meter.memory {
            return Err(Stop::Memory);
        }
        Ok(())
    }

    /// A unique puzzle is unique after each move of its solution too, so checking at every size
    /// drops a bad start long before it is complete.
    fn add_a_piece(&mut self, sprout: &Sprout, meter: &mut Meter) -> Result<Option<Sprout>, Stop> {
        // A small board has few ways to grow, so the same one is often drawn again.
        let mut rejected: Vec<Sprout> = Vec::new();
        for _ in 0..TRIES_FOR_A_PIECE {
            meter.spend(STEPS_FOR_A_TRY + sprout.piece_count() as u64)?;
            let Some(next) = sprout.grown(&self.recipe, &mut self.random) else {
                continue;
            };
            if rejected.iter().any(|other| other.has_the_pieces_of(&next)) {
                continue;
            }
            if !self.recipe.unique || next.board(&self.recipe).has_one_solution(meter)? {
                return Ok(Some(next));
            }
            rejected.push(next);
        }
        Ok(None)
    }
}

/// A reflection that maps a board of some size onto itself.
#[derive(Clone, Copy)]
enum Mirror {
    LeftRight,
    TopBottom,
    /// Swaps files and ranks, so the board must be square.
    Diagonal,
}

impl Mirror {
    fn reflect(self, Square { x, y }: Square, size: Size) -> Square {
        match self {
            Self::LeftRight => Square::new(i64::from(size.width) - 1 - x, y),
            Self::TopBottom => Square::new(x, i64::from(size.height) - 1 - y),
            Self::Diagonal => Square::new(y, x),
        }
    }
}

/// The pieces of the image that sorts first, which is the same for a board and all its images,
/// wherever they stand.
pub(super) fn least_image(board: &Board, size: Size) -> Vec<Piece> {
    let mut mirrors = vec![Mirror::LeftRight, Mirror::TopBottom];
    if size.width == size.height {
        mirrors.push(Mirror::Diagonal);
    }
    // Each mirror doubles the images, which ends with all four or eight.
    let mut images: Vec<Vec<Piece>> = vec![board.pieces().collect()];
    for mirror in mirrors {
        for mut image in images.clone() {
            for piece in &mut image {
                piece.square = mirror.reflect(piece.square, size);
            }
            image.order();
            images.push(image);
        }
    }
    for image in &mut images {
        let left = image.iter().map(|piece| piece.square.x).min().unwrap_or(0);
        let bottom = image.iter().map(|piece| piece.square.y).min().unwrap_or(0);
        for piece in image {
            piece.square = Square::new(piece.square.x - left, piece.square.y - bottom);
        }
    }
    images.into_iter().min().unwrap_or_default()
}
