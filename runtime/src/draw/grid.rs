//! Where the squares of a board lie on the page, and the background behind the pieces.

use super::canvas::{Canvas, MARGIN, MUTED, Point, text_width};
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
    corner: Point,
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
    pub fn whole(size: Size, top: f64) -> Self {
        let files = all_between(0, i64::from(size.width) - 1);
        let ranks = all_between(0, i64::from(size.height) - 1);
        Self::new(files, ranks, top)
    }

    /// Enough rows and columns to hold pieces with these coordinates.
    pub fn around(files: Vec<i64>, ranks: Vec<i64>, top: f64) -> Self {
        Self::new(lines_to_draw(files), lines_to_draw(ranks), top)
    }

    fn new(files: Vec<i64>, ranks: Vec<i64>, top: f64) -> Self {
        let fitting_size = PAGE_WIDTH / files.len().max(ranks.len()) as f64;
        let cell_size = fitting_size.clamp(SMALLEST_CELL, LARGEST_CELL).floor();
        let font = (cell_size * 0.55).min(LARGEST_FONT);
        let mut widest_name = 2.0 * text_width("0", font);
        for rank in &ranks {
            widest_name = widest_name.max(text_width(&rank.to_string(), font));
        }
        Self {
            files,
            ranks,
            corner: Point::new(MARGIN + widest_name + GAP, top),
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
        Point::new(
            self.middle_of_column(cell.column),
            self.middle_of_row(cell.row),
        )
    }

    pub fn centre_of(&self, square: Square) -> Option<Point> {
        Some(self.centre_of_cell(self.cell_of(square)?))
    }

    fn middle_of_column(&self, column: usize) -> f64 {
        self.corner.x + (column as f64 + 0.5) * self.cell_size
    }

    fn middle_of_row(&self, row: usize) -> f64 {
        self.corner.y + (row as f64 + 0.5) * self.cell_size
    }

    fn right(&self) -> f64 {
        self.corner.x + self.files.len() as f64 * self.cell_size
    }

    fn bottom(&self) -> f64 {
        self.corner.y + self.ranks.len() as f64 * self.cell_size
    }

    /// Light and dark squares, with files named from `a` and ranks from 1.
    pub fn draw_chessboard(&self, canvas: &mut Canvas) {
        debug_assert!(
            self.files.len() <= WHOLE_SIDE as usize,
            "each file needs a letter"
        );
        self.draw_background(canvas, r##"fill="#f2e3c6""##);
        let side = self.cell_size;
        let height = self.ranks.len();
        for column in 0..self.files.len() {
            let middle = self.middle_of_column(column);
            for row in 0..height {
                let is_dark = (column + height - row) % 2 == 1;
                if is_dark {
                    let corner = Point::new(middle - side / 2.0, self.corner.y + row as f64 * side);
                    canvas.rectangle(corner, side, side, r##"fill="#c49a6c""##);
                }
            }
            let letter = char::from(b'a' + column as u8);
            let start = Point::new(middle - self.font / 3.0, self.bottom() + self.font * 1.3);
            canvas.label(start, &letter.to_string(), self.font, MUTED);
        }
        for row in 0..height {
            self.name_row(canvas, row, &(height - row).to_string());
        }
    }

    /// A faint line along each row and column, with its coordinate.
    pub fn draw_graph_paper(&self, canvas: &mut Canvas) {
        self.draw_background(canvas, r##"fill="#fbfbf8" stroke="#ccc""##);
        let Point { x: left, y: top } = self.corner;
        let right = self.right();
        let bottom = self.bottom();
        for column in 0..self.files.len() {
            let middle = self.middle_of_column(column);
            canvas.add(format_args!(
                r##"<path d="M{middle:.1} {top:.1}V{bottom:.1}" stroke="#eee"/>"##
            ));
            self.name_column_sideways(canvas, column, &self.files[column].to_string());
        }
        for row in 0..self.ranks.len() {
            let middle = self.middle_of_row(row);
            canvas.add(format_args!(
                r##"<path d="M{left:.1} {middle:.1}H{right:.1}" stroke="#eee"/>"##
            ));
            let rank = self.ranks[self.ranks.len() - 1 - row];
            self.name_row(canvas, row, &rank.to_string());
        }
    }

    fn draw_background(&self, canvas: &mut Canvas, style: &str) {
        let width = self.right() - self.corner.x;
        let height = self.bottom() - self.corner.y;
        canvas.rectangle(self.corner, width, height, style);
    }

    fn name_row(&self, canvas: &mut Canvas, row: usize, name: &str) {
        let start = Point::new(
            self.corner.x - GAP - text_width(name, self.font),
            self.middle_of_row(row) + self.font / 3.0,
        );
        canvas.label(start, name, self.font, MUTED);
    }

    fn name_column_sideways(&self, canvas: &mut Canvas, column: usize, name: &str) {
        let font = self.font;
        let end = Point::new(self.middle_of_column(column), self.bottom() + GAP);
        // An invisible rectangle makes the page grow to hold the turned text.
        canvas.rectangle(end, 0.0, text_width(name, font), r#"fill="none""#);
        let turn = format!(
            "translate({:.1} {:.1}) rotate(-90)",
            end.x + font / 3.0,
            end.y
        );
        let style = format!(r#"text-anchor="end" font-size="{font:.1}" fill="{MUTED}""#);
        canvas.add(format_args!(
            r#"<text transform="{turn}" {style}>{name}</text>"#
        ));
    }
}
