//! Each method and each pruning rule against plain search, and each copy of the rules against
//! `position.rs`.

use super::deferred::Deferred;
use super::encoding::Encoding;
use super::geometry::{Capture, Geometry, SquareId};
use super::linked::{Linked, WAYS};
use super::obstacle::Obstacle;
use super::possible::options;
use super::possible::possible_captures;
use super::scope::Scope;
use super::solver::{DepthFirst, decide};
use super::sparse::Sparse;
use crate::chess::board::Board;
use crate::chess::piece::{Kind, Piece};
use crate::chess::rules::Rules;
use crate::chess::square::{Axis, Move, Square};
use crate::chess::testing::random_games;
use crate::search::{Cancel, Ending, Limits, Meter, Outcome, Search, Stop, Verdict, unbroken};
use crate::testing::{Compared, boards, compare_with_plain_search, for_cases};
use std::time::Duration;

const CASES: u32 = 600;
/// Plain search finishes every board of up to eight pieces that the seed gives.
const MOST_UNDECIDED: u32 = 0;

fn unlimited() -> Meter {
    Meter::new(&Limits::default())
}

fn solitaire(pieces: impl IntoIterator<Item = Piece>) -> Board {
    Board::new(pieces, Rules::SOLITAIRE).unwrap()
}

fn compare(
    board: &Board,
    method: impl FnOnce(&Geometry, &mut Meter) -> Outcome<Capture>,
) -> Compared {
    let geometry = Geometry::new(board);
    let outcome = method(&geometry, &mut unlimited());
    compare_with_plain_search(board.position(), &board.verdict(&geometry, outcome))
}

fn sat(board: &Board, scope: Scope) -> Outcome<Capture> {
    let meter = &mut unlimited();
    Encoding::new(&Geometry::new(board), scope, 0, meter)?.run(meter)
}

#[test]
fn the_whole_solver_agrees_with_plain_search() {
    for_cases(boards(8), CASES, MOST_UNDECIDED, |board| {
        compare(&board, |geometry, meter| unbroken(decide(geometry, meter)))
    });
}

#[test]
fn bitboard_search_agrees_even_when_its_memo_overflows() {
    let cases = (boards(8), 0..2000usize);
    for_cases(cases, CASES, MOST_UNDECIDED, |(board, memory)| {
        compare(&board, |geometry, meter| {
            DepthFirst::new(geometry, memory).run(meter)
        })
    });
}

#[test]
fn linked_search_agrees_even_when_its_memo_overflows() {
    let cases = (boards(7), 500..20_000usize);
    for_cases(cases, CASES, MOST_UNDECIDED, |(board, memory)| {
        compare(&board, |geometry, meter| {
            Sparse::new(geometry, memory).run(meter)
        })
    });
}

#[test]
fn sat_agrees_with_plain_search() {
    let cases = (boards(8), 0..2u32);
    for_cases(cases, CASES, MOST_UNDECIDED, |(board, variant)| {
        compare(&board, |geometry, meter| {
            Encoding::new(geometry, Scope::All, variant, meter)?.run(meter)
        })
    });
}

#[test]
fn sat_in_short_turns_agrees_with_bitboards_on_larger_boards() {
    for_cases(boards(15), CASES, 0, |board| {
        let geometry = Geometry::new(&board);
        let meter = &mut unlimited();
        let mut sat = Encoding::new(&geometry, Scope::All, 0, meter).unwrap();
        let by_sat = loop {
            if let Some(ending) = meter.for_at_most(100, |meter| sat.run(meter)).unwrap() {
                break ending;
            }
        };
        let by_bitboards = DepthFirst::new(&geometry, 1 << 26).run(meter).unwrap();
        assert_eq!(by_sat.is_won(), by_bitboards.is_won());
        Compared::Agreed
    });
}

#[test]
fn an_obstacle_means_a_loss() {
    // A board with no obstacle tests nothing, and at least a quarter must have one.
    for_cases(boards(7), CASES, CASES * 3 / 4, |board| {
        match board.find_obstacle() {
            Some(_) => compare_with_plain_search(board.position(), &Verdict::Unsolvable),
            None => Compared::Undecided,
        }
    });
}

#[test]
fn obstacles_have_their_facts_and_their_words() {
    let rook = |x, y| Piece::new(Kind::Rook, x, y);
    let pawn = |x, y| Piece::new(Kind::Pawn, x, y);
    let cases = [
        (
            solitaire([rook(0, 0).with_captures(1), pawn(2, 0), pawn(2, 2)]),
            Obstacle::Isolated(pawn(2, 2)),
            "the pawn on c3 can never capture or be captured",
        ),
        (
            solitaire([rook(0, 0), rook(1, 0), rook(2, 1), pawn(3, 1)]),
            Obstacle::Apart(rook(0, 0), rook(2, 1)),
            "no chain of captures joins the rook on a1 with the rook on c2",
        ),
        (
            solitaire([pawn(0, 1), pawn(1, 0), pawn(2, 1)]),
            Obstacle::BothStay(Square::new(0, 1), Square::new(2, 1)),
            "no piece can ever leave a2 or c2, so two remain",
        ),
    ];
    for (board, obstacle, words) in cases {
        assert_eq!(board.find_obstacle(), Some(obstacle));
        assert_eq!(board.find_obstacle().unwrap().to_string(), words);
    }
    let two_captures = solitaire([rook(0, 0).with_captures(2), pawn(2, 0), pawn(2, 2)]);
    assert_eq!(two_captures.find_obstacle(), None);
}

/// Goes round the ring of occupied squares, as the search does.
fn linked_captures(position: &Linked, start: SquareId) -> Vec<Capture> {
    let mut captures = Vec::new();
    let mut from = start;
    loop {
        for way in 0..WAYS {
            if let Some(to) = position.target(from, way) {
                captures.push(Capture { from, to });
            }
        }
        from = position.next_occupied(from);
        if from == start {
            captures.sort_unstable();
            return captures;
        }
    }
}

#[test]
fn linked_lists_have_the_legal_moves_forwards_and_backwards() {
    for game in random_games() {
        let mut position = Linked::new(&game.geometry);
        let mut start = SquareId::FIRST;
        let mut history = Vec::new();
        for turn in &game.turns {
            assert_eq!(linked_captures(&position, start), turn.legal);
            if let Some(capture) = turn.played {
                history.push((capture, position.play(capture), &turn.legal));
                start = capture.to;
            }
        }
        while let Some((capture, captured, legal)) = history.pop() {
            position.undo(capture, captured);
            assert_eq!(&linked_captures(&position, capture.from), legal);
        }
    }
}

#[test]
fn every_legal_move_is_a_possible_capture_and_an_option_for_sat() {
    for game in random_games().step_by(3) {
        let possible = possible_captures(&game.board, &|_, _| false);
        let options = options(&game.geometry, Scope::All, &mut unlimited()).unwrap();
        let mut tokens = game.geometry.tokens.clone();
        for turn in &game.turns {
            for &capture in &turn.legal {
                let step = game.geometry.to_move(capture);
                assert!(possible.binary_search_by_key(&step, |pair| pair.0).is_ok());
                let from = capture.from.index();
                assert!(options[from][&tokens[from]].contains(&capture.to));
            }
            if let Some(Capture { from, to }) = turn.played {
                tokens[to.index()] = tokens[from.index()].after_capture();
            }
        }
    }
}

#[test]
fn a_skipped_line_loses_its_slides_and_steps_and_nothing_else() {
    let board: Board = "P1/RK".parse().unwrap();
    let skips_rows = |_, axis| axis == Axis::Row;
    let mut expected = possible_captures(&board, &|_, _| false);
    assert_eq!(expected.len(), 6);
    expected.retain(|(Move { from, to }, _)| from.y != to.y);
    assert_eq!(possible_captures(&board, &skips_rows), expected);
}

/// A row of pawns with a rook in the middle, too far apart for anything but the rook to capture.
fn long_row(length: i64) -> Vec<Piece> {
    let mut row = Vec::new();
    for index in 0..length {
        let is_middle = index == length / 2;
        let kind = if is_middle { Kind::Rook } else { Kind::Pawn };
        row.push(Piece::new(kind, 3 * index, 0));
    }
    row
}

#[test]
fn a_hundred_thousand_pieces_on_one_line_need_no_deep_stack() {
    let verdict = solitaire(long_row(100_000)).solve(&Limits::default().steps(1_000_000));
    assert_eq!(verdict.moves().map(<[_]>::len), Some(99_999));
}

#[test]
fn coordinates_work_at_the_ends_of_their_range() {
    const LOW: i64 = i64::MIN;
    const HIGH: i64 = i64::MAX;
    let is_solvable = |(x, y), other: Piece| {
        let board = solitaire([Piece::new(Kind::Bishop, x, y), other]);
        board.solve(&Limits::default()).is_solvable()
    };
    assert!(is_solvable(
        (LOW, LOW),
        Piece::new(Kind::Knight, HIGH, HIGH)
    ));
    assert!(is_solvable((LOW, HIGH), Piece::new(Kind::Pawn, HIGH, LOW)));
    // These two share a diagonal only if coordinates wrap around.
    assert!(!is_solvable((HIGH, 0), Piece::new(Kind::King, LOW, 1)));
}

#[test]
fn limits_give_unknown_and_never_unsolvable() {
    let board: Board = "N3/1B2/P3/4".parse().unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    for (limits, stop) in [
        (Limits::default().steps(0), Stop::Steps),
        (Limits::default().cancelled_by(&cancel), Stop::Cancelled),
        (Limits::default().timeout(Duration::ZERO), Stop::Timeout),
    ] {
        assert_eq!(board.solve(&limits), Verdict::Unknown(stop));
    }
}

#[test]
fn a_narrowed_search_never_claims_a_loss() {
    let board = Board::new(long_row(30), Rules::new(Some(2), None)).unwrap();
    assert_eq!(sat(&board, Scope::Sweeps), Ok(Ending::GaveUp));
    assert_eq!(sat(&board, Scope::LoneSweeps), Ok(Ending::GaveUp));
    assert_eq!(sat(&board, Scope::All), Ok(Ending::Refuted));
}

#[test]
fn a_lone_sweep_that_ends_on_the_wrong_side_leaves_the_win_to_wider_searches() {
    let wins = |pawn_above: i64, scope| {
        let mut pieces = long_row(30);
        pieces.push(Piece::new(Kind::Pawn, 3 * pawn_above, 50));
        let board = solitaire(pieces);
        let verdict = board.verdict(&Geometry::new(&board), sat(&board, scope));
        verdict.is_solvable()
    };
    assert!(wins(29, Scope::LoneSweeps));
    assert!(!wins(0, Scope::LoneSweeps));
    assert!(wins(0, Scope::Sweeps));
}

/// A few free pieces at the end of a long row of pieces that can hardly move. SAT finds it hard.
fn knot_on_a_row(length: i64) -> Board {
    let mut pieces = vec![
        Piece::new(Kind::Knight, 0, 0),
        Piece::new(Kind::Queen, 0, 1),
        Piece::new(Kind::Knight, 0, 2),
        Piece::new(Kind::Queen, 1, 2),
        Piece::new(Kind::Queen, 1, 3),
    ];
    for index in 1..=length {
        let (kind, captures) = match index {
            18 | 19 => (Kind::Rook, 1),
            20 => (Kind::Knight, 1),
            _ => (Kind::Pawn, 0),
        };
        pieces.push(Piece::new(kind, -7 * index, 2).with_captures(captures));
    }
    Board::new(pieces, Rules::new(Some(5), None)).unwrap()
}

#[test]
fn the_race_gives_depth_first_search_a_tenth_of_the_steps() {
    const ALONE: u64 = 50_000;
    let geometry = Geometry::new(&knot_on_a_row(70));
    let within = |steps| Meter::new(&Limits::default().threads(1).steps(steps));
    let alone = |steps| DepthFirst::new(&geometry, 1 << 26).run(&mut within(steps));
    assert_eq!(alone(ALONE / 2), Err(Stop::Steps));
    assert_eq!(alone(ALONE), Ok(Ending::Refuted));
    let raced = unbroken(decide(&geometry, &mut within(10 * ALONE)));
    assert_eq!(raced, Ok(Ending::Refuted));
}

#[test]
fn a_deferred_search_keeps_to_short_turns_and_still_wins() {
    let board = solitaire(long_row(20));
    let geometry = Geometry::new(&board);
    let mut search = Deferred::new(&geometry, Scope::All, 0, &mut unlimited()).unwrap();
    let meter = &mut unlimited();
    let mut turns = 1;
    let ending = loop {
        if let Some(ending) = meter.for_at_most(500, |meter| search.run(meter)).unwrap() {
            break ending;
        }
        turns += 1;
        assert!(turns < 1_000, "each turn must bring it further");
    };
    assert!(turns > 10, "the set-up alone is worth more than ten turns");
    assert!(board.verdict(&geometry, Ok(ending)).is_solvable());
}
