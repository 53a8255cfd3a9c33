//! Lays out piles side by side, each under its name, with the top card lowest on the page.

use super::role::{Role, draw_key};
use super::sketch::{Align, BLACK, Pen, Sketch, WHITE, size_to_fit};
use crate::cards::{Card, Suit};
use crate::draw::canvas::{Point, text_width};
use crate::draw::glyphs;

const CARD_WIDTH: f64 = 44.0;
/// How much of a covered card shows.
const COVERED: f64 = 19.0;
const TOP_CARD: f64 = 40.0;
const FONT: f64 = 11.0;
const PIP: f64 = 11.0;
/// The space between a frame and what it holds, and between two frames.
const PADDING: f64 = 5.0;
/// A frame grows up to this width to hold its name. Beyond it, the name shrinks.
const WIDEST_FRAME: f64 = 110.0;
/// A row wraps once it is this wide.
const ROW_WIDTH: f64 = 560.0;

/// A pile in a figure.
pub struct ShownPile<'a> {
    /// Bottom card first. `None` is drawn as a grey card.
    pub cards: &'a [Option<Card>],
    pub role: Role,
    pub name: &'a str,
}

pub fn sketch_piles(title: &str, piles: &[ShownPile], start: &[Card], stock: &[Card]) -> Sketch {
    let mut sketch = Sketch::new(title);
    let mut corner = Point::new(0.0, 0.0);
    for pile in piles {
        corner = wrapped(corner, &sketch);
        corner.x += draw_pile(&mut sketch, pile, corner) + PADDING;
    }
    draw_row(&mut sketch, "foundations", start);
    draw_row(&mut sketch, "stock, first drawn first", stock);
    draw_key(&mut sketch, &|role| {
        piles.iter().any(|pile| pile.role == role)
    });
    sketch
}

/// The corner, or the start of a new row if its own is full.
fn wrapped(corner: Point, sketch: &Sketch) -> Point {
    if corner.x < ROW_WIDTH {
        return corner;
    }
    Point::new(0.0, sketch.bottom_right.y + PADDING)
}

/// Gives the width that it took.
fn draw_pile(sketch: &mut Sketch, pile: &ShownPile, corner: Point) -> f64 {
    let inner = text_width(pile.name, FONT).clamp(CARD_WIDTH, WIDEST_FRAME);
    let width = inner + 2.0 * PADDING;
    let heading = FONT + 2.0 * PADDING;
    let covered = pile.cards.len().saturating_sub(1) as f64 * COVERED;
    let height = heading + covered + TOP_CARD + PADDING;
    pile.role.frame(sketch, corner, width, height);

    let middle = corner.shifted(width / 2.0, FONT + PADDING - 2.0);
    let size = size_to_fit(pile.name, FONT, inner);
    sketch.text(middle, pile.name, size, Align::Middle);

    let mut place = corner.shifted((width - CARD_WIDTH) / 2.0, heading);
    if pile.cards.is_empty() {
        sketch.rectangle(place, CARD_WIDTH, TOP_CARD, WHITE, Pen::Faint);
    }
    for &card in pile.cards {
        draw_card(sketch, card, place, TOP_CARD);
        place.y += COVERED;
    }
    width
}

fn draw_row(sketch: &mut Sketch, heading: &str, cards: &[Card]) {
    if cards.is_empty() {
        return;
    }
    let start = Point::new(0.0, sketch.bottom_right.y + PADDING + FONT);
    sketch.text(start, heading, FONT, Align::Start);
    let mut corner = start.shifted(0.0, PADDING);
    for &card in cards {
        corner = wrapped(corner, sketch);
        draw_card(sketch, Some(card), corner, COVERED);
        corner.x += CARD_WIDTH + PADDING;
    }
}

fn draw_card(sketch: &mut Sketch, card: Option<Card>, corner: Point, height: f64) {
    let Some(card) = card else {
        sketch.rectangle(corner, CARD_WIDTH, height, 40, Pen::Plain);
        return;
    };
    sketch.rectangle(corner, CARD_WIDTH, height, WHITE, Pen::Plain);
    let rank = card.rank.to_string();
    let size = size_to_fit(&rank, FONT + 1.0, CARD_WIDTH - PIP - 8.0);
    sketch.text(corner.shifted(4.0, 13.5), &rank, size, Align::Start);
    // Print shows the red suits hollow.
    let fill = match card.suit {
        Suit::Hearts | Suit::Diamonds => WHITE,
        Suit::Spades | Suit::Clubs => BLACK,
    };
    let pip_corner = corner.shifted(CARD_WIDTH - PIP - 4.0, 4.0);
    sketch.glyph(pip_corner, glyphs::suit(card.suit), PIP, fill);
}
