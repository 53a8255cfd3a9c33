//! Tells the board notations apart.

use super::outline::{Key, Outline};
use super::{grid, list, moves};
use crate::chess::Board;
use crate::notation::diagnostic::{Parsed, Problem, Report};
use crate::notation::draft::BoardDraft;
use crate::notation::options::Options;
use crate::notation::reader::Chunk;
use crate::notation::{AnyEntry, Format, terms};

pub(super) fn is_one_to_a_line(outline: &Outline, options: Options) -> bool {
    let by_notation = match options.format {
        Some(format) => matches!(format, Format::Fen | Format::Flat),
        None => outline.body.iter().all(|line| line.contains('/')),
    };
    by_notation && outline.body.len() > 1 && outline.moves.is_none()
}

pub(super) fn read<'a>(
    outline: &Outline<'a>,
    body: &[&'a str],
    chunk: &'a Chunk,
    options: Options,
    report: &mut Report<'a>,
) -> Option<AnyEntry> {
    outline.refuse(&Key::FOR_CARDS, "a chess board", report);
    let mut draft = BoardDraft::default();
    let size_header = outline.header(Key::Size).map(|header| header.value);
    let stated = size_header.and_then(|text| report.take(terms::size(text)));
    let Some(&first) = body.first() else {
        let problem = Problem::at(outline.heading.place, "there is no board or layout here");
        report.error(
            problem.help("write rows such as `R . P .`, pieces such as `Rd4`, piles such as `3D AS`, or `deal: 24`"),
        );
        return None;
    };
    let format = options
        .format
        .or_else(|| report.take(detect(body, stated.map(|size| size.height))))?;
    let rows = match (format, body) {
        (Format::Fen | Format::Flat, [_, second, ..]) => {
            report.error(
                Problem::at(second, "the board was complete on the line before")
                    .help("a line of `---` separates two puzzles"),
            );
            None
        }
        (Format::Fen, _) => report.take(grid::fen(first)),
        (Format::Flat, _) => report.take(grid::flat(first)),
        (Format::List, _) => {
            body.iter()
                .for_each(|line| list::read(line, &mut draft, report));
            None
        }
        _ => grid::rows(body, chunk, report),
    };
    draft.size = rows
        .and_then(|rows| grid::place(rows, &mut draft, report))
        .or(stated);
    if let (Some(place), Some(stated), Some(drawn)) = (size_header, stated, draft.size)
        && stated != drawn
    {
        report.error(Problem::at(
            place,
            format_args!("the size is given as {stated}, but the board is {drawn}"),
        ));
    }
    draft.moves = outline
        .moves
        .as_ref()
        .map(|lines| moves::read::<Board>(lines.iter().copied(), report));
    draft.check(&outline.heading, options, report)
}

fn detect<'a>(body: &[&'a str], stated_height: Option<u32>) -> Parsed<'a, Format> {
    let first = body[0];
    let unspaced = |line: &str| {
        line.chars()
            .all(grid::is_cell)
            .then(|| line.chars().count())
    };
    let drawn_as_rows = stated_height == Some(body.len() as u32);
    let settle = "say which with `--format flat` or `--format grid`, or with a `size:` line";
    if first.contains('/') {
        return Ok(Format::Fen);
    }
    if first.contains('(')
        || terms::words(first)
            .take(100)
            .any(|word| list::is_piece(word) || list::is_square(word))
    {
        return Ok(Format::List);
    }
    match (unspaced(first), body.len()) {
        _ if drawn_as_rows => Ok(Format::Grid),
        (Some(16), 1) => Ok(Format::Flat),
        (Some(cells), 1)
            if stated_height.is_some_and(|side| u64::from(side).pow(2) == cells as u64) =>
        {
            Ok(Format::Flat)
        }
        (Some(64), 1) => Err(Problem::at(
            first,
            "these 64 cells could be an 8x8 board or a single row",
        )
        .help(settle)),
        (Some(16), lines) if lines != 16 && body.iter().all(|line| unspaced(line) == Some(16)) => {
            Err(Problem::at(
                first,
                format_args!("this could be {lines} boards of 4x4, or one of 16x{lines}"),
            )
            .help(settle))
        }
        _ => Ok(Format::Grid),
    }
}
