//! Moves as they were written down.

use crate::game::{Game, ReplayError};
use crate::notated::{Mover, Written};
use crate::puzzle::Puzzle;
use std::{error::Error, fmt};

/// Moves read from text or JSON. Text may name the piece or card that moves, and replay holds it
/// to that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript<M> {
    moves: Vec<M>,
    /// One for each move.
    movers: Vec<Option<Mover>>,
}

impl<M> From<Vec<M>> for Transcript<M> {
    fn from(moves: Vec<M>) -> Self {
        Self {
            movers: vec![None; moves.len()],
            moves,
        }
    }
}

/// Why a game's position refuses a move.
type IllegalIn<P> = <<P as Puzzle>::Position as Game>::Illegal;

impl<M: Copy> Transcript<M> {
    /// The moves.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The position after the moves.
    ///
    /// # Errors
    /// The first move that is illegal, or that names another piece or card than the one there.
    pub fn replay<P: Puzzle<Move = M>>(
        &self,
        puzzle: &P,
    ) -> Result<P::Position, ReplayError<String>> {
        self.play(puzzle).map_err(|error| ReplayError {
            number: error.number,
            written: error.written,
            reason: error.reason.to_string(),
        })
    }

    /// Like [`replay`](Self::replay), with the reason for an error as data.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::chess::{Board, Illegal};
    /// use lonehand::notation::{Refusal, Transcript};
    ///
    /// let board: Board = "R P P".parse()?;
    /// let error = Transcript::from(vec!["a1xc1".parse()?]).play(&board).unwrap_err();
    /// assert_eq!(error.reason, Refusal::Illegal(Illegal::Blocked("b1".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first move that is illegal, or that names another piece or card than the one there.
    pub fn play<P: Puzzle<Move = M>>(
        &self,
        puzzle: &P,
    ) -> Result<P::Position, ReplayError<Refusal<IllegalIn<P>>>> {
        let mut position = puzzle.position();
        for (index, &step) in self.moves.iter().enumerate() {
            let played = if let Some(named) = self.movers[index]
                && let Some(found) = P::mover(&position, step)
                && named != found
            {
                Err(Refusal::WrongMover { named, found })
            } else {
                position.play(step).map_err(Refusal::Illegal)
            };
            if let Err(reason) = played {
                return Err(ReplayError {
                    number: index + 1,
                    written: position.describe(step),
                    reason,
                });
            }
        }
        Ok(position)
    }

    pub(super) fn of(written: &[Written<M>]) -> Self {
        let mut transcript = Self::from(Vec::new());
        for one in written {
            transcript.moves.push(one.step);
            transcript.movers.push(one.mover);
        }
        transcript
    }
}

/// Why a written move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal<Illegal> {
    /// The game's rules forbid it.
    Illegal(Illegal),
    /// It names another piece or card than the one there.
    WrongMover {
        /// What the text names.
        named: Mover,
        /// What is there.
        found: Mover,
    },
}

impl<Illegal: fmt::Display> fmt::Display for Refusal<Illegal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::WrongMover { named, found } => {
                write!(f, "it is written for {named}, but {found} is there")
            }
        }
    }
}

impl<Illegal: Error> Error for Refusal<Illegal> {}
