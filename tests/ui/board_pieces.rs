use lonehand::{Board, board};

static SHARED_SQUARE: Board = board! { R(0, 0) P(4, 0) N(0, 0) };
static TWO_KINGS: Board = board! { rules: solo; [K . R K] };
static TOO_FAR: Board = board! { R(0, 9_300_000_000_000_000_000) };
static IN_A_STRING: Board = board! { "N3/1X2/P3/4" };
static WRONG_GAME: Board = board! { "deal: 1" };

fn main() {}
