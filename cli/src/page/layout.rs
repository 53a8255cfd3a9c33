//! A layout and its moves, as `layout.js` reads them.

use super::document::Staged;
use lonehand::Layout;
use lonehand::cards::{Card, Move, Place, Suit};
use serde::Serialize;

// The indexes of the places.
const STOCK: usize = 0;
const WASTE: usize = 1;
const FIRST_FOUNDATION: usize = 2;
const FIRST_PILE: usize = 10;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene {
    /// The letter and outline of each suit. The foundations come in this order, two to a suit.
    suits: [(char, &'static str); 4],
    ranks: u32,
    first_pile: usize,
    /// The suit and rank of the cards in each place, top card last. A foundation starts with its
    /// top card alone.
    places: Vec<Vec<(char, u32)>>,
    /// The place that a card leaves and the place where it lands.
    moves: Vec<[usize; 2]>,
}

impl Staged for Layout {
    const GAME_NAME: &str = "Forty Thieves";
    const SCRIPT: &str = include_str!("layout.js");

    fn item_count(&self) -> usize {
        let piles: usize = self.tableau().map(|pile| pile.len().max(1)).sum();
        piles + self.stock().len() + self.waste().len()
    }

    fn summary(&self) -> String {
        let count = self.tableau().len();
        let plural = if count == 1 { "" } else { "s" };
        format!("{count} pile{plural}, rules: {}", self.rules())
    }

    fn name(&self) -> Option<String> {
        Some(format!("Deal {}", self.deal_number()?))
    }

    fn scene(&self, moves: &[Move], first_pile: usize) -> impl Serialize {
        let start = places(self);
        let mut now = start.clone();
        let mut routes = Vec::new();
        for step in moves {
            let from = index_of(step.from).expect("no card leaves a foundation");
            let card = now[from].pop().expect("the move is legal");
            let to = index_of(step.to).unwrap_or_else(|| foundation_for(card, &now));
            now[to].push(card);
            routes.push([from, to]);
        }

        let written = |cards: &Vec<Card>| {
            let cards = cards.iter();
            cards.map(|card| (card.suit.letter(), card.rank)).collect()
        };
        Scene {
            suits: Suit::ALL.map(|suit| (suit.letter(), suit.svg_path())),
            ranks: self.ranks(),
            first_pile,
            places: start.iter().map(written).collect(),
            moves: routes,
        }
    }
}

fn places(layout: &Layout) -> Vec<Vec<Card>> {
    let mut places = vec![layout.stock().rev().collect(), layout.waste().collect()];
    for suit in Suit::ALL {
        for rank in layout.foundations(suit) {
            let top = (rank > 0).then(|| Card::new(suit, rank));
            places.push(top.into_iter().collect());
        }
    }
    debug_assert_eq!(places.len(), FIRST_PILE);
    places.extend(layout.tableau().map(Iterator::collect));
    places
}

/// `None` for a foundation, which depends on the card.
fn index_of(place: Place) -> Option<usize> {
    match place {
        Place::Stock => Some(STOCK),
        Place::Waste => Some(WASTE),
        Place::Pile(index) => Some(FIRST_PILE + index),
        Place::Foundation => None,
    }
}

/// The first of its suit's two foundations if that takes the card, and else the second.
fn foundation_for(card: Card, places: &[Vec<Card>]) -> usize {
    let first = FIRST_FOUNDATION + 2 * card.suit as usize;
    let top = places[first].last().map_or(0, |top| top.rank);
    if top == card.rank - 1 {
        first
    } else {
        first + 1
    }
}
