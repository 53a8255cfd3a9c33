//! Boards as text that reads back.

use super::square::LETTERED;
use super::{Board, Rules, Size, Square};
use crate::words::{Header, Joined};
use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{error::Error, fmt};

/// The widest and tallest board that prints as rows.
const MAX_SIDE: u32 = 256;
const PIECES_TO_A_LINE: usize = 8;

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

/// The notation cannot hold the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unprintable(&'static str);

impl fmt::Display for Unprintable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this notation cannot hold {}; a piece list can", self.0)
    }
}

impl Error for Unprintable {}

impl Board {
    /// The board in one notation, after its header lines.
    ///
    /// # Errors
    /// The notation cannot hold this board.
    pub fn to_text(&self, style: Style) -> Result<String, Unprintable> {
        let mut text = self
            .title()
            .map(|title| Header("title", title).to_string())
            .unwrap_or_default();
        if self.rules() != Rules::SOLITAIRE {
            text += &format!("rules: {}\n", self.rules());
        }
        let lines = match style {
            Style::Grid => self
                .rows()?
                .iter()
                .map(|row| Joined(row, " ").to_string())
                .collect(),
            Style::Labelled => labelled(&self.rows()?)?,
            Style::Fen => fen(&self.rows()?)?,
            Style::Flat => flat(&self.rows()?)?,
            Style::List => self.list(),
        };
        Ok(text + &lines.join("\n") + "\n")
    }

    /// The given size, or else the smallest that holds every piece.
    pub(crate) fn extent(&self) -> Option<Size> {
        let side = |coordinate: i64| u32::try_from(coordinate).ok()?.checked_add(1);
        self.size().or_else(|| {
            self.pieces().try_fold(Size::new(1, 1), |size, piece| {
                let Square { x, y } = piece.square;
                Some(Size::new(
                    size.width.max(side(x)?),
                    size.height.max(side(y)?),
                ))
            })
        })
    }

    fn rows(&self) -> Result<Vec<Vec<char>>, Unprintable> {
        if self.pieces().any(|piece| piece.captures.is_some()) {
            return Err(Unprintable("a piece's own number of captures"));
        }
        let size = self
            .extent()
            .filter(|size| size.width.max(size.height) <= MAX_SIDE);
        let size = size.ok_or(Unprintable("negative coordinates or a side over 256"))?;
        let cell = |x: u32, y: u32| {
            self.piece_at(Square::new(x.into(), y.into()))
                .map_or('.', |piece| piece.kind.letter())
        };
        Ok((0..size.height)
            .rev()
            .map(|y| (0..size.width).map(|x| cell(x, y)).collect())
            .collect())
    }

    fn list(&self) -> Vec<String> {
        let pieces: Vec<_> = self.pieces().collect();
        let lines = pieces
            .chunks(PIECES_TO_A_LINE)
            .map(|line| Joined(line, " ").to_string());
        self.size()
            .map(|size| format!("size: {size}"))
            .into_iter()
            .chain(lines)
            .collect()
    }
}

fn labelled(rows: &[Vec<char>]) -> Result<Vec<String>, Unprintable> {
    if rows.len().max(rows[0].len()) > LETTERED as usize {
        return Err(Unprintable("a side over 26"));
    }
    let margin = rows.len().to_string().len();
    let ranks = (1..=rows.len()).rev();
    let lines = ranks
        .zip(rows)
        .map(|(rank, row)| format!("{rank:margin$}  {}", Joined(row, " ")));
    let files = format!(
        "{:margin$}  {}",
        "",
        Joined(('a'..='z').take(rows[0].len()), " ")
    );
    Ok(lines.chain([files]).collect())
}

fn fen(rows: &[Vec<char>]) -> Result<Vec<String>, Unprintable> {
    if rows.len() == 1 {
        return Err(Unprintable("a board of one row"));
    }
    let run = |run: &[char]| {
        if run[0] == '.' {
            run.len().to_string()
        } else {
            run[0].to_string()
        }
    };
    let row = |row: &Vec<char>| {
        row.chunk_by(|&a, &b| a == '.' && b == '.')
            .map(run)
            .collect::<String>()
    };
    Ok([Joined(rows.iter().map(row), "/").to_string()].into())
}

fn flat(rows: &[Vec<char>]) -> Result<Vec<String>, Unprintable> {
    if (rows.len(), rows[0].len()) != (4, 4) {
        return Err(Unprintable("a board that is not 4x4"));
    }
    Ok([rows.concat().into_iter().collect()].into())
}

/// A plain grid where the board is lettered, and a piece list otherwise. With `{:#}` the grid has
/// rank numbers and file letters.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let small = self
            .extent()
            .is_some_and(|size| i64::from(size.width.max(size.height)) <= LETTERED);
        let style = match (small, f.alternate()) {
            (false, _) => Style::List,
            (true, true) => Style::Labelled,
            (true, false) => Style::Grid,
        };
        let text = self.to_text(style).or_else(|_| self.to_text(Style::List));
        f.write_str(&text.map_err(|_| fmt::Error)?)
    }
}
