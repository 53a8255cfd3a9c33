//! Certificates for gadget claims, against the prover.

use crate::random_checks::{cards_case, chess_case, one_piece_away, with_claim};
use fastrand::Rng;
use lonehand::cards::{self, Card, Suit};
use lonehand::certificate::{
    self, Uncertified, VerifyError, verify_checks, verify_witnesses, write_checks,
};
use lonehand::chess::{self, Kind, Piece};
use lonehand::gadget::{AnyCheck, Cause, Check, Claim, Condition, Goal, Moves, Prover};
use lonehand::{Limits, Stop};
use std::slice;

const MEMORY: usize = 1 << 28;

type Maker = fn(&mut Rng) -> (AnyCheck, Goal);

fn write(check: &AnyCheck) -> Result<String, Uncertified> {
    let mut text = Vec::new();
    write_checks(slice::from_ref(check), &mut text, &Limits::default())?;
    Ok(String::from_utf8(text).unwrap())
}

fn verify(check: &AnyCheck, text: &str) -> Result<(), VerifyError> {
    verify_checks(slice::from_ref(check), text.as_bytes(), MEMORY)
}

/// What the prover says of a check with one claim.
enum Answer {
    Proved,
    /// The goal is reached, though barred, under the inputs that meet this condition.
    ReachedIn(Condition),
    /// The goal is reached, though barred, if filler leaves.
    ReachedByFiller,
    /// The check is ill-formed, or a goal that must be reached is not.
    Other,
}

fn ask_prover(check: &AnyCheck) -> Answer {
    let Err(error) = check.run() else {
        return Answer::Proved;
    };
    let failure = &error.failures()[0];
    match &failure.cause {
        Cause::False { .. } if failure.message.contains("filler") => Answer::ReachedByFiller,
        Cause::False {
            inputs,
            values,
            moves: Some(_),
            ..
        } => Answer::ReachedIn(exactly(inputs, values)),
        _ => Answer::Other,
    }
}

/// The condition that only this choice of inputs meets.
fn exactly(present: &[String], values: &[(String, u32)]) -> Condition {
    let mut terms = Vec::new();
    for name in ["a", "b"] {
        if present.iter().any(|input| input == name) {
            terms.push(Condition::present(name));
        } else {
            terms.push(!Condition::present(name));
        }
    }
    for &(ref name, value) in values {
        terms.push(Condition::within(name, value..=value));
    }
    Condition::All(terms)
}

/// Starts from `never`, and admits each row in which the prover reaches the goal, until the claim
/// is true. The last false claim on the way is wrong in one row only.
fn agree_with_prover(make: Maker, cases: u64) {
    let mut proved = 0;
    let mut refuted = 0;
    let mut neighbours_refuted = 0;
    for seed in 0..cases {
        let random = &mut Rng::with_seed(seed);
        let (bare, goal) = make(random);
        let claiming = |goal: Goal, rows: &[Condition]| {
            let claim = Claim::iff("claim", goal, Condition::Any(rows.to_vec()));
            with_claim(&bare, claim)
        };
        let mut rows = Vec::new();
        let mut last_false = None;
        loop {
            let check = claiming(goal.clone(), &rows);
            match ask_prover(&check) {
                Answer::ReachedIn(row) => {
                    last_false = Some(rows.clone());
                    rows.push(row);
                }
                Answer::ReachedByFiller => {
                    last_false = Some(rows);
                    break;
                }
                Answer::Proved => {
                    let text = write(&check).unwrap();
                    assert_eq!(verify(&check, &text), Ok(()), "seed {seed}");
                    replay_and_forge_witnesses(&check);
                    proved += usize::from(text.contains("closed"));
                    neighbours_refuted += try_on_neighbours(&check, &text, random);
                    break;
                }
                Answer::Other => panic!("seed {seed}: {:?}", check.run()),
            }
        }
        if let Some(rows) = last_false {
            let check = claiming(goal.clone(), &rows);
            assert!(matches!(write(&check), Err(Uncertified::Reached { .. })));
            // A goal that never holds has the same closed lists, which the writer will give.
            let decoy = claiming(goal & Goal::Any(Vec::new()), &rows);
            let text = write(&decoy).unwrap();
            assert_eq!(verify(&decoy, &text), Ok(()), "seed {seed}");
            refuse_forgeries(&check, &text, random);
            refuted += 1;
        }
    }
    for count in [proved, refuted, neighbours_refuted] {
        assert!(count >= 10, "{proved}, {refuted}, {neighbours_refuted}");
    }
}

/// The claim is true. A witness is a shortest line, so it fails without its last move.
fn replay_and_forge_witnesses(check: &AnyCheck) {
    let witnesses = Prover::new(&Limits::default()).witnesses(check).unwrap();
    assert_eq!(verify_witnesses(check, &witnesses), Ok(()), "{check:?}");
    for index in 0..witnesses.len() {
        assert!(verify_witnesses(check, &witnesses[..index]).is_err());
        let mut forged = witnesses.clone();
        let had_a_move = match &mut forged[index] {
            Moves::Chess(moves) => moves.pop().is_some(),
            Moves::Cards(moves) => moves.pop().is_some(),
        };
        if had_a_move {
            let refusal = verify_witnesses(check, &forged).unwrap_err();
            assert_eq!(refusal.line, index as u64 + 1);
        }
    }
}

/// Gives how many of the checks one piece away bar a goal that they reach.
fn try_on_neighbours(check: &AnyCheck, text: &str, random: &mut Rng) -> usize {
    let mut refuted = 0;
    for _ in 0..8 {
        let other = one_piece_away(check, random);
        if let Answer::ReachedIn(_) | Answer::ReachedByFiller = ask_prover(&other) {
            assert!(verify(&other, text).is_err(), "{other:?}");
            refuted += 1;
        }
    }
    refuted
}

/// The claim is false, and the text holds every position of every row that it bars.
fn refuse_forgeries(check: &AnyCheck, text: &str, random: &mut Rng) {
    let refusal = verify(check, text).unwrap_err();
    assert!(refusal.reason.ends_with("the goal of `claim` holds here"));
    let lines: Vec<&str> = text.lines().collect();
    let refuse = |lines: &[&str]| verify(check, &lines.join("\n")).unwrap_err();

    // A forger would take out the line that is refused, or its list, or end the list before it.
    let bad = refusal.line as usize - 1;
    let heading = lines[..bad].iter().rposition(|l| l.starts_with("check"));
    let closed = bad + lines[bad..].iter().position(|&l| l == "closed").unwrap();
    for gone in [bad..bad + 1, bad..closed, heading.unwrap()..closed + 1] {
        refuse(&[&lines[..gone.start], &lines[gone.end..]].concat());
    }
    refuse(&[&lines[..bad], &["closed", "end"]].concat());

    let at = random.usize(..lines.len());
    refuse(&lines[..at]);
    refuse(&[&lines[..at], &lines[at + 1..]].concat());
    for changed in [at, bad] {
        let mut lines = lines.clone();
        lines[changed] = lines[random.usize(..lines.len())];
        refuse(&lines);
    }
}

#[test]
fn a_chess_claim_is_certified_exactly_when_it_is_proved() {
    agree_with_prover(chess_case, 100);
}

#[test]
fn a_card_claim_is_certified_exactly_when_it_is_proved() {
    agree_with_prover(cards_case, 60);
}

/// A rook that takes the pawn only by way of the input.
fn gate(claim: Claim) -> AnyCheck {
    let check = Check::chess("gate()", chess::Rules::SOLITAIRE)
        .part("rook", [Piece::new(Kind::Rook, 0, 0)])
        .probe("pawn", [Piece::new(Kind::Pawn, 3, 2)])
        .probe("spare", [Piece::new(Kind::Pawn, 1, 0)])
        .input("key", [Piece::new(Kind::Pawn, 0, 2)]);
    AnyCheck::Chess(check.claim(claim))
}

fn gate_with_its_claim() -> AnyCheck {
    let condition = Condition::present("key");
    gate(Claim::iff("opens", Goal::clear("pawn"), condition))
}

const GATE_CERTIFICATE: &str = r#"lonehand certificate 1
evidence claims
check gate() with no input
Ra1 Pb1 Pd3 "pawn"
Rb1 Pd3 "pawn"
closed
end
"#;

#[test]
fn only_the_false_half_of_an_iff_is_listed() {
    assert_eq!(write(&gate_with_its_claim()).unwrap(), GATE_CERTIFICATE);
    assert_eq!(verify(&gate_with_its_claim(), GATE_CERTIFICATE), Ok(()));
}

#[test]
fn a_refusal_names_the_line_and_the_inputs() {
    let refusal = |from: &str, to: &str| {
        let text = GATE_CERTIFICATE.replace(from, to);
        let refusal = verify(&gate_with_its_claim(), &text).unwrap_err();
        refusal.to_string().replace("in gate() with no input, ", "")
    };
    let second = "Rb1 Pd3 \"pawn\"\n";
    assert_eq!(
        refusal(second, ""),
        "line 4: a move leads to `Rb1 Pd3 \"pawn\"`, which is not listed"
    );
    assert_eq!(
        refusal(second, &second.repeat(2)),
        "line 6: this position is listed twice"
    );
    assert_eq!(
        refusal("Ra1", "Qa1"),
        "line 4: this is not the starting position"
    );
    assert_eq!(
        refusal("Rb1", "Rc1"),
        "line 5: this is not a position that a move from an earlier line leads to"
    );

    let never = gate(Claim::never("shut", Goal::clear("pawn")));
    let refusal = verify(&never, GATE_CERTIFICATE).unwrap_err();
    assert_eq!(refusal.line, 7);
    assert!(refusal.reason.starts_with("in gate() with key, expected"));
}

#[test]
fn a_goal_that_filler_lets_through_has_no_certificate() {
    let ace = Card::new(Suit::Hearts, 1);
    let covered_by = |cover: Option<Card>| {
        let check = Check::cards("covered()", cards::Rules::Generalized)
            .probe("pile", [vec![Some(ace), cover]])
            .claim(Claim::never("stays", Goal::Home(ace)));
        AnyCheck::Cards(check)
    };
    let by_filler = write(&covered_by(None));
    assert!(matches!(by_filler, Err(Uncertified::Reached { .. })));

    let text = write(&covered_by(Some(Card::new(Suit::Spades, 9)))).unwrap();
    let refusal = verify(&covered_by(None), &text.replace("9S", "_")).unwrap_err();
    assert!(refusal.reason.ends_with("[AH]`, which is not listed"));
}

#[test]
fn a_witness_makes_legal_moves_and_leaves_every_slot_in_place() {
    let reason = |check: &AnyCheck, witnesses: &[Moves]| {
        verify_witnesses(check, witnesses).unwrap_err().reason
    };
    let leap = Moves::Chess(vec![chess::Move::new(
        chess::Square::new(0, 0),
        chess::Square::new(3, 2),
    )]);
    assert_eq!(
        reason(&gate_with_its_claim(), &[leap]),
        "in `opens` of gate() with key, move 1 is illegal"
    );

    let ace = Card::new(Suit::Hearts, 1);
    let covered = Check::cards("covered()", cards::Rules::Classic)
        .part("pile", [vec![Some(ace), None]])
        .part("space", [Vec::new()])
        .claim(Claim::can("shows", Goal::Shows(ace)));
    let covered = AnyCheck::Cards(covered);
    for to in [
        cards::Place::Foundation,
        cards::Place::Pile(1),
        cards::Place::Pile(9),
    ] {
        let from = cards::Place::Pile(0);
        let witness = Moves::Cards(vec![cards::Move { from, to }]);
        assert!(reason(&covered, &[witness]).ends_with("move 1 is illegal"));
    }
}

#[test]
fn a_goal_about_nothing_is_refused() {
    for goal in [!Goal::clear("pwan"), Goal::moved("pawn")] {
        let check = gate(Claim::iff("typo", goal, Condition::present("key")));
        assert!(matches!(write(&check), Err(Uncertified::Invalid(_))));
        let unlabelled = GATE_CERTIFICATE.replace(" \"pawn\"", "");
        assert_eq!(verify(&check, &unlabelled).unwrap_err().line, 3);
    }
}

#[test]
fn a_list_is_written_and_checked_within_the_memory_limit() {
    let kings: Vec<Piece> = (0..8).map(|x| Piece::new(Kind::King, x, 0)).collect();
    let check = Check::chess("kings()", chess::Rules::SOLITAIRE)
        .part("row", kings)
        .claim(Claim::never("one stays", Goal::clear("row")));
    let checks = [AnyCheck::Chess(check)];

    let mut memory = 1 << 12;
    let mut text = Vec::new();
    while let Err(error) = write_checks(&checks, &mut text, &Limits::default().memory(memory)) {
        assert!(matches!(error, Uncertified::Stopped { stop, .. } if stop == Stop::Memory));
        text.clear();
        memory += memory / 16;
    }
    assert_eq!(verify_checks(&checks, &text[..], memory), Ok(()));
    let refusal = verify_checks(&checks, &text[..], memory / 4).unwrap_err();
    assert_eq!(refusal.cause, certificate::Cause::TooLarge);
}
