//! Finds the gaps and brackets that reading a board has dropped, for the rule in `dropped`.

use super::dropped::{self, Around, Dropped};
use super::grid;
use super::looks::{self, Form};
use crate::chess::Size;
use crate::notation::terms::trim;
use crate::problem::{Report, offset};

/// `text` holds the body, and `size` is what it draws, unless a header has settled that.
pub(super) fn check<'a>(
    text: &'a str,
    around: &Around<'a, '_>,
    size: Option<Size>,
    report: &mut Report<'a>,
) {
    match around.form {
        Form::Grid(_) => {
            if let Some(size) = size {
                check_rows(text, around, size, report);
            }
            check_rules(around, report);
        }
        Form::List => check_list(text, around, report),
        Form::BoardToALine | Form::Piles => {}
    }
}

/// Checks the brackets and notes of the body, which need no board to be held against.
pub(super) fn check_marks<'a>(around: &Around<'a, '_>, report: &mut Report<'a>) {
    check_brackets(around, report);
    if around.form != Form::BoardToALine {
        return;
    }
    for line in around.body {
        if let Some(at) = line.find([',', ';']) {
            let note = Dropped::Note {
                text: &line[at + 1..],
                board: &line[..at],
            };
            dropped::check(note, around, report);
        }
    }
}

/// Checks a line that was read as a board of one row.
pub(super) fn check_lone_row<'a>(
    around: &Around<'a, '_>,
    size: Option<Size>,
    report: &mut Report<'a>,
) {
    if let &[line] = around.body
        && let Some(Size { width, height: 1 }) = size
    {
        dropped::check(Dropped::CellGaps { line, width }, around, report);
    }
}

/// Finds the only line with dashes, if it lies inside a grid.
fn check_rules<'a>(around: &Around<'a, '_>, report: &mut Report<'a>) {
    let body = around.body;
    if looks::count(body, &|line| line.contains('-')) != 1 {
        return;
    }
    for &line in body
        .get(2..body.len().saturating_sub(2))
        .unwrap_or_default()
    {
        dropped::check(Dropped::Dashes(line), around, report);
    }
}

/// The whole lines between two lines of a text.
#[derive(Default)]
struct Gap {
    lines: usize,
    blanks: usize,
}

impl Gap {
    fn between(text: &str, above: &str, below: &str) -> Self {
        let start = offset(text, above) + above.len();
        let end = offset(text, below).max(start);
        let mut gap = Self::default();
        // The first and the last part are the ends of the two lines themselves.
        let parts: Vec<&str> = text[start..end].split('\n').collect();
        for line in parts.get(1..parts.len() - 1).unwrap_or_default() {
            gap.lines += 1;
            gap.blanks += usize::from(trim(line).is_empty());
        }
        gap
    }
}

/// The narrowest gap is the grid's own spacing, and any wider one may separate two boards.
fn check_rows<'a>(text: &str, around: &Around<'a, '_>, size: Size, report: &mut Report<'a>) {
    let rows = grid::row_lines(around.body);
    // Rank numbers have been checked, and they count down through the whole board.
    let is_labelled = |row: &str| row.starts_with(|c: char| c.is_ascii_digit());
    if rows.len() != size.height as usize || is_labelled(rows[0]) {
        return;
    }
    let mut spacing = usize::MAX;
    for index in 1..rows.len() {
        spacing = spacing.min(Gap::between(text, rows[index - 1], rows[index]).lines);
    }
    let mut heights = Vec::new();
    let mut height = 1;
    let mut is_blank = false;
    for index in 1..rows.len() {
        let gap = Gap::between(text, rows[index - 1], rows[index]);
        if gap.lines > spacing {
            heights.push(height);
            height = 0;
            is_blank |= gap.blanks > 0;
        }
        height += 1;
    }
    heights.push(height);
    if heights.len() > 1 {
        let gaps = Dropped::RowGaps {
            row: rows[heights[0] as usize],
            heights: &heights,
            size,
            is_blank,
        };
        dropped::check(gaps, around, report);
    }
}

/// A line whose brackets pair up with those of other lines is part of a nested list.
fn check_brackets<'a>(around: &Around<'a, '_>, report: &mut Report<'a>) {
    let mut depth = 0_i64;
    for line in around.body {
        for byte in line.bytes() {
            depth += i64::from(byte == b'[') - i64::from(byte == b']');
        }
    }
    if depth != 0 {
        for line in around.body {
            dropped::check(Dropped::Brackets(line), around, report);
        }
    }
}

/// Blocks may be boards of their own if each has several pieces.
fn check_list<'a>(text: &str, around: &Around<'a, '_>, report: &mut Report<'a>) {
    let body = around.body;
    let mut second_block = None;
    let mut pieces = 0;
    for (index, &line) in body.iter().enumerate() {
        if index > 0 && Gap::between(text, body[index - 1], line).blanks > 0 {
            if pieces < 2 {
                return;
            }
            second_block.get_or_insert(line);
            pieces = 0;
        }
        if pieces < 2 {
            let is_piece = |word: &str| looks::is_kind(word) || super::list::is_piece(word);
            pieces += looks::count(&looks::plain_words(line), &is_piece);
        }
    }
    if let Some(line) = second_block
        && pieces >= 2
    {
        dropped::check(Dropped::ListGap(line), around, report);
    }
}
