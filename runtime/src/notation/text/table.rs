//! Boards whose cells or rows are set apart: in brackets, in the fields of a spreadsheet, as words
//! such as `--` and `bN`, or as rows on one line.
//!
//! A plain grid has one character to a cell and one line to a row. Read that way, these would be
//! other boards, so they are tried first.

use super::cell::{self, Cell, is_quote};
use super::grid;
use super::row::{self, Row, characters};
use crate::chess::Size;
use crate::notation::draft::placed::Placed;
use crate::notation::terms::{self, is_space};
use crate::problem::{Code, Parsed, Problem, line_start, offset};

/// A row as its text and the text of each cell.
struct Fields<'a> {
    text: &'a str,
    cells: Vec<&'a str>,
}

/// The rows, or `None` if the body is no such table. `text` is what the body was cut from.
pub(super) fn rows<'a>(
    body: &[&'a str],
    text: &'a str,
    size: Option<Size>,
) -> Option<Parsed<'a, Vec<Row<'a>>>> {
    if let [line] = body
        && size.is_none_or(|size| size.height > 1)
        && let Some(table) = rows_of_a_line(line, size)
    {
        return Some(table.and_then(into_rows));
    }
    let table = bracketed(body, text)
        .or_else(|| spreadsheet(body, text))
        .or_else(|| wide_cells(body))
        .or_else(|| quoted_rows(body))?;
    Some(into_rows(table))
}

/// Whether a line holds all the rows of a board.
pub(super) fn is_whole_board(line: &str) -> bool {
    let is_nested = line.starts_with('[')
        && terms::trim(&line[1..]).starts_with('[')
        && line.matches('[').count() == line.matches(']').count();
    is_nested || matches!(rows_of_a_line(line, None), Some(Ok(_)))
}

fn into_rows(mut table: Vec<Fields<'_>>) -> Parsed<'_, Vec<Row<'_>>> {
    if table.iter().all(may_be_coordinates) {
        let message = "these numbers could be coordinates, or empty squares and ranks";
        let help = "write a piece as `R(0, 2)`, counting from 0, or an empty square as `.`";
        return Err(Problem::ambiguous(table[0].text, message).help(help));
    }
    let has_white = |fields: &Fields| {
        let is_white = |field: &&str| cell::unquoted(field).starts_with(['w', 'W']);
        fields.cells.iter().any(is_white)
    };
    let is_coloured = table.iter().any(has_white);
    let labels = take_rank_labels(&mut table);
    let mut rows = Vec::new();
    for fields in table {
        let mut row = Row::new(fields.text);
        for field in fields.cells {
            let place = cell::unquoted(field);
            row.add(Placed::new(read_cell(place, is_coloured)?.mark(), place))?;
        }
        rows.push(row);
    }
    grid::check_rank_labels(&rows, &labels)?;
    Ok(rows)
}

/// As in `R 0 2`.
fn may_be_coordinates(row: &Fields) -> bool {
    let is_number = |field| cell::unquoted(field).parse::<u64>().is_ok();
    matches!(row.cells[..], [piece, x, y] if !is_number(piece) && is_number(x) && is_number(y))
}

fn read_cell(word: &str, is_coloured: bool) -> Parsed<'_, Cell> {
    if let Some(cell) = cell::read(word) {
        return Ok(cell);
    }
    let Some(kind) = after_bishop(word) else {
        return Err(terms::unknown_piece(word));
    };
    if is_coloured {
        return Ok(kind);
    }
    let message = format!("{} could be one black piece or two pieces", Code(word));
    Err(Problem::ambiguous(word, &message)
        .help("write one letter for each piece, and one `.` for each empty square"))
}

/// The `N` of `BN` or `bn`.
fn after_bishop(word: &str) -> Option<Cell> {
    let letter = word.strip_prefix(['b', 'B'])?;
    terms::try_kind(letter).map(Cell::Piece)
}

fn is_rank_label(field: &str) -> bool {
    cell::unquoted(field)
        .parse()
        .is_ok_and(|rank: u64| rank > 0)
}

fn take_rank_labels<'a>(table: &mut [Fields<'a>]) -> Vec<Option<&'a str>> {
    let mut labels = Vec::new();
    for fields in table {
        let mut label = None;
        if fields.cells.first().is_some_and(|cell| is_rank_label(cell)) {
            label = Some(fields.cells.remove(0));
        }
        if fields.cells.last().is_some_and(|cell| is_rank_label(cell)) {
            label = fields.cells.pop();
        }
        labels.push(label.map(cell::unquoted));
    }
    labels
}

/// Each character of a text as a cell, or `None` if one is not a cell.
fn single_cells(text: &str) -> Option<Fields<'_>> {
    let mut cells = Vec::new();
    for mark in characters(text) {
        if row::is_cell(mark.value) {
            cells.push(mark.place);
        } else if !cell::is_punctuation(mark.value) {
            return None;
        }
    }
    Some(Fields { text, cells })
}

/// `.... .P.. P..P N...`, `R . ; . P`, or the 16 or 64 items of one list.
fn rows_of_a_line(line: &str, size: Option<Size>) -> Option<Parsed<'_, Vec<Fields<'_>>>> {
    if line.matches('[').count() > 1 {
        return None;
    }
    let words = cell::words(line);
    if words.iter().all(|word| cell::read(word).is_some()) && line.contains(',') {
        let cells = split_fields(line.trim_matches(['[', ']']), ',');
        if matches!(cells.len(), 16 | 64) && cells.iter().all(|cell| cell::read(cell).is_some()) {
            let mut table = Vec::new();
            for cells in cells.chunks(cells.len().isqrt()) {
                let cells = cells.to_vec();
                table.push(Fields { text: line, cells });
            }
            return Some(Ok(table));
        }
    }
    let mut parts = words;
    if parts.iter().all(|word| cell::read(word).is_some()) {
        parts = split_fields(line.trim_matches('|'), row_separator(line)?);
    }
    let mut table = Vec::new();
    for part in parts {
        let fields = single_cells(part)?;
        match fields.cells.len() {
            0 => {}
            1 => return None,
            _ => table.push(fields),
        }
    }
    if table.len() < 2 {
        return None;
    }
    let is_square = table.len() > 2 && table.iter().all(|row| row.cells.len() == table.len());
    if is_square || size.is_some() {
        return Some(Ok(table));
    }
    let message = format!("this could be {} rows or a single row", table.len());
    let help = "write each row on a line of its own, or say which with a `size:` line";
    Some(Err(Problem::ambiguous(line, &message).help(help)))
}

fn row_separator(line: &str) -> Option<char> {
    [';', '|', ','].into_iter().find(|&c| line.contains(c))
}

fn split_fields(text: &str, delimiter: char) -> Vec<&str> {
    text.split(delimiter).collect()
}

/// What the innermost brackets hold, or `None` if more than punctuation stands outside them.
fn groups(text: &str) -> Option<Vec<&str>> {
    let mut groups = Vec::new();
    let mut start = None;
    let mut has_words = false;
    for (at, c) in text.char_indices() {
        match c {
            '[' | '(' if has_words => return None,
            '[' | '(' => start = Some(at + 1),
            ']' | ')' if start.is_some() => {
                groups.push(&text[start.take()?..at]);
                has_words = false;
            }
            _ => has_words |= !terms::is_separator(c) && c != ')',
        }
    }
    (!has_words).then_some(groups)
}

/// `[ ][R][ ]` to a line, or a list of lists in any arrangement of lines.
fn bracketed<'a>(body: &[&'a str], text: &'a str) -> Option<Vec<Fields<'a>>> {
    if let Some(table) = bracketed_cells(body) {
        return Some(table);
    }
    let last = body.last()?;
    let whole = &text[offset(text, body[0])..offset(text, last) + last.len()];
    let mut lists = Vec::new();
    if let Some(found) = groups(whole).filter(|_| !whole.contains('#')) {
        lists = found;
    } else {
        for line in body {
            lists.append(&mut groups(line)?);
        }
    }
    // Rows such as `[R . K1]`, one to a line, are a plain grid.
    if lists.len() <= body.len() && !lists.iter().any(|list| list.contains(',')) {
        let has_quotes = lists.iter().any(|list| list.contains(is_quote));
        if !has_quotes {
            return None;
        }
    }
    let mut table = Vec::new();
    for list in lists {
        table.append(&mut listed_rows(list)?);
    }
    (!table.is_empty()).then_some(table)
}

/// The row that a list of cells is, or the rows that a list of strings holds.
fn listed_rows(list: &str) -> Option<Vec<Fields<'_>>> {
    let text = terms::trim(list);
    let cells = if text.contains(',') {
        split_fields(text.strip_suffix(',').unwrap_or(text), ',')
    } else {
        cell::words(text)
    };
    if cells.iter().all(|cell| cell::read(cell).is_some()) {
        return Some(vec![Fields { text, cells }]);
    }
    if !text.contains(is_quote) {
        return Some(vec![single_cells(text)?]);
    }
    let mut rows = Vec::new();
    for string in cells {
        // Spaces inside the quotes may be empty squares.
        if terms::trim(string).contains(is_space) && !string.contains(row::is_empty_cell) {
            return None;
        }
        rows.push(single_cells(string).filter(|row| row.cells.len() > 1)?);
    }
    Some(rows)
}

/// A string to a line, as in the source of a program.
fn quoted_rows<'a>(body: &[&'a str]) -> Option<Vec<Fields<'a>>> {
    let mut table = Vec::new();
    for line in body {
        if !line.starts_with(is_quote) {
            return None;
        }
        table.append(&mut listed_rows(line)?);
    }
    Some(table)
}

fn bracketed_cells<'a>(body: &[&'a str]) -> Option<Vec<Fields<'a>>> {
    let mut table = Vec::new();
    for &line in body {
        if grid::file_letters(line).is_some() {
            continue;
        }
        let (before, rest) = terms::leading_digits(line);
        let (rest, after) = terms::trailing_digits(rest);
        let mut cells = groups(rest)?;
        if cells.len() < 2 || cells.iter().any(|cell| cell::words(cell).len() > 1) {
            return None;
        }
        if cells
            .iter()
            .any(|cell| cell.contains(',') || is_several(cell))
        {
            return None;
        }
        if !before.is_empty() {
            cells.insert(0, before);
        }
        if !after.is_empty() {
            cells.push(after);
        }
        table.push(Fields { text: line, cells });
    }
    (!table.is_empty()).then_some(table)
}

/// Whether a word is a run of cells, such as `R..P`.
fn is_several(word: &str) -> bool {
    cell::read(word).is_none() && single_cells(word).is_some()
}

/// The whole line of `text` that `part` lies in.
pub(super) fn whole_line<'a>(text: &'a str, part: &str) -> &'a str {
    let start = line_start(text, offset(text, part));
    terms::before(&text[start..], |c| c == '\n')
}

/// Fields between commas, semicolons or tabs, of which the blank ones are empty squares.
fn spreadsheet<'a>(body: &[&'a str], text: &'a str) -> Option<Vec<Fields<'a>>> {
    let first = whole_line(text, body[0]);
    let delimiter = [',', ';', '\t'].into_iter().find(|&c| first.contains(c))?;
    let mut lines = body.to_vec();
    if delimiter == '\t' {
        // The body has lost its outer tabs, and its rows of nothing but tabs.
        lines.clear();
        let width = first.matches('\t').count();
        let end = offset(text, body.last()?);
        for line in text[offset(text, first)..].lines() {
            let is_blank = terms::trim(line).is_empty();
            if is_blank && line.matches('\t').count() != width || line.starts_with('#') {
                continue;
            }
            if !is_blank && offset(text, line) > end {
                break;
            }
            lines.push(line);
        }
    }
    let mut table = Vec::new();
    for line in lines {
        if grid::file_letters(line).is_some() {
            continue;
        }
        let cells = split_fields(line, delimiter);
        let is_cell = |field: &&str| cell::read(field).is_some() || is_rank_label(field);
        if !cells.iter().all(is_cell) {
            return None;
        }
        table.push(Fields { text: line, cells });
    }
    has_blank_cells(&table, delimiter).then_some(table)
}

/// Blank fields at the same end of every row are only an indent or a last comma.
fn has_blank_cells(table: &[Fields], delimiter: char) -> bool {
    let is_blank = |field: &str| cell::unquoted(field).is_empty();
    let Some(first) = table.first() else {
        return false;
    };
    let mut has_blank = false;
    for row in table {
        let is_drawn = row.text.contains(row::is_empty_cell) || delimiter == '\t';
        if row.cells.len() != first.cells.len() && is_drawn {
            return false;
        }
        let indent = row.cells.iter().take_while(|cell| is_blank(cell)).count();
        for (file, pair) in row.cells.windows(2).enumerate() {
            let is_gap = is_blank(pair[0]) && !is_blank(pair[1]);
            let is_indent = delimiter == '\t' && file < indent;
            has_blank |= is_gap && !is_indent;
        }
        for (&here, &above) in row.cells.iter().zip(&first.cells) {
            has_blank |= is_blank(here) != is_blank(above);
        }
    }
    has_blank
}

/// Words that are one cell each, though some have several characters.
fn wide_cells<'a>(body: &[&'a str]) -> Option<Vec<Fields<'a>>> {
    let mut table = Vec::new();
    let mut has_wide = false;
    let mut has_piece = false;
    for &line in body {
        let is_rule = line.contains("---") && !line.contains(' ') || line.starts_with('+');
        if is_rule || grid::file_letters(line).is_some() {
            continue;
        }
        let mut cells = cell::words(line);
        if line.matches('|').count() > 2 {
            cells = split_fields(line.trim_matches('|'), '|');
        }
        for word in &cells {
            let word = cell::unquoted(word);
            if is_rank_label(word) {
                continue;
            }
            let cell = cell::read(word).or_else(|| after_bishop(word))?;
            has_piece |= cell != Cell::Empty;
            let may_be_two = cell::read(word).is_none();
            has_wide |= characters(word).count() > 1 && !may_be_two || word == "0";
        }
        has_wide |= line.contains(is_quote);
        if cells.len() - usize::from(cells.iter().any(|cell| is_rank_label(cell))) < 2 {
            return None;
        }
        table.push(Fields { text: line, cells });
    }
    (has_wide && has_piece).then_some(table)
}
