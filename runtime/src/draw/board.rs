//! Pictures of boards.

use super::canvas::{Canvas, INK, text_width};
use super::glyphs::Glyph;
use super::grid::{Cell, Grid};
use super::picture::{Colour, Paint, Picture};
use crate::chess::{Board, Move, Piece, Size, Square};
use std::collections::HashSet;

/// A piece in a picture.
pub struct Figure<'a> {
    pub piece: Piece,
    /// Pieces of one group share a colour, and the legend names it.
    pub group: Option<&'a str>,
    /// What a pointer resting on the piece shows.
    pub tip: String,
}

/// Text to put beside a square.
pub struct Label<'a> {
    pub square: Square,
    pub text: &'a str,
}

/// A line to draw. It goes from stop to stop, since leaving out empty rows bends the diagonals.
pub struct Wire {
    pub name: String,
    pub stops: Vec<Square>,
}

/// What a picture of pieces shows.
#[derive(Default)]
pub struct BoardPicture<'a> {
    pub title: Option<&'a str>,
    /// The size of the chessboard under the pieces. Without one, they stand on graph paper.
    pub chessboard: Option<Size>,
    pub figures: Vec<Figure<'a>>,
    pub labels: Vec<Label<'a>>,
    pub wires: Vec<Wire>,
}

impl Board {
    /// The [picture](Self::picture) as SVG.
    pub fn to_svg(&self, moves: &[Move]) -> String {
        self.picture(moves).to_svg()
    }

    /// A picture of the board, with these moves as numbered arrows.
    pub fn picture(&self, moves: &[Move]) -> Picture {
        let mut picture = BoardPicture {
            title: self.title(),
            chessboard: self.lettered_size(),
            ..BoardPicture::default()
        };
        for piece in self.pieces() {
            picture.figures.push(Figure {
                piece,
                group: None,
                tip: self.name(&piece),
            });
        }
        picture.draw(moves)
    }
}

impl BoardPicture<'_> {
    /// The picture, with these moves as numbered arrows.
    pub fn draw(&self, moves: &[Move]) -> Picture {
        let mut canvas = Canvas::for_screen(self.title);
        let grid = self.draw_grid(&mut canvas);
        for wire in &self.wires {
            draw_wire(&mut canvas, &grid, wire);
        }
        for figure in &self.figures {
            draw_figure(&mut canvas, &grid, figure);
        }
        self.draw_labels(&mut canvas, &grid);
        for (index, &step) in moves.iter().enumerate() {
            draw_move(&mut canvas, &grid, step, index + 1);
        }
        canvas.finish()
    }

    fn draw_grid(&self, canvas: &mut Canvas) -> Grid {
        if let Some(size) = self.chessboard {
            let grid = Grid::whole(size);
            grid.draw_chessboard(canvas);
            return grid;
        }
        let mut files = Vec::new();
        let mut ranks = Vec::new();
        for figure in &self.figures {
            files.push(figure.piece.square.x);
            ranks.push(figure.piece.square.y);
        }
        let grid = Grid::around(files, ranks);
        grid.draw_graph_paper(canvas);
        grid
    }

    /// A label with no free place beside its square is left out. The tips still tell.
    fn draw_labels(&self, canvas: &mut Canvas, grid: &Grid) {
        let mut taken = HashSet::new();
        for figure in &self.figures {
            if let Some(cell) = grid.cell_of(figure.piece.square) {
                taken.insert(cell);
            }
        }
        for label in &self.labels {
            #[expect(clippy::cast_sign_loss, reason = "widths are not negative")]
            let span = (text_width(label.text, grid.font) / grid.cell_size).ceil() as usize;
            if let Some(cell) = grid.cell_of(label.square)
                && let Some(place) = claim_beside(cell, span, &mut taken)
            {
                let start = grid
                    .centre_of_cell(place)
                    .shifted(-grid.cell_size / 2.0, -1.5);
                canvas.label(start, label.text, grid.font, INK);
            }
        }
    }
}

/// Takes `span` free cells in a row: to the right of a cell, or else to its left, above it or below
/// it. Gives the leftmost of them.
fn claim_beside(cell: Cell, span: usize, taken: &mut HashSet<Cell>) -> Option<Cell> {
    let Cell { column, row } = cell;
    let mut claim = |first: usize, row: usize| {
        for column in first..first + span {
            if taken.contains(&Cell { column, row }) {
                return None;
            }
        }
        for column in first..first + span {
            taken.insert(Cell { column, row });
        }
        Some(Cell { column: first, row })
    };
    let mut place = claim(column + 1, row);
    if place.is_none() && column >= span {
        place = claim(column - span, row);
    }
    if place.is_none() && row > 0 {
        place = claim(column, row - 1);
    }
    if place.is_none() {
        place = claim(column, row + 1);
    }
    place
}

fn draw_wire(canvas: &mut Canvas, grid: &Grid, wire: &Wire) {
    let mut points = Vec::new();
    for &stop in &wire.stops {
        if let Some(centre) = grid.centre_of(stop) {
            points.push(centre);
        }
    }
    canvas.begin_tip(&wire.name);
    canvas.line(&points, Colour::new(0x7f_a3_c0), 1.4);
    canvas.end_tip();
}

fn draw_figure(canvas: &mut Canvas, grid: &Grid, figure: &Figure) {
    let piece = figure.piece;
    let Some(centre) = grid.centre_of(piece.square) else {
        return;
    };
    // In a small cell a piece spills over the edges, to stay legible.
    let share_of_cell = if grid.cell_size < 30.0 { 1.1 } else { 0.88 };
    let side = grid.cell_size * share_of_cell;
    let corner = centre.shifted(-side / 2.0, -side / 2.0);
    let paint = Paint::filled(canvas.colour(figure.group)).edged(INK, side / 25.0);

    canvas.begin_tip(&figure.tip);
    canvas.glyph(Glyph::Piece(piece.kind), corner, side, paint);
    if let Some(captures) = piece.captures {
        let start = corner.shifted(0.0, side / 6.0);
        canvas.label(start, &captures.to_string(), side / 4.0, INK);
    }
    canvas.end_tip();
}

fn draw_move(canvas: &mut Canvas, grid: &Grid, step: Move, number: usize) {
    if let Some(from) = grid.centre_of(step.from)
        && let Some(to) = grid.centre_of(step.to)
    {
        let size = (grid.cell_size * 0.4).min(13.0);
        canvas.arrow_between(from, to, grid.cell_size * 0.22, number, size);
    }
}
