//! One `gadget!` call, read and ready to be proved.

use super::import::{Export, Imported};
use super::lower::{self, Lowered, Origin, Resolve};
use super::parse;
use crate::attributes;
use crate::errors::{Errors, Message};
use crate::tokens;
use lonehand_gadgets::Value;
use lonehand_gadgets::description::{Application, Fault, Placement, TemplateId};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use std::collections::{BinaryHeap, HashSet};
use syn::Error;

/// The templates of one `gadget!` call.
pub struct Sheet {
    pub(super) lowered: Lowered,
    /// What reading it found.
    pub(super) errors: Errors,
}

impl Sheet {
    /// Reads the tokens inside a `gadget!` call. `resolve` finds the template at a path, such as
    /// `gate` or `other::gate`, that is not in this call, or else says why it cannot.
    pub fn read(
        input: TokenStream,
        resolve: &mut dyn FnMut(&str) -> Result<Export, String>,
    ) -> Self {
        let mut resolve = |path: &super::syntax::Path| match resolve(&path.text()) {
            Ok(export) => Imported::Found(export),
            Err(why) => Imported::Failed(why),
        };
        match tokens::check_nesting(input.clone().into_iter()) {
            Ok(()) => Self::new(
                &attributes::with_every_item(&tokens::regroup(input)),
                &mut resolve,
            ),
            Err(error) => {
                let mut empty = Self::new(&[], &mut resolve);
                empty.errors.add(error);
                empty
            }
        }
    }

    pub(super) fn new(tokens: &[TokenTree], resolve: &mut Resolve) -> Self {
        let mut errors = Errors::default();
        let written = parse::templates(tokens, &mut errors);
        let lowered = lower::lower(written, resolve, &mut errors);
        Self { lowered, errors }
    }

    /// The errors and warnings of reading it. After an error, nothing is proved or sampled.
    pub fn messages(&self) -> Vec<Message> {
        self.errors.messages()
    }

    /// The names of its templates, in order.
    pub fn templates(&self) -> Vec<Ident> {
        let own = self.own().into_iter();
        own.map(|id| self.origin(id).syntax.name.clone()).collect()
    }

    /// What another `gadget!` needs to use the template of this name.
    pub fn export(&self, template: &str) -> Option<Export> {
        self.find(template).map(|id| self.export_of(id))
    }

    /// Whether the template of this name has a hole of its own.
    pub fn has_hole(&self, template: &str) -> bool {
        self.find(template)
            .is_some_and(|id| self.origin(id).has_hole)
    }

    /// Whether the template of this name, or one that it uses, has a hole.
    pub fn is_unfinished(&self, template: &str) -> bool {
        self.find(template)
            .is_some_and(|id| self.origin(id).is_unfinished)
    }

    pub(super) fn at<'a>(
        &'a self,
        template: TemplateId,
        arguments: &'a [Value],
    ) -> Application<'a> {
        Application {
            library: &self.lowered.library,
            template,
            arguments,
            placement: Placement::AS_WRITTEN,
        }
    }

    pub(super) fn fault(&self, id: TemplateId, fault: Fault) -> Error {
        let name = &self.origin(id).syntax.name;
        let message = format!(
            "{}\nnote: at the arguments of a check of `{name}`",
            fault.kind
        );
        Error::new(self.lowered.sites.span(fault.site), message)
    }

    pub(super) fn origin(&self, id: TemplateId) -> &Origin {
        &self.lowered.origins[id.0]
    }

    /// The templates that are written in this call.
    pub(super) fn own(&self) -> Vec<TemplateId> {
        let all = (0..self.lowered.origins.len()).map(TemplateId);
        all.filter(|&id| self.origin(id).is_own).collect()
    }

    pub(super) fn find(&self, name: &str) -> Option<TemplateId> {
        let id = *self.lowered.by_path.get(name)?;
        self.origin(id).is_own.then_some(id)
    }

    /// The template and all that it uses, however indirectly, each after those that it uses.
    fn closure(&self, id: TemplateId) -> Vec<TemplateId> {
        let mut used = Vec::new();
        // A template uses only earlier ones, so the latest that waits is used by none that does.
        let mut waiting = BinaryHeap::from([id.0]);
        while let Some(index) = waiting.pop() {
            if used.last() != Some(&TemplateId(index)) {
                used.push(TemplateId(index));
                for (_, callee) in &self.lowered.origins[index].uses {
                    waiting.push(callee.0);
                }
            }
        }
        used.reverse();
        used
    }

    pub(super) fn export_of(&self, id: TemplateId) -> Export {
        let mut templates = TokenStream::new();
        let mut paths = Vec::new();
        for used in self.closure(id) {
            let origin = self.origin(used);
            if origin.is_own {
                templates.extend(origin.syntax.source.iter().cloned());
                paths.extend(origin.uses.iter().map(|(path, _)| path));
            }
        }
        let mut imports = TokenStream::new();
        let mut written = HashSet::new();
        for path in paths {
            if let Some(import) = self.lowered.imports.get(path)
                && written.insert(path)
            {
                import.to_tokens(&mut imports);
            }
        }
        Export {
            name: self.origin(id).syntax.name.clone(),
            source: quote!(#imports #templates),
        }
    }
}
