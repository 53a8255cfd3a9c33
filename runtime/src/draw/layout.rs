//! Pictures of layouts.

use super::canvas::{Canvas, INK, MARGIN, MUTED, Point, escaped, text_width};
use super::glyphs;
use crate::Game;
use crate::cards::{Card, Layout, Move, Place, Suit};
use crate::gadget::{BuiltLayout, Instance, Pile};

const CARD: Point = (52.0, 62.0);
/// How much of a covered card shows.
const STRIP: f64 = 22.0;
const CAPTION: f64 = 16.0;
const FONT: f64 = 11.0;
/// The stock and the waste are laid out in rows of this many.
const CARDS_TO_A_ROW: usize = 10;
const PILES_TO_A_ROW: usize = 24;

/// A pile, with its caption and what names its colour.
struct Column<'a> {
    cards: Pile,
    caption: String,
    colour: Option<&'a str>,
}

struct Table {
    canvas: Canvas,
    ranks: u32,
    /// From one pile to the next. Arrows need room beside the cards.
    pitch: f64,
    top: f64,
    across: usize,
}

impl Table {
    fn new(title: Option<&str>, ranks: u32, piles: usize, arrows: bool) -> Self {
        let (canvas, top) = Canvas::new(title);
        let across = piles.clamp(CARDS_TO_A_ROW, PILES_TO_A_ROW.max(2 * piles.isqrt()));
        Self {
            canvas,
            ranks,
            pitch: CARD.0 + if arrows { 44.0 } else { 8.0 },
            top,
            across,
        }
    }

    fn card(&mut self, card: Option<Card>, (x, y): Point, fill: &str, height: f64) {
        self.canvas.rectangle(
            (x, y),
            (CARD.0, height),
            format_args!(
                r#"rx="5" fill="{}" stroke="{MUTED}""#,
                if card.is_some() { fill } else { "#e4e4e8" }
            ),
        );
        let Some(card) = card else { return };
        let colour = if matches!(card.suit, Suit::Hearts | Suit::Diamonds) {
            "#c4161c"
        } else {
            INK
        };
        let rank = card
            .face()
            .filter(|_| self.ranks <= 13)
            .map_or_else(|| card.rank.to_string(), str::to_owned);
        self.canvas.lettering(
            &rank,
            (x + 5.0, y + 5.5),
            (27.0 / Canvas::lettering_width(&rank, 1.0)).min(11.0),
            colour,
        );
        let mut pip = |corner, scale| {
            self.canvas.shape(
                format_args!("suit-{}", card.suit),
                glyphs::suit(card.suit),
                corner,
                scale,
                format_args!(r#"fill="{colour}""#),
            )
        };
        pip((x + CARD.0 - 17.0, y + 4.5), 0.13);
        if height == CARD.1 {
            pip((x + CARD.0 / 2.0 - 13.0, y + 28.0), 0.26);
        }
    }

    fn outline(&mut self, corner: Point) {
        self.canvas.rectangle(
            corner,
            CARD,
            r##"rx="5" fill="none" stroke="#aab" stroke-dasharray="4 4""##,
        );
    }

    /// Draws the piles, and gives the corner of each one's bottom card.
    fn piles(&mut self, columns: &[Column]) -> Vec<Point> {
        let mut corners = Vec::new();
        for row in columns.chunks(self.across) {
            for (
                index,
                Column {
                    cards,
                    caption,
                    colour,
                },
            ) in row.iter().enumerate()
            {
                let (x, y) = (MARGIN + index as f64 * self.pitch, self.top + CAPTION);
                let fill = colour.map_or("#fff", |name| self.canvas.colour(name));
                let size = (FONT * (self.pitch - 3.0) / text_width(caption, FONT)).min(FONT);
                self.canvas
                    .add(format_args!("<g><title>{}</title>", escaped(caption)));
                self.canvas.label((x, y - 4.0), caption, size, MUTED);
                if cards.is_empty() {
                    self.outline((x, y));
                }
                for (depth, &card) in cards.iter().enumerate() {
                    self.card(
                        card,
                        (x, y + depth as f64 * STRIP),
                        fill,
                        if depth + 1 < cards.len() {
                            STRIP + 8.0
                        } else {
                            CARD.1
                        },
                    );
                }
                self.canvas.add("</g>");
                corners.push((x, y));
            }
            let deepest = row
                .iter()
                .map(|column| column.cards.len())
                .max()
                .unwrap_or(0);
            self.top += CAPTION + deepest.saturating_sub(1) as f64 * STRIP + CARD.1 + 12.0;
        }
        corners
    }

    /// Draws cards side by side under a heading, and gives their corners.
    fn spread(&mut self, heading: &str, cards: Vec<Card>) -> Vec<Point> {
        if cards.is_empty() {
            return Vec::new();
        }
        self.canvas
            .label((MARGIN, self.top + CAPTION - 4.0), heading, FONT, MUTED);
        let (top, across, pitch, step) =
            (self.top + CAPTION, self.across, self.pitch, STRIP + 14.0);
        self.top = top + cards.len().div_ceil(across) as f64 * step + 8.0;
        let corners: Vec<Point> = (0..cards.len())
            .map(|index| {
                (
                    MARGIN + (index % across) as f64 * pitch,
                    top + (index / across) as f64 * step,
                )
            })
            .collect();
        cards
            .into_iter()
            .zip(&corners)
            .for_each(|(card, &corner)| self.card(Some(card), corner, "#fff", STRIP));
        corners
    }

    /// Every arrow starts where its card was dealt. A build points at the card or the space that it
    /// lands on, and a short arrow up is a move to a foundation. Draws to the waste are not drawn.
    fn arrows(
        &mut self,
        layout: &Layout,
        moves: &[Move],
        bases: &[Point],
        mut stock: Vec<Point>,
        mut waste: Vec<Point>,
    ) {
        let strips = |(&(x, y), count): (&Point, usize)| {
            (0..count)
                .map(|depth| (x, y + depth as f64 * STRIP))
                .collect()
        };
        let mut piles: Vec<Vec<Point>> = bases
            .iter()
            .zip(layout.tableau().map(Iterator::count))
            .map(strips)
            .collect();
        let mut position = layout.position();
        stock.reverse();
        for (index, &step) in moves
            .iter()
            .enumerate()
            .take_while(|&(_, &step)| position.play(step).is_ok())
        {
            let taken = match step.from {
                Place::Pile(pile) => piles[pile].pop(),
                Place::Stock => stock.pop(),
                _ => waste.pop(),
            };
            let Some(card @ (x, y)) = taken else { return };
            match step.to {
                Place::Pile(pile) => {
                    let target = piles[pile]
                        .last()
                        .copied()
                        .unwrap_or((bases[pile].0 + CARD.0 / 2.0, bases[pile].1 - CAPTION));
                    self.canvas.arrow(
                        (x + CARD.0 / 2.0 + 4.0, y + STRIP / 2.0),
                        (target.0 + 2.0, target.1 + STRIP / 2.0),
                        index + 1,
                        8.0,
                    );
                    piles[pile].push(card);
                }
                Place::Waste => waste.push(card),
                _ => self.canvas.arrow(
                    (x + CARD.0 + 3.0, y + STRIP - 3.0),
                    (x + CARD.0 + 38.0, y + 1.0),
                    index + 1,
                    8.0,
                ),
            }
        }
        let key = "A short arrow sends its card to a foundation. A long one builds it on the card, or in the pile, that it points at. Missing numbers are draws.";
        self.canvas
            .label((MARGIN, self.top + FONT), key, FONT, MUTED);
    }
}

fn draw(layout: &Layout, columns: &[Column], moves: &[Move]) -> String {
    let mut table = Table::new(
        layout.title(),
        layout.ranks(),
        columns.len(),
        !moves.is_empty(),
    );
    let tops = Suit::ALL
        .into_iter()
        .flat_map(|suit| layout.foundations(suit).map(|rank| Card::new(suit, rank)));
    table.spread("foundations", tops.filter(|top| top.rank > 0).collect());
    let bases = table.piles(columns);
    let waste = table.spread("waste, top card last", layout.waste().collect());
    let stock = table.spread("stock, first drawn first", layout.stock().collect());
    if !moves.is_empty() {
        table.arrows(layout, moves, &bases, stock, waste);
    }
    table.canvas.finish()
}

fn columns(layout: &Layout) -> Vec<Column<'_>> {
    layout
        .tableau()
        .enumerate()
        .map(|(index, pile)| Column {
            cards: pile.map(Some).collect(),
            caption: format!("pile {index}"),
            colour: None,
        })
        .collect()
}

impl Layout {
    /// A picture of the layout, with these moves as numbered arrows up to the first illegal one.
    pub fn to_svg(&self, moves: &[Move]) -> String {
        draw(self, &columns(self), moves)
    }
}

impl BuiltLayout {
    /// A picture with colours by template, each gadget's label on its piles, and these moves.
    pub fn to_svg(&self, moves: &[Move]) -> String {
        let mut columns = columns(self.layout());
        for (index, column) in columns.iter_mut().enumerate() {
            let origin = self.origin(index);
            column.caption = format!("{index} {}", origin.map_or("filler", |origin| origin.label));
            column.colour = origin.map(|origin| origin.template);
        }
        draw(self.layout(), &columns, moves)
    }
}

pub(crate) fn card_gadget(instance: &Instance<Pile>) -> String {
    let piles = instance.parts.iter().flat_map(|part| {
        part.elements.iter().map(|pile| Column {
            cards: pile.clone(),
            caption: part.name.to_string(),
            colour: None,
        })
    });
    let columns: Vec<Column> = piles.collect();
    let mut table = Table::new(
        Some(&instance.call().to_string()),
        u32::MAX,
        columns.len(),
        false,
    );
    table.piles(&columns);
    table.canvas.finish()
}
