//! The two papers' reductions from SAT, written with [`gadget!`](crate::gadget!) and the public
//! builders, as a user would write their own.
//!
//! ```
//! use lonehand::reductions::{Form, Reduction, chess::ChessReduction};
//! use lonehand::{Game, Limits, formula};
//!
//! let formula = formula! { (a | b) & (!a | b) };
//! let reduction = ChessReduction::new(&formula, Form::Repaired)?;
//!
//! let assignment = formula.solve(&Limits::default())?.expect("it is satisfiable");
//! let moves = reduction.witness(&assignment)?;
//! assert!(reduction.puzzle().replay(&moves)?.is_won());
//! assert_eq!(reduction.decode(&moves)?, assignment);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cards;
pub mod chess;
mod error;
mod three_sat;

use crate::formula::Assignment;
use crate::{Formula, Game, Puzzle};
pub use error::Error;
use std::{string::String, string::ToString, vec::Vec};

/// Which version of a construction to build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The puzzle can be won exactly when the formula can be satisfied.
    #[default]
    Repaired,
    /// As the paper prints it (for cards, as rebuilt from the text). Some unsatisfiable formulas
    /// give puzzles that can be won.
    AsPublished,
}

/// The moves of a reduction's game.
pub type Moves<R> = Vec<<<R as Reduction>::Puzzle as Puzzle>::Move>;

/// The puzzle for one formula, with both directions of the proof. It prints as stable text.
pub trait Reduction: Sized + std::fmt::Display {
    /// A [`Board`](crate::Board) or a [`Layout`](crate::Layout).
    type Puzzle: Puzzle;

    /// Builds the puzzle for any CNF formula.
    ///
    /// # Errors
    /// The puzzle would be too large, or the published construction has none for this formula.
    fn new(formula: &Formula, form: Form) -> Result<Self, Error>;

    /// The puzzle.
    fn puzzle(&self) -> &Self::Puzzle;

    /// A winning line for a satisfying assignment. It has been replayed.
    ///
    /// # Errors
    /// The assignment does not satisfy the formula, or the published puzzle blocks the line.
    fn witness(&self, assignment: &Assignment) -> Result<Moves<Self>, Error>;

    /// A satisfying assignment of the original formula, from any winning line.
    ///
    /// # Errors
    /// The moves do not win, or they win a published puzzle without spelling such an assignment.
    fn decode(&self, moves: &[<Self::Puzzle as Puzzle>::Move]) -> Result<Assignment, Error>;

    /// A picture with colours and labels by gadget, and these moves as numbered arrows.
    fn to_svg(&self, moves: &[<Self::Puzzle as Puzzle>::Move]) -> String;
}

/// Replays a construction's own line before anyone sees it.
fn confirm<G: Game>(mut position: G, moves: Vec<G::Move>) -> Result<Vec<G::Move>, Error> {
    position
        .play_all(&moves)
        .map_err(|illegal| Error::Blocked(illegal.to_string()))?;
    if position.is_won() {
        Ok(moves)
    } else {
        Err(Error::Blocked("it ends before the game is won".to_string()))
    }
}
