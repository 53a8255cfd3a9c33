//! What the two games share, and replay on top of it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{error::Error, fmt};

/// A position in play. [`chess::Position`](crate::chess::Position) and
/// [`cards::Position`](crate::cards::Position) implement it.
pub trait Game: Clone {
    /// One move.
    type Move: Copy + Eq + fmt::Debug + Send;
    /// Why a move cannot be played.
    type Illegal: Error + Send + Sync + 'static;

    /// Every move that can be played now, in a fixed order.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Plays one move.
    ///
    /// # Errors
    /// An illegal move is refused, and the position stays as it was.
    fn play(&mut self, step: Self::Move) -> Result<(), Self::Illegal>;

    /// Whether the game is won.
    fn is_won(&self) -> bool;

    /// The move as a person writes it here, such as `Rd4xd1` or `7H pile 3 -> foundation`.
    fn describe(&self, step: Self::Move) -> String;

    /// Why a move was refused here, as a person reads it.
    fn explain(&self, illegal: &Self::Illegal) -> String {
        illegal.to_string()
    }

    /// Plays the moves in order.
    ///
    /// # Errors
    /// Stops before the first illegal move, and names it.
    fn play_all(&mut self, moves: &[Self::Move]) -> Result<(), ReplayError<Self::Illegal>> {
        for (index, &step) in moves.iter().enumerate() {
            if let Err(reason) = self.play(step) {
                return Err(ReplayError {
                    number: index + 1,
                    written: self.describe(step),
                    explanation: self.explain(&reason),
                    reason,
                });
            }
        }
        Ok(())
    }

    /// The moves as numbered lines, ending after the first illegal one if there is one.
    fn transcribe(&self, moves: &[Self::Move]) -> String {
        numbered_lines(self, moves)
    }

    /// A win from here, as a player has to make it.
    #[doc(hidden)]
    fn in_playing_order(&self, win: Vec<Self::Move>) -> Vec<Self::Move> {
        win
    }
}

pub(crate) fn numbered_lines<G: Game>(start: &G, moves: &[G::Move]) -> String {
    let mut position = start.clone();
    let mut lines = String::new();
    for (index, &step) in moves.iter().enumerate() {
        let line = format!("{}. {}\n", index + 1, position.describe(step));
        lines.push_str(&line);
        if position.play(step).is_err() {
            break;
        }
    }
    lines
}

/// The first illegal move of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayError<Why> {
    /// Which move it is, counting from 1.
    pub number: usize,
    /// The move as a person writes it.
    pub written: String,
    /// Why it cannot be played.
    pub reason: Why,
    /// The reason as a person reads it.
    pub(crate) explanation: String,
}

impl<Why> ReplayError<Why> {
    /// The same error with its reason as text, which is one type for every game.
    pub fn in_words(self) -> ReplayError<String> {
        ReplayError {
            number: self.number,
            written: self.written,
            reason: self.explanation.clone(),
            explanation: self.explanation,
        }
    }
}

impl<Why> fmt::Display for ReplayError<Why> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "move {} ({}) is illegal: {}",
            self.number, self.written, self.explanation
        )
    }
}

impl<Why: fmt::Debug> Error for ReplayError<Why> {}
