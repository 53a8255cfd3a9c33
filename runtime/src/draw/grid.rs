//! Where the squares of a board lie on the page, and the background behind the pieces.

use super::canvas::{Canvas, MUTED};
use super::picture::{Align, Colour, Paint, Point};
use crate::chess::{Size, Square};
use crate::sort::Sort;

/// Boards up to this side are drawn whole. On larger ones, empty rows and columns are left out.
pub const WHOLE_SIDE: u32 = 26;
/// Cells shrink, down to the smallest size, to keep a picture about this wide.
const PAGE_WIDTH: f64 = 1400.0;
const SMALLEST_CELL: f64 = 17.0;
const LARGEST_CELL: f64 = 56.0;
const LARGEST_FONT: f64 = 13.0;
/// Between the grid and the coordinates beside it.
const GAP: f64 = 4.0;
const LIGHT_SQUARE: Colour = Colour::new(0xf2_e3_c6);
const DARK_SQUARE: Colour = Colour::new(0xc4_9a_6c);
const GRAPH_PAPER: Paint =
    Paint::filled(Colour::new(0xfb_fb_f8)).edged(Colour::new(0xcc_cc_cc), 1.0);
const RULING: Colour = Colour::new(0xee_ee_ee);

/// A place in the grid, counted from its top left corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

pub struct Grid {
    /// The `x` of each column that is drawn, rising.
    files: Vec<i64>,
    /// The `y` of each row that is drawn, rising.
    ranks: Vec<i64>,
    pub cell_size: f64,
    pub font: f64,
}

/// The coordinates to draw along one side, given those of the pieces.
fn lines_to_draw(mut used: Vec<i64>) -> Vec<i64> {
    used.order();
    used.dedup();
    match used[..] {
        [low, .., high] if low.abs_diff(high) < u64::from(WHOLE_SIDE) => all_between(low, high),
        _ => used,
    }
}

fn all_between(low: i64, high: i64) -> Vec<i64> {
    (low..=high).collect()
}

impl Grid {
    /// Every square of a board of this size.
    pub fn whole(size: Size) -> Self {
        let files = all_between(0, i64::from(size.width) - 1);
        let ranks = all_between(0, i64::from(size.height) - 1);
        Self::new(files, ranks)
    }

    /// Enough rows and columns to hold pieces with these coordinates.
    pub fn around(files: Vec<i64>, ranks: Vec<i64>) -> Self {
        Self::new(lines_to_draw(files), lines_to_draw(ranks))
    }

    fn new(files: Vec<i64>, ranks: Vec<i64>) -> Self {
        let fitting_size = PAGE_WIDTH / files.len().max(ranks.len()) as f64;
        let cell_size = fitting_size.clamp(SMALLEST_CELL, LARGEST_CELL).floor();
        let font = (cell_size * 0.55).min(LARGEST_FONT);
        Self {
            files,
            ranks,
            cell_size,
            font,
        }
    }

    pub fn cell_of(&self, square: Square) -> Option<Cell> {
        let column = self.files.binary_search(&square.x).ok()?;
        let from_bottom = self.ranks.binary_search(&square.y).ok()?;
        let row = self.ranks.len() - 1 - from_bottom;
        Some(Cell { column, row })
    }

    pub fn centre_of_cell(&self, cell: Cell) -> Point {
        Point::new(self.middle_of(cell.column), self.middle_of(cell.row))
    }

    pub fn centre_of(&self, square: Square) -> Option<Point> {
        Some(self.centre_of_cell(self.cell_of(square)?))
    }

    /// Of a row or a column.
    fn middle_of(&self, line: usize) -> f64 {
        (line as f64 + 0.5) * self.cell_size
    }

    fn right(&self) -> f64 {
        self.files.len() as f64 * self.cell_size
    }

    fn bottom(&self) -> f64 {
        self.ranks.len() as f64 * self.cell_size
    }

    /// Light and dark squares, with files named from `a` and ranks from 1.
    pub fn draw_chessboard(&self, canvas: &mut Canvas) {
        debug_assert!(
            self.files.len() <= WHOLE_SIDE as usize,
            "each file needs a letter"
        );
        self.draw_background(canvas, Paint::filled(LIGHT_SQUARE));
        let side = self.cell_size;
        let height = self.ranks.len();
        for column in 0..self.files.len() {
            for row in 0..height {
                let is_dark = (column + height - row) % 2 == 1;
                if is_dark {
                    let corner = Point::new(column as f64 * side, row as f64 * side);
                    canvas.rectangle(corner, side, side, Paint::filled(DARK_SQUARE));
                }
            }
            let letter = char::from(b'a' + column as u8).to_string();
            let below = Point::new(self.middle_of(column), self.bottom() + self.font * 1.3);
            canvas.text(below, &letter, self.font, Align::Middle, MUTED);
        }
        for row in 0..height {
            self.name_row(canvas, row, &(height - row).to_string());
        }
    }

    /// A faint line along each row and column, with its coordinate.
    pub fn draw_graph_paper(&self, canvas: &mut Canvas) {
        self.draw_background(canvas, GRAPH_PAPER);
        for column in 0..self.files.len() {
            let foot = Point::new(self.middle_of(column), self.bottom());
            canvas.line(&[Point::new(foot.x, 0.0), foot], RULING, 1.0);
            let name = self.files[column].to_string();
            let end = foot.shifted(self.font / 3.0, GAP);
            canvas.text(end, &name, self.font, Align::Hanging, MUTED);
        }
        for row in 0..self.ranks.len() {
            let start = Point::new(0.0, self.middle_of(row));
            canvas.line(&[start, start.shifted(self.right(), 0.0)], RULING, 1.0);
            let rank = self.ranks[self.ranks.len() - 1 - row];
            self.name_row(canvas, row, &rank.to_string());
        }
    }

    fn draw_background(&self, canvas: &mut Canvas, paint: Paint) {
        canvas.rectangle(Point::new(0.0, 0.0), self.right(), self.bottom(), paint);
    }

    fn name_row(&self, canvas: &mut Canvas, row: usize, name: &str) {
        let end = Point::new(-GAP, self.middle_of(row) + self.font / 3.0);
        canvas.text(end, name, self.font, Align::End, MUTED);
    }
}
