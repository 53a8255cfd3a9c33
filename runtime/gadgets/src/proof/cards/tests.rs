//! The packed search against a plain one over the game's own rules, and what is said of filler.

use super::replay::Replay;
use super::spread::{SLOT, Slots, Spread};
use crate::proof::failure::{Cause, Moves};
use crate::proof::rows::Row;
use crate::{Check, Claim, Condition, Goal, Pile};
use fastrand::Rng;
use lonehand_runtime::Game;
use lonehand_runtime::cards::{Card, Rules, Suit};
use std::collections::{HashSet, VecDeque};

/// `"2S _"` is the two of spades under a slot.
fn pile(text: &str) -> Pile {
    let slot = |word: &str| {
        let (rank, suit) = word.split_at(word.len() - 1);
        Some(Card::new(
            Suit::from_char(suit.chars().next()?)?,
            rank.parse().ok()?,
        ))
    };
    text.split_whitespace().map(slot).collect()
}

fn card(text: &str) -> Card {
    pile(text)[0].unwrap()
}

fn gadget(rules: Rules, parts: &[(&str, &str)]) -> Check<Pile> {
    let mut check = Check::cards("g()", rules);
    for (name, cards) in parts {
        check = check.part(name, [pile(cards)]);
    }
    check
}

fn never(check: Check<Pile>, goal: Goal) -> Check<Pile> {
    check.claim(Claim::never("never it", goal))
}

fn only_warning(check: &Check<Pile>) -> String {
    let mut warnings = check.run().unwrap();
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    warnings.remove(0).message
}

#[test]
fn filler_that_uncovers_a_card_refutes_the_claim() {
    let check = gadget(Rules::Generalized, &[("pile", "1H _")]);
    assert_eq!(
        never(check, Goal::Home(card("1H")))
            .run()
            .unwrap_err()
            .to_string(),
        "`never it` is false for g()\n\
         these moves reach the goal:\n\
         1. the filler on pile leaves\n\
         2. H(1) pile -> foundation\n\
         note: in a built layout filler takes each `_`, and moves like any card\n\
         help: put a card that cannot move in place of the `_`, or claim less"
    );
}

#[test]
fn filler_opens_a_space_only_under_the_classic_rules() {
    let check = |rules| {
        never(
            gadget(rules, &[("a", "_ _"), ("b", "5S")]),
            Goal::moved("b"),
        )
    };
    assert!(check(Rules::Classic).run().is_err());
    assert_eq!(check(Rules::Generalized).run(), Ok(vec![]));
}

#[test]
fn filler_refutes_the_unreachable_side_of_an_iff_and_never_helps_a_can() {
    let goal = Goal::Home(card("2H"));
    let check = gadget(Rules::Generalized, &[("pile", "1H _"), ("two", "2H")]);
    let error = check
        .clone()
        .claim(Claim::can("can", goal.clone()))
        .run()
        .unwrap_err();
    assert!(error.to_string().ends_with("no moves reach the goal"));
    let claim = Claim::iff("iff", goal, Condition::present("ace"));
    let error = check
        .input("ace", [pile("1H")])
        .claim(claim)
        .run()
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("with no input present, these moves")
    );
}

fn only_cause(check: &Check<Pile>) -> Cause {
    let error = check.run().unwrap_err();
    assert_eq!(error.failures().len(), 1, "{error}");
    error.failures()[0].cause.clone()
}

#[test]
fn filler_leaves_whichever_card_it_is() {
    let aces = "1S 1S 1H 1D 1D 1C 1C 9C";
    let check = gadget(Rules::Generalized, &[("pile", "1H _"), ("aces", aces)]);
    let cause = only_cause(&never(check, Goal::Home(card("1H"))));
    assert!(matches!(cause, Cause::False { .. }));
}

#[test]
fn filler_leaves_probes_and_inputs_too() {
    let check = gadget(Rules::Generalized, &[("two", "2H")]).probe("held", [pile("1H _")]);
    let cause = only_cause(&never(check, Goal::moved("two")));
    assert!(matches!(cause, Cause::False { .. }));

    let check = gadget(Rules::Classic, &[("a", "2S 3S")]).input("b", [pile("_ 1H")]);
    let cause = only_cause(&never(check, Goal::moved("a")));
    assert!(matches!(cause, Cause::False { inputs, .. } if inputs == ["b"]));
}

#[test]
fn the_search_with_loose_slots_takes_nothing_from_the_budget() {
    let check = gadget(Rules::Classic, &[("a", "_ _"), ("b", "5S")]).budget(1);
    assert_eq!(never(check, Goal::Home(card("5S"))).run(), Ok(vec![]));
}

#[test]
fn too_many_loose_slots_leave_the_claim_undecided() {
    let slots = vec![pile("_ _ _"); 9];
    let check = gadget(Rules::Classic, &[]).part("slots", slots);
    let cause = only_cause(&never(check, Goal::Home(card("1S"))));
    assert_eq!(cause, Cause::Budget);
}

#[test]
fn never_moving_a_group_warns_if_one_pile_can() {
    let group = |top| gadget(Rules::Generalized, &[("g.a", top), ("g.b", "5S")]);
    let message = only_warning(&never(group("1H"), Goal::moved("g")));
    assert!(message.contains("write `move g.a | move g.b`"), "{message}");
    assert_eq!(never(group("2H"), Goal::moved("g")).run(), Ok(vec![]));
    let each = Goal::moved("g.a") & Goal::moved("g.b");
    assert_eq!(never(group("1H"), each).run(), Ok(vec![]));
}

#[test]
fn the_stock_counts_towards_a_third_copy() {
    let check = gadget(Rules::Classic, &[("a", "1H 1H")]).stock(&[card("1H")]);
    let error = never(check, Goal::empty("a")).run().unwrap_err();
    assert!(error.to_string().contains("H(1) is in `a`, `a`, `stock`"));
}

#[test]
fn each_goal_means_what_it_says() {
    let check = gadget(
        Rules::Generalized,
        &[("a", "_ 1S"), ("b", "7H 1S"), ("c", "3D 1C")],
    )
    .stock(&[card("1H")])
    .claim(Claim::can("twice", Goal::HomeTwice(card("1S"))))
    .claim(Claim::never("once", Goal::HomeTwice(card("1C"))))
    .claim(Claim::can(
        "bare",
        Goal::empty("a") & !Goal::Shows(card("7H")),
    ))
    .claim(Claim::never("full", Goal::empty("b") | Goal::empty("c")))
    .claim(Claim::can("drawn", Goal::Home(card("1H"))))
    .claim(Claim::never(
        "early",
        Goal::Home(card("1H")) & !Goal::Shows(card("3D")),
    ));
    assert_eq!(check.run(), Ok(vec![]));
}

const NAMES: [&str; 4] = ["g.a", "g.b", "c", "d"];

fn random_card(rng: &mut Rng) -> Card {
    Card::new(Suit::ALL[rng.usize(..2)], rng.u32(1..=4))
}

fn random_goal(rng: &mut Rng, depth: u32) -> Goal {
    let path = ["g", "g.a", "c", "d"][rng.usize(..4)];
    match rng.u32(..if depth == 0 { 5 } else { 10 }) {
        0 => Goal::moved(path),
        1 => Goal::empty(path),
        2 => Goal::Shows(random_card(rng)),
        3 => Goal::Home(random_card(rng)),
        4 => Goal::HomeTwice(random_card(rng)),
        5 => !random_goal(rng, depth - 1),
        6 => random_goal(rng, depth - 1) | random_goal(rng, depth - 1),
        _ => random_goal(rng, depth - 1) & random_goal(rng, depth - 1),
    }
}

/// Four short piles and a short stock, from two decks of two suits, with one `never` claim.
fn random_check(rng: &mut Rng) -> Check<Pile> {
    let mut deck = pile("1S 1S 2S 2S 3S 3S 4S 4S 1H 1H 2H 2H 3H 3H 4H 4H _ _ _ _");
    rng.shuffle(&mut deck);
    let rules = [Rules::Classic, Rules::Generalized][rng.usize(..2)];
    let mut check = Check::cards("g()", rules);
    for name in NAMES {
        check = check.part(name, [deck.split_off(deck.len() - rng.usize(1..=2))]);
    }
    check
        .stock
        .extend(deck.iter().flatten().take(rng.usize(..3)));
    for _ in 0..rng.usize(..3) {
        check.start.push(Card::new(Suit::ALL[rng.usize(..2)], 1));
    }
    never(check, random_goal(rng, 2))
}

/// How many positions a plain search looks at, and the length of a shortest line to the goal.
fn plain_search(spread: &Spread<'_>, goal: &Goal) -> (u64, Option<usize>) {
    let start = Replay::new(spread);
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    let mut looked_at = 0;
    while let Some((state, length)) = queue.pop_front() {
        looked_at += 1;
        if state.holds(spread, goal) {
            return (looked_at, Some(length));
        }
        for step in state.position.legal_moves() {
            let mut next = state.clone();
            if next.play(step, Slots::Stay) && seen.insert(next.clone()) {
                queue.push_back((next, length + 1));
            }
        }
    }
    (looked_at, None)
}

#[test]
fn verdicts_lengths_and_budgets_agree_with_plain_search() {
    let mut rng = Rng::with_seed(10);
    let mut reached = 0;
    let mut unreached = 0;
    for _ in 0..400 {
        let check = random_check(&mut rng);
        let Ok(spread) = Spread::new(&check, &Row(Vec::new())) else {
            continue;
        };
        let goal = &check.claims[0].goal;
        let (positions, length) = plain_search(&spread, goal);
        let cause = |mut check: Check<Pile>, budget| {
            check.claims[0] = match length {
                Some(_) => Claim::never("never", goal.clone()),
                None => Claim::can("can", goal.clone()),
            };
            check.budget(budget).run().unwrap_err().failures()[0]
                .cause
                .clone()
        };
        let found = match cause(check.clone(), positions) {
            Cause::False {
                moves: Some(Moves::Cards(moves)),
                ..
            } => Some(moves.len()),
            Cause::False { moves: None, .. } => None,
            other => panic!("{other:?} for {check:?}"),
        };
        assert_eq!(found, length, "{check:?}");
        // The plain search also tells dead wastes apart, and so may look at more.
        if check.stock.is_empty() {
            assert_eq!(cause(check.clone(), positions - 1), Cause::Budget);
        }
        reached += usize::from(length.is_some());
        unreached += usize::from(length.is_none());
    }
    assert!(reached > 80 && unreached > 80, "{reached}, {unreached}");
}

/// Diamonds and clubs are in no random check, so as filler they can only leave.
#[test]
fn a_claim_passes_only_if_it_holds_with_filler_that_goes_home() {
    let mut rng = Rng::with_seed(11);
    let mut refuted_by_filler = 0;
    for _ in 0..2500 {
        let mut check = random_check(&mut rng);
        // Under the classic rules filler can move to a space too, and under these it can close the stock.
        check.rules = Rules::Generalized;
        check.stock.clear();
        let Ok(mut spread) = Spread::new(&check, &Row(Vec::new())) else {
            continue;
        };
        let goal = &check.claims[0].goal;
        // To `empty`, real filler is a card, and a `_` is none.
        if goal
            .atoms()
            .iter()
            .any(|atom| matches!(atom, Goal::Empty(_)))
        {
            continue;
        }
        let with_slots = plain_search(&spread, goal).1.is_some();
        let mut aces = pile("1D 1D 1C 1C").into_iter().flatten();
        for held in spread.setup.tableau.iter_mut().flatten() {
            if *held == SLOT {
                *held = aces.next().unwrap();
            }
        }
        let with_filler = plain_search(&spread, goal).1.is_some();
        assert_eq!(check.run().is_err(), with_filler, "{check:?}");
        refuted_by_filler += usize::from(with_filler && !with_slots);
    }
    assert!(refuted_by_filler > 20, "{refuted_by_filler}");
}
