//! Where both copies of a card lie, for a player who named one that cannot move.

use super::card::Card;
use super::position::Position;
use super::rules::Place;
use crate::words::Counted;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    card: Card,
    copies: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    /// In a pile or the waste, with so many cards on it.
    Under(Place, usize),
    /// So many draws away, if the player may know that.
    Stock(Option<usize>),
    Home,
}

impl Whereabouts {
    pub fn of(card: Card, position: &Position) -> Self {
        let mut copies = Vec::new();
        let piles = position.tableau().enumerate();
        let piles = piles.map(|(index, pile)| (Place::Pile(index), pile));
        for (place, cards) in piles.chain([(Place::Waste, position.waste())]) {
            for (above, &other) in cards.iter().rev().enumerate() {
                if other == card {
                    copies.push(Spot::Under(place, above));
                }
            }
        }
        for (index, other) in position.stock().enumerate() {
            if other == card {
                copies.push(Spot::Stock(Some(index + 1)));
            }
        }
        for top in position.foundations(card.suit) {
            if (1..=top).contains(&card.rank) {
                copies.push(Spot::Home);
            }
        }
        Self { card, copies }
    }

    /// Forgets where in the stock a copy lies.
    pub fn hide_stock(&mut self) {
        for copy in &mut self.copies {
            if let Spot::Stock(draws) = copy {
                *draws = None;
            }
        }
    }
}

impl fmt::Display for Whereabouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let card = self.card;
        match self.copies[..] {
            [Spot::Home, Spot::Home] => write!(f, "both copies of {card} are on the foundations"),
            [one, other] => write!(f, "one {card} is {one}, and the other is {other}"),
            _ => write!(f, "these decks have no {card}"),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Under(place, above) => {
                let article = if place == Place::Waste { "the " } else { "" };
                match above {
                    0 => write!(f, "on top of {article}{place}"),
                    _ => write!(f, "in {article}{place} under {}", Counted(above, "card")),
                }
            }
            Self::Stock(None) => f.write_str("in the stock"),
            Self::Stock(Some(draws)) => write!(f, "in the stock, {} away", Counted(draws, "draw")),
            Self::Home => f.write_str("on a foundation"),
        }
    }
}
