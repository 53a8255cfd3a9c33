//! Where a piece or pile came from.

use lonehand_runtime::internals::Printable;
use std::fmt;

/// Where a piece or pile of a built puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Origin<'a> {
    /// The label that its gadget was added under.
    pub label: &'a str,
    /// That gadget's template.
    pub template: &'a str,
    /// The part within it.
    pub part: &'a str,
}

impl<'a> Origin<'a> {
    /// Takes apart what `Display` wrote, since released errors hold their origins as that text.
    /// A label may be any text, but a template's name has no space or dot.
    pub(super) fn of_printed(printed: &'a str) -> Self {
        let (label, path) = printed.rsplit_once(" (").unwrap_or((printed, ""));
        let path = path.strip_suffix(')').unwrap_or(path);
        let (template, part) = path.split_once('.').unwrap_or((path, ""));
        Self {
            label,
            template,
            part,
        }
    }
}

/// `x1 (gate.rook)`.
impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({}.{})",
            Printable(self.label),
            self.template,
            self.part
        )
    }
}
