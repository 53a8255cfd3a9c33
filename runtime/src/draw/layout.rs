//! Pictures of layouts.

use super::canvas::Canvas;
use super::cards::{
    Bands, CAPTION, CARD_WIDTH, Column, STRIP, corner_in_pile, foundation_tops, numbered_columns,
};
use super::picture::{Picture, Point};
use super::sheet::{MOST_ARROWS, sheet_picture};
use crate::Game;
use crate::cards::{Card, Layout, Move, Place};

const ARROW_SIZE: f64 = 8.0;
const ARROW_KEY: &str = "A short arrow sends its card to a foundation. A long one builds it on the \
    card, or in the pile, that it points at. Missing numbers are draws.";

impl Layout {
    /// The [picture](Self::picture) as SVG.
    pub fn to_svg(&self, moves: &[Move]) -> String {
        self.picture(moves).to_svg()
    }

    /// A picture of the layout, with these moves up to the first illegal one. A dozen or fewer are
    /// numbered arrows. More are listed, beside views of the table at intervals.
    pub fn picture(&self, moves: &[Move]) -> Picture {
        if moves.len() > MOST_ARROWS {
            return sheet_picture(self, moves);
        }
        layout_picture(self, &numbered_columns(self), moves)
    }
}

/// A picture of piles alone.
pub fn piles_picture(title: &str, columns: &[Column]) -> Picture {
    let mut bands = Bands::new(Some(title), columns.len());
    bands.piles(columns);
    bands.canvas.finish()
}

/// A picture of a layout, given a column for each pile of its tableau.
pub fn layout_picture(layout: &Layout, columns: &[Column], moves: &[Move]) -> Picture {
    debug_assert_eq!(columns.len(), layout.tableau().count());
    let mut bands = Bands::new(layout.title(), columns.len());
    bands.face_letters = layout.ranks() <= 13;
    if !moves.is_empty() {
        bands.leave_room_for_arrows();
    }

    let waste: Vec<Card> = layout.waste().collect();
    let stock: Vec<Card> = layout.stock().collect();
    bands.spread("foundations", &foundation_tops(layout));
    let bases = bands.piles(columns);
    let waste = bands.spread("waste, top card last", &waste);
    let stock = bands.spread("stock, first drawn first", &stock);

    if !moves.is_empty() {
        let mut corners = Corners::new(columns, bases, stock, waste);
        let mut position = layout.position();
        for (index, &step) in moves.iter().enumerate() {
            if position.play(step).is_err() {
                break;
            }
            corners.follow(step, index + 1, &mut bands.canvas);
        }
        bands.footnote(ARROW_KEY);
    }
    bands.canvas.finish()
}

/// A game in which each card is known by the corner where it is drawn, which is where it was dealt.
/// Every list has its top card last.
struct Corners {
    /// Where each pile's bottom card was dealt.
    bases: Vec<Point>,
    piles: Vec<Vec<Point>>,
    stock: Vec<Point>,
    waste: Vec<Point>,
}

impl Corners {
    fn new(
        columns: &[Column],
        bases: Vec<Point>,
        mut stock: Vec<Point>,
        waste: Vec<Point>,
    ) -> Self {
        let mut piles = Vec::new();
        for (index, column) in columns.iter().enumerate() {
            let mut pile = Vec::new();
            for depth in 0..column.cards.len() {
                pile.push(corner_in_pile(bases[index], depth));
            }
            piles.push(pile);
        }
        stock.reverse();
        Self {
            bases,
            piles,
            stock,
            waste,
        }
    }

    /// Plays a legal move and draws its arrow. A build points at the card or the space that it
    /// lands on, and a short arrow up is a move to a foundation. A draw to the waste gets no arrow.
    fn follow(&mut self, step: Move, number: usize, canvas: &mut Canvas) {
        let source = match step.from {
            Place::Pile(pile) => &mut self.piles[pile],
            Place::Stock => &mut self.stock,
            _ => &mut self.waste,
        };
        let card = source.pop().expect("a legal move has a card to take");
        match step.to {
            Place::Pile(pile) => {
                let target = match self.piles[pile].last() {
                    Some(&top) => top,
                    None => self.bases[pile].shifted(CARD_WIDTH / 2.0, -CAPTION),
                };
                let tail = card.shifted(CARD_WIDTH / 2.0 + 4.0, STRIP / 2.0);
                let head = target.shifted(2.0, STRIP / 2.0);
                canvas.arrow(tail, head, number, ARROW_SIZE);
                self.piles[pile].push(card);
            }
            Place::Waste => self.waste.push(card),
            _ => {
                let tail = card.shifted(CARD_WIDTH + 3.0, STRIP - 3.0);
                let head = card.shifted(CARD_WIDTH + 38.0, 1.0);
                canvas.arrow(tail, head, number, ARROW_SIZE);
            }
        }
    }
}
