//! Gives the lines of a puzzle to the parser of every notation.
//!
//! One reading is the answer. Different readings are an error that names two of them, with the line
//! that settles it. With none, the errors are those of the parser that got furthest.

use super::attempt::{Attempt, Found, Lines, Reading};
use super::columns::Divider;
use super::list::{self, Order};
use super::shape::Shape;
use super::sheet::{self, DELIMITERS};
use super::{grid, nested, one_line};
use crate::notation::lexer;
use crate::notation::options::{Format, GameName};
use crate::notation::problem::{Parsed, Problem};

#[derive(Clone, Copy)]
enum Notation {
    Drawn,
    Sheet(u8),
    Nested,
    SpacedRows,
    Fen,
    Flat,
    List(Order),
    Coordinates,
    Piles,
    WrappedPiles,
    Columns(Divider),
}

/// Of two parsers that get equally far, the earlier one is heard.
const NOTATIONS: [Notation; 18] = [
    Notation::Fen,
    Notation::Sheet(DELIMITERS[0]),
    Notation::Sheet(DELIMITERS[1]),
    Notation::Sheet(DELIMITERS[2]),
    Notation::Drawn,
    Notation::Nested,
    Notation::SpacedRows,
    Notation::Flat,
    Notation::List(Order::PieceFirst),
    Notation::List(Order::SquareFirst),
    Notation::Coordinates,
    Notation::Piles,
    Notation::WrappedPiles,
    Notation::Columns(Divider::Delimiter(DELIMITERS[0])),
    Notation::Columns(Divider::Delimiter(DELIMITERS[1])),
    Notation::Columns(Divider::Delimiter(DELIMITERS[2])),
    Notation::Columns(Divider::Bars),
    Notation::Columns(Divider::Spaces),
];

impl Notation {
    fn game(self) -> GameName {
        match self {
            Self::Piles | Self::WrappedPiles | Self::Columns(_) => GameName::Cards,
            _ => GameName::Chess,
        }
    }

    fn is_of(self, format: Format) -> bool {
        match self {
            Self::Drawn | Self::Sheet(_) | Self::Nested => format == Format::Grid,
            Self::Fen => format == Format::Fen,
            Self::Flat => format == Format::Flat,
            Self::List(_) | Self::Coordinates => format == Format::List,
            Self::Piles => format == Format::Piles,
            // Columns that have names are piles in any case.
            Self::Columns(_) => matches!(format, Format::Columns | Format::Piles),
            Self::SpacedRows | Self::WrappedPiles => false,
        }
    }

    fn parse<'a>(self, lines: Lines<'a, '_>, shape: &Shape<'a, '_>) -> Attempt<'a> {
        let mut attempt = Attempt::default();
        match self {
            Self::Drawn => grid::read(lines, &mut attempt),
            Self::Sheet(delimiter) => sheet::board(delimiter, lines, &mut attempt),
            Self::Nested => nested::read(lines, &mut attempt),
            Self::SpacedRows => one_line::spaced_rows(lines, &mut attempt),
            Self::Fen => one_line::fen(lines, &mut attempt),
            Self::Flat => one_line::flat(lines, &mut attempt),
            Self::List(order) => list::read(order, lines, &mut attempt),
            Self::Coordinates => list::coordinates(lines, &mut attempt),
            Self::Piles => shape.in_rows(lines, &mut attempt),
            Self::WrappedPiles => shape.wrapped(lines, &mut attempt),
            Self::Columns(divider) => shape.in_columns(divider, lines, &mut attempt),
        };
        attempt
    }
}

pub(super) enum Outcome<'a> {
    Read(Found<'a>),
    Ambiguous(Problem<'a>),
    /// The attempt that got furthest.
    Unread(Attempt<'a>),
}

/// `game` is the game that a header states.
pub(super) fn read<'a>(
    lines: Lines<'a, '_>,
    game: Option<GameName>,
    shape: &Shape<'a, '_>,
) -> Outcome<'a> {
    if game != Some(GameName::Cards)
        && let Err(problem) = grid::check_hashes(lines)
    {
        return Outcome::Ambiguous(problem);
    }
    let mut readings = Vec::new();
    let mut is_decided = false;
    let mut furthest = Attempt::default();
    for notation in NOTATIONS {
        let is_allowed = match lines.format {
            Some(format) => notation.is_of(format),
            None => game.is_none_or(|game| game == notation.game()),
        };
        if !is_allowed {
            continue;
        }
        let attempt = notation.parse(lines, shape);
        if !attempt.report.has_errors() {
            if attempt.is_decisive && !is_decided {
                readings.clear();
                is_decided = true;
            }
            if attempt.is_decisive == is_decided {
                readings.extend(attempt.readings);
            }
        } else if attempt.understood > furthest.understood || !furthest.report.has_errors() {
            furthest = attempt;
        }
    }
    // A format, or a size that the board has, rules out every other reading.
    let is_sized = lines.size.is_some() && readings.iter().any(|reading| reading.found.is_some());
    if lines.format.is_some() || is_sized {
        readings.retain(|reading| reading.found.is_some());
    }
    match check_brackets(lines).and_then(|()| choose(readings)) {
        Ok(Some(found)) => Outcome::Read(found),
        Ok(None) => Outcome::Unread(furthest),
        Err(problem) => Outcome::Ambiguous(problem),
    }
}

fn choose(mut readings: Vec<Reading<'_>>) -> Parsed<'_, Option<Found<'_>>> {
    let Some(index) = readings.iter().position(|reading| reading.found.is_some()) else {
        let Some(other) = readings.first() else {
            return Ok(None);
        };
        let message = format!("this could be {}", other.name);
        return Err(
            Problem::ambiguous(other.place, &message).help(format!("if so, {}", other.choice))
        );
    };
    let first = readings.remove(index);
    for other in readings {
        if !matches!((&first.found, &other.found), (Some(one), Some(other)) if one.is_same(other)) {
            let message = format!("this could be {}, or {}", other.name, first.name);
            let help = format!(
                "for the first, {}; for the second, {}",
                other.choice, first.choice
            );
            return Err(Problem::ambiguous(other.place, &message).help(help));
        }
    }
    Ok(first.found)
}

/// A bracket with no partner may be a slip for a cell, or show that the text was cut. A lone `)` may
/// end a label.
fn check_brackets<'a>(lines: Lines<'a, '_>) -> Parsed<'a, ()> {
    let unpaired = |place| Err(Problem::at(place, "this bracket has no partner"));
    let mut depth = 0_usize;
    let mut outermost = "";
    for line in lines.filled() {
        for (at, bracket) in line.match_indices(['[', ']', '(', ')']) {
            match (bracket, depth) {
                ("]", 0) => return unpaired(&line[at..=at]),
                ("]" | ")", _) => depth = depth.saturating_sub(1),
                (_, 0) => (depth, outermost) = (1, &line[at..=at]),
                _ => depth += 1,
            }
        }
    }
    if depth > 0 {
        unpaired(outermost)
    } else {
        Ok(())
    }
}

/// Whether a line can only be a whole board, so that several such lines are several boards.
pub(super) fn is_whole_board(lines: Lines<'_, '_>) -> bool {
    let line = lines.first();
    if line.contains('/') {
        return true;
    }
    let is_quoted_list =
        line.starts_with('[') && line.ends_with(']') && line.contains(lexer::is_quote);
    let is_one_word = lexer::words(line).nth(1).is_none();
    let order = if is_quoted_list {
        Order::PieceFirst
    } else {
        Order::SquareFirst
    };
    if (is_quoted_list || is_one_word) && list::count_pieces(line, order) > Some(1) {
        return true;
    }
    let mut attempt = Attempt::default();
    if line.starts_with("[[") && line.ends_with("]]") || line.starts_with("[ [") {
        return nested::read(lines, &mut attempt).is_some();
    }
    if !line.starts_with(lexer::is_bar) {
        one_line::spaced_rows(lines, &mut attempt);
    }
    if lexer::has(line, lexer::Sort::Comma) {
        one_line::flat(lines, &mut attempt);
    }
    attempt.is_decisive && !attempt.readings.is_empty()
}
