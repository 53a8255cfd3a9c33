//! A whole draft, and the entry that it becomes.

use super::board::BoardDraft;
use super::heading::Heading;
use super::layout::LayoutDraft;
use crate::chess::Board;
use crate::notation::chunks::Chunk;
use crate::notation::diagnostic::ReadError;
use crate::notation::entry::{AnyEntry, Entry, Reading};
use crate::notation::json::syntax::leading_string;
use crate::notation::listing::Listing;
use crate::notation::options::Options;
use crate::notation::problem::{Problem, Report};
use crate::notation::text::{card_moves, moves};
use crate::notation::transcript::Transcript;
use crate::play::puzzle::Puzzle;

/// One puzzle as far as it could be read.
pub(in crate::notation) struct Draft<'a> {
    pub heading: Heading<'a>,
    /// `None` if reading gave up, for a reason that is in the report.
    pub body: Option<Body<'a>>,
    pub report: Report<'a>,
    /// The line that it starts on, from 1.
    pub line: usize,
}

pub(in crate::notation) enum Body<'a> {
    Board(BoardDraft<'a>),
    Layout(LayoutDraft<'a>),
}

impl<'a> Draft<'a> {
    /// The puzzle under the rules of the options or else its own, or all that is wrong with it.
    pub fn check(mut self, chunk: &Chunk, options: Options) -> Result<Reading, ReadError> {
        match self.body.take() {
            Some(Body::Board(mut draft)) => {
                let board = draft.check(&self.heading, options.rules, &mut self.report);
                if let Some(lines) = &draft.move_lines {
                    let written = moves::captures(lines, board.as_ref(), &mut self.report);
                    let moves = Transcript::of(Listing::of(written), &chunk.text, chunk.first_line);
                    if let Some(board) = &board {
                        self.replay(&moves, board, options, &|number| {
                            moves::texts(lines).nth(number - 1)
                        });
                    }
                    draft.moves = Some(moves);
                }
                self.finish(board, draft.moves, chunk).map(known_board)
            }
            Some(Body::Layout(draft)) => self.check_layout(draft, chunk, options),
            None => self.finish(None, None, chunk).map(known_board),
        }
    }

    fn check_layout(
        mut self,
        mut draft: LayoutDraft<'a>,
        chunk: &Chunk,
        options: Options,
    ) -> Result<Reading, ReadError> {
        let layout = draft.check(&self.heading, options.rules, &mut self.report);
        if let Some(lines) = &draft.move_lines
            && let Some(layout) = &layout
        {
            let listing = card_moves::read(lines, layout, options.numbering, &mut self.report);
            if let Some(labelled) = draft
                .labelled
                .filter(|&labelled| labelled != options.numbering)
            {
                let checked = card_moves::check_one_meaning(&listing, lines, layout, labelled);
                self.report.take(checked);
            }
            let place = listing.objection.as_ref().map(|&(place, _)| place);
            let moves = Transcript::of(listing, &chunk.text, chunk.first_line);
            self.replay(&moves, layout, options, &|_| place);
            draft.moves = Some(moves);
        }
        let hides_something = layout
            .as_ref()
            .is_some_and(|layout| !layout.stock_has_one_order());
        let Some(unseen) = draft.unseen.filter(|_| hides_something) else {
            let entry = self.finish(layout, draft.moves, chunk)?;
            return Ok(Reading::Known(AnyEntry::Cards(entry)));
        };
        if !options.allows_unseen {
            self.report.error(unseen.problem_if_needed());
        } else if let Some(moves) = draft.moves {
            draft.moves = moves.without_the_stock();
            if draft.moves.is_none() {
                self.report.error(unseen.problem_with_draws());
            }
        }
        self.finish(layout, draft.moves, chunk).map(Reading::Unseen)
    }

    /// If the options ask for it, reports the first illegal move. `place_of` finds a move by its number.
    fn replay<P: Puzzle>(
        &mut self,
        moves: &Transcript<P::Move>,
        puzzle: &P,
        options: Options,
        place_of: &dyn Fn(usize) -> Option<&'a str>,
    ) {
        if options.replays
            && !self.report.has_errors()
            && let Err(illegal) = moves.clone().without_lines().replay(puzzle)
        {
            let place = place_of(illegal.number).unwrap_or(self.heading.place);
            self.report.error(Problem::at(place, illegal));
        }
    }

    fn finish<P: Puzzle>(
        self,
        puzzle: Option<P>,
        moves: Option<Transcript<P::Move>>,
        chunk: &Chunk,
    ) -> Result<Entry<P>, ReadError> {
        let heading = self.heading;
        match self.report.finish(puzzle, &chunk.text, chunk.first_line) {
            Ok((puzzle, warnings)) => Ok(Entry {
                puzzle: with_its_notes(puzzle, &heading),
                id: heading.id,
                moves,
                formula: heading.formula,
                line: self.line,
                warnings,
            }),
            Err(error) => Err(ReadError {
                id: heading.id,
                title: heading.title,
                diagnostics: error.diagnostics,
            }),
        }
    }
}

fn known_board(entry: Entry<Board>) -> Reading {
    Reading::Known(AnyEntry::Chess(entry))
}

fn with_its_notes<P: Puzzle>(mut puzzle: P, heading: &Heading) -> P {
    let plain = |id: &str| leading_string(id).map_or(id.to_owned(), |(text, _)| text.into_owned());
    let id = heading.id.as_deref().filter(|&id| id != "null");
    puzzle.set_notes(id.map(plain), heading.grade);
    match &heading.title {
        Some(title) => puzzle.with_title(title),
        None => puzzle,
    }
}
