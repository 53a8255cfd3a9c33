//! The answer of a solver.

use crate::play::game::Game;
use std::{error::Error, fmt};

/// How a search ends when no limit stops it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending<M> {
    /// These moves should win. They have yet to be replayed.
    Won(Vec<M>),
    /// No moves win. Only a complete method may say so.
    Refuted,
    /// A method that is not complete has tried all that it knows, which proves nothing.
    GaveUp,
}

impl<M> Ending<M> {
    pub fn is_won(&self) -> bool {
        matches!(self, Self::Won(_))
    }

    /// The same ending, with each move of a win translated.
    pub fn map_moves<N>(self, translate: impl FnMut(M) -> N) -> Ending<N> {
        match self {
            Self::Won(line) => Ending::Won(line.into_iter().map(translate).collect()),
            Self::Refuted => Ending::Refuted,
            Self::GaveUp => Ending::GaveUp,
        }
    }
}

/// How a search ended, or the limit that stopped it first.
pub(crate) type Outcome<M> = Result<Ending<M>, Stop>;

/// Whether a puzzle can be won.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict<M> {
    /// These moves win. They have been replayed.
    Solvable(Vec<M>),
    /// A complete method found that no moves win.
    Unsolvable,
    /// The search stopped first.
    Unknown(Stop),
}

impl<M> Verdict<M> {
    /// The winning moves, if the puzzle is solvable.
    pub fn moves(&self) -> Option<&[M]> {
        match self {
            Self::Solvable(moves) => Some(moves),
            Self::Unsolvable | Self::Unknown(_) => None,
        }
    }

    /// Whether the puzzle was won. `false` covers [`Unknown`](Self::Unknown) too.
    pub fn is_solvable(&self) -> bool {
        matches!(self, Self::Solvable(_))
    }

    /// Whether the puzzle was shown to be lost. `false` covers [`Unknown`](Self::Unknown) too.
    pub fn is_unsolvable(&self) -> bool {
        matches!(self, Self::Unsolvable)
    }

    /// The one way from a solver to a verdict, so that no win skips the replay.
    pub(crate) fn replayed<G: Game<Move = M>>(
        start: impl FnOnce() -> G,
        outcome: Outcome<M>,
    ) -> Self {
        match outcome {
            Ok(Ending::Won(moves)) => {
                let mut position = start();
                let won = position.play_all(&moves).is_ok() && position.is_won();
                if won {
                    Self::Solvable(moves)
                } else {
                    Self::Unknown(Stop::ReplayFailed)
                }
            }
            Ok(Ending::Refuted) => Self::Unsolvable,
            // Every solver races a complete method, so this takes a lone incomplete one, which
            // has spent the steps that it allows itself.
            Ok(Ending::GaveUp) => Self::Unknown(Stop::Steps),
            Err(stop) => Self::Unknown(stop),
        }
    }
}

/// `solvable`, `unsolvable` or `unknown`.
impl<M> fmt::Display for Verdict<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solvable(_) => "solvable",
            Self::Unsolvable => "unsolvable",
            Self::Unknown(_) => "unknown",
        })
    }
}

/// Why a search stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Stop {
    /// It reached its timeout.
    Timeout,
    /// It spent its steps.
    Steps,
    /// It could not go on within its memory.
    Memory,
    /// It was cancelled.
    Cancelled,
    /// Replay refused the solver's moves. This is a bug in Lonehand.
    ReplayFailed,
    /// It was given a timeout on a platform that has no clock, `wasm32-unknown-unknown`.
    NoClock,
    /// It showed that a layout is lost unless a card comes back from a foundation, and reached a limit
    /// while it tried that.
    LostWithoutTakeBack,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Timeout => "the time ran out",
            Self::Steps => "the step budget ran out",
            Self::Memory => "the memory limit was reached",
            Self::NoClock => "this platform has no clock for a timeout; limit the steps instead",
            Self::LostWithoutTakeBack => "it is lost without taking cards back, and a limit stopped the search with that move",
            Self::Cancelled => "the search was cancelled",
            Self::ReplayFailed => {
                "the solver's moves failed their replay, which is a bug in Lonehand"
            }
        })
    }
}

impl Error for Stop {}
