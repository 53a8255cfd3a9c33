//! Where both copies of a card lie, for a player who named one that cannot move.

use super::card::Card;
use super::moves::Place;
use super::numbering::Numbering;
use super::position::Position;
use crate::words::Counted;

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

    pub fn in_words(&self, numbering: Numbering) -> String {
        let card = self.card;
        match self.copies[..] {
            [Spot::Home, Spot::Home] => format!("both copies of {card} are on the foundations"),
            [one, other] => format!(
                "one {card} is {}, and the other is {}",
                one.in_words(numbering),
                other.in_words(numbering)
            ),
            _ => format!("these decks have no {card}"),
        }
    }
}

impl Spot {
    fn in_words(self, numbering: Numbering) -> String {
        match self {
            Self::Under(place, 0) => format!("on top of {}", in_a_sentence(place, numbering)),
            Self::Under(place, above) => {
                let place = in_a_sentence(place, numbering);
                format!("in {place} under {}", Counted(above, "card"))
            }
            Self::Stock(None) => "in the stock".to_owned(),
            Self::Stock(Some(draws)) => format!("in the stock, {} away", Counted(draws, "draw")),
            Self::Home => "on a foundation".to_owned(),
        }
    }
}

/// `pile 3`, or `the waste`.
pub fn in_a_sentence(place: Place, numbering: Numbering) -> String {
    match place {
        Place::Pile(_) | Place::Run(..) => numbering.name(place).to_string(),
        Place::Home(_) => "a foundation".to_owned(),
        _ => format!("the {place}"),
    }
}
