//! Where a piece or pile came from.

use lonehand_runtime::internals::Printable;
use std::fmt;

/// Where a piece or pile of a built puzzle came from. The puzzle lends its text, and an error owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Origin<Text = String> {
    /// The label that its gadget was added under.
    pub label: Text,
    /// That gadget's template.
    pub template: Text,
    /// The part within it.
    pub part: Text,
}

impl From<Origin<&str>> for Origin {
    fn from(origin: Origin<&str>) -> Self {
        Self {
            label: origin.label.to_owned(),
            template: origin.template.to_owned(),
            part: origin.part.to_owned(),
        }
    }
}

/// `x1 (gate.rook)`.
impl<Text: AsRef<str>> fmt::Display for Origin<Text> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({}.{})",
            Printable(self.label.as_ref()),
            self.template.as_ref(),
            self.part.as_ref()
        )
    }
}
