//! The moves of a game in progress, and what is known of it without a search.

use super::game::Game;
#[cfg(feature = "std")]
use super::inquiry::Inquiry;
use super::puzzle::Puzzle;
use super::winning_line::WinningLine;
use alloc::vec::Vec;
use core::fmt;

/// Whether a game in progress can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// A winning line from here has been replayed. A game that is won counts too.
    Winnable,
    /// No moves win from here.
    Lost,
    /// Neither has been shown.
    Unknown,
}

/// `winnable`, `lost` or `not known`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Winnable => "winnable",
            Self::Lost => "lost",
            Self::Unknown => "not known",
        })
    }
}

/// A game in progress, of either kind, with undo, redo and hints.
///
/// It keeps a winning line, at first the one that the puzzle carries, and mends it after a detour
/// where that takes no search. Otherwise its status is unknown until `think` has found out. Following
/// the hints always ends in a win. All but `think`, `save` and `restore` work without `std`.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Playthrough, Status, chess::Board};
///
/// let mut game = Playthrough::new("N3/1B2/P3/4".parse::<Board>()?);
/// game.play("b3xa4".parse()?)?;
/// while game.think(20_000) {}
/// assert_eq!((game.status(), game.moves_to_undo()), (Status::Lost, Some(1)));
///
/// game.undo();
/// while let Some(step) = game.hint() {
///     game.play(step)?;
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Playthrough<P: Puzzle> {
    puzzle: P,
    position: P::Position,
    moves: Vec<P::Move>,
    /// The next to be redone last.
    undone: Vec<P::Move>,
    stages: Vec<usize>,
    pub(super) line: Option<WinningLine<P>>,
    /// The start of the earliest stage that is known to be lost. It may lie among the undone moves.
    pub(super) lost_since: Option<usize>,
    #[cfg(feature = "std")]
    pub(super) inquiry: Inquiry<P::Move>,
}

impl<P: Puzzle> Playthrough<P> {
    /// A game at the puzzle's start.
    pub fn new(puzzle: P) -> Self {
        let carried = puzzle.solution();
        let mut game = Self {
            position: puzzle.position(),
            line: carried.and_then(|win| WinningLine::along(&puzzle, &win, &[])),
            puzzle,
            moves: Vec::new(),
            undone: Vec::new(),
            stages: alloc::vec![0],
            lost_since: None,
            #[cfg(feature = "std")]
            inquiry: Inquiry::default(),
        };
        game.notice_a_win();
        game
    }

    /// The puzzle that is being played.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The position now.
    pub fn position(&self) -> &P::Position {
        &self.position
    }

    /// The moves that led here.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The moves that [`redo`](Self::redo) would play, the next one last.
    pub fn undone(&self) -> &[P::Move] {
        &self.undone
    }

    /// After how many moves the game came to each of its *stages*, the first after 0. A stage starts with
    /// each move that no other can play back, so its positions can all be won or are all lost.
    pub fn stages(&self) -> &[usize] {
        &self.stages
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.position.is_won()
    }

    /// Plays a move. Unless it is the one that was last undone, nothing can be redone after it.
    ///
    /// # Errors
    /// An illegal move is refused, and changes nothing.
    pub fn play(&mut self, step: P::Move) -> Result<(), <P::Position as Game>::Illegal> {
        let starts_stage = P::way_back(&self.position, step).is_none();
        let leaves_line = self.winning_line().is_some() && self.hint() != Some(step);
        let before = leaves_line.then(|| self.position.clone());
        self.position.play(step)?;
        let played = self.moves.len();
        if self.undone.pop() != Some(step) {
            self.undone.clear();
            self.lost_since = self.lost_since.filter(|&since| since <= played);
        }
        if let Some(line) = &mut self.line
            && line.shared == played
        {
            match before {
                Some(before) if line.follow(&before, step) => line.put_in_order(&self.position),
                Some(_) => {}
                None => line.shared += 1,
            }
        }
        self.moves.push(step);
        if starts_stage {
            self.stages.push(self.moves.len());
            self.change_stage();
        }
        self.notice_a_win();
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<P::Move> {
        let step = *self.moves.last()?;
        self.undo_to(self.moves.len() - 1);
        Some(step)
    }

    /// Takes moves back until only so many are left; 0 starts again. This replays those that are left.
    pub fn undo_to(&mut self, left: usize) {
        if left >= self.moves.len() {
            return;
        }
        self.position = self.position_after(left);
        if let Some(line) = &mut self.line {
            line.step_back_to(left, &self.position);
        }
        self.undone.extend(self.moves.drain(left..).rev());
        let stages = self.stages.partition_point(|&start| start <= left);
        if stages < self.stages.len() {
            self.stages.truncate(stages);
            self.change_stage();
        }
    }

    /// Plays the move that was last undone, and returns it.
    pub fn redo(&mut self) -> Option<P::Move> {
        let step = *self.undone.last()?;
        self.play(step).ok().map(|()| step)
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// What is known of the position now.
    pub fn status(&self) -> Status {
        if self.winning_line().is_some() {
            Status::Winnable
        } else if self.lost_since().is_some() {
            Status::Lost
        } else {
            Status::Unknown
        }
    }

    /// The next move of the winning line. `None` unless the game is winnable and not yet won.
    pub fn hint(&self) -> Option<P::Move> {
        self.winning_line()?.first().copied()
    }

    /// Moves that win from here, if some are known.
    pub fn winning_line(&self) -> Option<&[P::Move]> {
        let line = self.line.as_ref()?;
        (line.shared == self.moves.len()).then(|| &line.moves[line.shared..])
    }

    /// How many moves lead back to the latest position that is known to be winnable, if any is.
    pub fn moves_to_undo(&self) -> Option<usize> {
        Some(self.moves.len() - self.line.as_ref()?.shared)
    }

    /// If the game is lost, the fewest of its moves after which that is known. 0 means that the puzzle
    /// could never be won.
    pub fn lost_since(&self) -> Option<usize> {
        let played = self.moves.len();
        match self.lost_since {
            Some(since) if since <= played => Some(since),
            _ if self.winning_line().is_some() || P::has_moves(&self.position) => None,
            _ => Some(played),
        }
    }

    /// Offers moves that win the puzzle from its start. They become the winning line if they do win, and
    /// can be mended to follow the game further than the present line. Returns whether they did.
    pub fn offer_win(&mut self, win: &[P::Move]) -> bool {
        let Some(offered) = WinningLine::along(&self.puzzle, win, &self.moves) else {
            return false;
        };
        let is_better = self
            .line
            .as_ref()
            .is_none_or(|line| offered.shared > line.shared);
        if is_better {
            self.line = Some(offered);
        }
        is_better
    }

    /// The whole winning line from the puzzle's start, however much of the game it shares.
    #[cfg(feature = "std")]
    pub(crate) fn known_win(&self) -> Option<&[P::Move]> {
        Some(&self.line.as_ref()?.moves)
    }

    pub(super) fn position_after(&self, moves: usize) -> P::Position {
        let mut position = self.puzzle.position();
        let replay = position.play_all(&self.moves[..moves]);
        debug_assert!(replay.is_ok(), "these moves were played before");
        position
    }

    /// A search in progress may be about a stage that the game has left.
    #[cfg_attr(
        not(feature = "std"),
        expect(clippy::unused_self, reason = "there is no search")
    )]
    fn change_stage(&mut self) {
        #[cfg(feature = "std")]
        self.inquiry.forget();
    }

    fn notice_a_win(&mut self) {
        if self.is_won() {
            self.line = Some(WinningLine {
                moves: self.moves.clone(),
                shared: self.moves.len(),
            });
        }
    }
}

impl<P: Puzzle> fmt::Debug for Playthrough<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playthrough")
            .field("moves", &self.moves)
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
