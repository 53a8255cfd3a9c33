//! New puzzles, grown backwards from their last piece.

mod recipe;
mod sprout;

use super::{Board, Piece, Size, Square};
use crate::search::Meter;
use crate::{Limits, Stop};
pub use recipe::Recipe;
use sprout::Sprout;
use std::collections::BTreeSet;
use std::{error::Error, fmt};

/// For each puzzle, the search gives up after this many boards, or this many steps.
const PATIENCE: (usize, u64) = (20_000, 40_000_000);
/// How many ways to add a piece are tried before a setback.
const TRIES_FOR_A_PIECE: usize = 15;
/// How many pieces a setback takes off. A board that cannot grow went wrong several pieces ago.
const PIECES_FOR_A_SETBACK: usize = 4;
const SETBACKS_FOR_A_BOARD: usize = 20;

/// Why a [`Generator`] has no further puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the recipe, for this reason.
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
    random: fastrand::Rng,
    made: BTreeSet<Vec<Piece>>,
    failed: bool,
}

impl Iterator for Generator {
    type Item = Result<Board, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.failed).then(|| self.next_board().inspect_err(|_| self.failed = true))
    }
}

impl std::iter::FusedIterator for Generator {}

impl Generator {
    fn new(recipe: Recipe, limits: Limits) -> Self {
        Self {
            random: fastrand::Rng::with_seed(recipe.seed),
            recipe,
            limits,
            made: BTreeSet::new(),
            failed: false,
        }
    }

    fn next_board(&mut self) -> Result<Board, GenerateError> {
        self.recipe
            .flaw()
            .map_or(Ok(()), |why| Err(GenerateError::Impossible(why)))?;
        let mut meter = Meter::new(&self.limits.clone().threads(1));
        let search = |meter: &mut Meter| {
            (0..PATIENCE.0)
                .find_map(|_| self.attempt(meter).transpose())
                .transpose()
        };
        let found = meter.for_at_most(PATIENCE.1, search);
        found
            .map_err(GenerateError::Stopped)?
            .flatten()
            .ok_or(GenerateError::NoneFound)
    }

    fn attempt(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stop> {
        let Some(board) = self.grow(meter)? else {
            return Ok(None);
        };
        let shape = least_image(&board, self.recipe.size);
        if self.made.contains(&shape) {
            return Ok(None);
        }
        if let Some(range) = &self.recipe.difficulty
            && !board
                .difficulty_within(meter)?
                .is_some_and(|score| range.contains(&score))
        {
            return Ok(None);
        }
        self.made.insert(shape);
        Ok(Some(board))
    }

    /// A unique puzzle is unique after each move of its solution too, so checking at every size
    /// drops a bad start long before it is complete.
    fn grow(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stop> {
        let Self { recipe, random, .. } = self;
        let (mut stages, mut setbacks) = (vec![Sprout::seed(recipe, random)], 0);
        // A small board has few ways to grow, so the same one is often drawn again.
        let mut failed_tries: Vec<Option<Sprout>> = Vec::new();
        while let Some(sprout) = stages.last().filter(|_| setbacks <= SETBACKS_FOR_A_BOARD) {
            if stages.len() == recipe.pieces {
                return sprout.finished(recipe).map(Some).ok_or(Stop::ReplayFailed);
            }
            meter.spend(20 + stages.len() as u64)?;
            match sprout.grown(recipe, random) {
                Some(next)
                    if !failed_tries
                        .iter()
                        .flatten()
                        .any(|failed| failed.has_the_pieces_of(&next))
                        && (!recipe.unique || next.board(recipe).has_one_solution(meter)?) =>
                {
                    stages.push(next);
                    failed_tries.clear();
                }
                failed if failed_tries.len() < TRIES_FOR_A_PIECE => failed_tries.push(failed),
                _ => {
                    stages.truncate(stages.len().saturating_sub(PIECES_FOR_A_SETBACK));
                    failed_tries.clear();
                    setbacks += 1;
                }
            }
        }
        Ok(None)
    }
}

/// The same for a board and all its mirror images.
fn least_image(board: &Board, size: Size) -> Vec<Piece> {
    let image = |symmetry: u8| {
        let reflect = |piece: Piece| {
            let x = if symmetry & 1 == 1 {
                i64::from(size.width) - 1 - piece.square.x
            } else {
                piece.square.x
            };
            let y = if symmetry & 2 == 2 {
                i64::from(size.height) - 1 - piece.square.y
            } else {
                piece.square.y
            };
            Piece {
                square: if symmetry & 4 == 4 {
                    Square::new(y, x)
                } else {
                    Square::new(x, y)
                },
                ..piece
            }
        };
        board.pieces().map(reflect).collect::<BTreeSet<_>>()
    };
    (0..if size.width == size.height { 8 } else { 4 })
        .map(image)
        .min()
        .into_iter()
        .flatten()
        .collect()
}
