//! One interface over both kinds of puzzle, for tools that treat them alike.

use crate::notation::sealed::Notated;
use crate::search::Meter;
use crate::{Game, Hint, Limits, Verdict, cards, chess};
use std::fmt::{Debug, Display};

/// A [`Board`](chess::Board) or a [`Layout`](cards::Layout), for code that is generic over the
/// game. Both types have these methods of their own, so other code need not import this trait.
pub trait Puzzle:
    Clone + Debug + Display + Send + Sync + Notated<Self::Move, Self::Position>
{
    /// One move of this game.
    type Move: Copy + Eq + Debug + Send + Sync;
    /// This game in play.
    type Position: Game<Move = Self::Move>;

    /// The position before any move.
    fn position(&self) -> Self::Position;
    /// A position as a puzzle of its own.
    fn at(position: &Self::Position) -> Self;
    /// The same puzzle with a title.
    #[must_use]
    fn with_title(self, title: &str) -> Self;
    /// Whether it can be won, and by which first moves.
    fn hint(&self, limits: &Limits) -> Hint<Self::Move> {
        crate::hint::hint(self, limits)
    }
    #[doc(hidden)]
    fn solve_within(&self, meter: &mut Meter) -> Verdict<Self::Move>;
    /// The title, if there is one.
    fn title(&self) -> Option<&str>;
    /// Decides whether the puzzle can be won.
    fn solve(&self, limits: &Limits) -> Verdict<Self::Move>;
    /// The puzzle carrying these moves as its solution, or `None` unless they win it.
    fn with_solution(self, moves: &[Self::Move]) -> Option<Self>;
    /// The solution that the puzzle carries, if any.
    fn solution(&self) -> Option<Vec<Self::Move>>;
    /// A plain reason why the puzzle cannot be won, if one shows without a search.
    fn obstacle(&self) -> Option<String>;
    /// A picture, with these moves as numbered arrows.
    fn to_svg(&self, moves: &[Self::Move]) -> String;
}

macro_rules! forward {
    ($game:ident, $puzzle:ident, $to_puzzle:ident) => {
        impl Puzzle for $game::$puzzle {
            type Move = $game::Move;
            type Position = $game::Position;

            fn position(&self) -> Self::Position {
                self.position()
            }
            fn at(position: &Self::Position) -> Self {
                position.$to_puzzle()
            }
            fn with_title(self, title: &str) -> Self {
                self.with_title(title)
            }
            fn solve_within(&self, meter: &mut Meter) -> Verdict<Self::Move> {
                self.solve_within(meter)
            }
            fn title(&self) -> Option<&str> {
                self.title()
            }
            fn solve(&self, limits: &Limits) -> Verdict<Self::Move> {
                self.solve(limits)
            }
            fn with_solution(self, moves: &[Self::Move]) -> Option<Self> {
                self.with_solution(moves)
            }
            fn solution(&self) -> Option<Vec<Self::Move>> {
                self.solution()
            }
            fn to_svg(&self, moves: &[Self::Move]) -> String {
                self.to_svg(moves)
            }
            fn obstacle(&self) -> Option<String> {
                self.obstacle()
            }
        }
    };
}

forward!(chess, Board, to_board);
forward!(cards, Layout, to_layout);
