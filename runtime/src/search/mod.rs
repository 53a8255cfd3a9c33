//! What every solver shares: limits, verdicts, the race, SAT and tables of positions seen.

mod footprint;
mod limits;
mod meter;
#[cfg(feature = "certificates")]
mod no_certificate;
mod race;
mod sat;
mod slices;
mod solver;
#[cfg(feature = "certificates")]
pub(crate) mod space;
mod table;
mod verdict;

pub(crate) use footprint::{counted_as, table_bytes};
pub use limits::{Cancel, Limits};
pub(crate) use meter::Meter;
#[cfg(feature = "certificates")]
pub use no_certificate::NoCertificate;
pub(crate) use race::{Entrant, Search, race};
pub(crate) use sat::{Event, Fact, Lit, Log, Sat};
pub(crate) use slices::unbroken;
pub use solver::Solver;
pub(crate) use table::{KeySet, Memo};
pub(crate) use verdict::{Ending, Outcome};
pub use verdict::{Stop, Verdict};
