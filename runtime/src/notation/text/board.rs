//! Tells the board notations apart, and reads a board in any of them.

use super::grid::Digits;
use super::header::Key;
use super::outline::Outline;
use super::row::{self, Row};
use super::{doubts, fen, grid, list, loose, table};
use crate::chess::Size;
use crate::diagnostic::DiagnosticKind;
use crate::notation::chunks::Chunk;
use crate::notation::draft::board::BoardDraft;
use crate::notation::options::Format;
use crate::notation::terms::{self, SAMPLE};
use crate::problem::{Parsed, Problem, Report};

/// Reads one board from `body`, which is the outline's body or one line of it.
pub(super) fn read<'a>(
    outline: &Outline<'a>,
    body: &[&'a str],
    chunk: &'a Chunk,
    format: Option<Format>,
    report: &mut Report<'a>,
) -> Option<BoardDraft<'a>> {
    outline.refuse(Key::FOR_CARDS, "a chess board", report);
    let mut draft = BoardDraft::default();
    let size_header = outline.value(Key::Size);
    if let Some(text) = size_header {
        draft.size = report.take(terms::size(text));
    }
    if body.is_empty() {
        report.error(no_board(outline.heading.place));
        return None;
    }
    report.take(doubts::check_hashes(body, &chunk.text))?;
    let stated = draft.size;
    let was_sound = !report.has_errors();
    let drawn = read_pieces(body, chunk, format, &mut draft, report);
    if was_sound && report.has_errors() {
        if matches!(format, None | Some(Format::List))
            && let Some(listed) = loose::read(body)
        {
            report.forget_errors();
            draft = listed;
            draft.size = stated;
        } else if let Some(problem) = doubts::foreign_letters(body) {
            report.forget_errors();
            report.error(problem);
        }
    } else if let Some(drawn) = drawn {
        if let Some(place) = size_header
            && let Some(stated) = stated
            && stated != drawn
        {
            let message = format!("the size is given as {stated}, but the board is {drawn}");
            report.error(Problem::at(place, message));
        }
        let may_be_square = drawn.height == 1 && matches!(drawn.width, 16 | 64);
        if may_be_square && stated.is_none() && format.is_none() {
            let message = "these cells are read as a single row, but could be a square board";
            let help = "say which with `--format flat` or `--format grid`";
            report.warn(Problem::ambiguous(body[0], message).help(help));
        }
        draft.size = Some(drawn);
    }
    if let Some(problem) = doubts::black_pawn(draft.pieces(), body[0].contains('/')) {
        report.warn(problem);
    }
    draft.move_lines.clone_from(&outline.moves);
    Some(draft)
}

/// Whether a line can only be a whole board, so that several such lines are several boards.
pub(super) fn is_whole(line: &str) -> bool {
    line.contains('/') || table::is_whole_board(line) || loose::is_whole_board(line)
}

/// Puts the pieces on the draft, and gives the size that they are drawn in, if they are drawn.
fn read_pieces<'a>(
    body: &[&'a str],
    chunk: &'a Chunk,
    format: Option<Format>,
    draft: &mut BoardDraft<'a>,
    report: &mut Report<'a>,
) -> Option<Size> {
    let may_be_table = format.is_none() || format == Some(Format::Grid) && body.len() > 1;
    if may_be_table && let Some(rows) = table::rows(body, &chunk.text, draft.size) {
        return row::place_pieces(report.take(rows)?, draft, report);
    }
    let digits = meaning_of_digits(body, chunk, format, draft.size);
    let format = match format {
        Some(format) => format,
        None if digits == Digits::Captures => Format::Grid,
        None => report.take(detect(body, draft.size))?,
    };
    if format == Format::List {
        for line in body {
            list::read(line, draft, report);
        }
        return None;
    }
    let rows = rows(body, chunk, format, digits, report)?;
    row::place_pieces(rows, draft, report)
}

/// `K1` is a king with one capture only where it can be nothing else. In the list `R K1` it is a
/// square, and in a grid's last row it may be a king before the rank's label.
fn meaning_of_digits<'a>(
    body: &[&'a str],
    chunk: &'a Chunk,
    format: Option<Format>,
    size: Option<Size>,
) -> Digits {
    if !matches!(format, None | Some(Format::Grid)) || !grid::shows_captures(body) {
        return Digits::Label;
    }
    let mut trial = Report::default();
    match format.or_else(|| trial.take(detect(body, size))) {
        Some(Format::List) => {
            let mut draft = BoardDraft::default();
            for line in body {
                list::read(line, &mut draft, &mut trial);
            }
        }
        Some(format) => {
            rows(body, chunk, format, Digits::Label, &mut trial);
        }
        None => {}
    }
    if trial.has_errors() {
        Digits::Captures
    } else {
        Digits::Label
    }
}

fn no_board(place: &str) -> Problem<'_> {
    Problem::at(place, "there is no board or layout here")
        .kind(DiagnosticKind::Empty)
        .help(terms::WAYS_TO_WRITE)
}

fn rows<'a>(
    body: &[&'a str],
    chunk: &'a Chunk,
    format: Format,
    digits: Digits,
    report: &mut Report<'a>,
) -> Option<Vec<Row<'a>>> {
    match (format, body) {
        (Format::Fen, [line]) => report.take(fen::rows(line)),
        (Format::Flat, [line]) => report.take(grid::flat_rows(line)),
        (Format::Fen | Format::Flat, [_, second, ..]) => {
            let problem = Problem::at(second, "the board was complete on the line before");
            report.error(problem.help("a line of `---` separates two puzzles"));
            None
        }
        _ => grid::rows(body, chunk, digits, report),
    }
}

fn detect<'a>(body: &[&'a str], stated: Option<Size>) -> Parsed<'a, Format> {
    let first = body[0];
    if first.contains('/') {
        return Ok(Format::Fen);
    }
    let is_listed = |word| list::is_piece(word) || list::is_square(word);
    if first.contains('(') || terms::words(first).take(SAMPLE).any(is_listed) {
        return Ok(Format::List);
    }
    flat_or_grid(body, stated)
}

/// A line of unspaced cells may be one row, or a whole square board.
fn flat_or_grid<'a>(body: &[&'a str], stated: Option<Size>) -> Parsed<'a, Format> {
    let ambiguous = |message: &str| {
        Problem::ambiguous(body[0], message)
            .help("say which with `--format flat` or `--format grid`, or with a `size:` line")
    };
    let lines = body.len() as u64;
    let height = stated.map(|size| u64::from(size.height));
    let Some(cells) = unspaced_cells(body[0]) else {
        return Ok(Format::Grid);
    };
    if height == Some(lines) {
        return Ok(Format::Grid);
    }
    if lines == 1 {
        if cells == 16 || height.is_some_and(|side| side * side == cells) {
            return Ok(Format::Flat);
        }
        if cells == 64 {
            let message = "these 64 cells could be an 8x8 board or a single row";
            return Err(ambiguous(message));
        }
    } else if lines != 16 && body.iter().all(|line| unspaced_cells(line) == Some(16)) {
        let message = format!("this could be {lines} boards of 4x4, or one of 16x{lines}");
        return Err(ambiguous(&message));
    }
    Ok(Format::Grid)
}

/// How many cells a line has, if it has nothing else.
fn unspaced_cells(line: &str) -> Option<u64> {
    let only_cells = line.chars().all(row::is_cell);
    only_cells.then(|| line.chars().count() as u64)
}
