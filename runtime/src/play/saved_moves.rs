//! A game's moves as bytes, for a program without `std`.

use super::playthrough::Playthrough;
use super::puzzle::Puzzle;
use crate::packed::{Packed, nth, unpack};
use alloc::{vec, vec::Vec};
use core::{error::Error, fmt};

const VERSION: u8 = 1;

impl<P: Puzzle> Playthrough<P> {
    /// The moves so far and those that were undone, without the puzzle. It needs no `std`.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Playthrough, chess::Board};
    ///
    /// let level: Board = "R P P".parse()?;
    /// let mut game = Playthrough::new(level.clone());
    /// game.play("a1xb1".parse()?)?;
    /// let restored = Playthrough::restore_moves(level, &game.save_moves())?;
    /// assert_eq!(restored.position(), game.position());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save_moves(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        (self.moves().len() as u32).write(&mut bytes);
        (self.undone().len() as u32).write(&mut bytes);
        for &step in self.moves().iter().chain(self.undone().iter().rev()) {
            step.write(&mut bytes);
        }
        bytes
    }

    /// The game of this puzzle that [`save_moves`](Self::save_moves) wrote. Its moves are replayed.
    ///
    /// # Errors
    /// The bytes are cut short or are from a later version, or a move is illegal in this puzzle.
    pub fn restore_moves(puzzle: P, bytes: &[u8]) -> Result<Self, BadSave> {
        let Some(([VERSION, counts @ ..], moves)) = bytes.split_first_chunk::<9>() else {
            return Err(BadSave::Damaged);
        };
        let [played, undone] = [0, 1].map(|index| u64::from(nth::<u32>(counts, index)));
        if moves.len() as u64 != (played + undone) * P::Move::WIDTH as u64 {
            return Err(BadSave::Damaged);
        }
        let mut game = Self::new(puzzle);
        for (number, step) in (1..).zip(unpack(moves)) {
            game.play(step).map_err(|_| BadSave::IllegalMove(number))?;
        }
        game.undo_to(played as usize);
        Ok(game)
    }
}

/// Why [`Playthrough::restore_moves`] gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadSave {
    /// The bytes are not saved moves of this game, in a version that is known here.
    Damaged,
    /// The move with this number, counting from 1, is illegal, as in another puzzle's game.
    IllegalMove(usize),
}

impl fmt::Display for BadSave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("these bytes are not the saved moves of such a game"),
            Self::IllegalMove(number) => write!(f, "saved move {number} is illegal in this puzzle"),
        }
    }
}

impl Error for BadSave {}
