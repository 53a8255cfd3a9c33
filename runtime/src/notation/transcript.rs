//! Moves as they were written down.

use super::diagnostic::Problem;
use super::{json, text};
use crate::cards::{self, Layout};
use crate::chess::{self, Board};
use crate::{Game, Puzzle, ReplayError};
use sealed::{Mover, Notated, Written};
use std::fmt;

/// What generic code needs of each game's notation. Nothing outside the crate can name it.
pub(crate) mod sealed {
    use crate::notation::diagnostic::Problem;
    use std::fmt;

    /// The piece or card that a written move names.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Mover {
        Piece(crate::chess::Kind),
        Card(crate::cards::Card),
    }

    pub type Written<M> = (M, Option<Mover>);

    pub trait Notated<M> {
        fn text_move(text: &str) -> Result<Written<M>, Problem<'_>>;
        fn json_move(text: &str) -> Result<M, Problem<'_>>;
        fn write_json_move(step: M, f: &mut fmt::Formatter<'_>) -> fmt::Result;
        /// The keys of the puzzle's object, from `rules` on.
        fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
        fn mover(position: &Self::Position, step: M) -> Option<Mover>
        where
            Self: crate::Puzzle;
        const GAME: &'static str;
    }
}

/// Moves read from text or JSON. Text may name the piece or card that moves, and replay holds it
/// to that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript<M> {
    moves: Vec<M>,
    movers: Vec<Option<Mover>>,
}

impl<M> From<Vec<M>> for Transcript<M> {
    fn from(moves: Vec<M>) -> Self {
        Self {
            movers: vec![None; moves.len()],
            moves,
        }
    }
}

impl<M: Copy> Transcript<M> {
    /// The moves.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The position after the moves.
    ///
    /// # Errors
    /// The first move that is illegal, or that names another piece or card than the one there.
    pub fn replay<P: Puzzle<Move = M>>(
        &self,
        puzzle: &P,
    ) -> Result<P::Position, ReplayError<String>> {
        let mut position = puzzle.position();
        for (index, (&step, &named)) in self.moves.iter().zip(&self.movers).enumerate() {
            let played = match named.zip(P::mover(&position, step)) {
                Some((named, found)) if named != found => {
                    Err(format!("it is written for {named}, but {found} is there"))
                }
                _ => position.play(step).map_err(|illegal| illegal.to_string()),
            };
            played.map_err(|reason| ReplayError {
                number: index + 1,
                written: position.describe(step),
                reason,
            })?;
        }
        Ok(position)
    }

    pub(super) fn push(&mut self, (step, mover): Written<M>) {
        self.moves.push(step);
        self.movers.push(mover);
    }
}

impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(kind) => write!(f, "a {}", kind.name()),
            Self::Card(card) => card.fmt(f),
        }
    }
}

impl Notated<chess::Move> for Board {
    const GAME: &'static str = "chess";

    fn text_move(text: &str) -> Result<Written<chess::Move>, Problem<'_>> {
        text::moves::capture(text)
    }
    fn json_move(text: &str) -> Result<chess::Move, Problem<'_>> {
        json::moves::capture(text)
    }
    fn write_json_move(
        chess::Move { from, to }: chess::Move,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        write!(f, "[[{},{}],[{},{}]]", from.x, from.y, to.x, to.y)
    }
    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::board(self, f)
    }
    fn mover(position: &chess::Position, step: chess::Move) -> Option<Mover> {
        position
            .piece_at(step.from)
            .map(|piece| Mover::Piece(piece.kind))
    }
}

impl Notated<cards::Move> for Layout {
    const GAME: &'static str = "cards";

    fn text_move(text: &str) -> Result<Written<cards::Move>, Problem<'_>> {
        text::moves::card_move(text)
    }
    fn json_move(text: &str) -> Result<cards::Move, Problem<'_>> {
        json::moves::card_move(text)
    }
    fn write_json_move(step: cards::Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "[{},{}]",
            json::write::JsonPlace(step.from),
            json::write::JsonPlace(step.to)
        )
    }
    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::layout(self, f)
    }
    fn mover(position: &cards::Position, step: cards::Move) -> Option<Mover> {
        position.top(step.from).map(Mover::Card)
    }
}
