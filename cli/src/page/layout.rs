//! A layout and its moves, as `layout.js` reads them.

use super::document::Staged;
use crate::text::Caveats;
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
    /// The suit and rank of the cards in each place, top card last. A foundation starts with only the
    /// cards that may come to show.
    places: Vec<Vec<(char, u32)>>,
    /// The place that cards leave, the place where they land, and how many they are.
    moves: Vec<[usize; 3]>,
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
        let rules = self.rules_in_words();
        let mut summary = format!("{count} pile{plural}, rules: {rules}");
        if Caveats::of(self).knows_face_down_cards {
            summary += "; face-down cards count as known";
        }
        summary
    }

    fn name(&self) -> Option<String> {
        Some(format!("Deal {}", self.deal_number()?))
    }

    fn scene(&self, moves: &[Move], first_pile: usize) -> impl Serialize {
        let taken_back = moves
            .iter()
            .filter(|step| matches!(step.from, Place::Home(_)));
        let start = places(self, taken_back.count() as u32);
        let mut now = start.clone();
        let mut routes = Vec::new();
        for &step in moves {
            let from = index_of(step.from, &now);
            let cards = if step == Move::REDEAL {
                now[from].drain(..).rev().collect()
            } else {
                let left = now[from].len() - step.from.cards() as usize;
                now[from].split_off(left)
            };
            let to = match step.to {
                Place::Foundation => index_of(
                    Place::Home(Card::new(cards[0].suit, cards[0].rank - 1)),
                    &now,
                ),
                other => index_of(other, &now),
            };
            routes.push([from, to, cards.len()]);
            now[to].extend(cards);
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

fn places(layout: &Layout, taken_back: u32) -> Vec<Vec<Card>> {
    let mut places = vec![layout.stock().rev().collect(), layout.waste().collect()];
    for suit in Suit::ALL {
        for rank in layout.foundations(suit) {
            let ranks = rank.saturating_sub(taken_back).max(1)..=rank;
            places.push(ranks.map(|rank| Card::new(suit, rank)).collect());
        }
    }
    debug_assert_eq!(places.len(), FIRST_PILE);
    places.extend(layout.tableau().map(Iterator::collect));
    places
}

/// Of a suit's two foundations, it is the first that has the card on top. Rank 0 is on an empty one.
fn index_of(place: Place, places: &[Vec<Card>]) -> usize {
    match place {
        Place::Stock => STOCK,
        Place::Waste => WASTE,
        Place::Pile(index) | Place::Run(index, _) => FIRST_PILE + index,
        Place::Foundation => FIRST_FOUNDATION,
        Place::Home(card) => {
            let first = FIRST_FOUNDATION + 2 * card.suit as usize;
            let top = places[first].last().map_or(0, |top| top.rank);
            first + usize::from(top != card.rank)
        }
    }
}
