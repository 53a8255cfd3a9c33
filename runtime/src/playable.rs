//! What a game in progress needs to know of each game. None of it needs a solver.

use crate::cards::{self, DealNumber, Layout};
use crate::chess::{self, Board};
use crate::game::Game;
use alloc::vec::Vec;

/// One move of a puzzle of this type.
pub type MoveOf<P> = <<P as Playable>::InPlay as Game>::Move;

/// A [`Board`] or a [`Layout`], for code that is generic over a [`Playthrough`](crate::Playthrough)
/// and has no `std`. With `std`, `Puzzle` includes it.
pub trait Playable: Clone + Sealed {
    /// This game in play.
    type InPlay: Game;

    #[doc(hidden)]
    fn start_of(puzzle: &Self) -> Self::InPlay;

    #[doc(hidden)]
    fn win_carried_by(puzzle: &Self) -> Option<Vec<MoveOf<Self>>>;

    #[doc(hidden)]
    fn number_of(_: &Self) -> Option<DealNumber> {
        None
    }

    /// The legal move that restores the position after this legal one, if there is any.
    #[doc(hidden)]
    fn way_back(before: &Self::InPlay, step: MoveOf<Self>) -> Option<MoveOf<Self>>;

    /// Whether any move is legal. A large layout may have too many to list.
    #[doc(hidden)]
    fn has_moves(position: &Self::InPlay) -> bool;

    /// `line` wins from `before`, where `step` is played instead. This guesses what the rest of it
    /// becomes, and the caller replays the guess.
    #[doc(hidden)]
    fn adapt_line(
        before: &Self::InPlay,
        step: MoveOf<Self>,
        line: &[MoveOf<Self>],
    ) -> Vec<MoveOf<Self>>;
}

/// Nothing outside the crate can name this trait.
pub trait Sealed {}
impl Sealed for Board {}
impl Sealed for Layout {}

impl Playable for Board {
    type InPlay = chess::Position;

    fn start_of(board: &Self) -> chess::Position {
        board.position()
    }

    fn win_carried_by(board: &Self) -> Option<Vec<chess::Move>> {
        board.solution()
    }

    fn way_back(_: &chess::Position, _: chess::Move) -> Option<chess::Move> {
        None
    }

    fn has_moves(position: &chess::Position) -> bool {
        position.has_moves()
    }

    /// A square is left only once, so the line's own capture from there has been replaced.
    fn adapt_line(
        _: &chess::Position,
        step: chess::Move,
        line: &[chess::Move],
    ) -> Vec<chess::Move> {
        let mut rest = line.to_vec();
        rest.retain(|planned| planned.from != step.from);
        rest
    }
}

impl Playable for Layout {
    type InPlay = cards::Position;

    fn start_of(layout: &Self) -> cards::Position {
        layout.position()
    }

    fn win_carried_by(layout: &Self) -> Option<Vec<cards::Move>> {
        layout.solution()
    }

    fn number_of(layout: &Self) -> Option<DealNumber> {
        layout.deal_number()
    }

    fn way_back(before: &cards::Position, step: cards::Move) -> Option<cards::Move> {
        before.way_back(step)
    }

    fn has_moves(position: &cards::Position) -> bool {
        position.has_moves()
    }

    fn adapt_line(
        before: &cards::Position,
        step: cards::Move,
        line: &[cards::Move],
    ) -> Vec<cards::Move> {
        before.adapt_line(step, line)
    }
}
