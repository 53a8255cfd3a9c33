//! What every solver shares: limits, verdicts and tables of positions seen.

mod limits;
mod meter;
mod table;
mod verdict;

pub use limits::{Cancel, Limits};
pub(crate) use meter::Meter;
pub(crate) use table::{KeySet, Memo};
pub(crate) use verdict::Outcome;
pub use verdict::{Stop, Verdict};
