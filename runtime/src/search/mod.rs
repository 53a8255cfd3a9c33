//! What every solver shares: limits, verdicts, the race, SAT and tables of positions seen.

mod footprint;
#[doc(hidden)]
mod key_set;
mod limits;
#[doc(hidden)]
mod meter;
#[cfg(feature = "certificates")]
mod no_certificate;
mod race;
mod sat;
mod slices;
mod solver;
#[cfg(feature = "certificates")]
#[doc(hidden)]
pub(crate) mod space;
mod verdict;

pub use footprint::counted_as;
pub(crate) use footprint::table_bytes;
pub use key_set::KeySet;
pub(crate) use key_set::Memo;
pub use limits::{Cancel, Limits};
pub use meter::Meter;
#[cfg(feature = "certificates")]
pub use no_certificate::NoCertificate;
pub(crate) use race::{Entrant, Search, race};
pub(crate) use sat::{Event, Fact, Lit, Log, Sat};
pub(crate) use slices::unbroken;
pub use solver::Solver;
pub(crate) use verdict::{Ending, Outcome};
pub use verdict::{Stop, Verdict};
