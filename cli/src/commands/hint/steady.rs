//! Keeps a player who gives only the table, and no moves, from going round in a circle.

use lonehand::cards::Move;
use lonehand::{Layout, Limits, Playthrough};

/// Past this, the risk of a circle is better than the wait.
pub const MOST_STEPS: u64 = 16_000_000;

/// The win itself, unless its first move can be played back: the next table's win might do just that.
/// Then it is replaced, if the limits allow, by one on which all those tables agree.
pub fn steady(layout: &Layout, win: Vec<Move>, limits: &Limits) -> Vec<Move> {
    let mut game = Playthrough::new(layout.clone());
    let is_played = win.first().is_some_and(|&first| game.play(first).is_ok());
    if !is_played || game.stages().len() > 1 {
        return win;
    }
    layout
        .solve_steadily(limits)
        .moves()
        .map_or(win, <[Move]>::to_vec)
}
