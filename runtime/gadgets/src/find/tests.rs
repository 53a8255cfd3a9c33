//! Holds the search to the plain enumeration, and tries its limits and its refusals.

use super::candidates::Candidates;
use super::error::FindError;
use super::hole::Hole;
use super::plain;
use crate::proof::{Cause, Check, Claim, Condition, Goal};
use fastrand::Rng;
use lonehand_runtime::chess::{Kind, Piece, Rules, Square};
use lonehand_runtime::internals::Meter;
use lonehand_runtime::{Cancel, Limits, Stop};

type Case = (Check<Piece>, Square);

const KINGS: &[(Kind, Option<u32>)] = &[(Kind::King, None)];

/// Every filling of this size that passes, in order, by running the checks on all.
fn by_plain_search(hole: &Hole, cases: &[Case], size: usize) -> Vec<Vec<Piece>> {
    let task = hole.task(cases).unwrap();
    let mut meter = Meter::new(&Limits::default());
    let mut all = Vec::new();
    plain::visit(&task, size, &mut meter, &mut |filling, meter| {
        if task.passes(filling, meter)? {
            all.push(filling.to_vec());
        }
        Ok(false)
    })
    .unwrap();
    all.sort();
    all
}

/// The same by the bitboards alone, so that a check cannot cover for their mistakes.
fn on_bitboards(hole: &Hole, cases: &[Case], size: usize) -> Vec<Vec<Piece>> {
    let task = hole.task(cases).unwrap();
    let mut meter = Meter::new(&Limits::default());
    let mut candidates = Candidates::new(&task, &mut meter).unwrap().unwrap();
    let mut all = Vec::new();
    let mut keep = |filling: &[Piece], _: &mut Meter| {
        all.push(filling.to_vec());
        Ok(false)
    };
    candidates.visit(size, &mut meter, &mut keep).unwrap();
    all.sort();
    all
}

fn random_captures(random: &mut Rng) -> Option<u32> {
    (random.u8(..3) == 0).then(|| random.u32(..4))
}

fn random_goal(random: &mut Rng, kinds: &[Kind], depth: u8) -> Goal {
    let part = random.choice(["body", "a", "fixed", "out"]).unwrap();
    match random.u8(..if depth == 0 { 8 } else { 13 }) {
        0..=2 => Goal::only(&["out"]),
        3 => Goal::only(&["out", part]),
        4 => Goal::only(&[part]),
        5 => Goal::clear(part),
        6 => Goal::empty(part),
        7 => Goal::has(*random.choice(kinds).unwrap(), random.u32(..3), part),
        8 => !random_goal(random, kinds, depth - 1),
        9 => Goal::only(&["out"]) & random_goal(random, kinds, depth - 1),
        10 => random_goal(random, kinds, depth - 1) | random_goal(random, kinds, depth - 1),
        _ => random_goal(random, kinds, depth - 1) & random_goal(random, kinds, depth - 1),
    }
}

fn random_condition(random: &mut Rng, is_valued: bool) -> Condition {
    match random.u8(..8) {
        0 | 1 => Condition::All(Vec::new()),
        2 => Condition::Any(Vec::new()),
        3 => !Condition::present("a"),
        4 | 5 if is_valued => Condition::within("a", 2..=2),
        _ => Condition::present("a"),
    }
}

/// A case whose pieces stand in and around a region of 3 by 2.
fn random_case(random: &mut Rng, kinds: &[Kind]) -> Case {
    let corner = Square::new(random.i64(-5..5), random.i64(-5..5));
    let captures = random.choice([None, Some(1), Some(2), Some(2), Some(3)]);
    let survivor = (random.u8(..4) == 0).then(|| *random.choice(kinds).unwrap());
    let mut cells: Vec<i64> = (0..15).collect();
    random.shuffle(&mut cells);
    let mut pieces = Vec::new();
    for cell in &cells[..3] {
        let mut kind = *random.choice(kinds).unwrap();
        if survivor == Some(kind) && pieces.iter().any(|piece: &Piece| piece.kind == kind) {
            kind = Kind::ALL[(kind as usize + 1) % Kind::ALL.len()];
        }
        let mut piece = Piece::new(kind, corner.x + cell % 5 - 1, corner.y + cell / 5);
        piece.captures = random_captures(random);
        pieces.push(piece);
    }
    let mut check = Check::chess("case", Rules::new(captures.unwrap(), survivor))
        .part("body", [])
        .part("fixed", [pieces[0]])
        .output("out", pieces[1]);
    let is_valued = random.bool();
    check = if is_valued {
        check.valued_input("a", pieces[2], [1, 2])
    } else {
        check.input("a", [pieces[2]])
    };
    for _ in 0..=random.u8(..5) / 4 {
        let goal = random_goal(random, kinds, 2);
        check = check.claim(Claim::iff(
            "claim",
            goal,
            random_condition(random, is_valued),
        ));
    }
    (check, corner)
}

#[test]
fn random_holes_have_the_fillings_that_plain_search_finds() {
    const MOST: usize = 3;
    let mut random = Rng::with_seed(1);
    let mut answers = [0; MOST + 1];
    let mut unfillable = 0;
    for _ in 0..150 {
        let mut kinds = [Kind::King; 2];
        for kind in &mut kinds[random.usize(..2)..] {
            *kind = random.choice(Kind::ALL).unwrap();
        }
        let mut pool = Vec::new();
        for &kind in &kinds[..=random.usize(..2)] {
            pool.push((kind, random_captures(&mut random)));
        }
        let mut cases = vec![random_case(&mut random, &kinds)];
        if random.u8(..4) == 0 {
            cases.push(random_case(&mut random, &kinds));
        }
        let hole = Hole::new("body", MOST, &pool, 3, 2);

        let mut smallest = Vec::new();
        for size in 0..=MOST {
            let expected = by_plain_search(&hole, &cases, size);
            if size > 0 {
                let found = on_bitboards(&hole, &cases, size);
                assert_eq!(found, expected, "{hole:?} in {cases:?}");
            }
            if smallest.is_empty() {
                smallest = expected;
            }
        }
        // So little memory that the tables are often forgotten.
        let limits = Limits::default().memory(60_000);
        if let Some(filling) = hole.fill(&cases, &limits).unwrap() {
            assert!(smallest.contains(&filling), "{hole:?} in {cases:?}");
            answers[filling.len()] += 1;
        } else {
            assert!(smallest.is_empty(), "{hole:?} in {cases:?}");
            unfillable += 1;
        }
    }
    assert!(answers[..=2].iter().all(|&count| count >= 3), "{answers:?}");
    assert!(unfillable >= 20, "{unfillable}");
}

/// `!!only out` means the same as `only out`, but gets no forests: every filling is played out.
#[test]
fn forests_give_the_larger_fillings_that_play_gives() {
    let mut random = Rng::with_seed(2);
    let mut fillable = 0;
    for _ in 0..40 {
        let kinds = [Kind::King, random.choice(Kind::ALL).unwrap()];
        let (mut check, corner) = random_case(&mut random, &kinds);
        check.claims.clear();
        let pool = [(kinds[random.usize(..2)], random_captures(&mut random))];
        let hole = Hole::new("body", 5, &pool, 3, 3);
        let fillings = |goal| {
            let check = check.clone().claim(Claim::can("can", goal));
            on_bitboards(&hole, &[(check, corner)], 5)
        };
        let grown = fillings(Goal::only(&["out"]));
        let played = fillings(!!Goal::only(&["out"]));
        assert_eq!(grown, played, "{hole:?} in {check:?}");
        fillable += usize::from(!grown.is_empty());
    }
    assert!((10..40).contains(&fillable), "{fillable}");
}

/// A gate that can be cleared down to (0, 0) exactly when the condition holds.
fn gate(kind: Kind, inputs: &[(i64, i64)], left: i64, condition: Condition) -> [Case; 1] {
    let mut check = Check::chess("gate", Rules::new(Some(2), None))
        .part("body", [])
        .output("out", Piece::new(kind, 0, 0).with_captures(0))
        .claim(Claim::iff("can only out", Goal::only(&["out"]), condition));
    for (name, &(x, y)) in ["a", "b"].into_iter().zip(inputs) {
        check = check.input(name, [Piece::new(kind, x, y)]);
    }
    [(check, Square::new(left, -2))]
}

fn both() -> Condition {
    Condition::present("a") & Condition::present("b")
}

fn kings_and() -> (Hole, [Case; 1]) {
    let cases = gate(Kind::King, &[(-1, -3), (-2, 0)], -4, both());
    (Hole::new("body", 8, KINGS, 4, 5), cases)
}

#[test]
fn gates_have_their_known_sizes_in_their_known_numbers_of_ways() {
    let either = Condition::present("a") | Condition::present("b");
    let (kings, and) = kings_and();
    let or = gate(Kind::King, &[(-1, -2), (-2, 2)], -4, either);
    let knights = Hole::new("body", 8, &[(Kind::Knight, None)], 5, 5);
    let knights_and = gate(Kind::Knight, &[(-4, -2), (-4, 2)], -4, both());
    for (hole, cases, size, ways) in [
        (&kings, and, 4, 5),
        (&kings, or, 4, 3),
        (&knights, knights_and, 6, 59),
    ] {
        let limits = Limits::default().steps(Hole::STEPS_WHILE_COMPILING);
        assert_eq!(hole.fill(&cases, &limits).unwrap().unwrap().len(), size);
        assert_eq!(on_bitboards(hole, &cases, size).len(), ways);
    }
}

#[test]
fn regions_of_more_than_64_and_more_than_128_squares_are_filled() {
    let check = Check::chess("bridge", Rules::SOLITAIRE)
        .part("body", [])
        .probe("king", [Piece::new(Kind::King, 9, 9)])
        .output("out", Piece::new(Kind::Pawn, 7, 7))
        .claim(Claim::can("can only out", Goal::only(&["out"])));
    let cases = [(check, Square::new(0, 0))];
    for side in [10, 12] {
        let hole = Hole::new("body", 2, KINGS, side, side);
        let filling = hole.fill(&cases, &Limits::default()).unwrap();
        assert_eq!(filling, Some(vec![Piece::new(Kind::King, 8, 8)]));
    }
}

#[test]
fn each_limit_stops_the_search() {
    let (hole, cases) = kings_and();
    let cancel = Cancel::new();
    cancel.cancel();
    let none = Limits::default;
    for (limits, expected) in [
        (none().steps(2000), Stop::Steps),
        (none().memory(100), Stop::Memory),
        (none().timeout(std::time::Duration::ZERO), Stop::Timeout),
        (none().cancelled_by(&cancel), Stop::Cancelled),
    ] {
        let error = hole.fill(&cases, &limits).unwrap_err();
        assert!(matches!(error, FindError::Stopped(stop) if stop == expected));
    }
}

#[test]
fn a_check_that_runs_out_of_budget_refutes_nothing() {
    let (hole, [(check, corner)]) = kings_and();
    let mut ran_out = 0;
    for budget in 0..20 {
        match hole.fill(
            &[(check.clone().budget(budget), corner)],
            &Limits::default(),
        ) {
            Ok(filling) => assert_eq!(filling.unwrap().len(), 4),
            Err(FindError::Check(error)) => {
                assert_eq!(error.failures()[0].cause, Cause::Budget);
                ran_out += 1;
            }
            Err(error) => panic!("{error}"),
        }
    }
    assert!(ran_out > 0);
}

#[test]
fn holes_that_do_not_fit_their_cases_are_refused() {
    let (hole, [(check, corner)]) = kings_and();
    let refusal = |hole: &Hole, cases: &[Case]| {
        let error = hole.fill(cases, &Limits::default()).unwrap_err();
        error.to_string()
    };
    let cases = [(check.clone(), corner)];
    assert_eq!(
        refusal(&Hole::new("lid", 8, KINGS, 4, 5), &cases),
        "`gate` has no empty part `lid` to fill"
    );
    assert_eq!(
        refusal(&Hole::new("body", 8, KINGS, 100, 100), &cases),
        "the hole has 10000 squares, and the most is 4096"
    );
    assert_eq!(
        refusal(&hole, &[(check.clone(), Square::new(i64::MAX, 0))]),
        "in `gate`, the hole runs past the largest coordinate"
    );
    let malformed = check.clone().claim(Claim::can("can", Goal::moved("a")));
    let message = refusal(&hole, &[(check, corner), (malformed, corner)]);
    assert!(message.starts_with("cannot check gate"), "{message}");
}
