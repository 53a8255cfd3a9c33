//! The checks of a gadget that `gadget!` made, at the gadget's own arguments.

use super::description::{Application, Described, Fault};
use super::instance::{Element, Instance, sealed::AnyInstance};
use super::proof::{AnyCheck, Cause, CheckError, Table};
use lonehand_runtime::internals::AnyRules;

impl Described<'_> {
    fn application(&self) -> Application<'_> {
        Application {
            library: self.library,
            template: self.template,
            arguments: self.arguments,
            placement: self.placement,
        }
    }

    /// A gadget's fields are public and may have been changed, so the parts come from its instance.
    pub(super) fn checks<E: Element>(&self, instance: &Instance<E>) -> Vec<AnyCheck> {
        self.checks_of(&E::by_game(instance))
    }

    fn checks_of(&self, instance: &AnyInstance) -> Vec<AnyCheck> {
        let mut checks = Vec::new();
        for block in 0..self.library.template(self.template).checks.len() {
            let mut check = match self.application().check(block) {
                Ok(check) => check,
                Err(fault) => panic!("{}", fault.kind.summary()),
            };
            match (&mut check, instance) {
                (AnyCheck::Chess(check), AnyInstance::Chess(instance)) => {
                    check.parts.clone_from(&instance.parts);
                }
                (AnyCheck::Cards(check), AnyInstance::Cards(instance)) => {
                    check.parts.clone_from(&instance.parts);
                }
                _ => unreachable!("a template's checks are of its own game"),
            }
            checks.push(check);
        }
        checks
    }

    pub(super) fn checks_to_repeat(&self, rules: AnyRules) -> Vec<Result<AnyCheck, String>> {
        let mut checks = Vec::new();
        // Only code turns a whole gadget, and the compiler cannot have proved it so.
        let is_turned = !self.placement.turn.is_upright();
        if let Err(fault) = gather(self.application(), rules, is_turned, &mut checks) {
            checks.push(Err(cannot_check(self.application(), fault)));
        }
        checks
    }
}

fn gather(
    gadget: Application,
    rules: AnyRules,
    is_turned: bool,
    checks: &mut Vec<Result<AnyCheck, String>>,
) -> Result<(), Fault> {
    let template = gadget.library.template(gadget.template);
    for block in 0..template.checks.len() {
        if is_turned || gadget.rules(block) != Ok(rules) {
            checks.push(
                gadget
                    .check(block)
                    .map_err(|fault| cannot_check(gadget, fault)),
            );
        }
    }
    if template
        .parts
        .iter()
        .all(|part| part.shape.call().is_none())
    {
        return Ok(());
    }
    gadget.visit_nested(&mut |nested| gather(nested, rules, is_turned, checks))
}

fn cannot_check(gadget: Application, fault: Fault) -> String {
    format!("cannot check {}: {}", gadget.title(), fault.kind)
}

/// Runs every check, and gathers what fails.
pub(super) fn run_all(checks: &[AnyCheck]) -> Result<(), CheckError> {
    let mut failures = Vec::new();
    for check in checks {
        if let Err(error) = check.run() {
            failures.extend(error.0);
        }
    }
    if failures.is_empty() {
        Ok(())
    } else {
        Err(CheckError(failures))
    }
}

pub(super) fn first_table(checks: &[AnyCheck], title: &str) -> Result<Table, CheckError> {
    for check in checks {
        if let AnyCheck::Chess(check) = check
            && !(check.outputs.is_empty() && check.ports.is_empty())
        {
            return check.table();
        }
    }
    let why = "a table needs a chess check with an `output` or a `port`";
    Err(CheckError::cannot_check(title, Cause::Setup, why))
}
