//! A winning line that is kept in step with the moves of a game.

use super::game::Game;
use super::puzzle::Puzzle;
use alloc::vec::Vec;

/// **Invariant.** `moves` win the puzzle from its start, as a replay has shown, and the first `shared`
/// of them are the game's own. So the game could still be won after that many of its moves.
#[derive(Clone)]
pub(super) struct WinningLine<P: Puzzle> {
    pub moves: Vec<P::Move>,
    pub shared: usize,
}

impl<P: Puzzle> WinningLine<P> {
    /// The line, brought as far along the game's moves as it can be. `None` unless it wins.
    pub fn along(puzzle: &P, win: &[P::Move], played: &[P::Move]) -> Option<Self> {
        let mut position = puzzle.position();
        if !wins(position.clone(), win) {
            return None;
        }
        let mut line = Self {
            moves: win.to_vec(),
            shared: 0,
        };
        for &step in played {
            if !line.follow(&position, step) || position.play(step).is_err() {
                break;
            }
        }
        line.put_in_order(&position);
        Some(line)
    }

    /// From the position after the shared moves.
    pub fn put_in_order(&mut self, position: &P::Position) {
        let rest = self.moves.split_off(self.shared);
        self.moves.extend(position.in_playing_order(rest));
    }

    /// Takes in the game's next move, from the position after the shared ones. Returns whether the line
    /// could be made to go that way, which takes no search.
    pub fn follow(&mut self, before: &P::Position, step: P::Move) -> bool {
        let rest = &self.moves[self.shared..];
        if rest.first() != Some(&step) {
            let Some(mended) = mend::<P>(before, step, rest) else {
                return false;
            };
            self.moves.truncate(self.shared);
            self.moves.extend(mended);
        }
        self.shared += 1;
        true
    }

    /// The game has only so many moves left, and so is at `position`.
    pub fn step_back_to(&mut self, left: usize, position: &P::Position) {
        if self.shared <= left {
            return;
        }
        self.shared = left;
        // A move that the line only undoes again was the player's detour, and makes a poor hint.
        if let [step, next, ..] = self.moves[self.shared..]
            && P::way_back(position, step) == Some(next)
        {
            self.moves.drain(self.shared..self.shared + 2);
        }
        self.put_in_order(position);
    }
}

/// A win that starts with `step`, made from one that does not.
pub(super) fn mend<P: Puzzle>(
    before: &P::Position,
    step: P::Move,
    win: &[P::Move],
) -> Option<Vec<P::Move>> {
    let mut adapted = P::adapt_line(before, step, win);
    adapted.insert(0, step);
    if wins(before.clone(), &adapted) {
        return Some(adapted);
    }
    let back = P::way_back(before, step)?;
    Some([&[step, back], win].concat())
}

fn wins<G: Game>(mut position: G, moves: &[G::Move]) -> bool {
    position.play_all(moves).is_ok() && position.is_won()
}
