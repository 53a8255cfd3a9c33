//! Lays out pieces on squares. A square holds its piece's name and captures too, so that no label
//! can hide another however dense the gadget is.

use super::role::{Role, draw_key};
use super::sketch::{Align, Pen, Sketch, WHITE, size_to_fit};
use crate::chess::Piece;
use crate::draw::canvas::{Point, text_width};
use crate::draw::glyphs;
use crate::sort::Sort;

const SMALLEST_SQUARE: f64 = 46.0;
/// Squares grow up to this side to hold the longest name. Beyond it, the name shrinks.
const LARGEST_SQUARE: f64 = 72.0;
const FONT: f64 = 11.0;
/// The space between a square's edge and its frame.
const INSET: f64 = 2.0;
/// A longer run of empty files or ranks is left out, and a strip with dots stands for it.
const LONGEST_EMPTY_RUN: u64 = 4;
const STRIP: f64 = 18.0;

/// A piece in a figure.
pub struct ShownPiece<'a> {
    pub piece: Piece,
    pub role: Role,
    /// Written below it. It may be empty.
    pub name: &'a str,
    /// Written at its top right. It may be empty.
    pub captures: String,
}

pub fn sketch_pieces(title: &str, pieces: &[ShownPiece]) -> Sketch {
    let mut side = SMALLEST_SQUARE;
    let mut files = Vec::new();
    let mut ranks = Vec::new();
    for shown in pieces {
        side = side.max(text_width(shown.name, FONT) + 2.0 * INSET);
        files.push(shown.piece.square.x);
        ranks.push(shown.piece.square.y);
    }
    side = side.min(LARGEST_SQUARE);
    let files = Axis::new(files, side);
    let ranks = Axis::new(ranks, side);

    let mut sketch = Sketch::new(title);
    draw_squares(&mut sketch, &files, &ranks);
    draw_coordinates(&mut sketch, &files, &ranks);
    for shown in pieces {
        let square = shown.piece.square;
        let corner = Point::new(files.start_of(square.x), -ranks.start_of(square.y) - side);
        draw_piece(&mut sketch, shown, corner, side);
    }
    draw_key(&mut sketch, &|role| {
        pieces.iter().any(|shown| shown.role == role)
    });
    sketch
}

/// The files or the ranks that are drawn, measured from the board's bottom left corner.
struct Axis {
    side: f64,
    /// In rising order.
    coordinates: Vec<i64>,
    /// Where the square of each coordinate starts.
    starts: Vec<f64>,
    /// Where each strip starts.
    strips: Vec<f64>,
    length: f64,
}

impl Axis {
    fn new(mut occupied: Vec<i64>, side: f64) -> Self {
        occupied.order();
        let mut axis = Self {
            side,
            coordinates: Vec::new(),
            starts: Vec::new(),
            strips: Vec::new(),
            length: 0.0,
        };
        for &coordinate in &occupied {
            let mut next = coordinate;
            if let Some(&last) = axis.coordinates.last() {
                if coordinate == last {
                    continue;
                }
                if coordinate.abs_diff(last) - 1 <= LONGEST_EMPTY_RUN {
                    next = last + 1;
                } else {
                    axis.strips.push(axis.length);
                    axis.length += STRIP;
                }
            }
            for drawn in next..=coordinate {
                axis.coordinates.push(drawn);
                axis.starts.push(axis.length);
                axis.length += side;
            }
        }
        axis
    }

    fn start_of(&self, coordinate: i64) -> f64 {
        let index = self.coordinates.binary_search(&coordinate);
        self.starts[index.expect("each piece's file and rank are drawn")]
    }
}

/// The marks are whole files and ranks, so that their number does not grow with the area.
fn draw_squares(sketch: &mut Sketch, files: &Axis, ranks: &Axis) {
    let top = -ranks.length;
    for &start in &files.starts {
        let corner = Point::new(start, top);
        sketch.rectangle(corner, files.side, ranks.length, WHITE, Pen::Faint);
    }
    for &start in &ranks.starts {
        for edge in [-start, -start - ranks.side] {
            sketch.rectangle(Point::new(0.0, edge), files.length, 0.0, WHITE, Pen::Faint);
        }
    }
    // Each strip rubs out the lines that cross it, and spares those along its edges.
    let gap = STRIP - 1.0;
    for &start in &files.strips {
        let corner = Point::new(start + 0.5, top - 1.0);
        sketch.rectangle(corner, gap, ranks.length + 2.0, WHITE, Pen::None);
    }
    for &start in &ranks.strips {
        let corner = Point::new(-1.0, -start - STRIP + 0.5);
        sketch.rectangle(corner, files.length + 2.0, gap, WHITE, Pen::None);
    }
}

fn draw_coordinates(sketch: &mut Sketch, files: &Axis, ranks: &Axis) {
    let mut are_long = false;
    for file in &files.coordinates {
        are_long |= text_width(&file.to_string(), FONT) > files.side;
    }
    for &file in &files.coordinates {
        let middle = files.start_of(file) + files.side / 2.0;
        if are_long {
            let end = Point::new(middle + FONT / 3.0, 5.0);
            sketch.text(end, &signed(file), FONT, Align::Hanging);
        } else {
            let below = Point::new(middle, FONT + 3.0);
            sketch.text(below, &signed(file), FONT, Align::Middle);
        }
    }
    for &rank in &ranks.coordinates {
        let middle = -ranks.start_of(rank) - ranks.side / 2.0;
        let end = Point::new(-5.0, middle + FONT / 3.0);
        sketch.text(end, &signed(rank), FONT, Align::End);
    }
    for &start in &files.strips {
        let below = Point::new(start + STRIP / 2.0, FONT);
        sketch.text(below, "...", FONT, Align::Middle);
    }
    for &start in &ranks.strips {
        let end = Point::new(-7.0, -start - STRIP / 2.0 - 5.0);
        sketch.text(end, "...", FONT, Align::Hanging);
    }
}

/// With a true minus sign.
fn signed(coordinate: i64) -> String {
    let sign = if coordinate < 0 { "−" } else { "" };
    format!("{sign}{}", coordinate.unsigned_abs())
}

fn draw_piece(sketch: &mut Sketch, shown: &ShownPiece, corner: Point, side: f64) {
    let inner = side - 2.0 * INSET;
    let frame_corner = corner.shifted(INSET, INSET);
    shown.role.frame(sketch, frame_corner, inner, inner);

    // The piece stands between a line for the captures and a line for the name.
    let piece_side = side - 2.0 * FONT + 2.0;
    let margin = (side - piece_side) / 2.0;
    let path = glyphs::piece(shown.piece.kind);
    sketch.glyph(corner.shifted(margin, margin), path, piece_side, WHITE);

    let font = size_to_fit(&shown.captures, FONT - 1.0, inner - 4.0);
    let end = corner.shifted(side - INSET - 2.5, INSET + FONT - 1.5);
    sketch.text(end, &shown.captures, font, Align::End);

    let font = size_to_fit(shown.name, FONT - 1.0, inner - 2.0);
    let middle = corner.shifted(side / 2.0, side - INSET - 3.5);
    sketch.text(middle, shown.name, font, Align::Middle);
}
