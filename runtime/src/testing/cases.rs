//! Runs a property on seeded random cases, and counts those that tested nothing.

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..Config::default()
    }
}

/// What became of a case that did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Compared {
    /// Both sides had an answer, and it was the same.
    Agreed,
    /// One side had no answer, so the case tested nothing.
    Undecided,
}

/// Checks so many seeded cases. The property fails by a panic, as from `assert!`, and the failing
/// case is then shrunk and shown.
///
/// The test also fails if more than `most_undecided` cases are [`Compared::Undecided`], so it cannot
/// pass by comparing nothing.
#[track_caller]
pub fn for_cases<S: Strategy>(
    strategy: S,
    cases: u32,
    most_undecided: u32,
    property: impl Fn(S::Value) -> Compared,
) {
    let undecided = Cell::new(0);
    let result = TestRunner::new(seeded(cases)).run(&Box::new(strategy), |case| {
        if property(case) == Compared::Undecided {
            undecided.set(undecided.get() + 1);
        }
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
    let undecided = undecided.get();
    assert!(
        undecided <= most_undecided,
        "{undecided} of {cases} cases were undecided, and at most {most_undecided} may be"
    );
}

#[test]
#[should_panic(expected = "10 of 10 cases were undecided")]
fn a_property_that_compares_nothing_fails() {
    for_cases(0..100, 10, 9, |_| Compared::Undecided);
}
