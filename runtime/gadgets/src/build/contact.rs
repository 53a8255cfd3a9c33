//! Pairs of named parts that are meant to meet.

use super::error::BuildError;
use super::stamp::Origin;
use super::stamp::{PartId, Stamp};
use lonehand_runtime::internals::nearest;
use std::collections::HashMap;
use std::fmt;

/// The parts that one side of a contact names.
#[derive(Clone, Debug)]
pub(super) struct End {
    /// It has the path that was given in place of a part.
    pub origin: Origin,
    /// In order, and never empty.
    pub parts: Vec<PartId>,
}

/// Two sets of parts that are meant to meet.
#[derive(Clone, Debug)]
pub(super) struct Contact(pub [End; 2]);

impl Contact {
    fn joins(&self, a: PartId, b: PartId) -> bool {
        let holds = |end: usize, part| self.0[end].parts.binary_search(&part).is_ok();
        holds(0, a) && holds(1, b) || holds(0, b) && holds(1, a)
    }

    pub fn origins(&self) -> [Origin; 2] {
        [self.0[0].origin.clone(), self.0[1].origin.clone()]
    }
}

impl fmt::Display for Contact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {}", self.0[0].origin, self.0[1].origin)
    }
}

/// The contacts of one builder.
#[derive(Clone, Debug, Default)]
pub(super) struct Contacts {
    pub all: Vec<Contact>,
    /// For a part, the numbers of the contacts that name it.
    by_part: HashMap<PartId, Vec<usize>>,
    /// For a label, the numbers of its stamps. It catches up when a contact is declared, so that a
    /// builder with no contacts does not pay for it.
    by_label: HashMap<String, Vec<usize>>,
    stamps_indexed: usize,
}

impl Contacts {
    /// Each end is a label and a part's path.
    pub fn declare<E>(
        &mut self,
        stamps: &[Stamp<E>],
        first: (&str, &str),
        second: (&str, &str),
    ) -> Result<(), BuildError> {
        for (index, stamp) in stamps.iter().enumerate().skip(self.stamps_indexed) {
            let labelled = self.by_label.entry(stamp.label.clone()).or_default();
            labelled.push(index);
        }
        self.stamps_indexed = stamps.len();

        let ends = [self.end(stamps, first)?, self.end(stamps, second)?];
        for end in &ends {
            for &part in &end.parts {
                self.by_part.entry(part).or_default().push(self.all.len());
            }
        }
        self.all.push(Contact(ends));
        Ok(())
    }

    fn end<E>(&self, stamps: &[Stamp<E>], (label, path): (&str, &str)) -> Result<End, BuildError> {
        let Some(labelled) = self.by_label.get(label) else {
            let mut labels = Vec::new();
            for stamp in stamps {
                labels.push(stamp.label.as_str());
            }
            return Err(BuildError::UnknownLabel {
                label: label.to_owned(),
                suggestion: nearest_name(label, &labels),
            });
        };
        let mut parts = Vec::new();
        let mut paths = Vec::new();
        for &stamp in labelled {
            for (part, held) in stamps[stamp].instance.parts.iter().enumerate() {
                if held.is_under(path) {
                    parts.push(PartId { stamp, part });
                }
                push_paths(&held.name, &mut paths);
            }
        }
        let Some(first) = parts.first() else {
            return Err(BuildError::UnknownPart {
                label: label.to_owned(),
                path: path.to_owned(),
                suggestion: nearest_name(path, &paths).or_else(|| nested_path(path, &paths)),
            });
        };
        let template = &stamps[first.stamp].instance.template;
        let origin = Origin::<&str> {
            label,
            template,
            part: path,
        }
        .into();
        Ok(End { origin, parts })
    }

    /// The numbers of the contacts between two parts.
    pub fn between(&self, a: PartId, b: PartId) -> Vec<usize> {
        let mut found = Vec::new();
        if let Some(of_a) = self.by_part.get(&a)
            && let Some(of_b) = self.by_part.get(&b)
        {
            let fewer = if of_a.len() < of_b.len() { of_a } else { of_b };
            for &index in fewer {
                if self.all[index].joins(a, b) {
                    found.push(index);
                }
            }
        }
        found
    }

    pub fn join(&self, a: PartId, b: PartId) -> bool {
        !self.between(a, b).is_empty()
    }
}

/// Every path that covers a part: for `chain[0].rook` that is `chain`, `chain[0]` and itself.
fn push_paths<'a>(name: &'a str, paths: &mut Vec<&'a str>) {
    for (at, byte) in name.bytes().enumerate() {
        if matches!(byte, b'.' | b'[') {
            paths.push(&name[..at]);
        }
    }
    paths.push(name);
}

/// [`nearest`] expects its choices in lower case, which labels need not be.
fn nearest_name(word: &str, names: &[&str]) -> Option<String> {
    let mut lowered = Vec::new();
    for name in names {
        lowered.push(name.to_lowercase());
    }
    let choices: Vec<&str> = lowered.iter().map(String::as_str).collect();
    let best = nearest(word, &choices)?;
    let index = choices.iter().position(|&choice| choice == best)?;
    Some(names[index].to_owned())
}

/// A path such as `upper.rook`, for one who wrote `rook`.
fn nested_path(word: &str, paths: &[&str]) -> Option<String> {
    let ending = format!(".{word}");
    let path = paths.iter().find(|path| path.ends_with(&ending))?;
    Some((*path).to_owned())
}
