//! Boards drawn a row to a line, with or without a frame and labels.

use super::attempt::{Attempt, Line, Lines};
use super::cell::{self, Cell, is_empty_mark};
use super::cutter::{Cutter, GAPS, WRITE_DOTS};
use super::rows::{self, Cut, Row};
use crate::chess;
use crate::notation::lexer::{self, FENCE, is_space};
use crate::notation::problem::{Parsed, Problem, offset};
use crate::notation::terms;
use crate::words::Counted;
use std::ops::Range;

pub(super) fn read<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let has_bars = lines.has_bars();
    let heading = markdown_heading(lines).unwrap_or_default();
    let mut cutter = Cutter::default();
    let mut cuts = Vec::new();
    let mut indexes = Vec::new();
    let mut file_lines = Vec::new();
    for (index, line) in lines.all.iter().enumerate() {
        if line.text.is_empty() || heading.contains(&index) || lexer::is_border(line.text, has_bars)
        {
            continue;
        }
        if let Some(count) = rows::file_letters(line.text) {
            file_lines.push((line.text, count));
        } else if !cutter.has_given_up() {
            let Some(cut) = attempt.take(cutter.row(line.text)) else {
                let cells = lines
                    .filled()
                    .flat_map(lexer::words)
                    .take_while(|word| cell::is_run(word));
                attempt.understood = cells.map(str::len).sum();
                return None;
            };
            cuts.push(cut);
            indexes.push(index);
        }
    }
    let settled = settle_last_digits(&mut cuts, lines);
    let rows = rows::read(&cuts, rows::is_a_cell_to_a_word(&cuts), attempt)?;
    attempt.take(settled)?;
    let width = rows.first()?.width;
    for (line, count) in file_lines {
        if rows.iter().all(|row| row.width != count) {
            let message = format!(
                "this names {}, but no row is that wide",
                Counted(count, "file")
            );
            attempt.fail(Problem::at(line, message));
        }
    }
    if cuts[0].text.contains(lexer::is_bar) {
        attempt.take(check_frame(&cuts))?;
    } else {
        attempt.take(check_dashes(&rows, lines.is_fenced))?;
        attempt.take(check_spaces(&rows, &indexes, lines))?;
    }
    if cuts[0].label.is_none() {
        rows::offer_split_at_gaps(&rows, &indexes, lines, attempt);
        if let [cut] = &cuts[..]
            && is_slipped_board(cut, width)
        {
            let name = "a whole board with a slip in it".to_owned();
            attempt.may_also_be(cut.text, name, "write each row on its own line");
        }
    }
    rows::offer(rows, lines, attempt)
}

/// The lines of a Markdown table that are no ranks: its rule, and a blank row above that. One dash to
/// a cell makes a rule, so both are told from empty ranks by how the others show an empty square.
fn markdown_heading(lines: Lines) -> Option<Range<usize>> {
    let mut filled = lines
        .all
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.text.is_empty());
    let (top, first) = filled.next()?;
    let (index, rule) = filled.next()?;
    if !rule.text.starts_with('|') || !rule.text.contains('-') || has_cells(rule.text) {
        return None;
    }
    let (mut has_blanks, mut has_marks) = (false, false);
    for row in filled.map(|(_, line)| line.text).chain([first.text]) {
        if row.contains('-') {
            return None;
        }
        has_blanks |= row
            .trim_matches('|')
            .split('|')
            .any(|field| lexer::trim(field).is_empty());
        has_marks |= row.contains(is_empty_mark);
    }
    let start = if has_marks && !has_cells(first.text) {
        top
    } else {
        index
    };
    (has_blanks || has_marks).then_some(start..index + 1)
}

fn has_cells(line: &str) -> bool {
    line.contains(|c| !matches!(c, '|' | '-' | ':') && !is_space(c))
}

/// One row is an odd board, so it is ambiguous if its gaps group its cells, or if one cell more or
/// less would make it a board of 4x4 or 8x8.
fn is_slipped_board(cut: &Cut, width: u64) -> bool {
    let words = cut.words.len() as u64;
    let length = |word| cell::characters(word).count();
    let is_grouped = words > 2
        && cut
            .words
            .iter()
            .any(|word| length(word) != length(cut.words[0]));
    words < width
        && (is_grouped && width > 5
            || matches!(width, 15 | 17 | 63 | 65)
            || words > 1 && chess::may_be_square(width))
}

/// `K1` is a king with one capture only in what is surely a grid, since `R K1` is a rook on k1. At
/// the end of a row it is a king and a rank number, if other rows end in theirs.
fn settle_last_digits<'a>(cuts: &mut [Cut<'a>], lines: Lines) -> Parsed<'a, ()> {
    let mut words = cuts.iter().flat_map(|cut| &cut.words);
    let Some(&first) = words
        .clone()
        .find(|word| cell::split_captures(word).is_some())
    else {
        return Ok(());
    };
    let is_drawn = lines.format.is_some()
        || lines.has_bars()
        || lines.first().starts_with('[')
        || words.any(|word| word.starts_with(is_empty_mark));
    if !is_drawn {
        return Err(terms::expected("a cell", first));
    }
    let has_labels = cuts
        .iter()
        .any(|cut| cut.label.is_some_and(|label| is_last(label, cut.text)));
    for cut in cuts.iter_mut().filter(|_| has_labels) {
        let last = cut.words.last().filter(|word| is_last(word, cut.text));
        if let Some((piece, digits)) = last.and_then(|word| cell::split_captures(word)) {
            cut.words.pop();
            cut.words.push(piece);
            cut.label = Some(digits);
        }
    }
    Ok(())
}

fn is_last(word: &str, line: &str) -> bool {
    offset(line, word) + word.len() == line.len()
}

/// Where only some rows start or end with a bar, it is no frame, but the side of a blank cell.
fn check_frame<'a>(cuts: &[Cut<'a>]) -> Parsed<'a, ()> {
    let sides = |cut: &Cut| {
        let row = cut
            .text
            .trim_matches(|c: char| c.is_ascii_digit() || c == ':' || is_space(c));
        [row.starts_with(lexer::is_bar), row.ends_with(lexer::is_bar)]
    };
    let has_marks = cuts
        .iter()
        .flat_map(|cut| &cut.words)
        .any(|word| word.starts_with(is_empty_mark));
    match cuts
        .iter()
        .find(|cut| !has_marks && sides(cut) != sides(&cuts[0]))
    {
        Some(cut) => Err(Problem::ambiguous(cut.text, GAPS).help(WRITE_DOTS)),
        None => Ok(()),
    }
}

/// A line of dashes could be an empty row, a rule or a separator.
fn check_dashes<'a>(rows: &[Row<'a>], is_fenced: bool) -> Parsed<'a, ()> {
    let is_dashes = |row: &Row| row.pieces.is_empty() && row.text.matches('-').nth(1).is_some();
    if let Some(row) = rows
        .iter()
        .find(|row| row.text.contains('-') && !is_dashes(row))
    {
        // Dashes are empty squares here, so an empty row of three would pass for a fence.
        if is_fenced && row.text.len() == FENCE.len() && row.width == FENCE.len() as u64 {
            let message = "beside rows like this, `---` could be an empty row or a separator";
            return Err(Problem::ambiguous(row.text, message).help(WRITE_DOTS));
        }
        return Ok(());
    }
    for (index, row) in rows.iter().enumerate() {
        let is_between_boards = index > 1 && index + 2 < rows.len();
        if is_dashes(row) && (is_between_boards || !row.text.contains(is_space)) {
            let message = "this line of dashes could be an empty row or a separator";
            return Err(Problem::ambiguous(row.text, message)
                .help("write `.` for an empty square, and exactly `---` between puzzles"));
        }
    }
    Ok(())
}

/// With no mark for an empty square anywhere, uneven spaces may stand for empty squares.
fn check_spaces<'a>(rows: &[Row<'a>], indexes: &[usize], lines: Lines<'a, '_>) -> Parsed<'a, ()> {
    let is_plain = |row: &Row| row.pieces.len() as u64 != row.width || row.text.starts_with('[');
    if rows.iter().any(is_plain) {
        return Ok(());
    }
    let mut usual_indent = None;
    let mut usual_gap = None;
    for (row, &index) in rows.iter().zip(indexes) {
        let line = lines.all[index].whole;
        let indent = row.pieces.first().map(|&(.., place)| offset(line, place));
        let mut is_uneven = *usual_indent.get_or_insert(indent) != indent;
        for pair in row.pieces.windows(2) {
            let between = &line[offset(line, pair[0].2) + pair[0].2.len()..offset(line, pair[1].2)];
            let gap = between.trim_start_matches(lexer::is_glyph_variant);
            if gap.chars().all(is_space) {
                let spaces = gap.chars().count();
                let is_lone_gap = rows.len() == 1 && row.width == 2 && spaces > 1;
                is_uneven |= *usual_gap.get_or_insert(spaces) != spaces || is_lone_gap;
            }
        }
        if is_uneven {
            return Err(Problem::ambiguous(row.text, GAPS).help(WRITE_DOTS));
        }
    }
    Ok(())
}

/// Refuses a grid that is also a rectangle when each `#` is taken for a square.
pub(super) fn check_hashes<'a>(lines: Lines<'a, '_>) -> Parsed<'a, ()> {
    let may_be_row =
        |line: &Line| line.whole.contains('#') && width_with_hashes(line.whole).is_some();
    if !lines.all.iter().any(may_be_row) {
        return Ok(());
    }
    let mut width = None;
    let mut has_dots = false;
    for line in lines.all.iter().filter(|line| !line.text.is_empty()) {
        let cells = width_with_hashes(line.whole).or(width_with_hashes(line.text));
        if cells.is_some() && *width.get_or_insert(cells) != cells {
            return Ok(());
        }
        has_dots |= line.text.contains('.');
    }
    for line in lines.all {
        // A line of nothing but `#` beside rows with dots is a ruler.
        let is_ruler = has_dots && line.whole.chars().all(|c| c == '#' || is_space(c));
        if let Some(at) = line.whole.find('#')
            && width == Some(width_with_hashes(line.whole))
            && !is_ruler
        {
            let message = "`#` here could be an empty square or a comment";
            return Err(Problem::ambiguous(&line.whole[at..=at], message).help(WRITE_DOTS));
        }
    }
    Ok(())
}

fn width_with_hashes(line: &str) -> Option<usize> {
    let mut width = 0;
    for word in lexer::words(line) {
        if terms::try_piece(word).is_some() {
            return None;
        }
        for c in word.chars() {
            if c == '#' || Cell::of_char(c).is_some() {
                width += 1;
            } else if !c.is_ascii_digit() && c != '/' {
                return None;
            }
        }
    }
    (width > 1).then_some(width)
}
