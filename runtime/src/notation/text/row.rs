//! Rows of cells, which grids, FEN and flat lines all come down to.

use crate::chess::{Kind, Piece, Size};
use crate::diagnostic::DiagnosticKind;
use crate::notation::draft::board::BoardDraft;
use crate::notation::draft::placed::Placed;
use crate::notation::terms::{self, is_glyph_variant};
use crate::problem::{Parsed, Problem, Report, check_room};
use crate::sort::Sort;
use crate::words::Counted;

pub(super) fn is_empty_cell(c: char) -> bool {
    matches!(
        c,
        '.' | '_' | '-' | '*' | '·' | '•' | '∙' | '⋅' | '□' | '■' | '⭘' | '–'
    )
}

pub(super) fn is_cell(c: char) -> bool {
    is_empty_cell(c) || Kind::from_char(c).is_some()
}

/// Each character that shows, with its place.
pub(super) fn characters(text: &str) -> impl Iterator<Item = Placed<'_, char>> {
    text.char_indices()
        .filter(|&(_, c)| !is_glyph_variant(c))
        .map(|(at, c)| Placed::new(c, &text[at..at + c.len_utf8()]))
}

pub(super) struct Row<'a> {
    pub text: &'a str,
    /// How many cells it has, the empty ones too.
    pub width: u64,
    pub pieces: Vec<RowPiece<'a>>,
}

pub(super) struct RowPiece<'a> {
    kind: Kind,
    file: u64,
    captures: Option<u32>,
    pub place: &'a str,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            width: 0,
            pieces: Vec::new(),
        }
    }

    pub fn add(&mut self, cell: Placed<'a, char>) -> Parsed<'a, ()> {
        let file = self.width;
        self.width += 1;
        if is_empty_cell(cell.value) {
            return Ok(());
        }
        let place = cell.place;
        check_room(self.pieces.len(), place, "pieces")?;
        let Some(kind) = Kind::from_char(cell.value) else {
            return Err(terms::unknown_piece(place)
                .help("a cell is K, Q, R, B, N (the knight), P, or `.` for an empty square"));
        };
        self.pieces.push(RowPiece {
            kind,
            file,
            captures: None,
            place,
        });
        Ok(())
    }

    /// Gives the piece that was just added its captures left: the `1` of `K1`.
    pub fn limit_last(&mut self, digits: &'a str) -> Parsed<'a, ()> {
        let captures = terms::number(digits, "a number of captures")?;
        if let Some(piece) = self.pieces.last_mut() {
            piece.captures = Some(captures);
        }
        Ok(())
    }
}

/// Puts the pieces of the rows, the top one first, on the draft. Gives the size that they draw.
pub(super) fn place_pieces<'a>(
    rows: Vec<Row<'a>>,
    draft: &mut BoardDraft<'a>,
    report: &mut Report<'a>,
) -> Option<Size> {
    let usual = usual_width(&rows)?;
    for row in &rows {
        if row.width != usual {
            let cells = Counted(row.width, "cell");
            let message = format!("this row has {cells}, but the board is {usual} wide");
            let help = "every row has one cell for each file, with `.` for an empty square";
            report.error(Problem::at(row.text, message).help(help));
        }
    }
    let Ok(width) = u32::try_from(usual) else {
        let problem = Problem::at(rows[0].text, "this row is too wide; use a piece list");
        report.error(problem.kind(DiagnosticKind::TooLarge));
        return None;
    };
    let height = rows.len() as u32;
    let mut y = i64::from(height);
    for row in rows {
        y -= 1;
        for cell in row.pieces {
            let piece = Piece {
                captures: cell.captures,
                ..Piece::new(cell.kind, cell.file.cast_signed(), y)
            };
            report.take(draft.add(piece, cell.place))?;
        }
    }
    Some(Size::new(width, height))
}

/// The width that most rows have. The first row wins a tie, and after it the widest.
fn usual_width(rows: &[Row]) -> Option<u64> {
    let first = rows.first()?.width;
    let mut widths: Vec<u64> = rows.iter().map(|row| row.width).collect();
    widths.order();
    let commonest = widths
        .chunk_by(PartialEq::eq)
        .max_by_key(|same| (same.len(), same[0] == first))?;
    Some(commonest[0])
}
