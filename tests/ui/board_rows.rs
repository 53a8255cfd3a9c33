use lonehand::{Board, board};

static RAGGED: Board = board! {
    [N . . .]
    [. B .]
    [P . . .]
};

static UNKNOWN_PIECES: Board = board! {
    [N . X .]
    [. Z . .]
};

static MIXED: Board = board! { [N . .] R(0, 0) };
static EMPTY: Board = board! {};

fn main() {}
