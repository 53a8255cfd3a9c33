//! Keeps a check within its memory limit, whatever the certificate holds.

use crate::error::{Cause, Checked, Failure};

/// The bytes that may still be stored. Charges are estimates that err on the high side, to allow
/// for tables that have just doubled.
pub(crate) struct Budget {
    left: usize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self { left: bytes }
    }

    /// Call this before storing anything that the certificate or the puzzle can make numerous.
    pub fn charge(&mut self, bytes: usize) -> Checked {
        let Some(left) = self.left.checked_sub(bytes) else {
            let reason = "the check would pass the memory limit";
            return Err(Failure::new(Cause::TooLarge, reason));
        };
        self.left = left;
        Ok(())
    }

    /// Gives back what was charged for something that has been dropped.
    pub fn refund(&mut self, bytes: usize) {
        self.left += bytes;
    }
}
