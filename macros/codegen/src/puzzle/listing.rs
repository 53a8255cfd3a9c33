//! Moves as a compile error shows them.

use lonehand_runtime::{Game, Puzzle};

const MOVES_SHOWN: usize = 40;

pub fn listing<P: Puzzle>(puzzle: &P, moves: &[P::Move]) -> String {
    let (shown, hidden) = moves.split_at(moves.len().min(MOVES_SHOWN));
    let lines = puzzle.position().transcribe(shown);
    if hidden.is_empty() {
        lines.trim_end().to_owned()
    } else {
        format!("{lines}and {} more", hidden.len())
    }
}
