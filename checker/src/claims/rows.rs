//! What both games share: the choices of a check's inputs, and the logic of conditions and goals.

use crate::error::{Cause, Checked, Failure};
use lonehand_gadgets::{Check, Claim, Condition, Element, Goal, Input, Part};
use std::fmt;

/// Bounds the work that is done without reading a step.
const MAX_ROWS: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Absent,
    Present,
    /// Present, with so many captures left.
    Valued(u32),
}

/// What a claim says of its goal in one row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Reachable,
    Barred,
}

/// A check under one choice of its inputs.
pub(super) struct Row<'a, E: Element> {
    pub check: &'a Check<E>,
    inputs: Vec<(&'a Input<E>, Choice)>,
}

/// An input is absent, or present as written, or else present with each of its values.
fn choices<E>(input: &Input<E>) -> usize {
    1 + input.values.len().max(1)
}

pub(super) fn count<E: Element>(check: &Check<E>) -> Checked<usize> {
    let counts = check.inputs.iter().map(choices);
    let rows = counts.fold(1, usize::saturating_mul);
    if rows > MAX_ROWS {
        let reason = format!("the inputs can be chosen in more than {MAX_ROWS} ways");
        return Err(Failure::new(Cause::TooLarge, reason));
    }
    Ok(rows)
}

impl<'a, E: Element> Row<'a, E> {
    /// The row's number has one digit for each input, the lowest for the first.
    pub fn new(check: &'a Check<E>, mut number: usize) -> Self {
        let mut inputs = Vec::new();
        for input in &check.inputs {
            let choice = match number % choices(input) {
                0 => Choice::Absent,
                _ if input.values.is_empty() => Choice::Present,
                digit => Choice::Valued(input.values[digit - 1]),
            };
            inputs.push((input, choice));
            number /= choices(input);
        }
        Self { check, inputs }
    }

    /// The parts that are present, each with the value that the row gives it, if any.
    pub fn parts(&self) -> Vec<(&'a Part<E>, Option<u32>)> {
        let check = self.check;
        let always = [&check.parts, &check.probes, &check.outputs];
        let mut parts: Vec<_> = always
            .into_iter()
            .flatten()
            .map(|part| (part, None))
            .collect();
        for &(input, choice) in &self.inputs {
            let value = match choice {
                Choice::Absent => continue,
                Choice::Present => None,
                Choice::Valued(value) => Some(value),
            };
            parts.extend(input.parts.iter().map(|part| (part, value)));
        }
        parts
    }

    /// The claims whose goals must be within reach, or those whose goals must not.
    pub fn claims(&self, reach: Reach) -> Checked<Vec<&'a Claim>> {
        let mut claims = Vec::new();
        for claim in &self.check.claims {
            if self.meets(&claim.reachable)? == (reach == Reach::Reachable) {
                claims.push(claim);
            }
        }
        Ok(claims)
    }

    fn meets(&self, condition: &Condition) -> Checked<bool> {
        let each = |terms: &[Condition]| -> Checked<Vec<bool>> {
            terms.iter().map(|term| self.meets(term)).collect()
        };
        Ok(match condition {
            Condition::Present(name) => self.choice(name)? != Choice::Absent,
            Condition::Within(name, range) => {
                matches!(self.choice(name)?, Choice::Valued(value) if range.contains(&value))
            }
            Condition::Not(inner) => !self.meets(inner)?,
            Condition::All(terms) => !each(terms)?.contains(&false),
            Condition::Any(terms) => each(terms)?.contains(&true),
            _ => return Err(Failure::unproved("a condition is of an unknown kind")),
        })
    }

    fn choice(&self, name: &str) -> Checked<Choice> {
        match self.inputs.iter().find(|(input, _)| input.name == name) {
            Some(&(_, choice)) => Ok(choice),
            None => Err(Failure::unproved(format!("there is no input `{name}`"))),
        }
    }

    /// The parts that a goal's path covers, present or not. A misspelt path is refused, since a
    /// goal about nothing could be out of reach for that reason alone.
    pub fn named(&self, path: &str) -> Checked<Vec<&'a Part<E>>> {
        let mut parts = self.check.all_parts();
        parts.retain(|part| part.is_under(path));
        if parts.is_empty() && self.choice(path).is_err() {
            return Err(Failure::unproved(format!("there is no part `{path}`")));
        }
        Ok(parts)
    }
}

/// `gate(x = 0) with a, b = 2`.
impl<E: Element> fmt::Display for Row<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut present = Vec::new();
        for &(Input { name, .. }, choice) in &self.inputs {
            match choice {
                Choice::Absent => {}
                Choice::Present => present.push(name.clone()),
                Choice::Valued(value) => present.push(format!("{name} = {value}")),
            }
        }
        f.write_str(&self.check.title)?;
        match (self.inputs.len(), present.len()) {
            (0, _) => Ok(()),
            (_, 0) => f.write_str(" with no input"),
            _ => write!(f, " with {}", present.join(", ")),
        }
    }
}

/// A goal with its names looked up.
pub(super) type Test<'a, P> = Box<dyn Fn(&P) -> bool + 'a>;

/// Makes the test for a goal that is not built of others.
type Atom<'f, 'a, P> = &'f mut dyn FnMut(&'a Goal) -> Checked<Test<'a, P>>;

/// The barred goals of a row, each with the text of its claim.
pub(super) struct Barred<'a, P>(Vec<(&'a str, Test<'a, P>)>);

impl<'a, P: 'a> Barred<'a, P> {
    pub fn new<E: Element>(row: &Row<'a, E>, atom: Atom<'_, 'a, P>) -> Checked<Self> {
        let mut tests = Vec::new();
        for claim in row.claims(Reach::Barred)? {
            tests.push((claim.text.as_str(), whole_test(&claim.goal, atom)?));
        }
        Ok(Self(tests))
    }

    pub fn refuse(&self, position: &P) -> Checked {
        match self.0.iter().find(|(_, holds)| holds(position)) {
            Some((text, _)) => Err(Failure::unproved(format!(
                "the goal of `{text}` holds here"
            ))),
            None => Ok(()),
        }
    }
}

/// Refuses the end of a witness unless the goal holds there.
pub(super) fn require<P>(holds: &Test<'_, P>, end: &P) -> Checked {
    if holds(end) {
        return Ok(());
    }
    Err(Failure::unproved("the goal does not hold after the moves"))
}

pub(super) fn illegal(index: usize) -> Failure {
    Failure::unproved(format!("move {} is illegal", index + 1))
}

pub(super) fn whole_test<'a, P: 'a>(goal: &'a Goal, atom: Atom<'_, 'a, P>) -> Checked<Test<'a, P>> {
    let mut each = |terms: &'a [Goal]| -> Checked<Vec<Test<'a, P>>> {
        terms.iter().map(|term| whole_test(term, atom)).collect()
    };
    Ok(match goal {
        Goal::All(terms) => {
            let terms = each(terms)?;
            Box::new(move |position| terms.iter().all(|holds| holds(position)))
        }
        Goal::Any(terms) => {
            let terms = each(terms)?;
            Box::new(move |position| terms.iter().any(|holds| holds(position)))
        }
        Goal::Not(inner) => {
            let holds = whole_test(inner, atom)?;
            Box::new(move |position| !holds(position))
        }
        _ => atom(goal)?,
    })
}
