//! Holds every search to a plain one over the game's own rules.

use super::ending::Ending;
use super::prove::{by_forests, by_pruned_walk, replay};
use super::solver::by_solver;
use super::sweep::sweep;
use super::target::Finding;
use super::target::Target;
use super::world::World;
use crate::proof::budget::Budget;
use crate::proof::rows::{Choice, Row, rows};
use crate::{Cause, Check, CheckError, Claim, Condition, Goal, Moves, Occupant};
use fastrand::Rng;
use lonehand_runtime::Game;
use lonehand_runtime::Limits;
use lonehand_runtime::chess::{Kind, Piece, Position, Rules, Square};
use lonehand_runtime::internals::Meter;
use std::collections::{BTreeMap, BTreeSet};

fn unlimited() -> Meter {
    Meter::new(&Limits::default())
}

const NAMES: [&str; 6] = ["body", "rest", "one", "out", "spare", "a"];

/// Each piece, by square, with the name of its part.
type State = Vec<(Piece, String)>;

fn random_check(random: &mut Rng, most_in_body: usize) -> Check<Piece> {
    let kinds = match random.u8(..4) {
        0 => &[Kind::King][..],
        1 => &[Kind::King, Kind::King, Kind::Knight, Kind::Pawn],
        2 => &[Kind::King, Kind::Rook],
        _ => &Kind::ALL,
    };
    let survivor = (random.u8(..4) == 0).then_some(Kind::Queen);
    let rules = Rules::new(
        random.choice([None, Some(2), Some(2), Some(3)]).unwrap(),
        survivor,
    );
    let height = random.i64(2..=3);
    let mut squares: Vec<i64> = (0..12).collect();
    random.shuffle(&mut squares);
    let mut pieces = Vec::new();
    for square in squares {
        let kind = *random.choice(kinds).unwrap();
        let kind = if Some(kind) == survivor {
            Kind::Rook
        } else {
            kind
        };
        let mut piece = Piece::new(kind, square / height, square % height);
        piece.captures = (random.u8(..4) == 0).then(|| random.u32(..4));
        pieces.push(piece);
    }
    pieces[0].kind = survivor.unwrap_or(pieces[0].kind);
    Check::chess("random", rules)
        .part("one", [pieces[0]])
        .part("rest", [pieces[1]])
        .part("body", &pieces[5..5 + random.usize(1..=most_in_body)])
        .output("out", pieces[2])
        .output("spare", pieces[3])
        .valued_input("a", pieces[4], [1, 2])
}

fn random_goal(random: &mut Rng, depth: u32) -> Goal {
    let name = random.choice(NAMES).unwrap();
    match random.u8(..if depth == 0 { 5 } else { 9 }) {
        0 => Goal::clear(name),
        1 => Goal::empty(name),
        2 => Goal::only(&[name, random.choice(NAMES).unwrap()]),
        3 => Goal::has(Kind::King, random.u32(..3), name),
        4 => Goal::has(random.choice(Kind::ALL).unwrap(), random.u32(..2), name),
        5 => !random_goal(random, depth - 1),
        6 => random_goal(random, depth - 1) | random_goal(random, depth - 1),
        _ => random_goal(random, depth - 1) & random_goal(random, depth - 1),
    }
}

/// A goal that leaves one piece or two.
fn emptying_goal(random: &mut Rng) -> Goal {
    let kept = random.choice(&NAMES[1..]).unwrap();
    let goal = match random.u8(..3) {
        0 => Goal::only(&[kept]),
        1 => Goal::only(&[kept, "out"]),
        _ => Goal::All(
            NAMES
                .iter()
                .filter(|&name| name != kept)
                .map(|name| Goal::clear(name))
                .collect(),
        ),
    };
    if random.bool() {
        goal
    } else {
        goal & random_goal(random, 1)
    }
}

/// Every position of a row, with the fewest captures that reach it.
fn plain_search(check: &Check<Piece>, row: &Row<'_>) -> Vec<(State, usize)> {
    let mut start = State::new();
    for part in check.all_parts() {
        for &(mut piece) in &part.elements {
            match (&*part.name, row.0[0].1) {
                ("a", Choice::Absent) => continue,
                ("a", Choice::Valued(value)) => piece.captures = Some(value),
                _ => piece.captures = check.rules.captures_left(piece),
            }
            start.push((piece, part.name.to_string()));
        }
    }
    start.sort();
    let mut all = Vec::new();
    let mut level = BTreeSet::from([start]);
    for depth in 0..12 {
        for state in std::mem::take(&mut level) {
            let position = Position::new(state.iter().map(|entry| entry.0), check.rules);
            for step in position.legal_moves() {
                let mut after = position.clone();
                after.play(step).unwrap();
                let name = |square: Square| {
                    let origin = if square == step.to { step.from } else { square };
                    state
                        .iter()
                        .find(|entry| entry.0.square == origin)
                        .unwrap()
                        .1
                        .clone()
                };
                level.insert(
                    after
                        .pieces()
                        .map(|piece| (piece, name(piece.square)))
                        .collect(),
                );
            }
            all.push((state, depth));
        }
    }
    all
}

fn holds(check: &Check<Piece>, state: &State, goal: &Goal) -> bool {
    let squares = |name: &str| -> Vec<Square> {
        let part = check.all_parts().into_iter().find(|part| part.name == name);
        part.unwrap()
            .elements
            .iter()
            .map(|piece| piece.square)
            .collect()
    };
    let mut pieces = state.iter().map(|entry| entry.0);
    match goal {
        Goal::Clear(name) => state.iter().all(|entry| entry.1 != *name),
        Goal::Empty(name) => pieces.all(|piece| !squares(name).contains(&piece.square)),
        Goal::Only(names) => pieces.all(|piece| {
            names
                .iter()
                .any(|name| squares(name).contains(&piece.square))
        }),
        Goal::Has { kind, captures, on } => squares(on).iter().all(|&square| {
            pieces.clone().any(|piece| {
                piece.square == square
                    && piece.kind == *kind
                    && piece.captures.is_none_or(|left| left >= *captures)
            })
        }),
        Goal::Not(inner) => !holds(check, state, inner),
        Goal::All(terms) => terms.iter().all(|term| holds(check, state, term)),
        Goal::Any(terms) => terms.iter().any(|term| holds(check, state, term)),
        _ => unreachable!("a goal for cards"),
    }
}

fn distance(check: &Check<Piece>, states: &[(State, usize)], goal: &Goal) -> Option<usize> {
    let found = states.iter().find(|(state, _)| holds(check, state, goal));
    found.map(|&(_, depth)| depth)
}

#[test]
fn random_claims_agree_with_plain_search() {
    let mut random = Rng::with_seed(1);
    let mut refuted = 0;
    for _ in 0..25 {
        let mut check = random_check(&mut random, 2);
        let rows = rows(&check.inputs).unwrap();
        let searches: Vec<_> = rows.iter().map(|row| plain_search(&check, row)).collect();
        let mut expected = Vec::new();
        for index in 0..8 {
            let goal = random_goal(&mut random, 2);
            let distances: Vec<_> = searches
                .iter()
                .map(|states| distance(&check, states, &goal))
                .collect();
            let mut reachable = Vec::new();
            for (value, distance) in (0..).zip(&distances) {
                if distance.is_some() {
                    reachable.push(match value {
                        0 => !Condition::present("a"),
                        _ => Condition::within("a", value..=value),
                    });
                }
            }
            if let Some(&shortest) = distances.iter().flatten().next() {
                expected.push((2 * index + 1, shortest));
            }
            check = check
                .claim(Claim::iff("true", goal.clone(), Condition::Any(reachable)))
                .claim(Claim::never("never", goal));
        }
        let mut found = Vec::new();
        for failure in check.run().err().iter().flat_map(CheckError::failures) {
            let Cause::False {
                moves: Some(Moves::Chess(moves)),
                ..
            } = &failure.cause
            else {
                panic!("{}\n{check:?}", failure.message);
            };
            found.push((failure.claim.unwrap(), moves.len()));
        }
        assert_eq!(found, expected, "{check:?}");
        refuted += found.len();
    }
    assert!((50..175).contains(&refuted), "{refuted} of 200");
}

#[test]
fn both_shortcuts_agree_with_plain_search() {
    let mut random = Rng::with_seed(2);
    let mut reached = 0;
    let mut undecided = 0;
    for _ in 0..80 {
        let check = random_check(&mut random, 3);
        let row = rows(&check.inputs).unwrap().swap_remove(random.usize(..3));
        let states = plain_search(&check, &row);
        for _ in 0..4 {
            let goal = emptying_goal(&mut random);
            let expected = distance(&check, &states, &goal).is_some();
            reached += usize::from(expected);
            let world = World::new(&check, &row, &[&goal]).ok().unwrap();
            let target = Target::new(&world, &goal);
            let ending = Ending::of(&world, &target);
            let swept = sweep(
                &world,
                &ending,
                &mut Budget::new(Some(2_000), &mut unlimited()),
            );
            let answers = [
                swept.map_or(Finding::Open, |forests| {
                    by_forests(&world, &target, &forests)
                }),
                by_pruned_walk(
                    &world,
                    &target,
                    &ending,
                    &mut Budget::new(None, &mut unlimited()),
                ),
            ];
            assert!(!matches!(answers[1], Finding::Open));
            for answer in answers {
                match answer {
                    Finding::After(line) => {
                        replay(&world, &target, &line);
                        assert!(expected, "{goal:?} in {check:?}");
                    }
                    Finding::Unreachable => assert!(!expected, "{goal:?} in {check:?}"),
                    Finding::Open | Finding::At(_) => undecided += 1,
                }
            }
        }
    }
    // The pruned walk decides them all. Many of these boards are too wide for a cheap sweep.
    assert!(
        reached > 50 && undecided < 160,
        "of 320, {reached} reached and {undecided} undecided"
    );
}

#[test]
fn the_puzzle_solver_agrees_with_plain_search() {
    let mut random = Rng::with_seed(4);
    let [mut reached, mut refuted, mut undecided] = [0; 3];
    for _ in 0..100 {
        let check = random_check(&mut random, 3);
        let row = rows(&check.inputs).unwrap().swap_remove(random.usize(..3));
        let states = plain_search(&check, &row);
        for _ in 0..4 {
            let goal = emptying_goal(&mut random);
            let world = World::new(&check, &row, &[&goal]).ok().unwrap();
            let target = Target::new(&world, &goal);
            if Ending::of(&world, &target).most(&world) > 1 {
                continue;
            }
            match by_solver(&world, &target, &mut Budget::new(None, &mut unlimited())) {
                Finding::After(line) => {
                    replay(&world, &target, &line);
                    reached += 1;
                }
                Finding::Unreachable => {
                    assert_eq!(
                        distance(&check, &states, &goal),
                        None,
                        "{goal:?} in {check:?}"
                    );
                    refuted += 1;
                }
                Finding::Open | Finding::At(_) => undecided += 1,
            }
        }
    }
    // It is undecided where `clear` tells apart pieces that are alike to the solver.
    let counts = [reached, refuted, undecided];
    assert!(reached > 20 && refuted > 20 && undecided < 40, "{counts:?}");
}

#[test]
fn a_wide_board_that_cannot_be_emptied_is_refuted_within_the_default_budget() {
    let mut body = Vec::new();
    for square in 0..30 {
        body.push(Piece::new(Kind::Rook, square / 5, square % 5));
    }
    // No rook shares a line with either knight.
    let out = Piece::new(Kind::Knight, 7, 5).with_captures(0);
    let knight = Piece::new(Kind::Knight, -2, -1);
    let check = Check::chess("wide", Rules::SOLITAIRE)
        .part("body", body)
        .probe("knight", [knight])
        .output("out", out)
        .claim(Claim::never(
            "a rook arrives",
            Goal::only(&["out"]) & Goal::has(Kind::Rook, 0, "out"),
        ))
        .claim(Claim::can("the knight arrives", Goal::only(&["out"])));
    assert!(check.run().is_ok(), "{:?}", check.run());
}

#[test]
fn random_tables_agree_with_plain_search() {
    let mut random = Rng::with_seed(3);
    let mut long_walks = 0;
    for _ in 0..25 {
        let check = random_check(&mut random, 3);
        let table = check.table().unwrap();
        for (row, found) in rows(&check.inputs).unwrap().iter().zip(&table.rows) {
            let states = plain_search(&check, row);
            long_walks += usize::from(states.len() > 1000);
            // The captures left of each end, by its kinds.
            let mut ends: BTreeMap<_, BTreeSet<Vec<u32>>> = BTreeMap::new();
            for (state, _) in &states {
                if holds(&check, state, &Goal::only(&["out", "spare"])) {
                    let end = check.outputs.iter().map(|output| {
                        state
                            .iter()
                            .find(|entry| entry.0.square == output.elements[0].square)
                    });
                    let kinds: Vec<_> = end.clone().map(|entry| Some(entry?.0.kind)).collect();
                    let left =
                        end.map(|entry| entry.and_then(|entry| entry.0.captures).unwrap_or(99));
                    ends.entry(kinds).or_default().insert(left.collect());
                }
            }
            let mut expected = Vec::new();
            for (kinds, all) in &ends {
                for left in all {
                    if !all
                        .iter()
                        .any(|other| other != left && other[0] >= left[0] && other[1] >= left[1])
                    {
                        let piece = |index: usize| {
                            Some(Occupant {
                                kind: kinds[index]?,
                                captures: Some(left[index]).filter(|&left| left != 99),
                            })
                        };
                        expected.push(vec![piece(0), piece(1)]);
                    }
                }
            }
            expected.sort();
            assert_eq!(found.ends, expected, "{check:?}");
        }
    }
    assert!(long_walks >= 3, "{long_walks}");
}

fn king(x: i64, y: i64) -> Piece {
    Piece::new(Kind::King, x, y)
}

fn wire(length: i64) -> Check<Piece> {
    let body: Vec<Piece> = (0..2 * length).map(|at| king(at / 2, at % 2)).collect();
    let spare = Goal::only(&["sink"]) & Goal::has(Kind::King, 1, "sink");
    Check::chess("wire", Rules::new(Some(2), None))
        .part("body", body)
        .part("tail", [king(-1, 0).with_captures(1)])
        .input("signal", [king(-1, 1)])
        .output("sink", king(length, 0).with_captures(0))
        .claim(Claim::can("empties", Goal::only(&["sink"])))
        .claim(Claim::iff("passes", spare, Condition::present("signal")))
}

#[test]
fn a_long_wire_fits_the_default_budget() {
    for length in [1, 2, 3, 4, 32] {
        assert_eq!(wire(length).run(), Ok(Vec::new()));
        let table = wire(length).table().unwrap().to_string();
        assert_eq!(table, "wire\nsignal | sink\n-      | K0\nK2     | K1");
    }
}

#[test]
fn a_wide_board_can_be_emptied_onto_one_square() {
    let body: Vec<Piece> = (1..64).map(|at| king(at / 8, at % 8)).collect();
    let check = Check::chess("g()", Rules::SOLITAIRE)
        .part("body", body)
        .output("sink", king(0, 0))
        .claim(Claim::can("can only sink", Goal::only(&["sink"])));
    assert_eq!(check.run(), Ok(Vec::new()));
}

#[test]
fn crowds_of_queens_run_out_of_budget() {
    for side in [5, 20] {
        let queens: Vec<Piece> = (0..side * side)
            .map(|at| Piece::new(Kind::Queen, at / side, at % side))
            .collect();
        let check = Check::chess("g()", Rules::SOLITAIRE)
            .part("queens", queens)
            .part("far", [Piece::new(Kind::Pawn, 1000, 5000)])
            .claim(Claim::never("never clear far", Goal::clear("far")));
        assert_eq!(check.run().unwrap_err().failures()[0].cause, Cause::Budget);
    }
}

#[test]
fn a_counterexample_names_the_values_of_its_inputs() {
    let check = Check::chess("g()", Rules::SOLITAIRE)
        .part("b", [king(1, 0).with_captures(0)])
        .valued_input("a", king(0, 0), 1..=2)
        .claim(Claim::never(
            "never has K1 on b",
            Goal::has(Kind::King, 1, "b"),
        ));
    let error = check.run().unwrap_err();
    assert_eq!(
        error.to_string(),
        "`never has K1 on b` is false for g()\nwith the input `a = 2` present, these moves reach the goal:\n1. K(0, 0)x(1, 0)"
    );
    let cause = &error.failures()[0].cause;
    assert!(matches!(cause, Cause::False { values, .. } if *values == [("a".to_owned(), 2)]));
}

#[test]
fn claims_that_say_nothing_get_warnings() {
    let rook = Piece::new(Kind::Rook, 1, 0);
    let check = Check::chess("g()", Rules::SOLO)
        .part("a", [king(0, 0)])
        .part("b", [rook]);
    let cases = [
        (
            Claim::never("c", Goal::clear("a") & Goal::clear("b")),
            "one always survives",
        ),
        (Claim::never("c", Goal::clear("a")), "may not be captured"),
        (
            Claim::never("c", Goal::has(Kind::King, 3, "b")),
            "so many captures",
        ),
        (
            Claim::can("c", Goal::has(Kind::King, 0, "a")),
            "holds at the start",
        ),
    ];
    for (claim, reason) in cases {
        let warnings = check.clone().claim(claim).run().unwrap();
        assert!(warnings[0].message.ends_with(reason), "{warnings:?}");
    }
    let sound = check.claim(Claim::never("c", Goal::empty("b")));
    assert_eq!(sound.run(), Ok(Vec::new()));
}

#[test]
fn a_check_that_does_not_fit_together_is_refused() {
    let check = || Check::chess("g()", Rules::SOLITAIRE).part("a", [king(0, 0)]);
    let mut crowded = check();
    for x in 1..16 {
        crowded = crowded.input(&format!("i{x}"), [king(x, 0)]);
    }
    let cases = [
        (check().probe("a", [king(1, 0)]), "two parts are called `a`"),
        (
            check().claim(Claim::can("c", Goal::clear("b"))),
            "in `c`, there is no part `b`",
        ),
        (
            check().claim(Claim::can("c", Goal::moved("a"))),
            "in `c`, `move` is a goal for cards only",
        ),
        (
            check().claim(Claim::iff("c", Goal::clear("a"), Condition::present("a"))),
            "in `c`, `a` is not an input of this check",
        ),
        (crowded, "its inputs can be chosen in more than 20000 ways"),
    ];
    for (check, why) in cases {
        assert_eq!(
            check.run().unwrap_err().to_string(),
            format!("cannot check g(): {why}")
        );
    }
}
