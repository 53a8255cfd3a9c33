//! What both reductions offer.

use super::error::Error;
use crate::formula::Assignment;
use crate::{Formula, Game, Limits, Picture, Puzzle, ReplayError};
use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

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

    /// About how many bytes it takes to build the puzzle and to write it out with a witness. It errs
    /// on the high side, and is quick to work out. The default of 0 says that the cost is not known.
    ///
    /// # Errors
    /// It is plain already that [`new`](Self::new) would fail.
    fn memory_to_build(_formula: &Formula, _form: Form) -> Result<usize, Error> {
        Ok(0)
    }

    /// [`new`](Self::new), for a formula that may be very large or have very high variables.
    ///
    /// # Errors
    /// Those of `new`, and [`Error::Memory`], before anything is built.
    fn new_within(formula: &Formula, form: Form, limits: &Limits) -> Result<Self, Error> {
        let bytes = Self::memory_to_build(formula, form)?;
        if limits.check_memory(bytes).is_err() {
            return Err(Error::Memory(bytes));
        }
        Self::new(formula, form)
    }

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

    /// A picture with these moves as numbered arrows. Our own reductions colour and label it by
    /// gadget. [`Puzzle::memory_to_draw`] tells its cost.
    fn picture(&self, moves: &[<Self::Puzzle as Puzzle>::Move]) -> Picture {
        self.puzzle().picture(moves)
    }

    /// The [picture](Self::picture) as SVG.
    fn to_svg(&self, moves: &[<Self::Puzzle as Puzzle>::Move]) -> String {
        self.picture(moves).to_svg()
    }
}

/// Checks that a construction's own line wins.
pub(super) fn check_witness<G: Game>(position: G, moves: &[G::Move]) -> Result<(), Error> {
    match wins(position, moves) {
        Ok(true) => Ok(()),
        other => Err(Error::Blocked(other.err())),
    }
}

/// Checks that a caller's line wins.
pub(super) fn check_win<G: Game>(position: G, moves: &[G::Move]) -> Result<(), Error> {
    if wins(position, moves).map_err(Error::Illegal)? {
        Ok(())
    } else {
        Err(Error::Unfinished)
    }
}

fn wins<G: Game>(mut position: G, moves: &[G::Move]) -> Result<bool, Box<ReplayError<String>>> {
    position.play_all(moves).map_err(ReplayError::in_words)?;
    Ok(position.is_won())
}
