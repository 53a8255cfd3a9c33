//! What the `Gadget` implementations that `gadget!` writes call.

use super::placement::Placement;
use super::template::{Library, TemplateId};
use crate::instance::{Instance, Part, Pile, Value};
use alloc::{format, vec, vec::Vec};
use lonehand_runtime::cards::Card;

/// Which template a gadget is, at which arguments, and how it is placed.
pub struct Described<'a> {
    pub library: &'static Library,
    pub template: TemplateId,
    pub arguments: &'a [Value],
    pub placement: Placement,
}

impl Library {
    pub fn described<'a>(
        &'static self,
        template: usize,
        arguments: &'a [Value],
        placement: Placement,
    ) -> Option<Described<'a>> {
        Some(Described {
            library: self,
            template: TemplateId(template),
            arguments,
            placement,
        })
    }

    /// An instance that has no parts yet.
    pub fn instance<E>(
        &self,
        template: usize,
        values: &[Value],
        placement: Placement,
    ) -> Instance<E> {
        let template = self.template(TemplateId(template));
        let mut arguments = Vec::with_capacity(values.len());
        for (index, &value) in values.iter().enumerate() {
            arguments.push((template.parameters[index].name.clone(), value));
        }
        Instance {
            template: template.name.clone(),
            arguments,
            parts: Vec::with_capacity(template.parts.len()),
            turn: placement.turn,
        }
    }
}

#[doc(hidden)]
impl<E: Clone> Instance<E> {
    pub fn add(&mut self, path: &'static str, elements: &[E]) {
        self.parts.push(Part {
            name: path.into(),
            elements: elements.to_vec(),
        });
    }

    /// Adds a loop of templates, each with its index in its path.
    pub fn add_each<G>(&mut self, path: &'static str, gadgets: &[G], instance: fn(&G) -> Self) {
        if gadgets.is_empty() {
            self.add(path, &[]);
        }
        for (index, gadget) in gadgets.iter().enumerate() {
            for part in instance(gadget).parts {
                let name = format!("{path}[{index}].{}", part.name).into();
                self.parts.push(Part { name, ..part });
            }
        }
    }
}

#[doc(hidden)]
impl Instance<Pile> {
    pub fn add_pile(&mut self, path: &'static str, pile: &[Option<Card>]) {
        self.parts.push(Part {
            name: path.into(),
            elements: vec![pile.to_vec()],
        });
    }
}
