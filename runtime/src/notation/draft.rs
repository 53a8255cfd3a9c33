//! Puzzles that are read but not yet checked. Each part remembers its place, so that a fault found
//! by the games' own validation can point into the text.

use super::diagnostic::{Parsed, Problem, Report};
use super::options::Options;
use super::reader::Chunk;
use super::{AnyEntry, AnyRules, Entry, ReadError, Transcript};
use crate::cards::{self, Card, Layout, Setup};
use crate::chess::{self, Board, Piece, Size};
use crate::{MAX_ITEMS, Puzzle};

/// The most places that one message points at.
const MAX_PLACES: usize = 6;

pub(super) type Placed<'a, T> = (T, &'a str);

/// What both games' puzzles may have.
#[derive(Clone, Default)]
pub(super) struct Heading<'a> {
    /// Stands for the whole puzzle in a message.
    pub place: &'a str,
    pub id: Option<String>,
    pub title: Option<String>,
    pub formula: Option<crate::formula::Formula>,
    pub rules: Option<Placed<'a, AnyRules>>,
}

impl<'a> Heading<'a> {
    /// The rules to play under, if they are for the right game.
    fn rules<R: Default>(
        &self,
        options: Options,
        game: &str,
        pick: fn(AnyRules) -> Option<R>,
        report: &mut Report<'a>,
    ) -> Option<R> {
        if let (Some(forced), Some((own, place))) = (options.rules, self.rules)
            && forced != own
        {
            report.warn(Problem::at(
                place,
                format_args!("playing under `{forced}` instead of the puzzle's own `{own}`"),
            ));
        }
        let Some((rules, place)) = options
            .rules
            .map(|rules| (rules, self.place))
            .or(self.rules)
        else {
            return Some(R::default());
        };
        report.take(pick(rules).ok_or_else(|| {
            Problem::at(
                place,
                format_args!("the rules `{rules}` are not for {game}"),
            )
        }))
    }

    pub fn finish(
        self,
        puzzle: Option<AnyEntry>,
        report: Report<'a>,
        chunk: &Chunk,
        line: usize,
    ) -> Result<AnyEntry, ReadError> {
        match report.finish(puzzle, &chunk.text, chunk.first_line) {
            Ok((AnyEntry::Chess(entry), warnings)) => Ok(AnyEntry::Chess(Entry {
                id: self.id,
                formula: self.formula,
                line,
                warnings,
                ..entry
            })),
            Ok((AnyEntry::Cards(entry), warnings)) => Ok(AnyEntry::Cards(Entry {
                id: self.id,
                formula: self.formula,
                line,
                warnings,
                ..entry
            })),
            Err(error) => Err(ReadError {
                id: self.id,
                title: self.title,
                ..error
            }),
        }
    }
}

fn entry<P: Puzzle>(puzzle: P, moves: Option<Transcript<P::Move>>) -> Entry<P> {
    Entry {
        moves,
        ..Entry::new(puzzle)
    }
}

pub(super) fn within_limit<'a>(count: usize, place: &'a str, what: &str) -> Parsed<'a, ()> {
    if count < MAX_ITEMS {
        Ok(())
    } else {
        Err(Problem::at(
            place,
            format_args!("a puzzle may hold at most {MAX_ITEMS} {what}"),
        ))
    }
}

/// Points at the last of the places first, since that is the one that broke the rule.
fn at_each<'a>(
    places: impl Iterator<Item = &'a str>,
    fallback: &'a str,
    message: impl std::fmt::Display,
    note: &'static str,
) -> Problem<'a> {
    let mut places: Vec<&str> = places.take(MAX_PLACES).collect();
    places.sort_by_key(|place| place.as_ptr());
    let last = places.pop().unwrap_or(fallback);
    places
        .into_iter()
        .fold(Problem::at(last, message), |problem, place| {
            problem.also(place, note)
        })
}

#[derive(Default)]
pub(super) struct BoardDraft<'a> {
    pieces: Vec<Placed<'a, Piece>>,
    pub size: Option<Size>,
    pub moves: Option<Transcript<chess::Move>>,
}

impl<'a> BoardDraft<'a> {
    pub fn add(&mut self, piece: Piece, place: &'a str) -> Parsed<'a, ()> {
        within_limit(self.pieces.len(), place, "pieces")?;
        self.pieces.push((piece, place));
        Ok(())
    }

    pub fn check(
        self,
        heading: &Heading<'a>,
        options: Options,
        report: &mut Report<'a>,
    ) -> Option<AnyEntry> {
        let chess_rules = |rules| {
            if let AnyRules::Chess(rules) = rules {
                Some(rules)
            } else {
                None
            }
        };
        let rules = heading.rules(options, "a chess board", chess_rules, report)?;
        report.clean()?;
        let board = Board::new(self.pieces.iter().map(|&(piece, _)| piece), rules);
        match board.and_then(|board| self.size.into_iter().try_fold(board, Board::with_size)) {
            Ok(board) => Some(AnyEntry::Chess(entry(
                heading.title.iter().fold(board, Board::with_title),
                self.moves,
            ))),
            Err(invalid) => {
                invalid
                    .faults()
                    .iter()
                    .for_each(|fault| report.error(self.explain(*fault, heading.place)));
                None
            }
        }
    }

    fn explain(&self, fault: chess::Fault, whole: &'a str) -> Problem<'a> {
        let concerned = self.pieces.iter().filter(|(piece, _)| match fault {
            chess::Fault::SharedSquare(square) | chess::Fault::OffBoard { square, .. } => {
                piece.square == square
            }
            chess::Fault::SeveralSurvivors(kind) => piece.kind == kind,
            chess::Fault::Empty | chess::Fault::TooLarge => false,
        });
        at_each(
            concerned.map(|&(_, place)| place),
            whole,
            fault,
            "another is here",
        )
    }
}

#[derive(Default)]
pub(super) struct LayoutDraft<'a> {
    pub setup: Setup,
    pub ranks_given: bool,
    pub moves: Option<Transcript<cards::Move>>,
    cards: Vec<Placed<'a, Card>>,
    foundations: Vec<Placed<'a, Card>>,
}

impl<'a> LayoutDraft<'a> {
    /// Notes where a card was written. The caller puts it in its list.
    pub fn note(&mut self, card: Card, place: &'a str) -> Parsed<'a, Card> {
        within_limit(self.cards.len(), place, "cards")?;
        self.cards.push((card, place));
        Ok(card)
    }

    pub fn add_pile(&mut self, pile: Vec<Card>, place: &'a str) -> Parsed<'a, ()> {
        within_limit(self.setup.tableau.len(), place, "piles")?;
        self.setup.tableau.push(pile);
        Ok(())
    }

    pub fn add_foundation(&mut self, top: Card, place: &'a str) -> Parsed<'a, ()> {
        let earlier = self
            .foundations
            .iter()
            .filter(|(other, _)| other.suit == top.suit)
            .count();
        let slot = self.setup.foundations[top.suit as usize].get_mut(earlier);
        *slot.ok_or_else(|| Problem::at(place, "a suit has only two foundations"))? = top.rank;
        self.foundations.push((top, place));
        Ok(())
    }

    pub fn check(
        mut self,
        heading: &Heading<'a>,
        options: Options,
        report: &mut Report<'a>,
    ) -> Option<AnyEntry> {
        let card_rules = |rules| {
            if let AnyRules::Cards(rules) = rules {
                Some(rules)
            } else {
                None
            }
        };
        self.setup.rules = heading.rules(options, "a card layout", card_rules, report)?;
        report.clean()?;
        match Layout::new(&self.setup) {
            Ok(layout) => Some(AnyEntry::Cards(entry(
                heading.title.iter().fold(layout, Layout::with_title),
                self.moves,
            ))),
            Err(invalid) => {
                self.explain(invalid.faults(), heading.place, report);
                None
            }
        }
    }

    fn explain(&self, faults: &[cards::Fault], whole: &'a str, report: &mut Report<'a>) {
        let places = |card: Card| {
            self.cards
                .iter()
                .chain(&self.foundations)
                .filter(move |placed| placed.0 == card)
                .map(|placed| placed.1)
        };
        let highest = self
            .cards
            .iter()
            .map(|(card, _)| card.rank)
            .max()
            .unwrap_or(0);
        let ranks_guess = (!self.ranks_given
            && highest != 13
            && self.cards.len() as u64 == 8 * u64::from(highest))
        .then(|| format!("for two decks of {highest} ranks, set `ranks` to {highest}"));
        // A mistyped card is both one too many and one too few, so the two are told together.
        let missing = faults
            .last()
            .filter(|last| matches!(last, cards::Fault::Missing { .. }) && faults.len() > 1);
        let shown = if ranks_guess.is_some() {
            1
        } else {
            faults.len() - usize::from(missing.is_some())
        };
        for fault in &faults[..shown] {
            let problem = match fault {
                cards::Fault::ExtraCopy { card, .. }
                | cards::Fault::RankOutOfRange { card, .. } => {
                    at_each(places(*card), whole, fault, "another copy is here")
                }
                _ => Problem::at(whole, fault),
            };
            let lacks_stock = self.setup.stock.is_empty()
                && matches!(fault, cards::Fault::Missing { count: 9.., .. })
                && !self.ranks_given;
            let help = ranks_guess
                .clone()
                .or(missing.map(ToString::to_string))
                .or(lacks_stock.then(|| super::terms::ALL_CARDS_KNOWN.to_owned()));
            report.error(help.into_iter().fold(problem, Problem::help));
        }
    }
}
