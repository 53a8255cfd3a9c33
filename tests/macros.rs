//! The macros give true static data, wherever they are used.

#![deny(clippy::pedantic)]

use lonehand::chess::{Kind, Rules, Square};
use lonehand::{Board, Game, Layout, board, include_boards, layout};

const ROWS: Board = board! { expect: solvable; [N . . .] [. B . .] [P . . .] [. . . .] };
const FEN: Board = board! { "N3/1B2/P3/4" };
static BOTH: &[Board] = &[ROWS, FEN];

#[test]
fn rows_and_strings_agree_with_the_reader() {
    assert_eq!(BOTH, ["Na4 Bb3 Pa2".parse::<Board>().unwrap(), ROWS]);
}

#[test]
fn a_proved_puzzle_carries_its_win() {
    assert!(ROWS.replay(&ROWS.solution().unwrap()).unwrap().is_won());
    assert_eq!(FEN.solution(), None);
}

#[test]
fn pieces_take_any_coordinates_and_their_own_captures() {
    static FAR: Board = board! { R(0, 0) P(4_000, 0) N(4000, -70, captures: 1) };
    assert_eq!(
        FAR.piece_at(Square::new(4000, -70)).unwrap().captures,
        Some(1)
    );
}

#[test]
fn settings_and_given_moves_need_no_search() {
    static SET: Board = board! { captures: 3; survivor: R; title: "# \"x\""; budget: 0; expect: solvable; moves: "Ra1xc1"; [R . P] };
    assert_eq!(
        (SET.rules(), SET.title()),
        (Rules::new(Some(3), Some(Kind::Rook)), Some("# \"x\""))
    );
    assert_eq!(SET.solution().unwrap().len(), 1);
}

#[test]
fn a_numbered_deal_is_the_one_dealt_at_run_time() {
    static DEAL: Layout = layout! { deal: 24; };
    assert_eq!(DEAL, Layout::deal(24).unwrap());
}

#[test]
fn a_pack_is_static_outside_a_static_too() {
    let pack: &'static [Board] = include_boards!("examples/puzzles/pack.txt", expect: solvable);
    assert_eq!(
        (pack[0].rules(), pack[1].rules()),
        (Rules::SOLITAIRE, Rules::SOLO)
    );
}

#[test]
fn arguments_pass_through_other_macros() {
    macro_rules! pair {
        ($x:expr, $text:literal) => {
            (board! { R(0, 0) P($x, 0) }, board! { $text })
        };
    }
    let (listed, written) = pair!(-2, "R(0, 0) P(-2, 0)");
    assert_eq!(listed, written);
}
