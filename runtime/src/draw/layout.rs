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
    let homes = bands.spread("foundations", &foundation_tops(layout));
    let bases = bands.piles(columns);
    let waste = bands.spread("waste, top card last", &waste);
    let stock = bands.spread("stock, first drawn first", &stock);

    if !moves.is_empty() {
        let mut corners = Corners::new(columns, bases, stock, waste);
        corners.homes = foundation_tops(layout).into_iter().zip(homes).collect();
        let mut position = layout.position();
        for (index, &step) in moves.iter().enumerate() {
            let (Some(card), Ok(())) = (position.top(step.from), position.play(step)) else {
                break;
            };
            corners.follow(step, card, index + 1, &mut bands.canvas);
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
    /// The cards that were drawn on the foundations, and those that have gone there.
    homes: Vec<(Card, Point)>,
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
            homes: Vec::new(),
        }
    }

    /// The corners of the cards that leave, the leading one first.
    fn take(&mut self, from: Place, leader: Card) -> Vec<Point> {
        let source = match from {
            Place::Pile(pile) | Place::Run(pile, _) => &mut self.piles[pile],
            Place::Stock => &mut self.stock,
            Place::Waste => &mut self.waste,
            Place::Foundation | Place::Home(_) => {
                let index = self.homes.iter().rposition(|&(card, _)| card == leader);
                let (_, corner) = self
                    .homes
                    .remove(index.expect("the card is on top of a foundation"));
                // The card beneath it is drawn there too, unless it has a corner of its own.
                self.homes
                    .insert(0, (Card::new(leader.suit, leader.rank - 1), corner));
                return vec![corner];
            }
        };
        source.split_off(source.len() - from.cards() as usize)
    }

    /// Plays a legal move and draws its arrow. A build points at the card or the space that it
    /// lands on, and a short arrow up is a move to a foundation. A draw or a redeal gets no arrow.
    fn follow(&mut self, step: Move, leader: Card, number: usize, canvas: &mut Canvas) {
        if step == Move::REDEAL {
            self.stock.extend(self.waste.drain(..).rev());
            return;
        }
        let cards = self.take(step.from, leader);
        let card = cards[0];
        match step.to {
            Place::Pile(pile) => {
                let target = match self.piles[pile].last() {
                    Some(&top) => top,
                    None => self.bases[pile].shifted(CARD_WIDTH / 2.0, -CAPTION),
                };
                let tail = card.shifted(CARD_WIDTH / 2.0 + 4.0, STRIP / 2.0);
                let head = target.shifted(2.0, STRIP / 2.0);
                canvas.arrow(tail, head, number, ARROW_SIZE);
                self.piles[pile].extend(cards);
            }
            Place::Waste => self.waste.push(card),
            _ => {
                let tail = card.shifted(CARD_WIDTH + 3.0, STRIP - 3.0);
                let head = card.shifted(CARD_WIDTH + 38.0, 1.0);
                canvas.arrow(tail, head, number, ARROW_SIZE);
                self.homes.push((leader, card));
            }
        }
    }
}
