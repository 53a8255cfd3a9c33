//! Evidence that a puzzle is lost, and the checker that verifies it.

pub use lonehand_checker::*;
pub use lonehand_runtime::certificate::*;
