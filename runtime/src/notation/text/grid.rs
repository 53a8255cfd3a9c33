//! Boards drawn as rows: grids with or without frames and labels, FEN, and one flat line.

use crate::chess::{Kind, Piece, Size};
use crate::notation::diagnostic::{Code, Parsed, Problem, Report, offset};
use crate::notation::draft::{BoardDraft, Placed, within_limit};
use crate::notation::reader::Chunk;
use crate::notation::terms::{self, is_glyph_variant, is_separator, is_space};
use crate::words::Counted;

const BARS: [char; 4] = ['|', '│', '║', '┃'];

#[derive(Default)]
pub(super) struct Row<'a> {
    text: &'a str,
    width: u64,
    /// Each piece with its file.
    pieces: Vec<Placed<'a, (Kind, u64)>>,
}

fn is_empty_cell(c: char) -> bool {
    matches!(
        c,
        '.' | '_' | '-' | '*' | '·' | '•' | '∙' | '⋅' | '□' | '■' | '⭘' | '–'
    )
}

pub(super) fn is_cell(c: char) -> bool {
    is_empty_cell(c) || Kind::from_char(c).is_some()
}

fn characters(text: &str) -> impl Iterator<Item = Placed<'_, char>> {
    text.char_indices()
        .map(|(at, c)| (c, &text[at..at + c.len_utf8()]))
        .filter(|&(c, _)| !is_glyph_variant(c))
}

impl<'a> Row<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    fn add(&mut self, (c, place): Placed<'a, char>) -> Parsed<'a, ()> {
        self.width += 1;
        if !is_empty_cell(c) {
            within_limit(self.pieces.len(), place, "pieces")?;
            let unknown = || {
                terms::unknown_piece(place)
                    .help("a cell is K, Q, R, B, N (the knight), P, or `.` for an empty square")
            };
            self.pieces.push((
                (Kind::from_char(c).ok_or_else(unknown)?, self.width - 1),
                place,
            ));
        }
        Ok(())
    }

    fn add_all(&mut self, cells: &'a str, report: &mut Report<'a>) {
        for cell in characters(cells).filter(|&(c, _)| !is_separator(c)) {
            if report.is_full() {
                break;
            }
            report.take(self.add(cell));
        }
    }
}

pub(super) fn fen(line: &str) -> Parsed<'_, Vec<Row<'_>>> {
    let last_row = line.rfind('/').map_or(0, |slash| {
        line.len() - line[slash + 1..].trim_start_matches(is_space).len()
    });
    let (board, fields) = line.split_at(
        line[last_row..]
            .find(is_space)
            .map_or(line.len(), |length| last_row + length),
    );
    let mut fields = terms::words(fields).peekable();
    if let Some(field) = fields
        .peek()
        .filter(|side| !matches!(**side, "w" | "b" | "W" | "B"))
        .copied()
        .or(fields.nth(6))
    {
        return Err(Problem::at(
            field,
            format_args!("unexpected {} after the FEN board", Code(field)),
        ));
    }
    let letter =
        |wanted: fn(&char) -> bool| characters(board).find(|(c, _)| wanted(c) && is_cell(*c));
    if let (Some((_, upper)), Some((_, lower))) = (
        letter(char::is_ascii_uppercase),
        letter(char::is_ascii_lowercase),
    ) {
        let problem = Problem::at(
            lower,
            "this FEN has pieces of two colours, but the game has one",
        );
        return Err(problem
            .also(upper, "this one is upper case")
            .help("write every piece in the same case"));
    }
    let mut rows = Vec::new();
    for text in board.split('/') {
        within_limit(rows.len(), text, "rows")?;
        let (mut row, mut rest) = (Row::new(text), text);
        while let Some((c, place)) = characters(rest).next() {
            let digits =
                &rest[..rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len()];
            match digits {
                "" if is_space(c) => {}
                "" => row.add((c, place))?,
                _ if digits.starts_with('0') => {
                    return Err(Problem::at(digits, "a run of empty squares is at least 1"));
                }
                _ => {
                    row.width += u64::from(terms::number::<u32>(digits, "a run of empty squares")?)
                }
            }
            rest = &rest[digits.len().max(offset(rest, place) + place.len())..];
        }
        rows.push(row);
    }
    Ok(rows)
}

pub(super) fn flat(line: &str) -> Parsed<'_, Vec<Row<'_>>> {
    let cells = || characters(line).filter(|&(c, _)| !is_separator(c));
    let count = cells().count();
    let side = count.isqrt();
    if side * side != count {
        return Err(Problem::at(
            line,
            format_args!("{count} cells do not make a square board"),
        ));
    }
    let mut rows: Vec<Row> = (0..side).map(|_| Row::new(line)).collect();
    cells()
        .enumerate()
        .try_for_each(|(index, cell)| rows[index / side].add(cell))?;
    Ok(rows)
}

fn is_border(line: &str, framed: bool) -> bool {
    let drawing = |c| matches!(c, '\u{2500}'..='\u{257f}');
    let ruled = line.contains(['+', '=', '─', '═', '━'])
        || framed && (line.contains("--") && !line.contains(BARS) || line.contains("---"));
    ruled
        && line
            .chars()
            .all(|c| drawing(c) || is_space(c) || matches!(c, '+' | '-' | '=' | '|' | ':'))
}

/// How many files a line of letters `a b c …` names.
fn file_letters(line: &str) -> Option<u64> {
    let letters = line
        .chars()
        .filter(|&c| !is_separator(c) && !BARS.contains(&c));
    let mut alphabet = 'a'..='z';
    letters
        .map(|c| (alphabet.next() == Some(c.to_ascii_lowercase())).then_some(1))
        .sum::<Option<u64>>()
        .filter(|&count| count > 0)
}

/// Splits off a rank number at either end.
fn strip_label(line: &str) -> (Option<&str>, &str) {
    let digit = |c: char| c.is_ascii_digit();
    let (after, before) = (line.trim_start_matches(digit), line.trim_end_matches(digit));
    let label = [&line[..line.len() - after.len()], &line[before.len()..]]
        .into_iter()
        .find(|label| !label.is_empty());
    let repeated = label.and_then(|label| after.strip_suffix(label));
    let cells = repeated.unwrap_or(if after.len() < line.len() {
        after
    } else {
        before
    });
    (label, cells.trim_matches(is_space).trim_start_matches(':'))
}

fn framed_row<'a>(row: &mut Row<'a>, cells: &'a str, report: &mut Report<'a>) {
    let cells = cells.strip_prefix(BARS).unwrap_or(cells);
    let cells = cells.strip_suffix(BARS).unwrap_or(cells);
    if !cells.contains(BARS) && !cells.trim().is_empty() {
        return row.add_all(cells, report);
    }
    for cell in cells.split(BARS) {
        let mut marks = characters(cell).filter(|&(c, _)| !is_space(c) && !is_empty_cell(c));
        report.take(row.add(marks.next().unwrap_or(('.', cell))));
        if marks.next().is_some() {
            report.error(Problem::at(cell, "a cell holds one piece"));
        }
    }
}

pub(super) fn rows<'a>(
    body: &[&'a str],
    chunk: &'a Chunk,
    report: &mut Report<'a>,
) -> Option<Vec<Row<'a>>> {
    let framed = body.iter().any(|line| line.contains(BARS));
    let (mut rows, mut labels, mut letters) = (Vec::new(), Vec::new(), Vec::new());
    for &line in body.iter().filter(|line| !is_border(line, framed)) {
        if let Some(count) = file_letters(line) {
            letters.push((count, line));
            continue;
        }
        let (label, cells) = strip_label(line);
        let mut row = Row::new(line);
        if cells.contains(BARS) {
            framed_row(&mut row, cells, report)
        } else {
            row.add_all(cells, report)
        }
        labels.push(label);
        rows.push(row);
        (!report.is_full()).then_some(())?;
    }
    report.clean()?;
    report.take(check_labels(&rows, &labels, &letters))?;
    if !framed {
        report.take(check_dashes(&rows, chunk.fenced))?;
        report.take(check_gaps(&rows, &chunk.text))?;
    }
    Some(rows)
}

fn check_labels<'a>(
    rows: &[Row<'a>],
    labels: &[Option<&'a str>],
    letters: &[Placed<'a, u64>],
) -> Parsed<'a, ()> {
    if labels.iter().any(Option::is_some) {
        for ((row, label), rank) in rows.iter().zip(labels).zip((1..=rows.len()).rev()) {
            if label.and_then(|label| label.parse().ok()) != Some(rank) {
                let problem = Problem::at(
                    label.unwrap_or(row.text),
                    format_args!("expected the rank number {rank} on this row"),
                );
                return Err(
                    problem.help("ranks count down to 1, and an empty square is `.`, not a digit")
                );
            }
        }
    }
    match letters
        .iter()
        .find(|(count, _)| rows.iter().all(|row| row.width != *count))
    {
        Some((count, line)) => Err(Problem::at(
            line,
            format_args!(
                "this names {}, but no row is that wide",
                Counted(*count, "file")
            ),
        )),
        None => Ok(()),
    }
}

/// A line of dashes could be an empty row, a rule or a separator.
fn check_dashes<'a>(rows: &[Row<'a>], fenced: bool) -> Parsed<'a, ()> {
    let is_dashes = |row: &&Row| row.width > 1 && row.text.chars().all(|c| c == '-');
    let dash_cells = rows
        .iter()
        .find(|row| !is_dashes(row) && row.text.contains('-'));
    match (rows.iter().find(is_dashes), dash_cells) {
        (Some(row), None) => Err(Problem::at(
            row.text,
            "this line of dashes could be an empty row or a separator",
        )
        .help("write `.` for an empty square, and exactly `---` between puzzles")),
        (_, Some(row)) if fenced && row.text.len() == 3 && row.width == 3 => Err(Problem::at(
            row.text,
            "beside rows like this, `---` could be an empty row or a separator",
        )
        .help("write `.` for an empty square")),
        _ => Ok(()),
    }
}

/// With no mark for an empty square anywhere, uneven gaps may stand for empty squares.
fn check_gaps<'a>(rows: &[Row<'a>], text: &'a str) -> Parsed<'a, ()> {
    if rows
        .iter()
        .any(|row| row.pieces.len() as u64 != row.width || row.text.starts_with('['))
    {
        return Ok(());
    }
    let column = |place: &str| {
        offset(text, place)
            - text[..offset(text, place)]
                .rfind('\n')
                .map_or(0, |newline| newline + 1)
    };
    let indent = rows
        .first()
        .and_then(|row| row.pieces.first())
        .map(|&(_, place)| column(place));
    for row in rows {
        let wide_gap = row.pieces.windows(2).any(|pair| {
            let gap = &text[offset(text, pair[0].1) + pair[0].1.len()..offset(text, pair[1].1)];
            gap.matches([',', ';', '\t']).count() > 1
        });
        if wide_gap || row.pieces.first().map(|&(_, place)| column(place)) != indent {
            return Err(
                Problem::at(row.text, "the gaps in this row may stand for empty squares")
                    .help("write `.` for each empty square"),
            );
        }
    }
    Ok(())
}

/// Puts the rows' pieces on the draft, and gives the size that they draw.
pub(super) fn place<'a>(
    rows: Vec<Row<'a>>,
    draft: &mut BoardDraft<'a>,
    report: &mut Report<'a>,
) -> Option<Size> {
    let mut widths: Vec<u64> = rows.iter().map(|row| row.width).collect();
    widths.sort_unstable();
    let first = rows.first()?;
    let usual = widths
        .chunk_by(PartialEq::eq)
        .max_by_key(|same| (same.len(), same[0] == first.width))?[0];
    for row in rows.iter().filter(|row| row.width != usual) {
        let problem = Problem::at(
            row.text,
            format_args!(
                "this row has {}, but the board is {usual} wide",
                Counted(row.width, "cell")
            ),
        );
        report.error(
            problem.help("every row has one cell for each file, with `.` for an empty square"),
        );
    }
    let width = report.take(
        u32::try_from(usual)
            .map_err(|_| Problem::at(first.text, "this row is too wide; use a piece list")),
    )?;
    let height = rows.len() as u32;
    for (row, y) in rows.into_iter().zip((0..height).rev()) {
        for ((kind, x), place) in row.pieces {
            report.take(draft.add(Piece::new(kind, x as i64, y.into()), place))?;
        }
    }
    Some(Size::new(width, height))
}
