//! Declares a board, and prints the solution that the compiler found for it.

use lonehand::{Board, Game, board};

static PUZZLE: Board = board! {
    expect: solvable;
    [. . N R]
    [. B . .]
    [P . . .]
    [. . . Q]
};

fn main() {
    let moves = PUZZLE.solution().expect("`expect: solvable` keeps the win");
    print!("{PUZZLE:#}\n{}", PUZZLE.position().transcribe(&moves));
}
