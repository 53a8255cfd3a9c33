//! What the audit of a board finds.

use super::line::Line;
use super::stamp::Origin;
use lonehand_runtime::chess::{Kind, Move, Square};
use lonehand_runtime::internals::Printable;
use std::fmt;

/// A way in which a board's gadgets may not act as their checks say. Most are captures from one
/// gadget into another that no wire accounts for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leak {
    /// The capture. For a [`Flaw`] that has none, it joins the first squares of the two origins.
    pub capture: Move,
    /// A kind that could get to make it. For a flaw with no capture, the kind on the first square.
    pub kind: Kind,
    /// The line that it runs along; `None` for a knight's jump, or a flaw with no capture.
    pub line: Option<Line>,
    /// Where the pieces on its two squares came from, the mover's square first.
    pub origins: [Origin; 2],
    /// What is wrong.
    pub flaw: Flaw,
}

/// What kind of finding a [`Leak`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The capture joins two gadgets, and no wire or contact accounts for it.
    Capture,
    /// The capture is meant to be possible, but a piece of another gadget stands in its way.
    Blocked {
        /// Where that piece starts.
        blocker: Square,
        /// Where it came from.
        origin: Origin,
    },
    /// The origins were declared a contact, but no capture could join them.
    IdleContact,
    /// A check that was written for other rules is not proved under the board's. The text says why.
    /// Both origins are the gadget's first part.
    Unproved(String),
}

impl Leak {
    fn write_capture(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "{line}: ")?;
        }
        let [from, to] = &self.origins;
        write!(f, "{}{}, from {from} to {to}", self.kind, self.capture)
    }
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.flaw {
            Flaw::Capture => self.write_capture(f),
            Flaw::Blocked { blocker, origin } => {
                self.write_capture(f)?;
                write!(f, ", is blocked by {origin} on {blocker}")
            }
            Flaw::IdleContact => {
                let [first, second] = &self.origins;
                write!(f, "no capture can use the contact of {first} with {second}")
            }
            Flaw::Unproved(why) => write!(f, "{}: {why}", Printable(&self.origins[0].label)),
        }
    }
}
