//! Checks as plain data, and the searches that prove or refute their claims.

mod check;
mod goal;
mod rows;

pub use check::{AnyCheck, Check, Input};
pub use goal::{Claim, Condition, Goal};
