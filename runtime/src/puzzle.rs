//! One interface over both kinds of puzzle, for tools that treat them alike.

use crate::diagnostic::ReadError;
use crate::game::Game;
use crate::hint::{Hint, hint};
use crate::notated::Notated;
use crate::playable::Playable;
use crate::search::{Limits, Meter, Solver, Stop, Verdict};
use crate::{cards, chess, draw};
use std::fmt::{Debug, Display};
use std::str::FromStr;

/// A [`Board`](chess::Board) or a [`Layout`](cards::Layout), for code that is generic over the
/// game. Both types have these methods of their own, so other code need not import this trait.
pub trait Puzzle:
    Clone
    + Debug
    + Display
    + FromStr<Err = ReadError>
    + Send
    + Sync
    + Playable<InPlay = Self::Position>
    + Notated<Self::Move, Self::Position>
{
    /// One move of this game.
    type Move: Copy + Eq + Debug + Send + Sync;
    /// This game in play.
    type Position: Game<Move = Self::Move>;
    /// A plain reason why a puzzle of this game cannot be won.
    type Obstacle: Debug + Display;

    /// The position before any move.
    fn position(&self) -> Self::Position;
    /// A position as a puzzle of its own.
    fn at(position: &Self::Position) -> Self;
    /// The same puzzle with a title.
    #[must_use]
    fn with_title(self, title: &str) -> Self;
    /// Whether it can be won, and by which first moves.
    fn hint(&self, limits: &Limits) -> Hint<Self::Move> {
        hint(
            &self.position(),
            self.fewest_moves(),
            limits,
            &|meter| self.solve_within(meter),
            &|_| None,
            &|position, meter| Self::at(position).solve_within(meter),
        )
    }
    #[doc(hidden)]
    fn solve_within(&self, meter: &mut Meter) -> Verdict<Self::Move>;
    /// A lower bound on the legal moves, which lacks only a few for each piece or pile.
    #[doc(hidden)]
    fn fewest_moves(&self) -> usize;
    /// The title, if there is one.
    fn title(&self) -> Option<&str>;
    /// Decides whether the puzzle can be won.
    fn solve(&self, limits: &Limits) -> Verdict<Self::Move>;
    /// The same search, to be run a slice at a time.
    fn solver(&self, limits: &Limits) -> Solver<Self::Move>;
    /// The puzzle carrying these moves as its solution, or `None` unless they win it.
    fn with_solution(self, moves: &[Self::Move]) -> Option<Self>;
    /// The solution that the puzzle carries, if any.
    fn solution(&self) -> Option<Vec<Self::Move>>;
    /// A plain reason why the puzzle cannot be won, if one shows without a search.
    fn find_obstacle(&self) -> Option<Self::Obstacle>;
    /// A picture, with these moves as numbered arrows.
    fn to_svg(&self, moves: &[Self::Move]) -> String;
    /// About how many bytes of memory it takes to draw the puzzle with so many moves, plainly or
    /// by gadget. It errs on the high side.
    fn memory_to_draw(&self, moves: usize) -> usize;
    /// [`to_svg`](Self::to_svg), for a puzzle that may be very large.
    ///
    /// # Errors
    /// [`Stop::Memory`], before anything is drawn, if the picture would pass the memory limit.
    fn to_svg_within(&self, moves: &[Self::Move], limits: &Limits) -> Result<String, Stop> {
        limits.check_memory(self.memory_to_draw(moves.len()))?;
        Ok(self.to_svg(moves))
    }
}

/// Implements the trait by the type's own methods, which take precedence over the trait's.
macro_rules! forward {
    ($game:ident, $puzzle:ident, $to_puzzle:ident, $fewest_moves:expr, $memory_to_draw:path) => {
        impl Puzzle for $game::$puzzle {
            type Move = $game::Move;
            type Position = $game::Position;
            type Obstacle = $game::Obstacle;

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
            fn fewest_moves(&self) -> usize {
                $fewest_moves(self)
            }
            fn memory_to_draw(&self, moves: usize) -> usize {
                $memory_to_draw(self, moves)
            }
            fn title(&self) -> Option<&str> {
                self.title()
            }
            fn solve(&self, limits: &Limits) -> Verdict<Self::Move> {
                self.solve(limits)
            }
            fn solver(&self, limits: &Limits) -> Solver<Self::Move> {
                self.solver(limits)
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
            fn find_obstacle(&self) -> Option<Self::Obstacle> {
                self.find_obstacle()
            }
        }
    };
}

forward!(chess, Board, to_board, |_| 0, draw::memory_for_board);
forward!(
    cards,
    Layout,
    to_layout,
    cards::Layout::moves_to_spaces,
    draw::memory_for_layout
);

impl chess::Board {
    /// Whether the board can be won, and by which first moves. The limits are for all of that. In
    /// mid-game, call it on [`Position::to_board`](chess::Position::to_board).
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let hint = "N3/1B2/P3/4".parse::<lonehand::chess::Board>()?.hint(&lonehand::Limits::default());
    /// let winning = hint.moves.iter().filter(|(_, verdict)| verdict.is_solvable());
    /// assert_eq!((hint.moves.len(), winning.count()), (3, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, limits: &Limits) -> Hint<chess::Move> {
        Puzzle::hint(self, limits)
    }
}

impl cards::Layout {
    /// Whether the layout can be won, and by which first moves. The limits are for all of that. In
    /// mid-game, call it on [`Position::to_layout`](cards::Position::to_layout).
    ///
    /// A move that keeps the win may be a mere detour. For hints that lead to the win, use a
    /// `Playthrough`.
    pub fn hint(&self, limits: &Limits) -> Hint<cards::Move> {
        Puzzle::hint(self, limits)
    }
}
