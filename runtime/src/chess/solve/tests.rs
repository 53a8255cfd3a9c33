//! Each method and each pruning rule against plain search.

use super::*;
use crate::chess::{Kind, Piece, Rules};
use crate::testing::{boards, plain_search, seeded};
use crate::{Cancel, Stop};
use proptest::prelude::*;

fn agrees(board: &Board, method: impl FnOnce(&Geometry, &mut Meter) -> Outcome<Capture>) -> bool {
    let geometry = Geometry::new(board);
    let found = method(&geometry, &mut Meter::new(&Limits::default()));
    let outcome = found.map(|ending| ending.map_moves(|capture| geometry.to_move(capture)));
    let verdict = Verdict::replayed(|| board.position(), outcome);
    plain_search(board.position()).is_none_or(|winnable| {
        if winnable {
            verdict.is_solvable()
        } else {
            verdict == Verdict::Unsolvable
        }
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_whole_solver_agrees_with_plain_search(board in boards(8)) {
        prop_assert!(agrees(&board, decide));
    }

    #[test]
    fn bitboard_search_agrees_even_when_its_memo_overflows(board in boards(8), memory in 0..2000usize) {
        let dense = |geometry: &Geometry, meter: &mut Meter| with_planes!(geometry, P => Dense::<P>::new(geometry, memory).run(meter));
        prop_assert!(agrees(&board, dense));
    }

    #[test]
    fn linked_search_agrees_even_when_its_memo_overflows(board in boards(7), memory in 500..20_000usize) {
        prop_assert!(agrees(&board, |geometry, meter| Sparse::new(geometry, memory).run(meter)));
    }

    #[test]
    fn sat_agrees_with_plain_search(board in boards(8), variant in 0..2u32) {
        prop_assert!(agrees(&board, |geometry, meter| Encoding::new(geometry, Scope::All, variant, meter)?.run(meter)));
    }

    #[test]
    fn sat_in_short_turns_agrees_with_bitboards_on_larger_boards(board in boards(15)) {
        let (geometry, meter) = (Geometry::new(&board), &mut Meter::new(&Limits::default()));
        let mut sat = Encoding::new(&geometry, Scope::All, 0, meter).unwrap();
        let found = std::iter::repeat_with(|| meter.for_at_most(100, |meter| sat.run(meter)).unwrap()).flatten().next().unwrap();
        prop_assert_eq!(found.is_won(), with_planes!(&geometry, P => Dense::<P>::new(&geometry, 1 << 26).run(meter)).unwrap().is_won());
    }

    #[test]
    fn an_obstacle_means_a_loss(board in boards(7)) {
        prop_assert!(board.obstacle().is_none() || plain_search(board.position()) == Some(false));
    }
}

#[test]
fn a_hundred_thousand_pieces_on_one_line_need_no_deep_stack() {
    let board = Board::new(
        (0..100_000)
            .map(|x| Piece::new(if x == 50_000 { Kind::Rook } else { Kind::Pawn }, 3 * x, 7)),
        Rules::SOLITAIRE,
    )
    .unwrap();
    assert_eq!(
        board
            .solve(&Limits::default().steps(1_000_000))
            .moves()
            .map(<[_]>::len),
        Some(99_999)
    );
}

#[test]
fn coordinates_work_at_the_ends_of_their_range() {
    let solvable = |pieces: [Piece; 2]| {
        Board::new(pieces, Rules::SOLITAIRE)
            .unwrap()
            .solve(&Limits::default())
            .is_solvable()
    };
    let (low, high) = (i64::MIN, i64::MAX);
    assert!(solvable([
        Piece::new(Kind::Bishop, low, low),
        Piece::new(Kind::Knight, high, high)
    ]));
    assert!(solvable([
        Piece::new(Kind::Bishop, low, high),
        Piece::new(Kind::Pawn, high, low)
    ]));
    // These two share a diagonal only if coordinates wrap around.
    assert!(!solvable([
        Piece::new(Kind::Bishop, high, 0),
        Piece::new(Kind::King, low, 1)
    ]));
}

#[test]
fn limits_give_unknown_and_never_unsolvable() {
    let board: Board = "N3/1B2/P3/4".parse().unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(
        board.solve(&Limits::default().steps(0)),
        Verdict::Unknown(Stop::Steps)
    );
    assert_eq!(
        board.solve(&Limits::default().cancelled_by(&cancel)),
        Verdict::Unknown(Stop::Cancelled)
    );
    assert_eq!(
        board.solve(&Limits::default().timeout(std::time::Duration::ZERO)),
        Verdict::Unknown(Stop::Timeout)
    );
}

#[test]
fn a_narrowed_search_never_claims_a_loss() {
    let row = (0..30).map(|x| {
        Piece::new(if x == 15 { Kind::Rook } else { Kind::Pawn }, 3 * x, 0)
            .with_captures(if x == 15 { 2 } else { 0 })
    });
    let geometry = Geometry::new(&Board::new(row, Rules::SOLITAIRE).unwrap());
    let meter = &mut Meter::new(&Limits::default());
    for scope in [Scope::Sweeps, Scope::LoneSweeps] {
        assert_eq!(
            Encoding::new(&geometry, scope, 0, meter)
                .unwrap()
                .run(meter),
            Ok(Ending::GaveUp)
        );
    }
    assert_eq!(
        Encoding::new(&geometry, Scope::All, 0, meter)
            .unwrap()
            .run(meter),
        Ok(Ending::Refuted)
    );
}

#[test]
fn a_lone_sweep_that_ends_on_the_wrong_side_leaves_the_win_to_wider_searches() {
    let row = (0..30).map(|x| Piece::new(if x == 15 { Kind::Rook } else { Kind::Pawn }, 3 * x, 0));
    let wins = |pawn_above: i64, scope| {
        let pawns = [Piece::new(Kind::Pawn, 3 * pawn_above, 50)];
        let board = Board::new(row.clone().chain(pawns), Rules::SOLITAIRE).unwrap();
        let (geometry, meter) = (Geometry::new(&board), &mut Meter::new(&Limits::default()));
        board
            .verdict(
                &geometry,
                Encoding::new(&geometry, scope, 0, meter)
                    .unwrap()
                    .run(meter),
            )
            .is_solvable()
    };
    assert!(wins(29, Scope::LoneSweeps));
    assert!(!wins(0, Scope::LoneSweeps));
    assert!(wins(0, Scope::Sweeps));
}
