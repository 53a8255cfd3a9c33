//! The check block whose samples are wanted, and why it may have none.

use crate::description::checks::{Application, Region};
use crate::description::fault::{Fault, Site};
use crate::description::placement::Placement;
use crate::description::template::{CheckRule, Library, Template, TemplateId};
use crate::instance::Value;
use crate::proof::AnyCheck;
use lonehand_runtime::Stop;

#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub library: &'a Library,
    pub template: TemplateId,
    pub check: usize,
}

impl<'a> Subject<'a> {
    pub fn template(self) -> &'a Template {
        self.library.template(self.template)
    }

    pub fn rule(self) -> &'a CheckRule {
        &self.template().checks[self.check]
    }

    pub fn evaluate(self, arguments: &[Value]) -> Result<(AnyCheck, Option<Region>), Fault> {
        let application = self.applied_to(arguments);
        Ok((application.check(self.check)?, application.hole()?))
    }

    /// The error for a fault that arose at these arguments.
    pub fn cannot_build(self, arguments: &[Value], fault: Fault) -> SampleError {
        let title = self.applied_to(arguments).title();
        let message = format!("the check covers {title}, but there {}", fault.kind);
        SampleError::at(fault.site, message)
    }

    fn applied_to(self, arguments: &'a [Value]) -> Application<'a> {
        Application {
            library: self.library,
            template: self.template,
            arguments,
            placement: Placement::AS_WRITTEN,
        }
    }
}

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
