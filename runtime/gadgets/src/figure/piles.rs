//! Lays out piles side by side, each under its name, with the top card lowest on the page.

use super::role::{FAINT, GREY, PLAIN, Role, draw_key};
use lonehand_runtime::Picture;
use lonehand_runtime::cards::{Card, Suit};
use lonehand_runtime::internals::draw::{
    Align, Canvas, Colour, Glyph, Paint, Point, size_to_fit, text_width,
};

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

pub fn draw_piles(title: &str, piles: &[ShownPile], start: &[Card], stock: &[Card]) -> Picture {
    let mut canvas = Canvas::for_paper(title);
    let mut corner = Point::new(0.0, 0.0);
    for pile in piles {
        corner = wrapped(corner, &canvas);
        corner.x += draw_pile(&mut canvas, pile, corner) + PADDING;
    }
    draw_row(&mut canvas, "foundations", start);
    draw_row(&mut canvas, "stock, first drawn first", stock);
    draw_key(&mut canvas, &|role| {
        piles.iter().any(|pile| pile.role == role)
    });
    canvas.finish()
}

/// The corner, or the start of a new row if its own is full.
fn wrapped(corner: Point, canvas: &Canvas) -> Point {
    if corner.x < ROW_WIDTH {
        return corner;
    }
    Point::new(0.0, canvas.bottom() + PADDING)
}

/// Gives the width that it took.
fn draw_pile(canvas: &mut Canvas, pile: &ShownPile, corner: Point) -> f64 {
    let inner = text_width(pile.name, FONT).clamp(CARD_WIDTH, WIDEST_FRAME);
    let width = inner + 2.0 * PADDING;
    let heading = FONT + 2.0 * PADDING;
    let covered = pile.cards.len().saturating_sub(1) as f64 * COVERED;
    let height = heading + covered + TOP_CARD + PADDING;
    pile.role.frame(canvas, corner, width, height);

    let middle = corner.shifted(width / 2.0, FONT + PADDING - 2.0);
    let size = size_to_fit(pile.name, FONT, inner);
    canvas.text(middle, pile.name, size, Align::Middle, Colour::BLACK);

    let mut place = corner.shifted((width - CARD_WIDTH) / 2.0, heading);
    if pile.cards.is_empty() {
        canvas.rectangle(place, CARD_WIDTH, TOP_CARD, FAINT);
    }
    for &card in pile.cards {
        draw_card(canvas, card, place, TOP_CARD);
        place.y += COVERED;
    }
    width
}

fn draw_row(canvas: &mut Canvas, heading: &str, cards: &[Card]) {
    if cards.is_empty() {
        return;
    }
    let start = Point::new(0.0, canvas.bottom() + PADDING + FONT);
    canvas.text(start, heading, FONT, Align::Start, Colour::BLACK);
    let mut corner = start.shifted(0.0, PADDING);
    for &card in cards {
        corner = wrapped(corner, canvas);
        draw_card(canvas, Some(card), corner, COVERED);
        corner.x += CARD_WIDTH + PADDING;
    }
}

fn draw_card(canvas: &mut Canvas, card: Option<Card>, corner: Point, height: f64) {
    let Some(card) = card else {
        canvas.rectangle(
            corner,
            CARD_WIDTH,
            height,
            Paint::filled(GREY).edged(Colour::BLACK, 1.0),
        );
        return;
    };
    canvas.rectangle(corner, CARD_WIDTH, height, PLAIN);
    let rank = card.rank.to_string();
    let size = size_to_fit(&rank, FONT + 1.0, CARD_WIDTH - PIP - 8.0);
    canvas.text(
        corner.shifted(4.0, 13.5),
        &rank,
        size,
        Align::Start,
        Colour::BLACK,
    );
    // Print shows the red suits hollow.
    let paint = match card.suit {
        Suit::Hearts | Suit::Diamonds => PLAIN,
        Suit::Spades | Suit::Clubs => Paint::filled(Colour::BLACK),
    };
    let pip_corner = corner.shifted(CARD_WIDTH - PIP - 4.0, 4.0);
    canvas.glyph(Glyph::Suit(card.suit), pip_corner, PIP, paint);
}
