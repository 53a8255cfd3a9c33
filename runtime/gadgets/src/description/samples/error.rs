//! Why a check has no list of samples.

use crate::description::fault::{Fault, Site};
use lonehand_runtime::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SampleError {
    /// A fault in a check's `at`, or the reason why its `any` or endless range is refused.
    Refused {
        /// `None` if the fault lies with the `at` as a whole.
        site: Option<Site>,
        message: String,
    },
    /// The prover reached a limit first.
    Stopped(Stop),
}

impl SampleError {
    pub(super) fn at(site: Site, message: String) -> Self {
        Self::Refused {
            site: Some(site),
            message,
        }
    }
}

impl From<Fault> for SampleError {
    fn from(fault: Fault) -> Self {
        Self::at(fault.site, fault.kind.to_string())
    }
}

impl From<Stop> for SampleError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
