//! Lays out pieces on squares. A square holds its piece's name and captures too, so that no label
//! can hide another however dense the gadget is.

use super::role::{FAINT, GREY, PLAIN, Role, draw_key};
use lonehand_runtime::Picture;
use lonehand_runtime::chess::{Move, Piece, Square};
use lonehand_runtime::internals::Sort;
use lonehand_runtime::internals::draw::{
    Align, Canvas, Colour, Glyph, Paint, Point, size_to_fit, text_width,
};

const SMALLEST_SQUARE: f64 = 46.0;
/// Squares grow up to this side to hold the longest name. Beyond it, the name shrinks.
const LARGEST_SQUARE: f64 = 72.0;
const FONT: f64 = 11.0;
/// The space between a square's edge and its frame.
const INSET: f64 = 2.0;
/// A longer run of empty files or ranks is left out, and a strip with dots stands for it.
const LONGEST_EMPTY_RUN: u64 = 4;
const STRIP: f64 = 18.0;
const ARROW_SIZE: f64 = 8.0;

/// A piece in a figure.
pub struct ShownPiece<'a> {
    pub piece: Piece,
    pub role: Role,
    /// Written below it. It may be empty.
    pub name: &'a str,
    /// Written at its top right. It may be empty.
    pub captures: String,
}

pub fn draw_pieces(title: &str, pieces: &[ShownPiece], moves: &[Move]) -> Picture {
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

    let mut canvas = Canvas::for_paper(title);
    draw_squares(&mut canvas, &files, &ranks);
    draw_coordinates(&mut canvas, &files, &ranks);
    let corner_of = |square: Square| {
        Some(Point::new(
            files.start_of(square.x)?,
            -ranks.start_of(square.y)? - side,
        ))
    };
    for shown in pieces {
        let corner = corner_of(shown.piece.square).expect("each piece's file and rank are drawn");
        draw_piece(&mut canvas, shown, corner, side);
    }
    for (index, step) in moves.iter().enumerate() {
        if let (Some(from), Some(to)) = (corner_of(step.from), corner_of(step.to)) {
            let [from, to] = [from, to].map(|corner| corner.shifted(side / 2.0, side / 2.0));
            canvas.arrow_between(from, to, 0.2 * side, index + 1, ARROW_SIZE);
        }
    }
    draw_key(&mut canvas, &|role| {
        pieces.iter().any(|shown| shown.role == role)
    });
    canvas.finish()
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

    fn start_of(&self, coordinate: i64) -> Option<f64> {
        Some(self.starts[self.coordinates.binary_search(&coordinate).ok()?])
    }
}

/// The marks are whole files and ranks, so that their number does not grow with the area.
fn draw_squares(canvas: &mut Canvas, files: &Axis, ranks: &Axis) {
    let top = -ranks.length;
    for &start in &files.starts {
        let corner = Point::new(start, top);
        canvas.rectangle(corner, files.side, ranks.length, FAINT);
    }
    for &start in &ranks.starts {
        for edge in [-start, -start - ranks.side] {
            canvas.line(
                &[Point::new(0.0, edge), Point::new(files.length, edge)],
                GREY,
                0.6,
            );
        }
    }
    // Each strip rubs out the lines that cross it, and spares those along its edges.
    let gap = STRIP - 1.0;
    for &start in &files.strips {
        let corner = Point::new(start + 0.5, top - 1.0);
        canvas.rectangle(
            corner,
            gap,
            ranks.length + 2.0,
            Paint::filled(Colour::WHITE),
        );
    }
    for &start in &ranks.strips {
        let corner = Point::new(-1.0, -start - STRIP + 0.5);
        canvas.rectangle(
            corner,
            files.length + 2.0,
            gap,
            Paint::filled(Colour::WHITE),
        );
    }
}

fn draw_coordinates(canvas: &mut Canvas, files: &Axis, ranks: &Axis) {
    let mut are_long = false;
    for file in &files.coordinates {
        are_long |= text_width(&file.to_string(), FONT) > files.side;
    }
    for (&file, start) in files.coordinates.iter().zip(&files.starts) {
        let middle = start + files.side / 2.0;
        if are_long {
            let end = Point::new(middle + FONT / 3.0, 5.0);
            canvas.text(end, &signed(file), FONT, Align::Hanging, Colour::BLACK);
        } else {
            let below = Point::new(middle, FONT + 3.0);
            canvas.text(below, &signed(file), FONT, Align::Middle, Colour::BLACK);
        }
    }
    for (&rank, start) in ranks.coordinates.iter().zip(&ranks.starts) {
        let middle = -start - ranks.side / 2.0;
        let end = Point::new(-5.0, middle + FONT / 3.0);
        canvas.text(end, &signed(rank), FONT, Align::End, Colour::BLACK);
    }
    for &start in &files.strips {
        let below = Point::new(start + STRIP / 2.0, FONT);
        canvas.text(below, "...", FONT, Align::Middle, Colour::BLACK);
    }
    for &start in &ranks.strips {
        let end = Point::new(-7.0, -start - STRIP / 2.0 - 5.0);
        canvas.text(end, "...", FONT, Align::Hanging, Colour::BLACK);
    }
}

/// With a true minus sign.
fn signed(coordinate: i64) -> String {
    let sign = if coordinate < 0 { "−" } else { "" };
    format!("{sign}{}", coordinate.unsigned_abs())
}

fn draw_piece(canvas: &mut Canvas, shown: &ShownPiece, corner: Point, side: f64) {
    let inner = side - 2.0 * INSET;
    let frame_corner = corner.shifted(INSET, INSET);
    shown.role.frame(canvas, frame_corner, inner, inner);

    // The piece stands between a line for the captures and a line for the name.
    let piece_side = side - 2.0 * FONT + 2.0;
    let margin = (side - piece_side) / 2.0;
    let glyph = Glyph::Piece(shown.piece.kind);
    canvas.glyph(glyph, corner.shifted(margin, margin), piece_side, PLAIN);

    let font = size_to_fit(&shown.captures, FONT - 1.0, inner - 4.0);
    let end = corner.shifted(side - INSET - 2.5, INSET + FONT - 1.5);
    canvas.text(end, &shown.captures, font, Align::End, Colour::BLACK);

    let font = size_to_fit(shown.name, FONT - 1.0, inner - 2.0);
    let middle = corner.shifted(side / 2.0, side - INSET - 3.5);
    canvas.text(middle, shown.name, font, Align::Middle, Colour::BLACK);
}
