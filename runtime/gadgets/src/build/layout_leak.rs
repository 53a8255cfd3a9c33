//! What the audit of a layout finds.

use super::origin::Origin;
use lonehand_runtime::cards::Card;
use lonehand_runtime::internals::Printable;
use std::fmt;

/// One card of a built layout, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// The card.
    pub card: Card,
    /// The number of its pile.
    pub pile: usize,
    /// Whether it is filler, in a `_` slot or in a pile of filler.
    pub is_filler: bool,
    /// Where its pile came from, or `None` for a pile of filler.
    pub origin: Option<Origin>,
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let card = self.card;
        match &self.origin {
            Some(origin) if self.is_filler => write!(f, "filler {card} in a slot of {origin}"),
            Some(origin) => write!(f, "{card} of {origin}"),
            None => write!(f, "filler {card} in pile {}", self.pile),
        }
    }
}

/// A way in which a layout's gadgets may not act as their checks say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutLeak {
    /// A gadget's card and a card from outside it are a rank apart in one suit. So the lower could
    /// build on the higher, and could open a foundation to it.
    Builds {
        /// The lower card.
        card: Dealt,
        /// The higher card.
        parent: Dealt,
    },
    /// The other copy of a gadget's card lies outside it, and could go home in its place.
    Copy {
        /// The gadget's card.
        card: Dealt,
        /// The other copy.
        copy: Dealt,
    },
    /// Filler in a `_` slot lies above a gadget's card, which is free only once the filler has left.
    Covers {
        /// The filler.
        filler: Dealt,
        /// The nearest card of the gadget below it.
        card: Dealt,
    },
    /// The rules let any card move to any pile that has been emptied, whichever gadget it is of.
    Spaces,
    /// These were declared a contact, but no two of their cards meet.
    IdleContact([Origin; 2]),
    /// A check that was written for other rules is not proved under the layout's.
    Unproved {
        /// The label of its gadget.
        label: String,
        /// Why not.
        why: String,
    },
}

impl fmt::Display for LayoutLeak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Builds { card, parent } => write!(f, "{card} could build on {parent}"),
            Self::Copy { card, copy } => write!(f, "{copy} could go home in place of {card}"),
            Self::Covers { filler, card } => write!(f, "{filler} lies above {card}"),
            Self::Spaces => f.write_str("any gadget's card could move to any emptied pile"),
            Self::IdleContact([first, second]) => {
                write!(f, "no card can use the contact of {first} with {second}")
            }
            Self::Unproved { label, why } => write!(f, "{}: {why}", Printable(label)),
        }
    }
}
