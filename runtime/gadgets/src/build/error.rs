//! Why gadgets do not make a puzzle.

use super::stamp::Origin;
use crate::proof::Failure;
use lonehand_runtime::Invalid;
use lonehand_runtime::cards::{self, Card};
use lonehand_runtime::chess::{self, Square};
use lonehand_runtime::internals::AnyRules;
use lonehand_runtime::internals::Printable;
use std::{error::Error, fmt};

/// Why gadgets do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildError {
    /// Two gadgets put a piece on one square.
    Overlap(Square, Box<[Origin; 2]>),
    /// A gadget brings a third copy of a card, after the first two.
    ThirdCopy(Card, Box<[Origin; 3]>),
    /// A gadget has a card that the deck lacks.
    RankOutOfRange(Card, Origin),
    /// The gadgets have this many more `_` slots than there are cards left over.
    TooManySlots(usize),
    /// The builder's card rules are neither `classic` nor `generalized`.
    OtherRules(String),
    /// The board as a whole is not valid.
    Board(Invalid<chess::Fault>),
    /// The layout as a whole is not valid.
    Layout(Invalid<cards::Fault>),
    /// A claim is false of its gadget under the builder's rules, or as it was turned.
    FalseClaim {
        /// The label that its gadget was to be added under.
        label: String,
        /// The builder's rules.
        rules: AnyRules,
        /// The claim, with its counterexample.
        failure: Box<Failure>,
    },
    /// A contact names a label that no gadget has been added under.
    UnknownLabel {
        /// The label.
        label: String,
        /// One that is close to it.
        suggestion: Option<String>,
    },
    /// A contact names a part that its gadget lacks.
    UnknownPart {
        /// The gadget's label.
        label: String,
        /// The path that names none of its parts.
        path: String,
        /// One that is close to it.
        suggestion: Option<String>,
    },
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherRules(why) => f.write_str(why),
            Self::Overlap(Square { x, y }, origins) => {
                let [first, second] = &**origins;
                write!(f, "{first} and {second} both put a piece on ({x}, {y})")
            }
            Self::ThirdCopy(card, origins) => {
                let [first, second, third] = &**origins;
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
            Self::FalseClaim {
                label,
                rules,
                failure,
            } => {
                let label = Printable(label);
                write!(f, "cannot add {label}: under {rules}, {}", failure.message)
            }
            Self::UnknownLabel { label, suggestion } => {
                write!(f, "no gadget has been added as `{}`", Printable(label))?;
                suggest(suggestion.as_deref(), f)
            }
            Self::UnknownPart {
                label,
                path,
                suggestion,
            } => {
                write!(f, "{} has no part `{}`", Printable(label), Printable(path))?;
                suggest(suggestion.as_deref(), f)
            }
        }
    }
}

fn suggest(name: Option<&str>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match name {
        Some(name) => write!(f, "; did you mean `{}`?", Printable(name)),
        None => Ok(()),
    }
}

impl Error for BuildError {}
