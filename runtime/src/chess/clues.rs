//! Hints that give a solution away one fact at a time.

use super::board::Board;
use super::piece::Piece;
use super::square::Move;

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
