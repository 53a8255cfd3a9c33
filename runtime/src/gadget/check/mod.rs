//! Proves or refutes a gadget's claims, by searching every position that it can reach alone.

mod cards;
mod chess;

use super::claim::{Check, Claim, Goal};
use super::{Element, Instance, Part};
use crate::words::{Counted, Joined};
pub(super) use cards::CardWorld;
pub(super) use chess::ChessWorld;
use foldhash::fast::FixedState;
use std::collections::HashSet;
use std::{error::Error, fmt, hash::Hash};

/// Keeps a position small, and so the memory that a budget allows.
const MAX_ELEMENTS: usize = 500;

/// One claim that was not proved, or a check that could not run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Which claim of its `check` block, from 0. `None` if the block as a whole failed.
    pub claim: Option<usize>,
    /// What went wrong, with the inputs and the moves that refute the claim.
    pub message: String,
}

/// Why a gadget's checks did not all pass.
#[derive(Clone, PartialEq, Eq)]
pub struct CheckError(Vec<Failure>);

impl CheckError {
    /// One failure or more.
    pub fn failures(&self) -> &[Failure] {
        &self.0
    }

    #[doc(hidden)]
    pub fn run<E: Element>(instance: &Instance<E>, checks: &[Check<E>]) -> Result<(), Self> {
        let failures: Vec<Failure> = checks
            .iter()
            .flat_map(|check| E::failures(instance, check))
            .collect();
        if failures.is_empty() {
            Ok(())
        } else {
            Err(Self(failures))
        }
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.0.iter().map(|failure| &failure.message), "\n").fmt(f)
    }
}

/// The same text as `Display`, so that `unwrap` shows the moves on their own lines.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for CheckError {}

/// A game that also follows which part each piece or card came from.
pub(super) trait World: Sized {
    type Element: Element;
    type State: Clone + Eq + Hash;
    type Move: Copy;

    fn new(
        parts: &[&Part<Self::Element>],
        check: &Check<Self::Element>,
    ) -> Result<(Self, Self::State), String>;
    fn moves(&self, state: &Self::State) -> Vec<Self::Move>;
    fn after(&self, state: &Self::State, step: Self::Move) -> Self::State;
    fn holds(&self, state: &Self::State, goal: &Goal) -> bool;
    fn transcribe(&self, moves: &[Self::Move]) -> String;
}

pub(super) fn failures<W: World>(
    instance: &Instance<W::Element>,
    check: &Check<W::Element>,
) -> Vec<Failure> {
    let mut failures: Vec<Failure> = Vec::new();
    let mut budget = check.budget;
    for subset in 0..1 << check.inputs.len() {
        let is_absent = |part: &Part<_>| {
            check
                .inputs
                .iter()
                .enumerate()
                .any(|(bit, name)| subset >> bit & 1 == 0 && part.is_under(name))
        };
        let parts: Vec<_> = instance
            .parts
            .iter()
            .chain(check.added.iter().filter(|part| !is_absent(part)))
            .collect();
        let (world, lines) = match explore::<W>(&parts, check, &mut budget) {
            Ok(explored) => explored,
            Err(why) => {
                return vec![Failure {
                    claim: None,
                    message: format!("cannot check {}: {why}", instance.call()),
                }];
            }
        };
        for (index, (claim, line)) in check.claims.iter().zip(lines).enumerate() {
            if line.is_some() != claim.reachable[subset]
                && failures.iter().all(|failure| failure.claim != Some(index))
            {
                let evidence = match line.as_deref() {
                    Some([]) => "the goal holds before any move".to_owned(),
                    Some(moves) => format!(
                        "these moves reach the goal:\n{}",
                        world.transcribe(moves).trim_end()
                    ),
                    None => "no moves reach the goal".to_owned(),
                };
                let message = format!(
                    "`{}` is false for {}\n{}{evidence}",
                    claim.text,
                    instance.call(),
                    inputs_present(check, subset)
                );
                failures.push(Failure {
                    claim: Some(index),
                    message,
                });
            }
        }
    }
    failures.sort_by_key(|failure| failure.claim);
    failures
}

fn inputs_present<E: Element>(check: &Check<E>, subset: usize) -> String {
    let present = check
        .inputs
        .iter()
        .enumerate()
        .filter(|(bit, _)| subset >> bit & 1 == 1)
        .map(|(_, name)| name);
    match (check.inputs.len(), subset.count_ones()) {
        (0, _) => String::new(),
        (_, 0) => "with no input present, ".to_owned(),
        (_, count) => {
            format!(
                "with the input{} `{}` present, ",
                if count > 1 { "s" } else { "" },
                Joined(present, "` and `")
            )
        }
    }
}

/// For each claim, a shortest line to its goals if there is one.
type Lines<M> = Vec<Option<Vec<M>>>;

fn explore<W: World>(
    parts: &[&Part<W::Element>],
    check: &Check<W::Element>,
    budget: &mut u64,
) -> Result<(W, Lines<W::Move>), String> {
    if parts.iter().map(|part| part.elements.len()).sum::<usize>() > MAX_ELEMENTS {
        return Err(format!(
            "a check takes at most {MAX_ELEMENTS} pieces or piles"
        ));
    }
    let (world, start) = W::new(parts, check)?;
    let mut lines: Lines<W::Move> = vec![None; check.claims.len()];
    let mut seen: HashSet<W::State, FixedState> = HashSet::from_iter([start.clone()]);
    let mut arrivals: Vec<Option<(usize, W::Move)>> = vec![None];
    let mut queue = std::collections::VecDeque::from([(0, start)]);
    while let Some((index, state)) = queue
        .pop_front()
        .filter(|_| lines.iter().any(Option::is_none))
    {
        *budget = budget.checked_sub(1).ok_or_else(|| {
            let (spent, more) = (
                Counted(check.budget, "position"),
                check.budget.saturating_mul(10).max(1000),
            );
            format!(
                "the budget of {spent} ran out\nhelp: raise it with `budget: {more};` in the check"
            )
        })?;
        for (Claim { goals, .. }, line) in check.claims.iter().zip(&mut lines) {
            if line.is_none() && goals.iter().all(|goal| world.holds(&state, goal)) {
                let back = std::iter::successors(arrivals[index], |&(parent, _)| arrivals[parent]);
                line.insert(back.map(|(_, step)| step).collect()).reverse();
            }
        }
        for step in world.moves(&state) {
            let next = world.after(&state, step);
            if !seen.contains(&next) {
                seen.insert(next.clone());
                queue.push_back((arrivals.len(), next));
                arrivals.push(Some((index, step)));
            }
        }
    }
    Ok((world, lines))
}
