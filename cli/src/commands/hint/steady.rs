//! Keeps a player who gives only the table, and no moves, from going round in a circle.
//!
//! A game has only so many moves that cannot be played back, so it is enough that hints always lead to
//! one. A *steady* win does that a move at a time, as `Layout::solve_steadily` argues. Where the limits
//! allow only some other win, the hint is all of it up to such a move.

use lonehand::cards::Move;
use lonehand::{Layout, Limits, Playthrough, Puzzle};

/// Past this, a hint of several moves is better than the wait.
pub const MOST_STEPS: u64 = 16_000_000;

/// The win itself, unless its first move can be played back: the next table's win might do just that.
/// Then it is one on which all those tables agree, or `None` if a limit stops the search for that.
pub fn steady(layout: &Layout, win: &[Move], limits: &Limits) -> Option<Vec<Move>> {
    if up_to_a_new_stage(&Playthrough::new(layout.clone()), win).len() <= 1 {
        return Some(win.to_vec());
    }
    layout.solve_steadily(limits).moves().map(<[Move]>::to_vec)
}

/// The start of a win from the game's position, up to its first move that cannot be played back.
pub fn up_to_a_new_stage<'a, P: Puzzle>(
    game: &Playthrough<P>,
    win: &'a [P::Move],
) -> &'a [P::Move] {
    let mut ahead = Playthrough::new(P::at(game.position()));
    for &step in win {
        if ahead.stages().len() > 1 {
            break;
        }
        ahead.play(step).expect("the win has been replayed");
    }
    &win[..ahead.moves().len()]
}
