//! Boards as text that reads back.

use super::board::Board;
use super::position::Position;
use super::rules::Rules;
use super::square::{LETTERED, Square};
use crate::words::{Header, Joined};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::{error::Error, fmt};

/// The widest and tallest board that prints as rows.
const MAX_SIDE: u32 = 256;
const PIECES_TO_A_LINE: usize = 8;
const EMPTY: char = '.';

/// A text notation for boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Rows such as `N . P .`, the top one first.
    Grid,
    /// A grid with rank numbers and file letters.
    Labelled,
    /// `3R/N1P1/4/N2P`.
    Fen,
    /// The sixteen cells of a 4×4 board on one line.
    Flat,
    /// `Rd4 Na3 P(4000, -70)`. It holds any board.
    List,
}

/// What a board has that a notation cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unprintable {
    /// A piece has its own number of captures, and rows have no place for it.
    OwnCaptures,
    /// A coordinate is negative, or a side is too long to print as rows.
    OutsideRows,
    /// [`Style::Labelled`] has too few letters for a side.
    TooFewLetters,
    /// [`Style::Fen`] needs two rows or more.
    OneRow,
    /// [`Style::Flat`] needs a 4×4 board.
    NotFourByFour,
}

impl fmt::Display for Unprintable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::OwnCaptures => "a piece's own number of captures",
            Self::OutsideRows => "negative coordinates or a side over 256",
            Self::TooFewLetters => "a side over 26",
            Self::OneRow => "a board of one row",
            Self::NotFourByFour => "a board that is not 4x4",
        };
        write!(f, "this notation cannot hold {what}; a piece list can")
    }
}

impl Error for Unprintable {}

impl Board {
    /// The board in one notation, after its header lines.
    ///
    /// # Errors
    /// The notation cannot hold this board.
    pub fn to_text(&self, style: Style) -> Result<String, Unprintable> {
        let body = match style {
            Style::Grid => grid(&self.rows()?),
            Style::Labelled => labelled(&self.rows()?)?,
            Style::Fen => fen(&self.rows()?)?,
            Style::Flat => flat(&self.rows()?)?,
            Style::List => self.list(),
        };
        let mut text = String::new();
        if let Some(title) = self.title() {
            text += &Header("title", title).to_string();
        }
        // Without this line, a title that names other rules would choose them.
        if self.rules() != Rules::SOLITAIRE || self.title().is_some_and(Rules::is_solo_mentioned) {
            text += "rules: ";
            text += &self.rules().to_string();
            text.push('\n');
        }
        for line in body {
            text += &line;
            text.push('\n');
        }
        Ok(text)
    }

    /// A letter or [`EMPTY`] for each square, the top row first.
    fn rows(&self) -> Result<Vec<Vec<char>>, Unprintable> {
        if self.pieces().any(|piece| piece.captures.is_some()) {
            return Err(Unprintable::OwnCaptures);
        }
        let size = match self.extent() {
            Some(size) if size.width.max(size.height) <= MAX_SIDE => size,
            _ => return Err(Unprintable::OutsideRows),
        };
        let mut rows = Vec::new();
        for y in (0..size.height).rev() {
            let mut row = Vec::new();
            for x in 0..size.width {
                let piece = self.piece_at(Square::new(x.into(), y.into()));
                row.push(piece.map_or(EMPTY, |piece| piece.kind.letter()));
            }
            rows.push(row);
        }
        Ok(rows)
    }

    fn list(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(size) = self.size() {
            lines.push(format!("size: {size}"));
        }
        let pieces: Vec<_> = self.pieces().map(|piece| self.name(&piece)).collect();
        for line in pieces.chunks(PIECES_TO_A_LINE) {
            lines.push(Joined(line, " ").to_string());
        }
        lines
    }
}

/// Whether a lone line of so many cells could be a board of 4x4 or 8x8 as well as one row.
pub(crate) fn may_be_square(cells: u64) -> bool {
    matches!(cells, 16 | 64)
}

fn grid(rows: &[Vec<char>]) -> Vec<String> {
    let mut lines = Vec::new();
    if let [row] = rows
        && may_be_square(row.len() as u64)
    {
        lines.push(format!("size: {}x1", row.len()));
    }
    for row in rows {
        lines.push(Joined(row, " ").to_string());
    }
    lines
}

fn labelled(rows: &[Vec<char>]) -> Result<Vec<String>, Unprintable> {
    let height = rows.len();
    let width = rows[0].len();
    if height.max(width) > LETTERED.into() {
        return Err(Unprintable::TooFewLetters);
    }
    let margin = height.to_string().len();
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let rank = height - index;
        lines.push(format!("{rank:margin$}  {}", Joined(row, " ")));
    }
    let files: Vec<char> = ('a'..='z').take(width).collect();
    lines.push(format!("{:margin$}  {}", "", Joined(&files, " ")));
    Ok(lines)
}

fn fen(rows: &[Vec<char>]) -> Result<Vec<String>, Unprintable> {
    if rows.len() == 1 {
        return Err(Unprintable::OneRow);
    }
    let mut line = String::new();
    for row in rows {
        if !line.is_empty() {
            line.push('/');
        }
        for run in row.chunk_by(|&a, &b| a == EMPTY && b == EMPTY) {
            match run[0] {
                EMPTY => line += &run.len().to_string(),
                letter => line.push(letter),
            }
        }
    }
    Ok(vec![line])
}

fn flat(rows: &[Vec<char>]) -> Result<Vec<String>, Unprintable> {
    if rows.len() != 4 || rows[0].len() != 4 {
        return Err(Unprintable::NotFourByFour);
    }
    Ok(vec![rows.iter().flatten().collect()])
}

/// A plain grid where the board is lettered, and a piece list otherwise. With `{:#}` the grid has
/// rank numbers and file letters.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = match (self.raw.has_letters, f.alternate()) {
            (false, _) => Style::List,
            (true, true) => Style::Labelled,
            (true, false) => Style::Grid,
        };
        let text = self.to_text(style).or_else(|_| self.to_text(Style::List));
        f.write_str(&text.map_err(|_| fmt::Error)?)
    }
}

/// As the board that it is now.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_board().fmt(f)
    }
}
