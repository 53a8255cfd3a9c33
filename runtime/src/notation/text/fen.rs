//! Boards in FEN: `3R/N1P1/4/N2P`.

use super::row::{Row, characters, is_cell};
use crate::notation::terms::{self, before, is_space};
use crate::problem::{Code, Parsed, Problem, check_room, offset};

/// The most fields that may follow the board. A game of chess has five.
const MAX_FIELDS: usize = 6;

pub(super) fn rows(line: &str) -> Parsed<'_, Vec<Row<'_>>> {
    let (board, fields) = line.split_at(board_length(line));
    check_fields(fields)?;
    check_one_colour(board)?;
    let mut rows = Vec::new();
    for text in board.split('/') {
        check_room(rows.len(), text, "rows")?;
        rows.push(row(text)?);
    }
    Ok(rows)
}

/// The board ends at the first space after its last row has begun.
fn board_length(line: &str) -> usize {
    let last_row = match line.rsplit_once('/') {
        Some((_, rest)) => rest.trim_start_matches(is_space),
        None => line,
    };
    line.len() - last_row.len() + before(last_row, is_space).len()
}

/// The fields of a game of chess mean nothing here, but nothing else may follow the board.
fn check_fields(fields: &str) -> Parsed<'_, ()> {
    for (index, field) in terms::words(fields).enumerate() {
        let is_side = matches!(field, "w" | "b" | "W" | "B");
        if index == 0 && !is_side || index == MAX_FIELDS {
            let message = format!("unexpected {} after the FEN board", Code(field));
            return Err(Problem::at(field, message));
        }
    }
    Ok(())
}

fn check_one_colour(board: &str) -> Parsed<'_, ()> {
    let first_piece = |is_of_case: fn(&char) -> bool| {
        characters(board).find(|c| is_of_case(&c.value) && is_cell(c.value))
    };
    if let Some(upper) = first_piece(char::is_ascii_uppercase)
        && let Some(lower) = first_piece(char::is_ascii_lowercase)
    {
        let message = "this FEN has pieces of two colours, but the game has one";
        return Err(Problem::at(lower.place, message)
            .also(upper.place, "this one is upper case")
            .help("write every piece in the same case"));
    }
    Ok(())
}

fn row(text: &str) -> Parsed<'_, Row<'_>> {
    let mut row = Row::new(text);
    let mut rest = text;
    while let Some(next) = characters(rest).next() {
        let (digits, after_digits) = terms::leading_digits(rest);
        if digits.is_empty() {
            if !is_space(next.value) {
                row.add(next)?;
            }
            rest = &rest[offset(rest, next.place) + next.place.len()..];
        } else {
            row.width += u64::from(empty_run(digits)?);
            rest = after_digits;
        }
    }
    Ok(row)
}

fn empty_run(digits: &str) -> Parsed<'_, u32> {
    if digits.starts_with('0') {
        return Err(Problem::at(digits, "a run of empty squares is at least 1"));
    }
    terms::number(digits, "a run of empty squares")
}
