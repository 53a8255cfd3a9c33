//! Ties each game to its readers and writers.

use super::{json, text};
use crate::cards::{self, Layout, Numbering};
use crate::chess::{self, Board};
use crate::notated::{Listing, Mover, Notated};
use crate::problem::{Parsed, Report};
use std::fmt;

impl Notated<chess::Move, chess::Position> for Board {
    const GAME: &'static str = "chess";

    fn text_moves<'a>(
        lines: &[&'a str],
        board: &Self,
        _: Numbering,
        report: &mut Report<'a>,
    ) -> Listing<'a, chess::Move> {
        Listing::of(text::moves::captures(lines, Some(board), report))
    }

    fn json_move(value: &str) -> Parsed<'_, chess::Move> {
        json::moves::capture(value)
    }

    fn write_json_move(step: chess::Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::capture(step, f)
    }

    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::board(self, f)
    }

    fn mover(position: &chess::Position, step: chess::Move) -> Option<Mover> {
        let piece = position.piece_at(step.from)?;
        Some(Mover::Piece(piece.kind))
    }
}

impl Notated<cards::Move, cards::Position> for Layout {
    const GAME: &'static str = "cards";

    fn text_moves<'a>(
        lines: &[&'a str],
        layout: &Self,
        numbering: Numbering,
        report: &mut Report<'a>,
    ) -> Listing<'a, cards::Move> {
        text::card_moves::read(lines, Some(layout), numbering, report)
    }

    fn json_move(value: &str) -> Parsed<'_, cards::Move> {
        json::moves::card_move(value)
    }

    fn write_json_move(step: cards::Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::card_move(step, f)
    }

    fn write_json_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json::write::layout(self, f)
    }

    fn mover(position: &cards::Position, step: cards::Move) -> Option<Mover> {
        position.top(step.from).map(Mover::Card)
    }
}
