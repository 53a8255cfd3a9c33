//! `str::parse` for puzzles and their parts.

use super::any_rules::AnyRules;
use super::diagnostic::{Diagnostic, DiagnosticKind, ReadError};
use super::entry::AnyEntry;
use super::problem::{Parsed, Problem};
use super::reader::Reader;
use super::terms;
use super::text::{card_moves, moves};
use crate::cards::{self, Card, Layout};
use crate::chess::{self, Board, Move, Square};
use crate::notation::settings;
use std::str::FromStr;

/// Reads one board in any notation.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match only_entry(text)? {
            AnyEntry::Chess(entry) => Ok(entry.puzzle),
            AnyEntry::Cards(_) => Err(wrong_game("expected a chess board, found a card layout")),
        }
    }
}

/// Reads one layout in any notation.
impl FromStr for Layout {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match only_entry(text)? {
            AnyEntry::Cards(entry) => Ok(entry.puzzle),
            AnyEntry::Chess(_) => Err(wrong_game("expected a card layout, found a chess board")),
        }
    }
}

/// Reads `d4` or `(3, 3)`.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        located(only_square(text), text)
    }
}

/// Reads `10H`, `as` or `♦3`.
impl FromStr for Card {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        located(terms::card(text), text)
    }
}

/// Reads `d4xd1`. A piece letter before it is allowed, and not kept.
impl FromStr for Move {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(located(moves::capture(text), text)?.step)
    }
}

/// Reads `pile 3 -> foundation` or `draw`. A card before it is allowed, and not kept. For a move
/// that names only cards, see [`Position::parse_move`](cards::Position::parse_move).
impl FromStr for cards::Move {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        located(card_moves::plain(text), text)
    }
}

impl chess::Position {
    /// Reads one capture that is legal here, in any form that a list of moves may have.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let position = "R P P".parse::<lonehand::chess::Board>()?.position();
    /// assert_eq!(position.parse_move("Rxb1")?, "a1xb1".parse()?);
    /// assert!(position.parse_move("Ra1xc1").unwrap_err().to_string().contains("b1 is in the way"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The text is not one move, could be either of two, or is illegal.
    pub fn parse_move(&self, text: &str) -> Result<Move, ReadError> {
        located(moves::legal(text, self), text)
    }
}

impl cards::Position {
    /// Reads one move that is legal here, in any form that a list of moves may have.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::cards::Layout;
    ///
    /// let layout: Layout = "ranks: 1\nAS AH\nAD AC\nstock: AS AH AD AC".parse()?;
    /// let position = layout.position();
    /// assert_eq!(position.parse_move("AC home")?, "pile 1 -> foundation".parse()?);
    /// let error = position.parse_move("AD home").unwrap_err();
    /// assert!(error.to_string().contains("in pile 1 under 1 card"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The text is not one move, could be either of two, or is illegal. If a card that it names lies
    /// elsewhere, the message says where.
    pub fn parse_move(&self, text: &str) -> Result<cards::Move, ReadError> {
        located(card_moves::legal(text, self), text)
    }
}

impl FromStr for AnyRules {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        located(settings::rules(text), text)
    }
}

fn located<T>(parsed: Parsed<'_, T>, text: &str) -> Result<T, ReadError> {
    parsed.map_err(|problem| problem.locate(text, 1).into())
}

fn wrong_game(message: &str) -> ReadError {
    Diagnostic::of_kind(DiagnosticKind::WrongGame, &message).into()
}

fn only_entry(text: &str) -> Result<AnyEntry, ReadError> {
    let mut reader = Reader::new(text.as_bytes());
    let first = reader.next().transpose()?;
    let second = reader.next().transpose()?;
    if let Some(entry) = first
        && second.is_none()
    {
        return Ok(entry);
    }
    let message = "expected one puzzle, found several";
    Err(Diagnostic::of_kind(DiagnosticKind::Repeated, &message).into())
}

fn only_square(text: &str) -> Parsed<'_, Square> {
    let found = terms::leading_square(text)?;
    let extra = found.setting.unwrap_or(found.rest);
    if !extra.is_empty() {
        return Err(Problem::at(extra, "expected only a square"));
    }
    Ok(found.square)
}
