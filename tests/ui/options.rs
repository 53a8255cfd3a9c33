use lonehand::{Board, Layout, board, layout};

static MISSPELT: Board = board! { expcet: solvable; [R P] };
static BAD_VALUE: Board = board! { expect: solveable; [R P] };
static BAD_RULES: Board = board! { rules: soolo; [R P] };
static TWICE: Board = board! { rules: solo; rules: solitaire; [R P] };
static OTHER_GAME: Layout = layout! { rules: solo; deal: 1; };
static NO_BRACKETS: Layout = layout! { ranks: 1; tableau: AS AS; };

fn main() {}
