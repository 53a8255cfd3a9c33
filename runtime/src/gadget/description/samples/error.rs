//! Why a check has no list of samples.

use crate::gadget::description::fault::{Fault, Site};

/// A fault in a check's `at`, or the reason why its `any` or endless range is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SampleError {
    /// `None` if the fault lies with the `at` as a whole.
    pub site: Option<Site>,
    pub message: String,
}

impl SampleError {
    pub(super) fn at(site: Site, message: String) -> Self {
        Self {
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
