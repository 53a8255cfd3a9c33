//! Errors and warnings, with their place in the text.

use super::any_rules::AnyRules;
use crate::formula::BadLiteral;
use crate::words::Joined;
use crate::{cards, chess};
use std::{error::Error, fmt, io};

/// A place in the text that a [`Diagnostic`] points at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is special about this place; often empty.
    pub note: String,
    /// The line, shortened if it is long and safe to print.
    pub excerpt: String,
    /// The bytes of `excerpt` that are meant.
    pub range: std::ops::Range<usize>,
}

/// What a [`Diagnostic`] says, as data for a program.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::chess::{Board, Fault, Square};
/// use lonehand::notation::DiagnosticKind;
///
/// let error = "Ra1 Qa1".parse::<Board>().unwrap_err();
/// let shared = Fault::SharedSquare(Square::new(0, 0));
/// assert_eq!(error.diagnostics[0].kind, DiagnosticKind::Board(shared));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// The input could not be read.
    Io(io::ErrorKind),
    /// The bytes are not UTF-8 or UTF-16 text.
    Encoding,
    /// The input, or a number in it, is past a limit.
    TooLarge,
    /// There is no puzzle or formula where one is needed.
    Empty,
    /// The text breaks its notation, in a way that has no kind of its own.
    Syntax,
    /// A word is not the name of any header, key, piece, setting or the like.
    #[non_exhaustive]
    Unknown {
        /// The word as it is written.
        word: String,
        /// The name that it is probably a misspelling of.
        nearest: Option<&'static str>,
    },
    /// Something that may be given once is given again.
    Repeated,
    /// The text has two readings.
    Ambiguous,
    /// The pieces are not a board.
    Board(chess::Fault),
    /// The cards are not a layout.
    Layout(cards::Fault),
    /// No deal has that number.
    NoSuchDeal,
    /// The puzzle, or the rules given for it, are of the other game.
    WrongGame,
    /// A warning: the reader's rules replace those that the puzzle states.
    #[non_exhaustive]
    RulesReplaced {
        /// The rules that the puzzle states.
        own: AnyRules,
        /// The rules that it is played under.
        played: AnyRules,
    },
    /// A layout has this many piles, which its game does not.
    UnusualPiles(usize),
    /// The pile with this index is labelled with another number. That is only a warning if the labels
    /// are in order.
    MislabelledPile(usize),
    /// A number in a clause is not a literal.
    Literal(BadLiteral),
    /// A warning: a DIMACS header miscounts the variables, of which this is the highest.
    MiscountedVariables(u32),
    /// A DIMACS header miscounts the clauses, of which there are this many. That is only a warning if
    /// it announces too few.
    MiscountedClauses(usize),
    /// The input stops in the middle of a DIMACS clause.
    UnendedClause,
    /// A lone 0 in DIMACS is an empty clause, and no header counts it.
    EmptyClause,
    /// The diagnostic was made by [`Diagnostic::new`], and has only its message.
    Other,
    /// A title or comment speaks of rules or of a game, and no header says whether it is meant.
    Remark,
    /// The stock is written as `?` where its order is needed, or does not fit the other cards.
    UnseenStock,
}

/// One error or warning about some text. Two are equal if they read the same, whatever their kind.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// Where, the main place first. Empty if it concerns the input as a whole.
    pub labels: Vec<Label>,
    /// How to put it right, where that is known.
    pub help: Option<String>,
    /// What is wrong, as data.
    pub kind: DiagnosticKind,
}

impl Diagnostic {
    /// A diagnostic about the input as a whole.
    pub fn new(message: impl fmt::Display) -> Self {
        Self::of_kind(DiagnosticKind::Other, &message)
    }

    pub(crate) fn of_kind(kind: DiagnosticKind, message: &dyn fmt::Display) -> Self {
        Self {
            message: message.to_string(),
            labels: Vec::new(),
            help: None,
            kind,
        }
    }
}

impl PartialEq for Diagnostic {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message && self.labels == other.labels && self.help == other.help
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(label) = self.labels.first() {
            write!(f, "line {}, column {}: ", label.line, label.column)?;
        }
        f.write_str(&self.message)?;
        if let Some(help) = &self.help {
            write!(f, " ({help})")?;
        }
        Ok(())
    }
}

/// Why a puzzle, some moves or a formula could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The puzzle's `id` as JSON text, if that much could be read.
    pub id: Option<String>,
    /// The puzzle's title, if that much could be read.
    pub title: Option<String>,
    /// One error or more.
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for ReadError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            id: None,
            title: None,
            diagnostics: vec![diagnostic],
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.diagnostics, "; ").fmt(f)
    }
}

impl Error for ReadError {}
