//! Runs each `check` at its arguments, with the same search that runs at run time.

use super::sheet::Sheet;
use super::syntax;
use crate::errors::{Errors, Message};
use lonehand_runtime::chess::Kind;
use lonehand_runtime::gadget::AnyCheck;
use lonehand_runtime::gadget::description::{Application, Call, Placement, TemplateId, Turn};
use proc_macro2::Span;
use syn::Result;

impl Sheet {
    /// Proves every claim as the compiler does, and gives its errors and warnings. A hole is an
    /// error that shows what to put in its place.
    pub fn prove(&self) -> Vec<Message> {
        self.proof_errors().messages()
    }

    pub(super) fn proof_errors(&self) -> Errors {
        let mut errors = Errors::default();
        if !self.errors.is_clean() {
            return errors;
        }
        for id in self.own() {
            if self.has_hole(id) {
                self.report_hole(id, &mut errors);
            }
            if self.reaches_a_hole(id) {
                continue;
            }
            for block in 0..self.lowered.library.template(id).checks.len() {
                let outcome = self.prove_block(id, block, &mut errors);
                errors.take(outcome);
            }
            self.prove_turned_parts(id, &mut errors);
        }
        errors
    }

    /// Stops at the first arguments that fail, which are the smallest.
    fn prove_block(&self, id: TemplateId, block: usize, errors: &mut Errors) -> Result<()> {
        let template = &self.origin(id).syntax;
        let written = &template.checks[block];
        let mut warned = Vec::new();
        for arguments in self.arguments(id, block)? {
            let check = self
                .at(id, &arguments)
                .check(block)
                .map_err(|fault| self.fault(id, fault))?;
            let warnings = match check.run() {
                Ok(warnings) => warnings,
                Err(error) => {
                    for failure in error.failures() {
                        errors.failure(ends(written, failure.claim), failure, "");
                    }
                    return Ok(());
                }
            };
            for warning in warnings {
                if !warned.contains(&warning.claim) && !allows_warnings(template) {
                    warned.push(warning.claim);
                    errors.warn(ends(written, warning.claim)[0], warning.message);
                }
            }
        }
        Ok(())
    }

    /// Pawns capture upward however a template is turned, so its checks are proved again as placed.
    fn prove_turned_parts(&self, id: TemplateId, errors: &mut Errors) {
        let mut proved = Vec::new();
        for call in self.calls(id, true) {
            let span = self.lowered.sites.span(call.site);
            let mut pending = vec![(call.template, call.turn)];
            while let Some((callee, turn)) = pending.pop() {
                // An upright template plays as it did when its own `gadget!` proved it.
                if turn.is_upright() || proved.contains(&(callee, turn)) {
                    continue;
                }
                proved.push((callee, turn));
                for nested in self.calls(callee, false) {
                    pending.push((nested.template, nested.turn.then(turn)));
                }
                let outcome = self.prove_turned(callee, turn, span, errors);
                errors.take(outcome);
            }
        }
    }

    fn prove_turned(
        &self,
        id: TemplateId,
        turn: Turn,
        span: Span,
        errors: &mut Errors,
    ) -> Result<()> {
        for block in 0..self.lowered.library.template(id).checks.len() {
            for arguments in self.arguments(id, block)? {
                let placed = Application {
                    placement: Placement::turning(&arguments, turn),
                    ..self.at(id, &arguments)
                };
                let check = placed.check(block).map_err(|fault| self.fault(id, fault))?;
                if has_a_pawn(&check)
                    && let Err(error) = check.run()
                {
                    let note = "\nnote: pawns capture upward however a template is turned, \
                                so its checks are proved again as placed";
                    errors.failure([span; 2], &error.failures()[0], note);
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// The calls among a template's parts, and if asked, among its probes and inputs.
    fn calls(&self, id: TemplateId, with_neighbours: bool) -> Vec<&Call> {
        let template = self.lowered.library.template(id);
        let mut parts: Vec<_> = template.parts.iter().collect();
        if with_neighbours {
            for check in template.checks.iter() {
                parts.extend(check.neighbours.iter().map(|neighbour| &neighbour.part));
            }
        }
        parts
            .iter()
            .filter_map(|part| Some(part.shape.call()?.0))
            .collect()
    }
}

fn ends(check: &syntax::Check, claim: Option<usize>) -> [Span; 2] {
    match claim {
        Some(index) => check.claims[index].ends,
        None => [check.span; 2],
    }
}

/// A macro's warnings are those for using something deprecated.
fn allows_warnings(template: &syntax::Template) -> bool {
    template.attributes.clone().into_iter().any(|attribute| {
        let text = attribute.to_string();
        text.starts_with("[allow") && text.contains("deprecated")
    })
}

fn has_a_pawn(check: &AnyCheck) -> bool {
    let AnyCheck::Chess(check) = check else {
        return false;
    };
    let parts = check.all_parts();
    parts
        .iter()
        .flat_map(|part| &part.elements)
        .any(|piece| piece.kind == Kind::Pawn)
}
