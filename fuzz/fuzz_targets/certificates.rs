//! The checker never panics, and accepts nothing for a puzzle that can be won.
#![no_main]

use lonehand_checker::{verify_board, verify_layout};
use lonehand_runtime::{Limits, cards::Layout, chess::Board};
use std::sync::LazyLock;

const MEMORY: usize = 16 << 20;

/// The puzzles of the seeds, each with a neighbour that can be won.
static BOARDS: LazyLock<[(Board, bool); 4]> = LazyLock::new(|| {
    [
        "Nb3 Rb4 Pd2 Ne1 Ka2",
        "Nb3 Rb4 Pd2 Qe1 Ka2",
        "Kd2 Ne5 Pb2 Pa5 Nd5 Pc3 Nb1 Pd4 Pe1",
        "Kd2 Ne5 Pb2 Qa5 Nd5 Pc3 Nb1 Pd4 Pe1",
    ]
    .map(|text| {
        let board: Board = text.parse().unwrap();
        let can_be_won = board.solve(&Limits::default()).is_solvable();
        (board, can_be_won)
    })
});

static LAYOUTS: LazyLock<[(Layout, bool); 4]> = LazyLock::new(|| {
    [
        "ranks: 3\n1S 2S 3D 3D 1C\n1H 1H 1D 3C 2H\nstock: 3H 3S 2D 1S 3C 1C 2C 3S 2S 2H 2C 2D 1D 3H",
        "ranks: 3\n3D 3D 2S 1S 1C\n3C 2H 1H 1H 1D\nstock: 3H 3S 2D 1S 3C 1C 2C 3S 2S 2H 2C 2D 1D 3H",
        "rules: generalized\nranks: 2\n1H 1C 2C\n1C 1D 2H\n1H 2D 2H\n2C 2S 2S\n1S 1D 2D\n1S",
        "rules: generalized\nranks: 2\n2C 1H 1C\n2H 1C 1D\n1H 2D 2H\n2C 2S 2S\n1S 1D 2D\n1S",
    ]
    .map(|text| {
        let layout: Layout = text.parse().unwrap();
        let can_be_won = layout.solve(&Limits::default()).is_solvable();
        (layout, can_be_won)
    })
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (board, can_be_won) in &*BOARDS {
        let is_verified = verify_board(board, bytes, MEMORY).is_ok();
        assert!(!(is_verified && *can_be_won));
    }
    for (layout, can_be_won) in &*LAYOUTS {
        let is_verified = verify_layout(layout, bytes, MEMORY).is_ok();
        assert!(!(is_verified && *can_be_won));
    }
});
