use lonehand::{Board, Layout, board, layout};

static OUT_OF_REACH: Board = board! {
    expect: solvable;
    [R . P .]
    [. . . .]
    [. . . P]
};

static WINNABLE: Board = board! { expect: unsolvable; "N3/1B2/P3/4" };
static TWO_WAYS: Board = board! { expect: unique; [R P R] };
static STUCK: Layout = layout! { ranks: 2; expect: solvable; rules: generalized; tableau: [AS AS AH AH AD AD AC AC 2S 2S 2H 2H 2D 2D 2C 2C]; };
static OVER_BUDGET: Layout = layout! { deal: 1; expect: solvable; budget: 10; };
static BAD_MOVES: Board = board! { [R P P] moves: "Ra1xc1"; };

fn main() {}
