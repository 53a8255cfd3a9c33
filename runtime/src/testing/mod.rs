//! Random puzzles, and the plain search that every solver is held to.

mod puzzles;

use crate::Game;
use proptest::test_runner::{Config, RngSeed};
pub use puzzles::{boards, layouts};
use std::{collections::HashSet, hash::Hash};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Tries every legal move of every position, with no pruning. `None` if that takes too long.
pub fn plain_search<G: Game + Eq + Hash>(start: G) -> Option<bool> {
    let (mut seen, mut pending) = (HashSet::from([start.clone()]), vec![start]);
    while let Some(position) = pending.pop().filter(|_| seen.len() < 20_000) {
        if position.is_won() {
            return Some(true);
        }
        for step in position.legal_moves().into_iter().rev() {
            let mut next = position.clone();
            next.play(step).unwrap();
            pending.extend(seen.insert(next.clone()).then_some(next));
        }
    }
    (seen.len() < 20_000).then_some(false)
}
