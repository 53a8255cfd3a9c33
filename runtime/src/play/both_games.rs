//! Makes a board and a layout each a [`Puzzle`], from their rules, solvers, notations and pictures.

use super::puzzle::{Puzzle, Sealed};
use crate::cards::{self, DealNumber, Layout, Numbering};
use crate::chess::{self, Board};
use alloc::{string::String, vec::Vec};
#[cfg(feature = "std")]
use {
    crate::draw,
    crate::notation::listing::{Listing, Mover},
    crate::notation::problem::{Parsed, Report},
    crate::notation::{json, text},
    crate::play::hint::Hint,
    crate::search::{Limits, Meter, Solver, Verdict},
    std::fmt,
};

/// The items that both types have under the same name. A type's own method takes precedence over
/// the trait's.
macro_rules! forward {
    ($game:ident, $to_puzzle:ident) => {
        type Move = $game::Move;
        type Position = $game::Position;
        #[cfg(feature = "std")]
        type Obstacle = $game::Obstacle;

        fn position(&self) -> Self::Position {
            self.position()
        }
        fn at(position: &Self::Position) -> Self {
            position.$to_puzzle()
        }
        fn title(&self) -> Option<&str> {
            self.title()
        }
        fn id(&self) -> Option<&str> {
            self.id()
        }
        fn grade(&self) -> Option<f64> {
            self.grade()
        }
        fn set_notes(&mut self, id: Option<String>, grade: Option<f64>) {
            (self.raw.id, self.raw.grade) = (id.map(Into::into), grade);
        }
        fn with_title(self, title: &str) -> Self {
            self.with_title(title)
        }
        fn solution(&self) -> Option<Vec<Self::Move>> {
            self.solution()
        }
        fn with_solution(self, moves: &[Self::Move]) -> Option<Self> {
            self.with_solution(moves)
        }
        fn has_moves(position: &Self::Position) -> bool {
            position.has_moves()
        }
        #[cfg(feature = "std")]
        fn find_obstacle(&self) -> Option<Self::Obstacle> {
            self.find_obstacle()
        }
        #[cfg(feature = "std")]
        fn solve(&self, limits: &Limits) -> Verdict<Self::Move> {
            self.solve(limits)
        }
        #[cfg(feature = "std")]
        fn solve_within(&self, meter: &mut Meter) -> Verdict<Self::Move> {
            self.solve_within(meter)
        }
        #[cfg(feature = "std")]
        fn solver(&self, limits: &Limits) -> Solver<Self::Move> {
            self.solver(limits)
        }
        #[cfg(feature = "std")]
        fn picture(&self, moves: &[Self::Move]) -> draw::Picture {
            self.picture(moves)
        }
    };
}

impl Sealed for Board {}

impl Puzzle for Board {
    const GAME: &'static str = "chess";

    forward!(chess, to_board);

    #[cfg(feature = "std")]
    fn obstacle_in_words(&self) -> Option<String> {
        Some(self.name(&self.find_obstacle()?))
    }

    fn way_back(_: &chess::Position, _: chess::Move) -> Option<chess::Move> {
        None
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

    #[cfg(feature = "std")]
    fn fewest_moves(&self) -> usize {
        0
    }

    #[cfg(feature = "std")]
    fn memory_to_draw(&self, moves: usize) -> usize {
        draw::memory_for_board(self, moves)
    }

    #[cfg(feature = "std")]
    fn text_moves<'a>(
        &self,
        lines: &[&'a str],
        _: Numbering,
        report: &mut Report<'a>,
    ) -> Listing<'a, chess::Move> {
        Listing::of(text::moves::captures(lines, Some(self), report))
    }

    #[cfg(feature = "std")]
    fn json_move(value: &str) -> Parsed<'_, chess::Move> {
        json::moves::capture(value)
    }

    #[cfg(feature = "std")]
    fn write_json_move(step: chess::Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::capture(step, f)
    }

    #[cfg(feature = "std")]
    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::board(self, f)
    }

    #[cfg(feature = "std")]
    fn mover(position: &chess::Position, step: chess::Move) -> Option<Mover> {
        Some(Mover::Piece(position.piece_at(step.from)?.kind))
    }
}

impl Sealed for Layout {}

impl Puzzle for Layout {
    const GAME: &'static str = "cards";

    forward!(cards, to_layout);

    fn numbering(&self) -> Numbering {
        self.numbering()
    }

    fn with_numbering(self, numbering: Numbering) -> Self {
        self.with_numbering(numbering)
    }

    fn deal_number(&self) -> Option<DealNumber> {
        self.deal_number()
    }

    fn way_back(before: &cards::Position, step: cards::Move) -> Option<cards::Move> {
        before.way_back(step)
    }

    fn stride(position: &cards::Position, win: &[cards::Move]) -> usize {
        position.stride(win)
    }

    fn adapt_line(
        before: &cards::Position,
        step: cards::Move,
        line: &[cards::Move],
    ) -> Vec<cards::Move> {
        before.adapt_line(step, line)
    }

    #[cfg(feature = "estimates")]
    fn steady_win(&self, limits: &Limits) -> Option<Vec<cards::Move>> {
        self.solve_steadily(limits).moves().map(<[_]>::to_vec)
    }

    #[cfg(feature = "std")]
    fn fewest_moves(&self) -> usize {
        self.moves_to_spaces()
    }

    #[cfg(feature = "std")]
    fn memory_to_draw(&self, moves: usize) -> usize {
        draw::memory_for_layout(self, moves)
    }

    #[cfg(feature = "std")]
    fn text_moves<'a>(
        &self,
        lines: &[&'a str],
        numbering: Numbering,
        report: &mut Report<'a>,
    ) -> Listing<'a, cards::Move> {
        text::card_moves::read(lines, self, numbering, report)
    }

    #[cfg(feature = "std")]
    fn json_move(value: &str) -> Parsed<'_, cards::Move> {
        json::moves::card_move(value)
    }

    #[cfg(feature = "std")]
    fn write_json_move(step: cards::Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::card_move(step, f)
    }

    #[cfg(feature = "std")]
    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::layout(self, f)
    }

    #[cfg(feature = "std")]
    fn mover(position: &cards::Position, step: cards::Move) -> Option<Mover> {
        position.top(step.from).map(Mover::Card)
    }
}

#[cfg(feature = "std")]
impl Board {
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

#[cfg(feature = "std")]
impl Layout {
    /// Whether the layout can be won, and by which first moves. The limits are for all of that. In
    /// mid-game, call it on [`Position::to_layout`](cards::Position::to_layout).
    ///
    /// A move that keeps the win may be a mere detour. For hints that lead to the win, use a
    /// `Playthrough`.
    pub fn hint(&self, limits: &Limits) -> Hint<cards::Move> {
        Puzzle::hint(self, limits)
    }
}
