//! What the two builders share: the record of stamped gadgets, and their errors.

use super::{Element, Instance};
use crate::Invalid;
use crate::cards::{self, Card};
use crate::chess::{self, Square};
use crate::words::Printable;
use std::{error::Error, fmt};

/// A gadget, and the label that it was added under.
#[derive(Clone, Debug)]
pub(crate) struct Stamp<E> {
    pub label: String,
    pub instance: Instance<E>,
}

impl<E> Stamp<E> {
    pub fn origin(&self, part: usize) -> Origin<'_> {
        Origin {
            label: &self.label,
            template: &self.instance.template,
            part: &self.instance.parts[part].name,
        }
    }

    /// Each piece or pile, with the number of its part.
    pub fn elements(&self) -> impl Iterator<Item = (usize, &E)> {
        self.instance
            .parts
            .iter()
            .enumerate()
            .flat_map(|(index, part)| part.elements.iter().map(move |element| (index, element)))
    }
}

impl<E: Element> fmt::Display for Stamp<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", Printable(&self.label), self.instance)
    }
}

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

/// Why gadgets do not make a puzzle. Each `String` is an [`Origin`] as it prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildError {
    /// Two gadgets put a piece on one square.
    Overlap(Square, [String; 2]),
    /// A gadget brings a third copy of a card, after the first two.
    ThirdCopy(Card, [String; 3]),
    /// A gadget has a card that the deck lacks.
    RankOutOfRange(Card, String),
    /// The gadgets have this many more `_` slots than there are cards left over.
    TooManySlots(usize),
    /// The board as a whole is not valid.
    Board(Invalid<chess::Fault>),
    /// The layout as a whole is not valid.
    Layout(Invalid<cards::Fault>),
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overlap(Square { x, y }, [first, second]) => {
                write!(f, "{first} and {second} both put a piece on ({x}, {y})")
            }
            Self::ThirdCopy(card, [first, second, third]) => {
                write!(
                    f,
                    "{third} brings a third {card}, after {first} and {second}"
                )
            }
            Self::RankOutOfRange(card, origin) => {
                write!(f, "{origin} holds {card}, which is beyond the deck's ranks")
            }
            Self::TooManySlots(count) => {
                write!(
                    f,
                    "no card is left for {count} of the `_` slots; the deck needs more ranks"
                )
            }
            Self::Board(invalid) => invalid.fmt(f),
            Self::Layout(invalid) => invalid.fmt(f),
        }
    }
}

impl Error for BuildError {}
