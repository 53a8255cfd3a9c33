//! The error of a puzzle that breaks its game's rules before any move.

use crate::words::Joined;
use alloc::vec::Vec;
use core::{error::Error, fmt};

/// The most pieces, cards or piles that one puzzle may hold.
pub const MAX_ITEMS: usize = 16_000_000;

/// More than this many faults at once help nobody.
pub(crate) const MAX_FAULTS: usize = 20;

/// Why some pieces or cards are not a puzzle: one fault or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid<Fault>(Vec<Fault>);

impl<Fault> Invalid<Fault> {
    /// The faults, up to the first twenty.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }

    #[doc(hidden)]
    pub fn check(faults: impl IntoIterator<Item = Fault>) -> Result<(), Self> {
        let faults: Vec<Fault> = faults.into_iter().take(MAX_FAULTS).collect();
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Self(faults))
        }
    }
}

impl<Fault: fmt::Display> fmt::Display for Invalid<Fault> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, "; ").fmt(f)
    }
}

impl<Fault: fmt::Display + fmt::Debug> Error for Invalid<Fault> {}
