//! Cards laid out on the page, one band below another.

use super::canvas::{Canvas, INK, MUTED, size_to_fit};
use super::glyphs::Glyph;
use super::picture::{Colour, Paint, Point};
use crate::cards::{Card, Layout, Suit};

pub const CARD_WIDTH: f64 = 52.0;
const CARD_HEIGHT: f64 = 62.0;
/// How much of a covered card shows.
pub const STRIP: f64 = 22.0;
/// The height of a pile's caption or a band's heading.
pub const CAPTION: f64 = 16.0;
const FONT: f64 = 11.0;
/// A row has room for at least this many cards, however few piles there are.
const CARDS_TO_A_ROW: usize = 10;
/// Rows wrap after this many piles, unless the picture would then be very tall.
const PILES_TO_A_ROW: usize = 24;
const CORNER_RADIUS: f64 = 5.0;
const RED: Colour = Colour::new(0xc4_16_1c);
const BLANK_CARD: Colour = Colour::new(0xe4_e4_e8);
const OUTLINE: Colour = Colour::new(0xaa_aa_bb);

/// A pile in a picture.
pub struct Column<'a> {
    /// Bottom card first. `None` is drawn as a blank card.
    pub cards: Vec<Option<Card>>,
    pub caption: String,
    /// Piles of one group share a colour, and the legend names it.
    pub group: Option<&'a str>,
}

/// A column for each pile, with its number as the caption.
pub fn numbered_columns(layout: &Layout) -> Vec<Column<'static>> {
    let mut columns = Vec::new();
    for (index, pile) in layout.tableau().enumerate() {
        columns.push(Column {
            cards: pile.map(Some).collect(),
            caption: format!("pile {}", index + layout.numbering().first()),
            group: None,
        });
    }
    columns
}

pub fn foundation_tops(layout: &Layout) -> Vec<Card> {
    let mut tops = Vec::new();
    for suit in Suit::ALL {
        for rank in layout.foundations(suit) {
            if rank > 0 {
                tops.push(Card::new(suit, rank));
            }
        }
    }
    tops
}

/// How much of a card is drawn.
#[derive(Clone, Copy)]
enum View {
    Whole,
    /// The top of a card, reaching a little way under the next card of its pile.
    Covered,
    /// The top of a card alone.
    Strip,
}

pub struct Bands {
    pub canvas: Canvas,
    /// Whether 1, 11, 12 and 13 are written A, J, Q and K.
    pub face_letters: bool,
    /// From one pile to the next.
    pitch: f64,
    /// Where the next band starts.
    top: f64,
    /// How many piles or cards fit in a row.
    across: usize,
}

/// The corner of a card that lies on `depth` others.
pub fn corner_in_pile(base: Point, depth: usize) -> Point {
    base.shifted(0.0, depth as f64 * STRIP)
}

impl Bands {
    pub fn new(title: Option<&str>, piles: usize) -> Self {
        Self {
            face_letters: false,
            pitch: CARD_WIDTH + 8.0,
            top: 0.0,
            across: piles.clamp(CARDS_TO_A_ROW, PILES_TO_A_ROW.max(2 * piles.isqrt())),
            canvas: Canvas::for_screen(title),
        }
    }

    pub fn leave_room_for_arrows(&mut self) {
        self.pitch = CARD_WIDTH + 44.0;
    }

    /// Draws the piles, and gives the corner of each one's bottom card.
    pub fn piles(&mut self, columns: &[Column]) -> Vec<Point> {
        let mut bases = Vec::new();
        for row in columns.chunks(self.across) {
            let mut deepest = 1;
            for (index, column) in row.iter().enumerate() {
                let base = Point::new(index as f64 * self.pitch, self.top + CAPTION);
                self.pile(column, base);
                bases.push(base);
                deepest = deepest.max(column.cards.len());
            }
            self.top += CAPTION + (deepest - 1) as f64 * STRIP + CARD_HEIGHT + 12.0;
        }
        bases
    }

    /// Draws cards side by side under a heading, and gives their corners.
    pub fn spread(&mut self, heading: &str, cards: &[Card]) -> Vec<Point> {
        const ROW_HEIGHT: f64 = STRIP + 14.0;
        let mut corners = Vec::new();
        if cards.is_empty() {
            return corners;
        }
        let first = Point::new(0.0, self.top + CAPTION);
        self.canvas
            .label(first.shifted(0.0, -4.0), heading, FONT, MUTED);
        for (index, &card) in cards.iter().enumerate() {
            let column = index % self.across;
            let row = index / self.across;
            let corner = first.shifted(column as f64 * self.pitch, row as f64 * ROW_HEIGHT);
            self.card(Some(card), corner, Colour::WHITE, View::Strip);
            corners.push(corner);
        }
        let rows = cards.len().div_ceil(self.across);
        self.top = first.y + rows as f64 * ROW_HEIGHT + 8.0;
        corners
    }

    /// A line of text as a band of its own.
    pub fn heading(&mut self, text: &str, size: f64, colour: Colour) {
        let start = Point::new(0.0, self.top + size);
        self.canvas.label(start, text, size, colour);
        self.top += size + 10.0;
    }

    /// A line across the table.
    pub fn rule(&mut self) {
        self.canvas
            .line(&[Point::new(0.0, self.top), self.beside()], OUTLINE, 0.6);
        self.top += 10.0;
    }

    /// The corner of the free room to the right of the next band.
    pub fn beside(&self) -> Point {
        Point::new(16.0 + self.across as f64 * self.pitch, self.top)
    }

    /// Starts the next band no higher than this.
    pub fn go_below(&mut self, y: f64) {
        self.top = self.top.max(y);
    }

    /// A line of text below the last band.
    pub fn footnote(&mut self, text: &str) {
        let start = Point::new(0.0, self.top + FONT);
        self.canvas.label(start, text, FONT, MUTED);
    }

    fn pile(&mut self, column: &Column, base: Point) {
        let fill = self.canvas.colour(column.group);
        let caption = &column.caption;
        let font = size_to_fit(caption, FONT, self.pitch - 3.0);
        self.canvas.begin_tip(caption);
        self.canvas
            .label(base.shifted(0.0, -4.0), caption, font, MUTED);
        if column.cards.is_empty() {
            let outline = Paint::CLEAR.edged(OUTLINE, 1.0).dashed();
            self.canvas
                .rounded(base, CARD_WIDTH, CARD_HEIGHT, CORNER_RADIUS, outline);
        }
        for (depth, &card) in column.cards.iter().enumerate() {
            let is_top = depth + 1 == column.cards.len();
            let view = if is_top { View::Whole } else { View::Covered };
            self.card(card, corner_in_pile(base, depth), fill, view);
        }
        self.canvas.end_tip();
    }

    fn card(&mut self, card: Option<Card>, corner: Point, fill: Colour, view: View) {
        let height = match view {
            View::Whole => CARD_HEIGHT,
            View::Covered => STRIP + 8.0,
            View::Strip => STRIP,
        };
        let fill = if card.is_some() { fill } else { BLANK_CARD };
        let paint = Paint::filled(fill).edged(MUTED, 1.0);
        self.canvas
            .rounded(corner, CARD_WIDTH, height, CORNER_RADIUS, paint);
        let Some(card) = card else {
            return;
        };

        let rank = match card.face() {
            Some(letter) if self.face_letters => letter.to_owned(),
            _ => card.rank.to_string(),
        };
        // A long number shrinks to leave room for the suit.
        let font = size_to_fit(&rank, 15.0, 29.0);
        let colour = if card.suit.is_red() { RED } else { INK };
        self.canvas
            .label(corner.shifted(4.5, 16.5), &rank, font, colour);
        let (suit, paint) = (Glyph::Suit(card.suit), Paint::filled(colour));
        self.canvas
            .glyph(suit, corner.shifted(CARD_WIDTH - 17.0, 4.5), 13.0, paint);
        if matches!(view, View::Whole) {
            self.canvas.glyph(
                suit,
                corner.shifted(CARD_WIDTH / 2.0 - 13.0, 28.0),
                26.0,
                paint,
            );
        }
    }
}
