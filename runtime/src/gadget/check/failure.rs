//! Why a check did not pass.

use crate::{cards, chess};

/// One claim that was not proved, or a check that could not run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Which claim of its `check` block, from 0. `None` if the block as a whole failed.
    pub claim: Option<usize>,
    /// What went wrong, with the inputs and the moves that refute the claim.
    pub message: String,
    /// The same facts as data.
    pub cause: Cause,
}

/// What made a check fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The claim is false.
    False {
        /// The inputs that are present in the counterexample.
        inputs: Vec<String>,
        /// Moves that reach the goal, or `None` if the claim needs some and there are none.
        moves: Option<Moves>,
    },
    /// The budget ran out.
    Budget,
    /// The parts, probes and inputs do not make a position.
    Setup,
}

/// Moves of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Captures.
    Chess(Vec<chess::Move>),
    /// Card moves. Piles count through the parts, and then the probes and inputs that are present.
    Cards(Vec<cards::Move>),
}
