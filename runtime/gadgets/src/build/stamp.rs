//! The record of each gadget that a builder has added, and so where a piece or pile came from.

use crate::instance::{Element, Instance, Part};
use lonehand_runtime::internals::Printable;
use std::fmt;

/// A gadget, and the label that it was added under.
#[derive(Clone, Debug)]
pub(super) struct Stamp<E> {
    pub label: String,
    pub instance: Instance<E>,
    /// For each check that is not proved under the builder's rules, why not.
    pub unproved: Vec<String>,
}

/// A part of one of a builder's stamps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PartId {
    pub stamp: usize,
    pub part: usize,
}

impl PartId {
    pub fn origin<E>(self, stamps: &[Stamp<E>]) -> Origin<&str> {
        stamps[self.stamp].origin(self.part)
    }
}

impl<E> Stamp<E> {
    /// Elements that come from no template. They pass for one part of a template called `loose`.
    pub fn loose(label: String, part: &'static str, elements: Vec<E>) -> Self {
        let instance = Instance::new("loose", [], [Part::new(part, elements)]);
        Self {
            label,
            instance,
            unproved: Vec::new(),
        }
    }

    pub fn origin(&self, part: usize) -> Origin<&str> {
        Origin {
            label: &self.label,
            template: &self.instance.template,
            part: &self.instance.parts[part].name,
        }
    }

    /// Stands for the whole gadget, which may have no part.
    pub fn first_origin(&self) -> Origin<&str> {
        Origin {
            label: &self.label,
            template: &self.instance.template,
            part: self.instance.parts.first().map_or("", |part| &part.name),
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
