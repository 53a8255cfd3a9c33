//! Random puzzles, and the plain search that every solver is held to.

mod cases;
mod plain;
mod puzzles;

pub use cases::{Compared, for_cases, seeded};
pub use plain::{compare_with_plain_search, plain_search};
pub use puzzles::{boards, layouts, layouts_with_settings};
