//! Moves as they were written down.

use crate::cards::{self, Place};
use crate::game::{Game, ReplayError};
use crate::notated::{Listing, Mover, Reason};
use crate::problem::offset;
use crate::puzzle::Puzzle;
use std::error::Error;
use std::fmt;

/// Moves read from text or JSON. Text may name the piece or card that moves, and replay holds it
/// to that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript<M> {
    moves: Vec<M>,
    /// One for each move.
    movers: Vec<Option<Mover>>,
    remark: Option<Box<Remark>>,
}

/// An [`Objection`](crate::notated::Objection) with its line worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Remark {
    number: usize,
    line: usize,
    written: Option<String>,
    reason: Option<Reason>,
    advice: &'static str,
}

impl<M> From<Vec<M>> for Transcript<M> {
    fn from(moves: Vec<M>) -> Self {
        Self {
            movers: vec![None; moves.len()],
            moves,
            remark: None,
        }
    }
}

/// Why a game's position refuses a move.
type IllegalIn<P> = <<P as Puzzle>::Position as Game>::Illegal;

impl<M: Copy> Transcript<M> {
    /// The moves. If named cards fit no move, the list ends there with one that is never legal.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The position after the moves.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::chess::{Board, Illegal};
    /// use lonehand::notation::{RefusalKind, Transcript};
    ///
    /// let board: Board = "R P P".parse()?;
    /// let error = Transcript::from(vec!["a1xc1".parse()?]).replay(&board).unwrap_err();
    /// assert_eq!(error.reason.kind, RefusalKind::Illegal(Illegal::Blocked("b1".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first move that is illegal, or that names another piece or card than the one there.
    pub fn replay<P: Puzzle<Move = M>>(
        &self,
        puzzle: &P,
    ) -> Result<P::Position, ReplayError<Refusal<IllegalIn<P>>>> {
        let mut position = puzzle.position();
        for (index, &step) in self.moves.iter().enumerate() {
            let remark = self.remark_on(index + 1);
            let unfit = remark.and_then(|remark| remark.written.clone());
            let played = if unfit.is_some() {
                Err(RefusalKind::NoSuchMove)
            } else if let Some(named) = self.movers[index]
                && let Some(found) = P::mover(&position, step)
                && named != found
            {
                Err(RefusalKind::WrongMover { named, found })
            } else {
                position.play(step).map_err(RefusalKind::Illegal)
            };
            if let Err(kind) = played {
                let remark = remark.cloned().map(Box::new);
                return Err(ReplayError {
                    number: index + 1,
                    written: unfit.unwrap_or_else(|| position.describe(step)),
                    reason: Refusal { kind, remark },
                });
            }
        }
        Ok(position)
    }

    fn remark_on(&self, number: usize) -> Option<&Remark> {
        let remark = self.remark.as_deref()?;
        (remark.number == number).then_some(remark)
    }

    /// The moves were read from `text`, which starts on `first_line`.
    pub(super) fn of(listing: Listing<M>, text: &str, first_line: usize) -> Self {
        let mut transcript = Self::from(Vec::new());
        for one in &listing.moves {
            transcript.moves.push(one.step);
            transcript.movers.push(one.mover);
        }
        if let Some(objection) = listing.objection {
            let before = &text[..offset(text, objection.place)];
            transcript.remark = Some(Box::new(Remark {
                number: objection.number,
                line: first_line + before.matches('\n').count(),
                written: objection.written,
                reason: objection.reason,
                advice: objection.advice,
            }));
        }
        transcript
    }
}

impl Transcript<cards::Move> {
    /// The moves as they hold for a layout whose stock is unseen, or `None` if one of them draws.
    /// An error of theirs does not tell where in the stock a card lies.
    pub fn without_the_stock(mut self) -> Option<Self> {
        if self.moves.iter().any(|step| step.from == Place::Stock) {
            return None;
        }
        if let Some(remark) = &mut self.remark
            && let Some(Reason::Whereabouts(whereabouts)) = &mut remark.reason
        {
            whereabouts.hide_stock();
        }
        Some(self)
    }
}

/// Why a written move cannot be played. It prints with what the reader knows of that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal<Illegal> {
    /// The cause.
    pub kind: RefusalKind<Illegal>,
    remark: Option<Box<Remark>>,
}

/// The cause of a [`Refusal`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalKind<Illegal> {
    /// The game's rules forbid it.
    Illegal(Illegal),
    /// It names another piece or card than the one there.
    WrongMover {
        /// What the text names.
        named: Mover,
        /// What is there.
        found: Mover,
    },
    /// The cards that it names make no legal move.
    NoSuchMove,
}

impl<Illegal: fmt::Display> fmt::Display for Refusal<Illegal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            RefusalKind::Illegal(illegal) => illegal.fmt(f)?,
            RefusalKind::WrongMover { named, found } => {
                write!(f, "it is written for {named}, but {found} is there")?;
            }
            RefusalKind::NoSuchMove => {}
        }
        let Some(remark) = &self.remark else {
            return Ok(());
        };
        if let Some(reason) = &remark.reason {
            let joint = if remark.written.is_some() { "" } else { "; " };
            write!(f, "{joint}{reason} (line {})", remark.line)?;
        }
        f.write_str(remark.advice)
    }
}

impl<Illegal: Error> Error for Refusal<Illegal> {}
