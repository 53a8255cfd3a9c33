//! A compact chess gadget as rows of text.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::fmt::Write;
use lonehand_runtime::chess::Piece;

/// The most files or ranks in a grid.
const LONGEST_SIDE: u64 = 16;
const LONGEST_ROW: usize = 120;

/// The rows, top first, and under them the files. Each piece has its own captures, if it has a limit,
/// and its part: `K1:guard`. There is no grid for one piece, for two on a square, or for any far apart.
pub fn grid(pieces: &[(Piece, &str)]) -> Option<Vec<String>> {
    let files = span(pieces.iter().map(|(piece, _)| piece.square.x))?;
    let ranks = span(pieces.iter().map(|(piece, _)| piece.square.y))?;
    if pieces.len() < 2 {
        return None;
    }
    let mut cells = vec![vec![".".to_string(); files.len()]; ranks.len()];
    for (piece, part) in pieces {
        let row = ranks.binary_search(&piece.square.y).ok()?;
        let cell = &mut cells[row][files.binary_search(&piece.square.x).ok()?];
        if cell != "." {
            return None;
        }
        let captures = piece.captures.map(|captures| captures.to_string());
        *cell = format!("{}{}:{part}", piece.kind, captures.unwrap_or_default());
    }
    let mut table = Vec::new();
    for (rank, row) in ranks.iter().zip(cells).rev() {
        table.push((format!("{rank} |"), row));
    }
    table.push(("+".to_string(), files.iter().map(i64::to_string).collect()));

    let margin = table.iter().map(|(label, _)| label.len()).max()?;
    let mut rows = Vec::new();
    for (label, row) in &table {
        let mut text = format!("{label:>margin$}");
        for (column, cell) in row.iter().enumerate() {
            let width = table
                .iter()
                .map(|(_, row)| row[column].chars().count())
                .max()?;
            write!(text, " {cell:width$} ").ok()?;
        }
        rows.push(text.trim_end().to_string());
    }
    rows.iter()
        .all(|row| row.len() <= LONGEST_ROW)
        .then_some(rows)
}

/// Every coordinate from the least to the greatest, if they are few enough.
fn span(coordinates: impl Iterator<Item = i64> + Clone) -> Option<Vec<i64>> {
    let (least, greatest) = (coordinates.clone().min()?, coordinates.max()?);
    (greatest.abs_diff(least) < LONGEST_SIDE).then(|| (least..=greatest).collect())
}
