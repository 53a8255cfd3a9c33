//! Why a check did not pass.

use lonehand_runtime::internals::Joined;
use lonehand_runtime::{Stop, cards, chess};
use std::{error::Error, fmt};

/// Why a gadget's checks did not all pass.
#[derive(Clone, PartialEq, Eq)]
pub struct CheckError(pub(crate) Vec<Failure>);

impl CheckError {
    /// One failure or more.
    pub fn failures(&self) -> &[Failure] {
        &self.0
    }

    /// The check of this title could not run.
    pub(crate) fn cannot_check(title: &str, cause: Cause, why: &str) -> Self {
        Self(vec![Failure {
            claim: None,
            message: format!("cannot check {title}: {why}"),
            cause,
        }])
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.0.iter().map(|failure| &failure.message), "\n").fmt(f)
    }
}

/// The same text as `Display`, so that `unwrap` shows the moves on their own lines.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for CheckError {}

/// A claim that is true, but says less than it seems to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Which claim of its check, from 0. `None` if it is about the check as a whole.
    pub claim: Option<usize>,
    /// Why it may mislead.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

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
    #[non_exhaustive]
    False {
        /// The inputs that are present in the counterexample.
        inputs: Vec<String>,
        /// The captures left of those among them that take values.
        values: Vec<(String, u32)>,
        /// Moves that reach the goal, or `None` if the claim needs some and there are none.
        moves: Option<Moves>,
    },
    /// The budget ran out, or the positions outgrew the bound on memory.
    Budget,
    /// A [`Prover`](crate::Prover) reached one of its limits.
    Stopped(Stop),
    /// The parts, probes and inputs do not make a position, or a claim does not fit them.
    Setup,
}

/// Moves of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Captures.
    Chess(Vec<chess::Move>),
    /// Card moves. Piles count through the parts, and then the probes, outputs and inputs that are present.
    /// Filler leaves a `_` by a move to the foundation.
    Cards(Vec<cards::Move>),
}
