//! Evaluates a check's claims.

use super::expression::Expression;
use super::fault::Fault;
use super::template::{ClaimRule, Comparison, GoalRule, InputTest, Logic, Segment};
use crate::instance::Value;
use crate::proof::{Claim, Condition, Goal};

pub(super) fn claim(rule: &ClaimRule, values: &[Value]) -> Result<Claim, Fault> {
    let goal = goal(&rule.goal, values)?;
    let reachable = condition(&rule.reachable, values)?;
    Ok(Claim::iff(&rule.text, goal, reachable))
}

fn goal(logic: &Logic<GoalRule>, values: &[Value]) -> Result<Goal, Fault> {
    let mut terms = Vec::new();
    for term in logic.terms() {
        terms.push(goal(term, values)?);
    }
    Ok(match logic {
        Logic::Atom(rule) => plain_goal(rule, values)?,
        Logic::All(_) => Goal::All(terms),
        Logic::Any(_) => Goal::Any(terms),
        Logic::Neither(_) if terms.len() == 1 => !terms.remove(0),
        Logic::Neither(_) => !Goal::Any(terms),
    })
}

fn plain_goal(rule: &GoalRule, values: &[Value]) -> Result<Goal, Fault> {
    Ok(match rule {
        GoalRule::Behaves => Goal::Behaves,
        GoalRule::Clear(part) => Goal::Clear(path(part, values)?),
        GoalRule::Empty(part) => Goal::Empty(path(part, values)?),
        GoalRule::Move(part) => Goal::Move(path(part, values)?),
        GoalRule::Only(parts) => {
            let mut paths = Vec::new();
            for part in parts.iter() {
                paths.push(path(part, values)?);
            }
            Goal::Only(paths)
        }
        GoalRule::Has { kind, captures, on } => Goal::Has {
            kind: kind.kind(values)?,
            captures: captures.count(values)?,
            on: path(on, values)?,
        },
        GoalRule::Shows(card) => Goal::Shows(card.card(values)?),
        GoalRule::Home(card) => Goal::Home(card.card(values)?),
        GoalRule::HomeTwice(card) => Goal::HomeTwice(card.card(values)?),
    })
}

fn path(segments: &[Segment], values: &[Value]) -> Result<String, Fault> {
    let mut pieces = Vec::new();
    for segment in segments {
        pieces.push(match segment {
            Segment::Name(name) if pieces.is_empty() => name.to_string(),
            Segment::Name(name) => format!(".{name}"),
            Segment::Index(index) => format!("[{}]", index.integer(values)?),
        });
    }
    Ok(pieces.concat())
}

fn condition(logic: &Logic<InputTest>, values: &[Value]) -> Result<Condition, Fault> {
    let mut terms = Vec::new();
    for term in logic.terms() {
        terms.push(condition(term, values)?);
    }
    Ok(match logic {
        Logic::Atom(InputTest {
            input,
            comparison: None,
        }) => Condition::present(input),
        Logic::Atom(InputTest {
            input,
            comparison: Some((comparison, bound)),
        }) => compared(input, *comparison, bound, values)?,
        Logic::All(_) => Condition::All(terms),
        Logic::Any(_) => Condition::Any(terms),
        Logic::Neither(_) => !Condition::Any(terms),
    })
}

fn compared(
    input: &str,
    comparison: Comparison,
    bound: &Expression,
    values: &[Value],
) -> Result<Condition, Fault> {
    let bound = bound.count(values)?;
    let at_least = Condition::within(input, bound..=u32::MAX);
    let at_most = Condition::within(input, 0..=bound);
    Ok(match comparison {
        Comparison::Equal => Condition::within(input, bound..=bound),
        Comparison::AtLeast => at_least,
        Comparison::AtMost => at_most,
        Comparison::Above => at_least & !at_most,
        Comparison::Below => at_most & !at_least,
    })
}
