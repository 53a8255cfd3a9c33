//! What every solver shares: limits, verdicts, the race, SAT and tables of positions seen.

mod limits;
mod meter;
mod race;
mod sat;
#[cfg(feature = "certificates")]
pub(crate) mod space;
mod table;
mod verdict;

pub use limits::{Cancel, Limits};
pub(crate) use meter::Meter;
pub(crate) use race::{Entrant, Search, race};
pub(crate) use sat::{Event, Fact, Lit, Sat};
pub(crate) use table::{KeySet, Memo};
pub(crate) use verdict::{Ending, Outcome};
pub use verdict::{Stop, Verdict};
