//! The harness, on small reductions that are right, wrong, partial and one-sided.

use lonehand::cards::{self, Card, Setup, Suit};
use lonehand::chess::{Kind, Piece, Rules};
use lonehand::reductions::harness::Harness;
use lonehand::{Board, Cancel, Layout, Limits, Stop};
use std::error::Error;

/// A row of pawns, and a rook that may capture three times: solvable up to three pawns.
fn row(pawns: i64) -> Result<Board, Box<dyn Error>> {
    if pawns < 0 {
        return Err("a row cannot be that short".into());
    }
    let mut pieces = vec![Piece::new(Kind::Rook, 0, 0).with_captures(3)];
    for x in 1..=pawns {
        pieces.push(Piece::new(Kind::Pawn, x, 0));
    }
    Ok(Board::new(pieces, Rules::SOLITAIRE)?)
}

/// Holds the row to "at most `most`", which is right for three alone.
fn at_most(most: i64) -> Harness<'static, i64, Board> {
    Harness::new(|&pawns| row(pawns), move |&pawns| pawns <= most)
}

#[test]
fn a_right_reduction_passes() {
    let report = at_most(3).run(0..7);
    assert!(report.passed());
    assert_eq!(report.to_string(), "7 of 7 instances agreed (4 yes, 3 no)");
}

#[test]
fn a_wrong_win_is_reported_with_its_moves() {
    let report = at_most(1).run((0..7).rev());
    assert!(!report.passed());
    assert_eq!(
        (report.agreed_yes, report.agreed_no, report.disagreed),
        (2, 3, 2)
    );
    let smallest = report.smallest.as_ref().unwrap();
    assert_eq!((smallest.instance, smallest.size), (2, 3));
    let moves = smallest.moves.as_ref().unwrap();
    let lines = lonehand::Game::transcribe(&smallest.puzzle.position(), moves);
    let text = report.to_string();
    assert!(text.contains("2 disagreed; the smallest found, of size 3, is 2\nthe decider says no"));
    assert!(text.ends_with(lines.trim_end()), "{text}");
}

#[test]
fn a_missing_win_is_reported() {
    let report = at_most(5).run(0..7);
    assert!(
        report
            .to_string()
            .contains("says yes, but this puzzle cannot be won")
    );
    let smallest = report.smallest.unwrap();
    assert_eq!((smallest.instance, smallest.moves), (4, None));
}

#[test]
fn the_measure_decides_which_is_smallest() {
    let harness = at_most(6).measure(|&pawns| usize::try_from(10 - pawns).unwrap());
    assert_eq!(harness.run(0..9).smallest.unwrap().instance, 6);
}

#[test]
fn shrinking_stops_at_the_last_disagreement_even_if_offered_a_circle() {
    let harness = at_most(20).shrink(|&pawns| vec![-1, pawns, pawns + 1, pawns - 1]);
    let report = harness.run([9]);
    assert_eq!(report.tried(), 1);
    assert_eq!(report.smallest.unwrap().instance, 4);
}

#[test]
fn a_builder_error_is_no_agreement() {
    let report = at_most(3).run(-1..7);
    assert!(!report.passed());
    assert_eq!(
        report.to_string(),
        "7 of 8 instances agreed (4 yes, 3 no)\n\
         1 could not be built; the first is -1: a row cannot be that short"
    );
}

#[test]
fn an_undecided_puzzle_is_no_agreement() {
    for answer in [false, true] {
        let harness = Harness::new(|&seed| Layout::deal(seed), |_| answer);
        let report = harness.limits(Limits::default().steps(10)).run([1]);
        assert_eq!(report.undecided, [(1, Stop::Steps)]);
        assert_eq!(
            report.to_string(),
            "0 of 1 instance agreed (0 yes, 0 no)\n\
             1 stayed undecided; the first is 1: the step budget ran out"
        );
    }
}

#[test]
fn a_cancellation_ends_the_run() {
    let cancel = Cancel::new();
    cancel.cancel();
    let harness = Harness::new(|&seed| Layout::deal(seed), |_| true);
    let report = harness
        .limits(Limits::default().cancelled_by(&cancel))
        .run(1..9);
    assert_eq!(report.undecided, [(1, Stop::Cancelled)]);
}

#[test]
fn a_run_that_misses_an_answer_says_so() {
    for (instances, complaint) in [
        (0..0, "no instance, so nothing was tested"),
        (0..3, "not one no-instance"),
        (4..7, "not one yes-instance"),
    ] {
        let report = at_most(3).run(instances);
        assert!(!report.passed());
        assert!(report.to_string().contains(complaint), "{report}");
    }
}

#[test]
fn a_layout_is_measured_by_its_cards() {
    // One pile of the last two spades, which can be won only with the lower one on top.
    let build = |ranks: &[u32; 2]| {
        let mut setup = Setup::default();
        setup.rules = cards::Rules::Generalized;
        setup.foundations = [[13, 11], [13, 13], [13, 13], [13, 13]];
        setup.tableau = vec![ranks.map(|rank| Card::new(Suit::Spades, rank)).to_vec()];
        Layout::new(&setup)
    };
    let piles = [[12, 13], [13, 12]];
    assert!(
        Harness::new(build, |pile| pile[0] > pile[1])
            .run(piles)
            .passed()
    );
    let wrong = Harness::new(build, |_| true).run(piles).smallest.unwrap();
    assert_eq!((wrong.instance, wrong.size), ([12, 13], 2));
}
