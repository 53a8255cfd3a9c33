//! `str::parse` for puzzles and their parts.

use super::entry::AnyEntry;
use super::reader::Reader;
use super::terms;
use super::text::{list, moves};
use crate::any_rules::AnyRules;
use crate::cards::{Card, Layout};
use crate::chess::{Board, Move, Square};
use crate::diagnostic::{Diagnostic, DiagnosticKind, ReadError};
use crate::problem::{Parsed, Problem};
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

impl FromStr for AnyRules {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        located(terms::rules(text), text)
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
    let found = list::leading_square(text)?;
    let extra = found.setting.unwrap_or(found.rest);
    if !extra.is_empty() {
        return Err(Problem::at(extra, "expected only a square"));
    }
    Ok(found.square)
}
