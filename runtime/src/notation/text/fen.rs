//! Boards in FEN: `3R/N1P1/4/N2P`.

use super::cell;
use super::row::{Row, characters, is_cell};
use crate::notation::terms::{self, before, is_space};
use crate::problem::{Code, Parsed, Problem, check_room, offset};

pub(super) fn rows(line: &str) -> Parsed<'_, Vec<Row<'_>>> {
    let line = line.trim_start_matches(cell::is_quote);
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

/// The board ends at a comma, a semicolon or a quote, or at the first space in its last row.
fn board_length(line: &str) -> usize {
    let mut board = before(line, |c| matches!(c, ',' | ';') || cell::is_quote(c));
    // A note may have slashes of its own, as in a date.
    for word in terms::words(board).skip(1) {
        if word.contains(|c| !is_cell(c) && !c.is_ascii_digit() && c != '/') && !word.contains('/')
        {
            let start = offset(board, word);
            if board[..start].contains('/') {
                board = &board[..start];
            }
            break;
        }
    }
    let last_row = match board.rsplit_once('/') {
        Some((_, rest)) => rest.trim_start_matches(is_space),
        None => board,
    };
    board.len() - last_row.len() + before(last_row, is_space).len()
}

/// The fields of a game of chess mean nothing here, and nor does a note. But a note must be set
/// apart or start with a word, and must not hold a setting or another board.
fn check_fields(fields: &str) -> Parsed<'_, ()> {
    let is_set_apart = terms::trim(fields).starts_with([';', ',', '(', '{', '"', '\'', '|'])
        || fields.starts_with('\t')
        || fields.starts_with(" - ");
    for (index, field) in cell::words(fields).into_iter().enumerate() {
        let is_side = matches!(field, "w" | "b" | "W" | "B");
        let is_word = field.len() > 2
            && field
                .trim_end_matches([':', '.'])
                .chars()
                .all(char::is_alphabetic)
            && !field.chars().all(is_cell)
            && terms::try_kind(field).is_none();
        let unexpected = || format!("unexpected {} after the FEN board", Code(field));
        if is_setting(field) {
            let help = "a setting goes on a line of its own, as in `rules: solo`; \
                        a note goes after `#`";
            return Err(Problem::at(field, unexpected()).help(help));
        }
        if is_board(field) || index == 0 && !(is_side || is_word || is_set_apart) {
            let help = "write one board to a line, and `#` before a note";
            return Err(Problem::at(field, unexpected()).help(help));
        }
    }
    Ok(())
}

/// Whether a word is rows of pieces and runs between slashes. A date has no piece.
pub(super) fn is_board(word: &str) -> bool {
    let is_part = |c: char| is_cell(c) || c.is_ascii_digit() || c == '/';
    word.contains('/') && word.contains(char::is_alphabetic) && word.chars().all(is_part)
}

fn is_setting(word: &str) -> bool {
    let word = word.trim_start_matches(['(', '{']);
    let name = before(word, |c| !c.is_alphabetic()).to_ascii_lowercase();
    matches!(name.as_str(), "captures" | "survivor" | "rules" | "solo")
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
