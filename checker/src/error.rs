//! Why a certificate was not accepted.

use std::{error::Error, fmt};

/// The kinds of [`VerifyError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A step does not follow from the puzzle and the steps before it, or a step is missing.
    Unproved,
    /// The text is not a certificate in a format that this version reads.
    Malformed,
    /// Checking it would pass the memory limit.
    TooLarge,
    /// It proves the layout lost without taking cards back, and the layout's rules allow that move.
    WithoutTakeBack,
    /// Reading it failed.
    Unreadable,
}

/// The first step of a certificate that fails. It says nothing of whether the puzzle can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VerifyError {
    /// The step's line, counting from 1.
    pub line: u64,
    /// The kind of failure.
    pub cause: Cause,
    /// What is wrong, as a sentence without a capital or a full stop.
    pub reason: String,
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

impl Error for VerifyError {}

/// An error on its way out, which may not know its line yet.
#[derive(Debug)]
pub(crate) struct Failure {
    line: Option<u64>,
    cause: Cause,
    reason: String,
}

pub(crate) type Checked<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn new(cause: Cause, reason: impl Into<String>) -> Self {
        Self {
            line: None,
            cause,
            reason: reason.into(),
        }
    }

    pub fn unproved(reason: impl Into<String>) -> Self {
        Self::new(Cause::Unproved, reason)
    }

    pub fn malformed(reason: impl Into<String>) -> Self {
        Self::new(Cause::Malformed, reason)
    }

    /// Blames an earlier line than the one that was read last.
    pub fn at(self, line: u64) -> Self {
        let line = Some(line);
        Self { line, ..self }
    }

    /// Names the part of the proof that fails.
    #[cfg(feature = "gadgets")]
    pub fn within(self, part: impl fmt::Display) -> Self {
        let reason = format!("in {part}, {}", self.reason);
        Self { reason, ..self }
    }

    pub fn into_error(self, current_line: u64) -> VerifyError {
        VerifyError {
            line: self.line.unwrap_or(current_line),
            cause: self.cause,
            reason: self.reason,
        }
    }
}
