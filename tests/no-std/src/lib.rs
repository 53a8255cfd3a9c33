//! What a game on a small device would do: declare puzzles, play and give hints, with no solver.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::pedantic, missing_docs)]

use puzzles::{Board, Formula, Game, Layout, chess::Piece};

mod engine {
    pub use puzzles::{board, formula, gadget, layout};
    pub use puzzles::{
        include_board, include_boards, include_formula, include_layout, include_layouts,
    };
}

/// A level, proved while compiling.
pub const LEVEL: Board = engine::board! { expect: unique; [R . P] };
/// A pack, proved while compiling.
pub static PACK: &[Board] =
    engine::include_boards!("../../examples/puzzles/levels.txt", expect: unique);
/// A numbered deal.
pub static DEAL: Layout = engine::layout! { deal: 24; };
/// A layout under rules of its own.
pub static WITH_SETTINGS: Layout = engine::layout! {
    rules: forty-thieves;
    build: any-suit;
    runs: built;
    passes: 2;
    take_back: true;
    ranks: 4;
    foundations: [2S 4H 4H 4D 4D 4C 4C];
    tableau: [3S AS 3S 2S] [4S 4S];
    expect: solvable;
};
/// A formula.
pub static FORMULA: Formula = engine::formula! { (a | !b) };
/// A level from a file.
pub static FORCED: Board = engine::include_board!("../released/given/forced.txt");
/// A layout from a file, proved while compiling.
pub static ACES: Layout = engine::include_layout!("../released/given/aces.txt", expect: solvable);
/// Layouts from a file.
pub static DEALS: &[Layout] = engine::include_layouts!("../released/written/deals.txt");
/// A formula from a file.
pub static DIMACS: Formula = engine::include_formula!("../released/given/formula.cnf");

engine::gadget! {
    /// A rook and its prey.
    pub chess pair(x: i64) {
        rook = R(x, 0);
        pawn = P(x + 2, 0);
        check at (x = 0) { can clear pawn; }
    }

    /// A card that waits for its ace.
    pub cards waiting(top: Card) {
        pile = [_, top];
        check at (top = 2S) {
            input ace = [AS];
            can move pile iff ace;
        }
    }
}

/// The piece to move first, from the solution that the level carries.
#[must_use]
pub fn first_mover(level: &Board) -> Option<Piece> {
    Some(level.clues(&level.solution()?)?.first_mover)
}

/// Whether the level's own solution wins it.
#[must_use]
pub fn replays(level: &Board) -> bool {
    level
        .solution()
        .is_some_and(|moves| level.replay(&moves).is_ok_and(|end| end.is_won()))
}

#[cfg(feature = "bare")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[test]
fn everything_works_without_a_solver() {
    assert_eq!(first_mover(&LEVEL), Some(pair(0).rook));
    assert!(PACK.iter().all(replays));
    assert!(
        DEAL.position()
            .legal_moves()
            .contains(&puzzles::cards::Move::DRAW)
    );
    assert_eq!(FORMULA.variables(), 2);
    assert_eq!(FORCED.pieces().len(), 3);
    assert!(ACES.replay(&ACES.solution().unwrap()).unwrap().is_won());
    assert_eq!(DEALS[2], DEAL.clone().with_rules(DEALS[2].rules()).unwrap());
    assert_eq!(DIMACS.clauses().len(), 4);
}
