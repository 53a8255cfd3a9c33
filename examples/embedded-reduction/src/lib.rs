//! Puzzles that the build script reduced from a formula, as static data.

use lonehand::{Board, Layout, include_board, include_layout};

/// The formula as Solitaire Chess.
pub static BOARD: Board = include_board!("$OUT_DIR/board.json", expect: solvable);
/// The formula as Generalized Forty Thieves.
pub static LAYOUT: Layout = include_layout!("$OUT_DIR/layout.json", expect: solvable);

#[test]
fn both_carry_their_wins() {
    use lonehand::Game;

    assert_eq!(BOARD.pieces().len(), 17 * 2 + 6 * 3 + 1);
    assert!(BOARD.replay(&BOARD.solution().unwrap()).unwrap().is_won());
    assert!(LAYOUT.replay(&LAYOUT.solution().unwrap()).unwrap().is_won());
}
