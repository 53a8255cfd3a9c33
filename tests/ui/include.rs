use lonehand::{Board, include_board, include_boards};

static MISSING: Board = include_board!("files/absent.txt");
static TYPO: Board = include_board!("files/typo.txt");
static SEVERAL: Board = include_board!("files/pack.txt");
static PACK: &[Board] = include_boards!("files/pack.txt", expect: solvable);

fn main() {}
