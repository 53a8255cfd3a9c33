//! Runs a gadget's checks under a builder's rules, where the compiler's proof does not carry over.

use super::error::BuildError;
use crate::proof::{AnyCheck, Cause, CheckError, Failure};
use lonehand_runtime::internals::AnyRules;

/// Gives, for each claim or check that stays unproved, why it does.
///
/// A false claim is an error, unless it was written for other rules and fails under those too. The
/// arguments are at fault then, and a builder takes a gadget at any arguments.
pub(super) fn recheck(
    label: &str,
    checks: Vec<Result<AnyCheck, String>>,
    rules: AnyRules,
) -> Result<Vec<String>, BuildError> {
    let mut unproved = Vec::new();
    for check in checks {
        let written = match check {
            Ok(check) => check,
            Err(why) => {
                unproved.push(format!("under {rules}, {why}"));
                continue;
            }
        };
        let Err(CheckError(failures)) = with_rules(written.clone(), rules).run() else {
            continue;
        };
        let mut under_own_rules = Vec::new();
        if rules_of(&written) != rules
            && failures.iter().any(is_refuted)
            && let Err(CheckError(failures)) = written.run()
        {
            under_own_rules = failures;
        }
        for failure in failures {
            let is_same_claim = |own: &Failure| own.claim.is_none() || own.claim == failure.claim;
            if is_refuted(&failure) && !under_own_rules.iter().any(is_same_claim) {
                return Err(BuildError::FalseClaim {
                    label: label.to_owned(),
                    rules,
                    failure: Box::new(failure),
                });
            }
            unproved.push(format!("under {rules}, {}", failure.message));
        }
    }
    Ok(unproved)
}

fn is_refuted(failure: &Failure) -> bool {
    matches!(failure.cause, Cause::False { .. })
}

fn rules_of(check: &AnyCheck) -> AnyRules {
    match check {
        AnyCheck::Chess(check) => AnyRules::Chess(check.rules),
        AnyCheck::Cards(check) => AnyRules::Cards(check.rules),
    }
}

fn with_rules(mut check: AnyCheck, rules: AnyRules) -> AnyCheck {
    match (&mut check, rules) {
        (AnyCheck::Chess(check), AnyRules::Chess(rules)) => check.rules = rules,
        (AnyCheck::Cards(check), AnyRules::Cards(rules)) => check.rules = rules,
        _ => unreachable!("a gadget's checks are of its own game"),
    }
    check
}
