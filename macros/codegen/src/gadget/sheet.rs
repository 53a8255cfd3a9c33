//! One `gadget!` call, read and ready to be proved.

use super::import::{Export, Imported};
use super::lower::{self, Lowered, Origin, Resolve};
use super::parse;
use crate::errors::{Errors, Message};
use crate::tokens;
use lonehand_runtime::gadget::description::{
    Application, Fault, Placement, Shape, TemplateId, samples,
};
use lonehand_runtime::gadget::{AnyCheck, Value};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Error, Result};

/// The templates of one `gadget!` call.
pub struct Sheet {
    pub(super) lowered: Lowered,
    /// What reading it found.
    pub(super) errors: Errors,
}

/// One `check` block at one list of arguments.
pub struct Sample {
    /// Which block of its template, from 0.
    pub block: usize,
    /// Each parameter with its value.
    pub arguments: Vec<(String, Value)>,
    /// The block at those values.
    pub check: AnyCheck,
}

impl Sheet {
    /// Reads the tokens inside a `gadget!` call. `resolve` finds the template at a path, such as
    /// `gate` or `other::gate`, that is not in this call, or else says why it cannot.
    pub fn read(
        input: TokenStream,
        resolve: &mut dyn FnMut(&str) -> std::result::Result<Export, String>,
    ) -> Self {
        let mut resolve = |path: &super::syntax::Path| match resolve(&path.text()) {
            Ok(export) => Imported::Found(export),
            Err(why) => Imported::Failed(why),
        };
        match tokens::check_nesting(input.clone().into_iter()) {
            Ok(()) => Self::new(&tokens::regroup(input), &mut resolve),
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

    /// Whether the template of this name, or one that it uses, has a hole.
    pub fn is_unfinished(&self, template: &str) -> bool {
        self.find(template)
            .is_some_and(|id| self.reaches_a_hole(id))
    }

    /// Each check of the template of this name, at each of its arguments.
    ///
    /// # Errors
    /// A check has no value at its arguments, or cannot be proved for all of them.
    pub fn samples(&self, template: &str) -> std::result::Result<Vec<Sample>, Message> {
        match self.find(template) {
            Some(id) if self.errors.is_clean() => self.samples_of(id).map_err(Message::from),
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn samples_of(&self, id: TemplateId) -> Result<Vec<Sample>> {
        let template = self.lowered.library.template(id);
        let mut found = Vec::new();
        for block in 0..template.checks.len() {
            for values in self.arguments(id, block)? {
                let check = self
                    .at(id, &values)
                    .check(block)
                    .map_err(|fault| self.fault(id, fault))?;
                let names = template
                    .parameters
                    .iter()
                    .map(|parameter| parameter.name.to_string());
                found.push(Sample {
                    block,
                    arguments: names.zip(values).collect(),
                    check,
                });
            }
        }
        Ok(found)
    }

    /// The argument lists that stand for all those of a check.
    pub(super) fn arguments(&self, id: TemplateId, block: usize) -> Result<Vec<Vec<Value>>> {
        samples(&self.lowered.library, id, block).map_err(|error| {
            let span = match error.site {
                Some(site) => self.lowered.sites.span(site),
                None => self.origin(id).syntax.checks[block].span,
            };
            Error::new(span, error.message)
        })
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
        self.own()
            .into_iter()
            .find(|&id| self.origin(id).syntax.name == name)
    }

    /// The template and all that it uses, however indirectly, each after those that it uses.
    pub(super) fn closure(&self, id: TemplateId) -> Vec<TemplateId> {
        let mut is_used = vec![false; id.0 + 1];
        is_used[id.0] = true;
        let mut used = Vec::new();
        // A template uses only earlier ones, so one pass backwards finds them all.
        for index in (0..=id.0).rev() {
            if is_used[index] {
                used.push(TemplateId(index));
                for (_, callee) in &self.lowered.origins[index].uses {
                    is_used[callee.0] = true;
                }
            }
        }
        used.reverse();
        used
    }

    pub(super) fn has_hole(&self, id: TemplateId) -> bool {
        let parts = &self.lowered.library.template(id).parts;
        parts
            .iter()
            .any(|part| matches!(part.shape, Shape::Hole(_)))
    }

    pub(super) fn reaches_a_hole(&self, id: TemplateId) -> bool {
        self.closure(id).into_iter().any(|used| self.has_hole(used))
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
        for import in &self.lowered.imports {
            if paths.contains(&&import.path) {
                import.to_tokens(&mut imports);
            }
        }
        Export {
            name: self.origin(id).syntax.name.clone(),
            source: quote!(#imports #templates),
        }
    }
}
