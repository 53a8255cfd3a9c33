use lonehand::{Board, Layout, board, layout};

static UNDECIDED: Layout = layout! { deal: 1; expect: solvable; budget: 1000; };
static OTHER: Board = board! { proof: "files/pair.proof"; [R P] };
static CONTRARY: Board = board! { expect: solvable; proof: "files/pair.proof"; [P P] };
static FORGED_WIN: Board = board! { proof: "files/forged.proof"; [P P] };
static FORGED_LOSS: Board = board! { proof: "files/forged.proof"; [R P] };
static MISSING: Board = board! { proof: "files/none.proof"; [R P] };
static NO_PROOF: Board = board! { proof: "files/pack.txt"; [R P] };
static BAD_MOVE: Board = board! { moves: "Ra1xb1, Rb1xd1, Rd1xc1"; [R P P P] };

fn main() {}
