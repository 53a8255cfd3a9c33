//! A long line of card moves as a contact sheet: the table at intervals, each time beside the moves
//! that come next.

use super::canvas::{INK, MUTED, text_width};
use super::cards::{Bands, foundation_tops, numbered_columns};
use super::picture::{Picture, Point};
use crate::Game;
use crate::cards::{Card, Layout, Move};

/// With more moves than this, arrows cross too often to be followed.
pub const MOST_ARROWS: usize = 12;
const MOVES_TO_A_VIEW: usize = 30;
/// A longer game has more moves between its views.
const MOST_VIEWS: usize = 12;
/// A table with more cards or piles than these is too large to repeat.
const MOST_RANKS: u32 = 13;
const MOST_PILES: usize = 16;
const LINES_TO_A_COLUMN: usize = 15;
const FONT: f64 = 12.0;
const LINE_HEIGHT: f64 = 18.0;
const KEY: &str = "Each table stands before the moves beside it. \
    `lonehand show --html` steps through them one by one.";

/// How many times the table is drawn, at most, for so many moves.
pub fn views(layout: &Layout, moves: usize) -> usize {
    if layout.ranks() > MOST_RANKS || layout.tableau().len() > MOST_PILES {
        return 1;
    }
    moves.div_ceil(MOVES_TO_A_VIEW).clamp(1, MOST_VIEWS)
}

/// The sheet for these moves, up to the first illegal one.
pub fn sheet_picture(layout: &Layout, moves: &[Move]) -> Picture {
    let mut bands = Bands::new(layout.title(), layout.tableau().len());
    bands.face_letters = layout.ranks() <= 13;
    bands.heading(KEY, FONT, MUTED);
    let interval = moves.len().div_ceil(views(layout, moves.len()));
    let mut position = layout.position();
    let mut played = 0;
    for stretch in moves.chunks(interval.max(MOVES_TO_A_VIEW)) {
        let heading = match played {
            0 => "The start".to_owned(),
            _ => format!("After move {played}"),
        };
        bands.rule();
        bands.heading(&heading, 14.0, INK);
        let beside = bands.beside();
        draw_view(&mut bands, &position.to_layout(), played == 0);

        let mut lines = Vec::new();
        for &step in stretch {
            let text = position.describe(step);
            if position.play(step).is_err() {
                break;
            }
            played += 1;
            lines.push(format!("{played}. {}", text.replace("->", "\u{2192}")));
        }
        draw_lines(&mut bands, beside, &lines);
        if lines.len() < stretch.len() {
            break;
        }
    }
    bands.canvas.finish()
}

/// The stock is only ever drawn from, so one view of it is enough.
fn draw_view(bands: &mut Bands, layout: &Layout, with_stock: bool) {
    bands.spread("foundations", &foundation_tops(layout));
    bands.piles(&numbered_columns(layout));
    let waste: Vec<Card> = layout.waste().collect();
    bands.spread("waste, top card last", &waste);
    if with_stock {
        let stock: Vec<Card> = layout.stock().collect();
        bands.spread("stock, first drawn first", &stock);
    }
}

/// Columns of text from this corner. Very many lines make a block that is about square.
fn draw_lines(bands: &mut Bands, corner: Point, lines: &[String]) {
    let to_a_column = LINES_TO_A_COLUMN.max((12 * lines.len()).isqrt().saturating_sub(10));
    let mut widest: f64 = 0.0;
    for line in lines {
        widest = widest.max(text_width(line, FONT));
    }
    for (index, line) in lines.iter().enumerate() {
        let right = (index / to_a_column) as f64 * widest;
        let down = (index % to_a_column) as f64 * LINE_HEIGHT + FONT;
        bands
            .canvas
            .label(corner.shifted(right, down), line, FONT, INK);
    }
    let height = lines.len().min(to_a_column) as f64 * LINE_HEIGHT;
    bands.go_below(corner.y + height + 8.0);
}
