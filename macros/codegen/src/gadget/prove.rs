//! Runs each `check` at its sample arguments, with the same search that runs at run time.

use super::ast::{self, Template};
use super::evaluate::{Evaluated, Values};
use crate::errors::Errors;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::gadget::claim::{AnyCheck, Check, Claim, Goal};
use lonehand_runtime::gadget::{CheckError, Element, Instance, Pile};
use lonehand_runtime::notation::AnyRules;

pub fn template(template: &Template, errors: &mut Errors) {
    for check in &template.checks {
        let outcome = match check.rules {
            AnyRules::Chess(rules) => run::<Piece>(template, check, rules, AnyCheck::Chess),
            AnyRules::Cards(rules) => run::<Pile>(template, check, rules, AnyCheck::Cards),
        };
        let outcome = outcome.map_err(|error| {
            syn::Error::new(
                error.span(),
                format!(
                    "{error}\nnote: at the arguments of a check of `{}`",
                    template.name
                ),
            )
        });
        for failure in errors
            .take(outcome)
            .and_then(Result::err)
            .iter()
            .flat_map(CheckError::failures)
        {
            let (first, last) = failure
                .claim
                .map_or((check.span, check.span), |index| check.claims[index].ends);
            errors.between(first, last, &failure.message);
        }
    }
}

fn run<E: Element + Evaluated>(
    template: &Template,
    check: &ast::Check,
    rules: E::Rules,
    wrap: fn(Check<E>) -> AnyCheck,
) -> syn::Result<Result<(), CheckError>> {
    let mut values = Values::default().call(template, &check.samples)?;
    let arguments: Vec<_> = values
        .0
        .iter()
        .map(|(name, value)| (name.to_string(), *value))
        .collect();
    let instance = Instance::new(
        template.name.to_string(),
        arguments,
        values.enter::<E>(&template.body)?,
    );
    let added = values.enter(&check.body)?;
    let goal = |goal: &ast::Goal| match goal {
        ast::Goal::Clear(path) => Ok(Goal::Clear(path.clone().into())),
        ast::Goal::Move(path) => Ok(Goal::Move(path.clone().into())),
        ast::Goal::Home(card) => values.card(card).map(Goal::Home),
    };
    let claim = |claim: &ast::Claim| {
        let goals = claim.goals.iter().map(goal).collect::<syn::Result<_>>()?;
        Ok(Claim {
            text: claim.text.clone().into(),
            goals,
            reachable: claim.reachable.clone(),
        })
    };
    let check = Check {
        rules,
        budget: check.budget,
        start: check
            .start
            .iter()
            .map(|card| values.card(card))
            .collect::<syn::Result<_>>()?,
        added,
        inputs: check
            .inputs
            .iter()
            .map(|name| name.to_string().into())
            .collect(),
        claims: check.claims.iter().map(claim).collect::<syn::Result<_>>()?,
    };
    Ok(CheckError::run(&instance, &[wrap(check)]))
}
