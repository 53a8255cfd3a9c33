//! What every parser is given, and what it gives back.

use crate::cards::Card;
use crate::chess::Size;
use crate::notation::draft::board::BoardDraft;
use crate::notation::draft::placed::Placed;
use crate::notation::lexer::{self, Sort, content};
use crate::notation::options::Format;
use crate::notation::problem::{Parsed, Problem, Report};

/// A line that is no title, header or move. It may be blank, or only a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub whole: &'a str,
    /// Without its comment and its outer spaces.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(whole: &'a str) -> Self {
        Self {
            whole,
            text: content(whole),
        }
    }

    pub fn is_blank(self) -> bool {
        lexer::trim(self.whole).is_empty()
    }
}

/// The lines that hold one puzzle, and what its headers settle about them.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a, 'b> {
    /// The text that they are slices of.
    pub text: &'a str,
    pub all: &'b [Line<'a>],
    pub format: Option<Format>,
    pub size: Option<Placed<'a, Size>>,
    /// Whether a `---` line stands before or after the puzzle.
    pub is_fenced: bool,
}

impl<'a> Lines<'a, '_> {
    /// The text of each line that has any.
    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        let texts = self.all.iter().map(|line| line.text);
        texts.filter(|text| !text.is_empty())
    }

    pub fn first(self) -> &'a str {
        self.filled().next().unwrap_or_default()
    }

    /// The text of the only line that has any.
    pub fn only(self) -> Option<&'a str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    /// Whether the first lines are framed with bars.
    pub fn has_bars(self) -> bool {
        let mut first = self.filled().take(3);
        first.any(|text| lexer::has(text, Sort::Bar))
    }
}

/// The pieces or cards that lines hold.
pub(super) enum Found<'a> {
    Board(BoardDraft<'a>),
    Table(Table<'a>),
}

pub(super) type Cards<'a> = Vec<Placed<'a, Card>>;

/// The cards that stand outside the headers.
#[derive(Default)]
pub(super) struct Table<'a> {
    pub piles: Vec<Pile<'a>>,
    pub stock: Cards<'a>,
    pub waste: Cards<'a>,
}

pub(super) struct Pile<'a> {
    pub cards: Cards<'a>,
    pub place: &'a str,
    pub mark: Mark<'a>,
}

/// What shows that some cards, or none, are a pile.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark<'a> {
    /// They have a line or a column to themselves.
    Alone,
    /// Brackets, quotes, or a label with no number.
    Enclosed,
    /// A label with this number.
    Numbered(&'a str),
    /// Nothing does: it is a row or a column of blank fields.
    Blank,
}

impl Found<'_> {
    /// Whether both are the same puzzle, however large its board is drawn.
    pub fn is_same(&self, other: &Self) -> bool {
        fn are_same<T: PartialEq>(one: &[Placed<T>], other: &[Placed<T>]) -> bool {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.value == b.value)
        }
        match (self, other) {
            (Self::Board(one), Self::Board(other)) => are_same(one.pieces(), other.pieces()),
            (Self::Table(one), Self::Table(other)) => {
                let mut pairs = one.piles.iter().zip(&other.piles);
                one.piles.len() == other.piles.len()
                    && pairs.all(|(one, other)| are_same(&one.cards, &other.cards))
            }
            _ => false,
        }
    }
}

/// One thing that the lines may mean.
pub(super) struct Reading<'a> {
    /// `None` if the lines only may mean this, and have to be written otherwise if they do.
    pub found: Option<Found<'a>>,
    /// The line that shows it best.
    pub place: &'a str,
    /// Such as "a board of 4x4".
    pub name: String,
    /// How to choose it, such as "add `size: 4x4`".
    pub choice: String,
}

/// What one parser makes of the lines. Its readings count only if it has no errors.
#[derive(Default)]
pub(super) struct Attempt<'a> {
    pub report: Report<'a>,
    /// How far it got: the bytes that it took for cells, pieces or cards.
    pub understood: usize,
    pub readings: Vec<Reading<'a>>,
    /// Whether the manual gives this shape to this notation, so that other readings give way.
    pub is_decisive: bool,
}

impl<'a> Attempt<'a> {
    /// The value, or else `None` with the problem recorded.
    pub fn take<T>(&mut self, parsed: Parsed<'a, T>) -> Option<T> {
        self.report.take(parsed)
    }

    pub fn fail(&mut self, problem: Problem<'a>) {
        self.report.error(problem);
    }

    pub fn offer(&mut self, found: Found<'a>, place: &'a str, name: String, choice: &str) {
        self.readings.push(Reading {
            found: Some(found),
            place,
            name,
            choice: choice.to_owned(),
        });
    }

    /// Offers a reading that can stop another from being the answer, but is never the answer.
    pub fn may_also_be(&mut self, place: &'a str, name: String, choice: &str) {
        self.readings.push(Reading {
            found: None,
            place,
            name,
            choice: choice.to_owned(),
        });
    }
}
