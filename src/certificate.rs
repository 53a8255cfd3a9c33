//! Evidence that a puzzle is lost, and the checker that verifies it.

pub use lonehand_checker::*;
#[cfg(feature = "gadgets")]
pub use lonehand_gadgets::certificate::{Uncertified, write_checks};
pub use lonehand_runtime::certificate::*;
