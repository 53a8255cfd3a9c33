//! Pictures of boards.

use super::canvas::{Canvas, INK, MARGIN, MUTED, Point, escaped, text_width};
use super::glyphs;
use crate::chess::{Axis, Board, Move, Piece, Size, Square};
use crate::gadget::{BuiltBoard, Instance, Line};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Boards up to this side are drawn whole. On larger ones, empty rows and columns are left out.
const WHOLE_SIDE: u32 = 26;
/// Cells shrink, down to the smaller size, to keep a picture about this wide.
const PAGE_WIDTH: f64 = 1400.0;
const CELL_SIZES: (f64, f64) = (17.0, 56.0);

/// A piece, with what names its colour and what a pointer resting on it shows.
struct Figure<'a> {
    piece: Piece,
    colour: Option<&'a str>,
    tip: String,
}

#[derive(Default)]
struct Scene<'a> {
    title: Option<String>,
    figures: Vec<Figure<'a>>,
    /// Set for a board that is drawn as a chessboard.
    size: Option<Size>,
    labels: Vec<(Square, &'a str)>,
    wires: BTreeSet<Line>,
}

impl Board {
    /// A picture of the board, with these moves as numbered arrows.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let board: lonehand::chess::Board = "R . P".parse()?;
    /// assert!(board.to_svg(&[]).starts_with("<svg"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_svg(&self, moves: &[Move]) -> String {
        Scene {
            title: self.title().map(str::to_owned),
            figures: self
                .pieces()
                .map(|piece| Figure {
                    piece,
                    colour: None,
                    tip: piece.to_string(),
                })
                .collect(),
            size: self
                .extent()
                .filter(|size| size.width.max(size.height) <= WHOLE_SIDE),
            ..Scene::default()
        }
        .draw(moves)
    }
}

impl BuiltBoard {
    /// A picture with colours by template, a label on each gadget, the wires, and these moves.
    pub fn to_svg(&self, moves: &[Move]) -> String {
        let mut scene = Scene {
            wires: self.plan.wires.clone(),
            ..Scene::default()
        };
        for stamp in &self.plan.stamps {
            let figure = |(part, &piece): (usize, &Piece)| Figure {
                piece,
                colour: Some(&stamp.instance.template),
                tip: format!("{piece}, {}", stamp.origin(part)),
            };
            scene.figures.extend(stamp.elements().map(figure));
            let corner = stamp
                .elements()
                .map(|(_, piece)| piece.square)
                .max_by_key(|square| (square.y, square.x));
            scene
                .labels
                .extend(corner.map(|square| (square, &*stamp.label)));
        }
        scene.draw(moves)
    }
}

pub(crate) fn chess_gadget(instance: &Instance<Piece>) -> String {
    let figures = instance.parts.iter().flat_map(|part| {
        part.elements.iter().map(|&piece| Figure {
            piece,
            colour: Some(&part.name),
            tip: piece.to_string(),
        })
    });
    Scene {
        title: Some(instance.call().to_string()),
        figures: figures.collect(),
        ..Scene::default()
    }
    .draw(&[])
}

/// Where the files and ranks that are drawn lie on the page.
struct Grid {
    files: Vec<i64>,
    ranks: Vec<i64>,
    corner: Point,
    cell: f64,
}

impl Grid {
    fn new(scene: &Scene, top: f64) -> Self {
        let drawn = |side: Option<u32>, coordinate: fn(Square) -> i64| -> Vec<i64> {
            let used: BTreeSet<i64> = scene
                .figures
                .iter()
                .map(|figure| coordinate(figure.piece.square))
                .collect();
            match (side, used.first(), used.last()) {
                (Some(side), ..) => (0..side.into()).collect(),
                (_, Some(&low), Some(&high)) if low.abs_diff(high) < WHOLE_SIDE.into() => {
                    (low..=high).collect()
                }
                _ => used.into_iter().collect(),
            }
        };
        let files = drawn(scene.size.map(|size| size.width), |square| square.x);
        let ranks = drawn(scene.size.map(|size| size.height), |square| square.y);
        let cell = (PAGE_WIDTH / files.len().max(ranks.len()) as f64)
            .clamp(CELL_SIZES.0, CELL_SIZES.1)
            .floor();
        let mut grid = Self {
            files,
            ranks,
            corner: (0.0, top),
            cell,
        };
        let widest = grid
            .ranks
            .iter()
            .map(|rank| text_width(&rank.to_string(), grid.font()))
            .fold(2.0 * text_width("0", grid.font()), f64::max);
        grid.corner.0 = MARGIN + widest + 4.0;
        grid
    }

    fn font(&self) -> f64 {
        (self.cell * 0.55).min(13.0)
    }

    fn far_corner(&self) -> Point {
        (
            self.corner.0 + self.files.len() as f64 * self.cell,
            self.corner.1 + self.ranks.len() as f64 * self.cell,
        )
    }

    /// The column and the row from the top.
    fn cell_of(&self, square: Square) -> Option<(usize, usize)> {
        Some((
            self.files.binary_search(&square.x).ok()?,
            self.ranks.len() - 1 - self.ranks.binary_search(&square.y).ok()?,
        ))
    }

    fn centre_of(&self, (column, row): (usize, usize)) -> Point {
        (
            self.corner.0 + (column as f64 + 0.5) * self.cell,
            self.corner.1 + (row as f64 + 0.5) * self.cell,
        )
    }

    fn centre(&self, square: Square) -> Option<Point> {
        self.cell_of(square).map(|cell| self.centre_of(cell))
    }

    fn draw(&self, canvas: &mut Canvas, chessboard: bool) {
        let ((left, top), (right, bottom), cell, font) =
            (self.corner, self.far_corner(), self.cell, self.font());
        canvas.rectangle(
            self.corner,
            (right - left, bottom - top),
            if chessboard {
                r##"fill="#f2e3c6""##
            } else {
                r##"fill="#fbfbf8" stroke="#ccc""##
            },
        );
        for (column, &x) in self.files.iter().enumerate() {
            let middle = self.centre_of((column, 0)).0;
            if chessboard {
                for row in
                    (0..self.ranks.len()).filter(|row| (column + self.ranks.len() - row) % 2 == 1)
                {
                    canvas.rectangle(
                        (middle - cell / 2.0, top + row as f64 * cell),
                        (cell, cell),
                        r##"fill="#c49a6c""##,
                    );
                }
                canvas.label(
                    (middle - font / 3.0, bottom + font * 1.3),
                    &char::from(b'a' + x as u8).to_string(),
                    font,
                    MUTED,
                );
            } else {
                let (length, text_top) = (text_width(&x.to_string(), font), bottom + 4.0);
                canvas.add(format_args!(
                    r##"<path d="M{middle:.1} {top:.1}V{bottom:.1}" stroke="#eee"/>"##
                ));
                canvas.rectangle((middle, text_top), (0.0, length), r#"fill="none""#);
                canvas.add(format_args!(r#"<text transform="translate({:.1} {text_top:.1}) rotate(-90)" text-anchor="end" font-size="{font:.1}" fill="{MUTED}">{x}</text>"#, middle + font / 3.0));
            }
        }
        for (row, &y) in self.ranks.iter().rev().enumerate() {
            let (middle, name) = (
                self.centre_of((0, row)).1,
                (i128::from(y) + i128::from(chessboard)).to_string(),
            );
            if !chessboard {
                canvas.add(format_args!(
                    r##"<path d="M{left:.1} {middle:.1}H{right:.1}" stroke="#eee"/>"##
                ));
            }
            canvas.label(
                (left - 4.0 - text_width(&name, font), middle + font / 3.0),
                &name,
                font,
                MUTED,
            );
        }
    }
}

impl Scene<'_> {
    fn draw(&self, moves: &[Move]) -> String {
        let (mut canvas, top) = Canvas::new(self.title.as_deref());
        let grid = Grid::new(self, top);
        grid.draw(&mut canvas, self.size.is_some());
        self.draw_wires(&mut canvas, &grid);
        for Figure { piece, colour, tip } in &self.figures {
            let Some((x, y)) = grid.centre(piece.square) else {
                continue;
            };
            let (fill, side) = (
                colour.map_or("#fff", |name| canvas.colour(name)),
                grid.cell * if grid.cell < 30.0 { 1.1 } else { 0.88 },
            );
            canvas.add(format_args!("<g><title>{}</title>", escaped(tip)));
            let style = format_args!(r#"fill="{fill}" stroke="{INK}" stroke-width="4""#);
            canvas.shape(
                piece.kind.name(),
                glyphs::piece(piece.kind),
                (x - side / 2.0, y - side / 2.0),
                side / 100.0,
                style,
            );
            if let Some(left) = piece.captures {
                canvas.lettering(
                    &left.to_string(),
                    (x - side * 0.5, y - side * 0.5),
                    side / 6.0,
                    INK,
                );
            }
            canvas.add("</g>");
        }
        self.draw_labels(&mut canvas, &grid);
        for (index, step) in moves.iter().enumerate() {
            if let (Some(from), Some(to)) = (grid.centre(step.from), grid.centre(step.to)) {
                let inset = grid.cell * 0.22 / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
                let (dx, dy) = ((to.0 - from.0) * inset, (to.1 - from.1) * inset);
                canvas.arrow(
                    (from.0 + dx, from.1 + dy),
                    (to.0 - dx, to.1 - dy),
                    index + 1,
                    (grid.cell * 0.4).min(13.0),
                );
            }
        }
        canvas.finish()
    }

    /// A wire runs through its pieces, since leaving out empty lines bends the diagonals.
    fn draw_wires(&self, canvas: &mut Canvas, grid: &Grid) {
        let mut stops: BTreeMap<Line, BTreeSet<Square>> = BTreeMap::new();
        for square in self.figures.iter().map(|figure| figure.piece.square) {
            for line in Axis::ALL
                .map(|axis| Line::through(square, axis))
                .into_iter()
                .filter(|line| self.wires.contains(line))
            {
                stops.entry(line).or_default().insert(square);
            }
        }
        for (line, squares) in stops {
            let points: Vec<String> = squares
                .into_iter()
                .filter_map(|square| grid.centre(square))
                .map(|(x, y)| format!("{x:.1},{y:.1}"))
                .collect();
            canvas.add(format_args!(r##"<polyline points="{}" fill="none" stroke="#7fa3c0" stroke-width="1.4"><title>{line}</title></polyline>"##, points.join(" ")));
        }
    }

    /// Each label takes the first free place beside its gadget. With none free, the tips still tell.
    fn draw_labels(&self, canvas: &mut Canvas, grid: &Grid) {
        let mut taken: HashSet<(usize, usize)> = self
            .figures
            .iter()
            .filter_map(|figure| grid.cell_of(figure.piece.square))
            .collect();
        for &(square, label) in &self.labels {
            let Some((column, row)) = grid.cell_of(square) else {
                continue;
            };
            let span = (text_width(label, grid.font()) / grid.cell).ceil() as usize;
            let places = [
                Some((column + 1, row)),
                column.checked_sub(span).map(|start| (start, row)),
                row.checked_sub(1).map(|above| (column, above)),
                Some((column, row + 1)),
            ];
            let cells = |(column, row): (usize, usize)| {
                (column..column + span).map(move |column| (column, row))
            };
            if let Some(place) = places
                .into_iter()
                .flatten()
                .find(|&place| cells(place).all(|cell| !taken.contains(&cell)))
            {
                taken.extend(cells(place));
                let (x, y) = grid.centre_of(place);
                canvas.label((x - grid.cell / 2.0, y - 1.5), label, grid.font(), INK);
            }
        }
    }
}
