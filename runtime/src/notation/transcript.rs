//! Moves as they were written down.

use super::listing::{Listing, Mover, Objection, Reason};
use super::problem::offset;
use crate::cards::{self, Numbering, Place};
use crate::play::game::{Game, ReplayError};
use crate::play::puzzle::Puzzle;
use std::error::Error;
use std::fmt::{self, Write};

/// Moves read from text or JSON. Text may name the piece or card that moves, and replay holds it
/// to that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript<M> {
    moves: Vec<M>,
    /// One for each move.
    movers: Vec<Option<Mover>>,
    /// With the line that it is about.
    objection: Option<Box<(Option<usize>, Objection)>>,
}

impl<M> From<Vec<M>> for Transcript<M> {
    fn from(moves: Vec<M>) -> Self {
        Self {
            movers: vec![None; moves.len()],
            moves,
            objection: None,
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
    /// use lonehand::notation::{IllegalKind, Transcript};
    ///
    /// let board: Board = "R P P".parse()?;
    /// let error = Transcript::from(vec!["a1xc1".parse()?]).replay(&board).unwrap_err();
    /// assert_eq!(error.reason.kind, IllegalKind::Illegal(Illegal::Blocked("b1".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first move that is illegal, or that names another piece or card than the one there.
    pub fn replay<P: Puzzle<Move = M>>(
        &self,
        puzzle: &P,
    ) -> Result<P::Position, ReplayError<IllegalMove<IllegalIn<P>>>> {
        let mut position = puzzle.position();
        for (index, &step) in self.moves.iter().enumerate() {
            let objection = self.objection.as_deref();
            let objection = objection.filter(|(_, objection)| objection.number == index + 1);
            let kind = if objection.is_some_and(|(_, objection)| objection.fits_no_move()) {
                IllegalKind::NoSuchMove
            } else if let Some(named) = self.movers[index]
                && let Some(found) = P::mover(&position, step)
                && named != found
            {
                IllegalKind::WrongMover { named, found }
            } else if let Err(illegal) = position.play(step) {
                IllegalKind::Illegal(illegal)
            } else {
                continue;
            };
            let mut written = position.describe(step);
            let mut words = match &kind {
                IllegalKind::Illegal(illegal) => position.explain(illegal),
                IllegalKind::WrongMover { named, found } => {
                    format!("it is written for {named}, but {found} is there")
                }
                IllegalKind::NoSuchMove => String::new(),
            };
            if let Some((line, objection)) = objection {
                add_objection(
                    objection,
                    *line,
                    puzzle.numbering(),
                    &mut written,
                    &mut words,
                );
            }
            return Err(ReplayError {
                number: index + 1,
                written,
                explanation: words.clone(),
                reason: IllegalMove { kind, words },
            });
        }
        Ok(position)
    }

    /// For an error that is shown at its place.
    pub(super) fn without_lines(mut self) -> Self {
        if let Some((line, _)) = self.objection.as_deref_mut() {
            *line = None;
        }
        self
    }

    /// The moves were read from `text`, which starts on `first_line`.
    pub(super) fn of(listing: Listing<M>, text: &str, first_line: usize) -> Self {
        let mut transcript = Self::from(Vec::new());
        for one in &listing.moves {
            transcript.moves.push(one.step);
            transcript.movers.push(one.mover);
        }
        if let Some((place, objection)) = listing.objection {
            let line = first_line + text[..offset(text, place)].matches('\n').count();
            transcript.objection = Some(Box::new((Some(line), objection)));
        }
        transcript
    }
}

/// Improves the words for a move, and for why it is refused, by what the reader knows.
fn add_objection(
    objection: &Objection,
    line: Option<usize>,
    numbering: Numbering,
    written: &mut String,
    words: &mut String,
) {
    if let Some([from, to]) = objection.ends {
        *written = format!("{} -> {}", from.in_words(numbering), to.in_words(numbering));
    }
    if let Some(reason) = &objection.reason {
        *words += if words.is_empty() { "" } else { "; " };
        *words += &reason.in_words(numbering);
    }
    if let Some(line) = line
        && (objection.ends.is_some() || objection.reason.is_some())
    {
        _ = write!(words, " (line {line})");
    }
    if objection.numbering != numbering {
        _ = write!(
            words,
            "; in this message piles count from {}",
            numbering.first()
        );
    }
    if objection.fits_other_numbering {
        *words += match objection.numbering {
            Numbering::FromZero => {
                "; the moves fit if piles are counted from 1, as with `--piles-from 1`"
            }
            Numbering::FromOne => {
                "; the moves fit if piles are counted from 0, as without `--piles-from 1`"
            }
        };
    }
}

impl Transcript<cards::Move> {
    /// The moves as they hold for a layout whose stock is unseen, or `None` if one of them draws.
    /// An error of theirs does not tell where in the stock a card lies.
    pub fn without_the_stock(mut self) -> Option<Self> {
        if self.moves.iter().any(|step| step.from == Place::Stock) {
            return None;
        }
        if let Some((_, objection)) = self.objection.as_deref_mut()
            && let Some(Reason::Whereabouts(whereabouts)) = &mut objection.reason
        {
            whereabouts.hide_stock();
        }
        Some(self)
    }
}

/// Why a written move cannot be played. It prints with what the reader knows of that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove<Illegal> {
    /// The cause.
    pub kind: IllegalKind<Illegal>,
    words: String,
}

/// The cause of a [`IllegalMove`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalKind<Illegal> {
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

impl<Illegal> fmt::Display for IllegalMove<Illegal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl<Illegal: Error> Error for IllegalMove<Illegal> {}
