//! Boards drawn cell by cell: grids with or without frames and labels, and one flat line.

use super::list;
use super::row::{Row, characters, is_empty_cell};
use crate::chess::Kind;
use crate::notation::chunks::Chunk;
use crate::notation::draft::placed::Placed;
use crate::notation::terms::{self, FENCE, is_glyph_variant, is_separator, is_space};
use crate::problem::{Parsed, Problem, Report, line_start, offset};
use crate::words::Counted;

const BARS: [char; 4] = ['|', '│', '║', '┃'];

/// What digits mean when they touch the piece before them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Digits {
    /// A rank label, at the end of a row.
    Label,
    /// The captures that the piece has left.
    Captures,
}

/// Splits `K1` into `K` and `1`. The letter is a capital, since `b4` is far more likely a square.
fn split_captures(word: &str) -> Option<(&str, &str)> {
    let (piece, digits) = terms::trailing_digits(word);
    let mut marks = piece.trim_end_matches(is_glyph_variant).chars();
    let mark = marks.next()?;
    let is_piece = Kind::from_char(mark).is_some() && !mark.is_ascii_lowercase();
    (is_piece && marks.next().is_none() && !digits.is_empty()).then_some((piece, digits))
}

fn ends_a_word(c: char) -> bool {
    is_separator(c) || BARS.contains(&c)
}

/// Whether these lines have a cell such as `K1`, and a sure sign of a grid: an empty square, a bar
/// or a row in brackets.
pub(super) fn shows_captures(body: &[&str]) -> bool {
    let mut has_captures = false;
    let mut is_drawn = false;
    for line in body {
        is_drawn |= line.starts_with('[') || line.contains(BARS);
        for word in line.split(ends_a_word) {
            if word.contains(['(', '/']) || list::is_piece(word) {
                return false;
            }
            has_captures |= split_captures(word).is_some();
            is_drawn |= word.starts_with(is_empty_cell);
        }
    }
    has_captures && is_drawn
}

fn cells(text: &str) -> impl Iterator<Item = Placed<'_, char>> {
    characters(text).filter(|c| !is_separator(c.value))
}

/// Cuts one line into the rows of a square board.
pub(super) fn flat_rows(line: &str) -> Parsed<'_, Vec<Row<'_>>> {
    let count = cells(line).count();
    let side = count.isqrt();
    if side * side != count {
        let message = format!("{count} cells do not make a square board");
        return Err(Problem::at(line, message));
    }
    let mut rows = Vec::new();
    for (index, cell) in cells(line).enumerate() {
        if index % side == 0 {
            rows.push(Row::new(line));
        }
        rows[index / side].add(cell)?;
    }
    Ok(rows)
}

/// The rows of a grid, the top one first.
pub(super) fn rows<'a>(
    body: &[&'a str],
    chunk: &'a Chunk,
    digits: Digits,
    report: &mut Report<'a>,
) -> Option<Vec<Row<'a>>> {
    let framed = body.iter().any(|line| line.contains(BARS));
    let mut rows = Vec::new();
    let mut rank_labels = Vec::new();
    let mut file_counts = Vec::new();
    for &line in body {
        if is_border(line, framed) {
            continue;
        }
        if let Some(count) = file_letters(line) {
            file_counts.push(Placed::new(count, line));
            continue;
        }
        let (label, cells) = split_label(line, digits);
        let mut row = Row::new(line);
        if cells.contains(BARS) {
            add_framed_cells(&mut row, cells, digits, report);
        } else {
            add_cells(&mut row, cells, digits, report);
        }
        rank_labels.push(label);
        rows.push(row);
        if report.is_full() {
            break;
        }
    }
    if report.has_errors() {
        return None;
    }
    report.take(check_rank_labels(&rows, &rank_labels))?;
    report.take(check_file_counts(&rows, &file_counts))?;
    if !framed {
        report.take(check_dashes(&rows, chunk.fenced))?;
        report.take(check_gaps(&rows, &chunk.text))?;
    }
    Some(rows)
}

/// The lines of a grid that hold cells.
pub(super) fn row_lines<'a>(body: &[&'a str]) -> Vec<&'a str> {
    let framed = body.iter().any(|line| line.contains(BARS));
    let mut lines = Vec::new();
    for &line in body {
        if !is_border(line, framed) && file_letters(line).is_none() {
            lines.push(line);
        }
    }
    lines
}

/// A line of only dashes is a border just in a grid with bars, since elsewhere it may be a row.
fn is_border(line: &str, framed: bool) -> bool {
    let is_stroke = |c| matches!(c, '\u{2500}'..='\u{257f}' | '+' | '-' | '=' | '|' | ':');
    if !line.chars().all(|c| is_stroke(c) || is_space(c)) {
        return false;
    }
    let is_dashed = line.contains("---") || line.contains("--") && !line.contains(BARS);
    line.contains(['+', '=', '─', '═', '━']) || framed && is_dashed
}

/// How many files a line of letters `a b c …` names.
pub(super) fn file_letters(line: &str) -> Option<u64> {
    let mut alphabet = 'a'..='z';
    let mut count = 0;
    for c in line.chars() {
        if is_separator(c) || BARS.contains(&c) {
            continue;
        }
        if alphabet.next() != Some(c.to_ascii_lowercase()) {
            return None;
        }
        count += 1;
    }
    (count > 0).then_some(count)
}

/// The rank number at either end of a line or at both, and the cells.
fn split_label(line: &str, digits: Digits) -> (Option<&str>, &str) {
    let (mut label, mut cells) = terms::leading_digits(line);
    let last_word = cells.rsplit(ends_a_word).next();
    if digits == Digits::Captures && last_word.and_then(split_captures).is_some() {
        // The digits at the end belong to the last piece.
    } else if label.is_empty() {
        (cells, label) = terms::trailing_digits(line);
    } else if let Some(between) = cells.strip_suffix(label) {
        cells = between;
    }
    let cells = terms::trim(cells).trim_start_matches(':');
    ((!label.is_empty()).then_some(label), cells)
}

fn add_cells<'a>(row: &mut Row<'a>, text: &'a str, digits: Digits, report: &mut Report<'a>) {
    if digits == Digits::Label {
        return add_plain_cells(row, text, report);
    }
    for word in terms::words(text) {
        if report.is_full() {
            break;
        }
        if let Some((piece, captures)) = split_captures(word) {
            add_plain_cells(row, piece, report);
            report.take(row.limit_last(captures));
        } else {
            add_plain_cells(row, word, report);
        }
    }
}

fn add_plain_cells<'a>(row: &mut Row<'a>, text: &'a str, report: &mut Report<'a>) {
    for cell in cells(text) {
        if report.is_full() {
            break;
        }
        report.take(row.add(cell));
    }
}

/// Bars stand either around the whole row, or around each cell, which may then be blank.
fn add_framed_cells<'a>(row: &mut Row<'a>, text: &'a str, digits: Digits, report: &mut Report<'a>) {
    let text = text.strip_prefix(BARS).unwrap_or(text);
    let text = text.strip_suffix(BARS).unwrap_or(text);
    if !text.contains(BARS) && !text.trim().is_empty() {
        add_cells(row, text, digits, report);
        return;
    }
    for cell in text.split(BARS) {
        if digits == Digits::Captures && split_captures(terms::trim(cell)).is_some() {
            add_cells(row, cell, digits, report);
            continue;
        }
        let mut marks = characters(cell).filter(|c| !is_space(c.value) && !is_empty_cell(c.value));
        let mark = marks.next().unwrap_or(Placed::new('.', cell));
        report.take(row.add(mark));
        if marks.next().is_some() {
            report.error(Problem::at(cell, "a cell holds one piece"));
        }
    }
}

/// If one row has a rank number, every row must have the right one.
pub(super) fn check_rank_labels<'a>(
    rows: &[Row<'a>],
    labels: &[Option<&'a str>],
) -> Parsed<'a, ()> {
    if labels.iter().all(Option::is_none) {
        return Ok(());
    }
    for (index, &label) in labels.iter().enumerate() {
        let rank = rows.len() - index;
        if label.is_none_or(|label| label.parse() != Ok(rank)) {
            let place = label.unwrap_or(rows[index].text);
            let message = format!("expected the rank number {rank} on this row");
            return Err(Problem::at(place, message)
                .help("ranks count down to 1, and an empty square is `.`, not a digit"));
        }
    }
    Ok(())
}

fn check_file_counts<'a>(rows: &[Row<'a>], counts: &[Placed<'a, u64>]) -> Parsed<'a, ()> {
    for count in counts {
        if rows.iter().all(|row| row.width != count.value) {
            let files = Counted(count.value, "file");
            let message = format!("this names {files}, but no row is that wide");
            return Err(Problem::at(count.place, message));
        }
    }
    Ok(())
}

/// A line of dashes could be an empty row, a rule or a separator.
fn check_dashes<'a>(rows: &[Row<'a>], fenced: bool) -> Parsed<'a, ()> {
    let is_dashes = |row: &Row| row.width > 1 && row.text.chars().all(|c| c == '-');
    let has_dash_cells = |row: &Row| !is_dashes(row) && row.text.contains('-');
    if let Some(row) = rows.iter().find(|row| has_dash_cells(row)) {
        // Dashes are empty squares here, so an empty row of three would pass for a fence.
        if fenced && row.text.len() == FENCE.len() && row.width == FENCE.len() as u64 {
            let message = "beside rows like this, `---` could be an empty row or a separator";
            return Err(Problem::ambiguous(row.text, message).help("write `.` for an empty square"));
        }
    } else if let Some(row) = rows.iter().find(|row| is_dashes(row)) {
        let message = "this line of dashes could be an empty row or a separator";
        return Err(Problem::ambiguous(row.text, message)
            .help("write `.` for an empty square, and exactly `---` between puzzles"));
    }
    Ok(())
}

/// With no mark for an empty square anywhere, uneven gaps may stand for empty squares.
fn check_gaps<'a>(rows: &[Row<'a>], text: &'a str) -> Parsed<'a, ()> {
    let is_plain = |row: &Row| row.pieces.len() as u64 != row.width || row.text.starts_with('[');
    if rows.iter().any(is_plain) {
        return Ok(());
    }
    let mut usual_gap = None;
    for row in rows {
        let is_uneven = has_uneven_gaps(row, text, &mut usual_gap);
        let is_lone_gap = rows.len() == 1 && row.width == 2 && usual_gap > Some(1);
        if is_uneven
            || is_lone_gap
            || has_wide_gap(row, text)
            || indent(row, text) != indent(&rows[0], text)
        {
            let message = "the gaps in this row may stand for empty squares";
            return Err(
                Problem::ambiguous(row.text, message).help("write `.` for each empty square")
            );
        }
    }
    Ok(())
}

/// Whether the spaces between two pieces are not as many as `usual`, which the first gap sets.
fn has_uneven_gaps(row: &Row, text: &str, usual: &mut Option<usize>) -> bool {
    for pair in row.pieces.windows(2) {
        let start = offset(text, pair[0].place) + pair[0].place.len();
        let gap = text[start..offset(text, pair[1].place)].trim_start_matches(is_glyph_variant);
        if !gap.chars().all(is_space) {
            continue;
        }
        let spaces = gap.chars().count();
        if *usual.get_or_insert(spaces) != spaces {
            return true;
        }
    }
    false
}

/// How many bytes of its line come before the row's first piece.
fn indent(row: &Row, text: &str) -> Option<usize> {
    let start = offset(text, row.pieces.first()?.place);
    Some(start - line_start(text, start))
}

/// Whether two pieces have an empty field between them, as a spreadsheet writes an empty cell.
fn has_wide_gap(row: &Row, text: &str) -> bool {
    row.pieces.windows(2).any(|pair| {
        let start = offset(text, pair[0].place) + pair[0].place.len();
        let end = offset(text, pair[1].place);
        text[start..end].matches([',', ';', '\t']).count() > 1
    })
}
