//! One interface over both kinds of puzzle. `both_games.rs` implements it.

use super::game::Game;
use crate::cards::{DealNumber, Numbering};
use crate::packed::Packed;
use alloc::{string::String, vec::Vec};
use core::fmt::{Debug, Display};
#[cfg(feature = "std")]
use {
    crate::draw::Picture,
    crate::notation::diagnostic::ReadError,
    crate::notation::listing::{Listing, Mover},
    crate::notation::problem::{Problem, Report},
    crate::play::hint::{Hint, hint},
    crate::search::{Limits, Meter, Solver, Stop, Verdict},
    std::{fmt, str::FromStr},
};

/// Only this crate can implement it, and so `Puzzle`. With `std`, a puzzle also parses from text.
#[cfg(feature = "std")]
pub trait Sealed: FromStr<Err = ReadError> {}
#[cfg(not(feature = "std"))]
pub trait Sealed {}

/// A [`Board`](crate::chess::Board) or a [`Layout`](crate::cards::Layout), for code that is generic
/// over the game. Both types have these methods of their own, so other code need not import this
/// trait. Without `std` it has those that neither search nor draw.
pub trait Puzzle: Clone + Debug + Display + PartialEq + Send + Sync + Sealed {
    /// One move of this game.
    type Move: Copy + Eq + Debug + Send + Sync + Packed;
    /// This game in play.
    type Position: Game<Move = Self::Move> + Display;

    /// The position before any move.
    fn position(&self) -> Self::Position;
    /// A position as a puzzle of its own.
    fn at(position: &Self::Position) -> Self;
    /// The title, if there is one.
    fn title(&self) -> Option<&str>;
    /// The `id` that its file or macro gave it, as plain text.
    fn id(&self) -> Option<&str>;
    /// The `difficulty` that its file or macro gave it.
    fn grade(&self) -> Option<f64>;
    #[doc(hidden)]
    fn set_notes(&mut self, id: Option<String>, grade: Option<f64>);
    /// The same puzzle with a title.
    #[must_use]
    fn with_title(self, title: &str) -> Self;
    /// How text and pictures number its piles.
    fn numbering(&self) -> Numbering {
        Numbering::FromZero
    }
    /// The same puzzle with its piles numbered this way. A board has none.
    #[must_use]
    fn with_numbering(self, _: Numbering) -> Self {
        self
    }
    /// The solution that the puzzle carries, if any.
    fn solution(&self) -> Option<Vec<Self::Move>>;
    /// The puzzle carrying these moves as its solution, or `None` unless they win it.
    fn with_solution(self, moves: &[Self::Move]) -> Option<Self>;

    /// A plain reason why a puzzle of this game cannot be won.
    #[cfg(feature = "std")]
    type Obstacle: Debug + Display;
    /// A plain reason why the puzzle cannot be won, if one shows without a search.
    #[cfg(feature = "std")]
    fn find_obstacle(&self) -> Option<Self::Obstacle>;
    /// Decides whether the puzzle can be won.
    #[cfg(feature = "std")]
    fn solve(&self, limits: &Limits) -> Verdict<Self::Move>;
    /// The same search, to be run a slice at a time.
    #[cfg(feature = "std")]
    fn solver(&self, limits: &Limits) -> Solver<Self::Move>;
    /// Whether it can be won, and by which first moves.
    #[cfg(feature = "std")]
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

    /// A picture, with these moves as numbered arrows.
    #[cfg(feature = "std")]
    fn picture(&self, moves: &[Self::Move]) -> Picture;
    /// The [`picture`](Self::picture) as SVG.
    #[cfg(feature = "std")]
    fn to_svg(&self, moves: &[Self::Move]) -> String {
        self.picture(moves).to_svg()
    }
    /// About how many bytes of memory it takes to draw the puzzle with so many moves, plainly or
    /// by gadget. It errs on the high side.
    #[cfg(feature = "std")]
    fn memory_to_draw(&self, moves: usize) -> usize;
    /// [`to_svg`](Self::to_svg), for a puzzle that may be very large.
    ///
    /// # Errors
    /// [`Stop::Memory`], before anything is drawn, if the picture would pass the memory limit.
    #[cfg(feature = "std")]
    fn to_svg_within(&self, moves: &[Self::Move], limits: &Limits) -> Result<String, Stop> {
        limits.check_memory(self.memory_to_draw(moves.len()))?;
        Ok(self.to_svg(moves))
    }

    /// The [obstacle](Self::find_obstacle), with squares named as this puzzle names them.
    #[cfg(feature = "std")]
    fn obstacle_in_words(&self) -> Option<String> {
        Some(self.find_obstacle()?.to_string())
    }

    // What a game in progress needs.

    #[doc(hidden)]
    fn deal_number(&self) -> Option<DealNumber> {
        None
    }
    /// Whether any move is legal. A large layout may have too many to list.
    #[doc(hidden)]
    fn has_moves(position: &Self::Position) -> bool;
    /// The legal move that restores the position after this legal one, if there is any.
    #[doc(hidden)]
    fn way_back(before: &Self::Position, step: Self::Move) -> Option<Self::Move>;
    /// How many moves of a win lead to progress that no later hint undoes.
    #[doc(hidden)]
    fn stride(_: &Self::Position, win: &[Self::Move]) -> usize {
        win.len().min(1)
    }
    /// `line` wins from `before`, where `step` is played instead. This guesses what the rest of it
    /// becomes, and the caller replays the guess.
    #[doc(hidden)]
    fn adapt_line(
        before: &Self::Position,
        step: Self::Move,
        line: &[Self::Move],
    ) -> Vec<Self::Move>;

    // What hints need.

    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn solve_within(&self, meter: &mut Meter) -> Verdict<Self::Move>;
    /// A win on which all the positions that can be moved to and back from agree, if one is found.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn steady_win(&self, _: &Limits) -> Option<Vec<Self::Move>> {
        None
    }
    /// A lower bound on the legal moves, which lacks only a few for each piece or pile.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn fewest_moves(&self) -> usize;

    // What the readers and writers need.

    /// The value of the `game` key.
    #[doc(hidden)]
    const GAME: &'static str;
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn text_moves<'a>(
        &self,
        lines: &[&'a str],
        numbering: Numbering,
        report: &mut Report<'a>,
    ) -> Listing<'a, Self::Move>;
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn json_move(value: &str) -> Result<Self::Move, Problem<'_>>;
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn write_json_move(step: Self::Move, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    /// The keys of the puzzle's object, from `rules` on.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    /// The piece or card that would make this move.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn mover(position: &Self::Position, step: Self::Move) -> Option<Mover>;
}
