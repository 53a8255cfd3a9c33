//! Spreadsheets: their records, and the boards whose empty squares are blank fields.

use super::attempt::{Attempt, Line, Lines};
use super::cell::{self, is_empty_mark};
use super::rows::{self, Cut};
use crate::chess::Size;
use crate::notation::lexer::{self, Sort};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// Each makes a notation of its own.
pub(super) const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// Cuts lines of CSV into fields.
pub(super) struct Records {
    reader: csv_core::Reader,
    delimiter: char,
    /// How many delimiters the first record has.
    delimiters: usize,
}

impl Records {
    /// `None` if the first line has no such delimiter.
    pub fn new(delimiter: u8, lines: Lines) -> Option<Self> {
        let first = lines.all.iter().find(|line| !line.text.is_empty())?;
        let delimiters = record_text(*first).matches(char::from(delimiter)).count();
        (delimiters > 0 && !lexer::has(first.text, Sort::Open)).then(|| Self {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter: delimiter.into(),
            delimiters,
        })
    }

    /// The fields of a line without their quotes and outer spaces, or `None` for a line that is no
    /// record. They are slices of the line, so the reader's own copy of them is not kept.
    pub fn fields<'a>(&mut self, line: Line<'a>) -> Option<Vec<&'a str>> {
        let text = record_text(line);
        // A line of tabs is a blank record, unless they are too few or too many to be meant.
        let is_blank_record =
            line.is_blank() && text.matches(self.delimiter).count() == self.delimiters;
        if line.text.is_empty() && !is_blank_record {
            return None;
        }
        self.reader.reset();
        let mut fields = Vec::new();
        let mut start = 0;
        let mut end = 0;
        while end < text.len() {
            let (result, read, _) = self
                .reader
                .read_field(&text.as_bytes()[end..], &mut [0; 64]);
            end += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                fields.push(lexer::unquoted(&text[start..end - 1]));
                start = end;
            }
        }
        fields.push(lexer::unquoted(&text[start..]));
        Some(fields)
    }
}

/// The line up to its comment. Its outer tabs count.
fn record_text(line: Line<'_>) -> &str {
    lexer::before(line.whole, |c| c == '#')
}

/// A board with a square in each field.
pub(super) fn board<'a>(
    delimiter: u8,
    lines: Lines<'a, '_>,
    attempt: &mut Attempt<'a>,
) -> Option<()> {
    let first = lines
        .filled()
        .find(|line| rows::file_letters(line).is_none())?;
    let is_field =
        |word| cell::is_one(word) || cell::after_b(word).is_some() || lexer::is_number(word);
    if !lexer::words(first).next().is_none_or(is_field) {
        return None;
    }
    let mut records = Records::new(delimiter, lines)?;
    let mut cuts = Vec::new();
    let mut indexes = Vec::new();
    for (index, &line) in lines.all.iter().enumerate() {
        if let Some(fields) = records.fields(line)
            && rows::file_letters(line.text).is_none()
        {
            cuts.push(Cut::new(line.text, fields));
            indexes.push(index);
        }
    }
    if !has_blank_squares(&cuts, delimiter) {
        return None;
    }
    attempt.is_decisive = true;
    let written = cuts.len();
    let unclear = (written > 1).then(|| drop_margins(&mut cuts, lines.size.map(|size| size.value)));
    let rows = rows::read(&cuts, true, attempt)?;
    if let Some(Err(blank)) = unclear {
        let name = "a board with blank rows around it or between two boards".to_owned();
        attempt.may_also_be(blank, name, "delete them, and put `---` between boards");
    } else if rows.len() == written {
        rows::offer_split_at_gaps(&rows, &indexes, lines, attempt);
    }
    if written == 1
        && lines.format.is_none()
        && rows::offer_flat(rows[0].clone(), lines, attempt).is_some()
    {
        return Some(());
    }
    rows::offer(rows, lines, attempt)
}

/// Tabs that indent every row, or a comma that ends every row, leave it a plain grid.
fn has_blank_squares(cuts: &[Cut], delimiter: u8) -> bool {
    let indents = cuts.iter().map(|cut| leading(&blank_fields(cut)));
    let indent = indents.min().filter(|_| delimiter == b'\t').unwrap_or(0);
    let has_last_comma = cuts.iter().all(|cut| cut.words.last() == Some(&""));
    cuts.iter().any(|cut| {
        let end = cut.words.len() - usize::from(has_last_comma);
        cut.words
            .get(indent..end)
            .is_some_and(|words| words.contains(&""))
    })
}

fn blank_fields(cut: &Cut) -> Vec<bool> {
    cut.words.iter().map(|word| word.is_empty()).collect()
}

fn is_blank(cut: &Cut) -> bool {
    cut.label.is_none() && cut.words.iter().all(|word| word.is_empty())
}

fn leading(blanks: &[bool]) -> usize {
    blanks.iter().take_while(|&&is_blank| is_blank).count()
}

fn trailing(blanks: &[bool]) -> usize {
    blanks
        .iter()
        .rev()
        .take_while(|&&is_blank| is_blank)
        .count()
}

/// A blank row or column may be empty squares, or only room around the board. It is room if labels
/// or marks show every square, or if the board has its size, or is square, without it. The error is a
/// row that could be either.
fn drop_margins<'a>(cuts: &mut Vec<Cut<'a>>, size: Option<Size>) -> Result<(), &'a str> {
    if cuts.iter().any(|cut| cut.label.is_some()) {
        cuts.retain(|cut| !is_blank(cut));
    }
    let blank_rows: Vec<bool> = cuts.iter().map(is_blank).collect();
    let filled = || cuts.iter().filter(|cut| !is_blank(cut));
    let width = filled().next().map_or(0, |cut| cut.words.len());
    if filled().any(|cut| cut.words.len() != width) {
        return Ok(());
    }
    let mut blank_columns = Vec::new();
    for file in 0..width {
        blank_columns.push(filled().all(|cut| cut.words[file].is_empty()));
    }
    let has_marks = filled()
        .flat_map(|cut| &cut.words)
        .any(|word| word.starts_with(is_empty_mark));
    let is_all_marked = has_marks && filled().all(|cut| blank_fields(cut) == blank_columns);

    let shorter = width.min(cuts.len());
    let [goal_width, goal_height] = size.map_or([shorter; 2], |size| {
        [size.width as usize, size.height as usize]
    });
    let (dropped_rows, dropped_columns) = if is_all_marked && size.is_none() {
        (blank_rows.clone(), blank_columns.clone())
    } else {
        let (top, bottom) = (leading(&blank_rows), trailing(&blank_rows));
        let extra = cuts.len().saturating_sub(goal_height);
        // Rows under the board move every square, so there must be just one way to drop rows.
        let is_clear = if extra == 0 {
            size.is_some() || bottom == 0 || goal_width + trailing(&blank_columns) >= width
        } else {
            let may_go_on = bottom > extra && size.is_none() && trailing(&blank_columns) > 0;
            let is_one_way = top + bottom == extra || top.min(bottom) == 0 && top + bottom > extra;
            // Blank rows inside may part two boards, or be a gap in a square one.
            let blocks = || blank_rows.split(|&is_blank| is_blank).map(<[bool]>::len);
            let is_one_board =
                blocks().sum::<usize>() != width && blocks().all(|height| height != width);
            is_one_way && !may_go_on || top + bottom == 0 && (is_one_board || size.is_some())
        };
        if !is_clear {
            return Err(cuts
                .iter()
                .rfind(|cut| is_blank(cut))
                .unwrap_or(&cuts[0])
                .text);
        }
        (
            margin(&blank_rows, goal_height),
            margin(&blank_columns, goal_width),
        )
    };
    let mut is_dropped = dropped_rows.iter();
    cuts.retain(|_| is_dropped.next() == Some(&false));
    for cut in cuts {
        let mut is_dropped = dropped_columns.iter();
        cut.words.retain(|_| is_dropped.next() != Some(&true));
    }
    Ok(())
}

/// Which rows or columns to drop so that `goal` are left: blank ones at the end, and then at the
/// start. None, if that is not enough.
fn margin(blanks: &[bool], goal: usize) -> Vec<bool> {
    let extra = blanks.len().saturating_sub(goal);
    let at_end = extra.min(trailing(blanks));
    let mut dropped = vec![false; blanks.len()];
    if extra - at_end <= leading(blanks) {
        dropped[..extra - at_end].fill(true);
        dropped[blanks.len() - at_end..].fill(true);
    }
    dropped
}
