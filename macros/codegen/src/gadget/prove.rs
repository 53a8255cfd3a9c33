//! Runs each `check` at its arguments, with the same search that runs at run time.

use super::block::Block;
use super::sheet::Sheet;
use super::syntax;
use crate::errors::{Errors, Level, Message};
use lonehand_gadgets::description::TemplateId;
use lonehand_gadgets::{Cause, Prover};
use lonehand_runtime::Limits;

const TURNED: &str = "\nnote: pawns capture upward however a template is turned, \
                      so its checks are proved again as placed";

impl Sheet {
    /// Proves every claim of the template of this name as the compiler does, and gives its errors
    /// and warnings. A hole is an error that shows what to put in its place, and `for_a_hole` limits
    /// the search for that. Nothing is proved of a template that [is unfinished](Self::is_unfinished).
    pub fn prove(&self, template: &str, prover: &mut Prover, for_a_hole: &Limits) -> Vec<Message> {
        let mut errors = Errors::default();
        if let Some(id) = self.find(template) {
            self.prove_template(id, prover, for_a_hole, &mut errors);
        }
        errors.messages()
    }

    /// While compiling there is no clock, so that a build has the same outcome on every machine.
    pub(super) fn proof_errors(&self) -> Errors {
        let limits = Limits::default();
        let mut errors = Errors::default();
        for id in self.own() {
            self.prove_template(id, &mut Prover::new(&limits), &limits, &mut errors);
        }
        errors
    }

    fn prove_template(
        &self,
        id: TemplateId,
        prover: &mut Prover,
        for_a_hole: &Limits,
        errors: &mut Errors,
    ) {
        if !self.errors.is_clean() {
            return;
        }
        let origin = self.origin(id);
        if origin.has_hole {
            self.report_hole(id, for_a_hole, errors);
        }
        if origin.is_unfinished {
            return;
        }
        let shows_warnings = !allows_warnings(&origin.syntax);
        for block in self.blocks_of(id) {
            let warns = shows_warnings && !block.is_turned();
            if let Err(message) = prove_block(&block, warns, prover, errors) {
                errors.report(&message);
            }
        }
    }
}

/// Stops at the first arguments that fail, which are the smallest.
fn prove_block(
    block: &Block,
    warns: bool,
    prover: &mut Prover,
    errors: &mut Errors,
) -> Result<(), Message> {
    let mut warned = Vec::new();
    for arguments in block.arguments(prover)? {
        let Some(check) = block.at(&arguments, prover)? else {
            continue;
        };
        let warnings = match prover.run(&check) {
            Ok(warnings) => warnings,
            Err(error) => {
                let note = if block.is_turned() { TURNED } else { "" };
                for failure in error.failures() {
                    let text = format!("{}{note}", failure.message);
                    errors.with_level(
                        Level::from(&failure.cause),
                        block.ends(failure.claim),
                        &text,
                    );
                }
                return Ok(());
            }
        };
        for warning in warnings {
            if warns && !warned.contains(&warning.claim) {
                warned.push(warning.claim);
                errors.warn(block.ends(warning.claim)[0], warning.message);
            }
        }
    }
    Ok(())
}

/// A macro's warnings are those for using something deprecated.
fn allows_warnings(template: &syntax::Template) -> bool {
    template.attributes.clone().into_iter().any(|attribute| {
        let text = attribute.to_string();
        text.starts_with("[allow") && text.contains("deprecated")
    })
}

impl From<&Cause> for Level {
    fn from(cause: &Cause) -> Self {
        match cause {
            Cause::False { .. } => Self::FalseClaim,
            Cause::Budget => Self::Undecided,
            Cause::Stopped(stop) => Self::Stopped(*stop),
            _ => Self::Error,
        }
    }
}
