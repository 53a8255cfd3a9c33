//! The breadth-first search behind every check.

use super::world::World;
use crate::gadget::claim::{Check, Claim};
use crate::gadget::instance::{Instance, Part};
use crate::gadget::proof::{Cause, Failure};
use crate::sort::Sort;
use crate::words::Counted;
use foldhash::fast::FixedState;
use std::collections::{HashSet, VecDeque};

/// Keeps a position small, and so the memory that a budget allows.
const MAX_ELEMENTS: usize = 500;

pub(super) fn failures<W: World>(
    instance: &Instance<W::Element>,
    check: &Check<W::Element>,
) -> Vec<Failure> {
    let call = instance.call();
    let cannot_check = |cause, why: String| {
        let message = format!("cannot check {call}: {why}");
        vec![Failure {
            claim: None,
            message,
            cause,
        }]
    };
    let mut failures: Vec<Failure> = Vec::new();
    let mut budget = check.budget;
    for subset in 0..1 << check.inputs.len() {
        let mut present = Vec::new();
        let mut parts: Vec<&Part<_>> = instance.parts.iter().chain(&check.added).collect();
        for (bit, name) in check.inputs.iter().enumerate() {
            if subset >> bit & 1 == 1 {
                present.push(name.to_string());
            } else {
                parts.retain(|part| !part.is_under(name));
            }
        }
        if parts.iter().map(|part| part.elements.len()).sum::<usize>() > MAX_ELEMENTS {
            let why = format!("a check takes at most {MAX_ELEMENTS} pieces or piles");
            return cannot_check(Cause::Setup, why);
        }
        let (world, start) = match W::new(&parts, check) {
            Ok(set_up) => set_up,
            Err(why) => return cannot_check(Cause::Setup, why),
        };
        let Some(lines) = explore(&world, start, &check.claims, &mut budget) else {
            return cannot_check(Cause::Budget, out_of_budget(check.budget));
        };
        for (index, (claim, line)) in check.claims.iter().zip(lines).enumerate() {
            let is_reported = failures.iter().any(|failure| failure.claim == Some(index));
            if is_reported || line.is_some() == claim.reachable[subset] {
                continue;
            }
            let evidence = match line.as_deref() {
                Some([]) => "the goal holds before any move".to_owned(),
                Some(moves) => format!(
                    "these moves reach the goal:\n{}",
                    world.transcribe(moves).trim_end()
                ),
                None => "no moves reach the goal".to_owned(),
            };
            let inputs = inputs_present(check.inputs.len(), &present);
            failures.push(Failure {
                claim: Some(index),
                message: format!("`{}` is false for {call}\n{inputs}{evidence}", claim.text),
                cause: Cause::False {
                    inputs: present.clone(),
                    values: Vec::new(),
                    moves: line.as_deref().map(W::to_data),
                },
            });
        }
    }
    failures.order_by_key(|failure| failure.claim);
    failures
}

fn out_of_budget(budget: u64) -> String {
    let spent = Counted(budget, "position");
    let more = budget.saturating_mul(10).max(1000);
    format!("the budget of {spent} ran out\nhelp: raise it with `budget: {more};` in the check")
}

fn inputs_present(declared: usize, present: &[String]) -> String {
    match present {
        [] if declared == 0 => String::new(),
        [] => "with no input present, ".to_owned(),
        [name] => format!("with the input `{name}` present, "),
        names => format!("with the inputs `{}` present, ", names.join("` and `")),
    }
}

/// For each claim, a shortest line to its goals if there is one. `None` if the budget runs out.
fn explore<W: World>(
    world: &W,
    start: W::State,
    claims: &[Claim],
    budget: &mut u64,
) -> Option<Vec<Option<Vec<W::Move>>>> {
    let mut lines = vec![None; claims.len()];
    let mut seen: HashSet<W::State, FixedState> = HashSet::from_iter([start.clone()]);
    let mut arrivals: Vec<Option<(usize, W::Move)>> = vec![None];
    let mut queue = VecDeque::from([(0, start)]);
    while lines.iter().any(Option::is_none)
        && let Some((index, state)) = queue.pop_front()
    {
        *budget = budget.checked_sub(1)?;
        for (claim, line) in claims.iter().zip(&mut lines) {
            if line.is_none() && claim.goals.iter().all(|goal| world.holds(&state, goal)) {
                *line = Some(line_to(index, &arrivals));
            }
        }
        for step in world.moves(&state) {
            let next = world.after(&state, step);
            if seen.insert(next.clone()) {
                queue.push_back((arrivals.len(), next));
                arrivals.push(Some((index, step)));
            }
        }
    }
    Some(lines)
}

fn line_to<M: Copy>(mut index: usize, arrivals: &[Option<(usize, M)>]) -> Vec<M> {
    let mut line = Vec::new();
    while let Some((parent, step)) = arrivals[index] {
        line.push(step);
        index = parent;
    }
    line.reverse();
    line
}
