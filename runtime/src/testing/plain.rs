//! A search too simple to be wrong.

use super::cases::Compared;
use crate::play::game::Game;
use crate::search::Verdict;
use std::{collections::HashSet, hash::Hash};

/// Plain search gives up once it has seen this many positions.
const MOST_POSITIONS: usize = 20_000;

/// Whether the position can be won, found by trying every legal move of every position, with no
/// pruning. `None` if that takes too long.
pub fn plain_search<G: Game + Eq + Hash>(start: G) -> Option<bool> {
    let mut seen = HashSet::from([start.clone()]);
    let mut pending = vec![start];
    while let Some(position) = pending.pop() {
        if position.is_won() {
            return Some(true);
        }
        if seen.len() >= MOST_POSITIONS {
            return None;
        }
        for step in position.legal_moves().into_iter().rev() {
            let mut next = position.clone();
            next.play(step).unwrap();
            if seen.insert(next.clone()) {
                pending.push(next);
            }
        }
    }
    Some(false)
}

/// Panics unless the verdict is that of plain search. The case is undecided only if plain search
/// gives up: [`Verdict::Unknown`] is a failure.
#[track_caller]
pub fn compare_with_plain_search<G: Game + Eq + Hash>(
    start: G,
    verdict: &Verdict<G::Move>,
) -> Compared {
    match (plain_search(start), verdict) {
        (Some(true), Verdict::Solvable(_)) | (Some(false), Verdict::Unsolvable) => Compared::Agreed,
        (_, Verdict::Unknown(stop)) => panic!("the solver has no verdict: {stop}"),
        (None, _) => Compared::Undecided,
        (Some(_), _) => panic!("the solver says {verdict}, and plain search the opposite"),
    }
}
