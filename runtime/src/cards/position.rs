//! The rules of play. Every verdict rests on this file, so it stays plain and uses no solver.

use super::{Card, Layout, Move, Place, Rules, Setup, Suit};
use crate::Game;
use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec::Vec};
use core::{error::Error, fmt};

/// A layout in play. Move with the methods of [`Game`].
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::Game;
/// use lonehand::cards::{Layout, Move};
///
/// let mut position = Layout::deal(1)?.position();
/// assert_eq!(position.describe(Move::DRAW), "3S stock -> waste");
/// position.play(Move::DRAW)?;
/// assert_eq!(position.stock().len(), 63);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Its stock is reversed, so that every list is played from its end.
    table: Setup,
}

impl Position {
    pub(crate) fn new(mut table: Setup) -> Self {
        table.stock.reverse();
        Self { table }
    }

    /// The piles, each bottom card first.
    pub fn tableau(&self) -> impl ExactSizeIterator<Item = &[Card]> + Clone {
        self.table.tableau.iter().map(Vec::as_slice)
    }

    /// One pile, bottom card first, if the layout has it.
    pub fn pile(&self, index: usize) -> Option<&[Card]> {
        self.table.tableau.get(index).map(Vec::as_slice)
    }

    /// The stock, first drawn first.
    pub fn stock(&self) -> impl ExactSizeIterator<Item = Card> + Clone {
        self.table.stock.iter().rev().copied()
    }

    /// The waste, bottom card first.
    pub fn waste(&self) -> &[Card] {
        &self.table.waste
    }

    /// The top ranks of a suit's two foundations, the higher first; 0 is empty.
    pub fn foundations(&self, suit: Suit) -> [u32; 2] {
        self.table.foundations[suit as usize]
    }

    /// The card that a move from this place would take.
    pub fn top(&self, place: Place) -> Option<Card> {
        self.cards(place)?.last().copied()
    }

    /// This position as a puzzle of its own, to solve or print.
    pub fn to_layout(&self) -> Layout {
        let setup = Setup {
            stock: self.stock().collect(),
            ..self.table.clone()
        };
        Layout::new(&setup).expect("legal moves keep a layout valid")
    }

    fn cards(&self, place: Place) -> Option<&Vec<Card>> {
        match place {
            Place::Pile(index) => self.table.tableau.get(index),
            Place::Stock => Some(&self.table.stock),
            Place::Waste => Some(&self.table.waste),
            Place::Foundation => None,
        }
    }

    fn cards_mut(&mut self, place: Place) -> Option<&mut Vec<Card>> {
        match place {
            Place::Pile(index) => self.table.tableau.get_mut(index),
            Place::Stock => Some(&mut self.table.stock),
            Place::Waste => Some(&mut self.table.waste),
            Place::Foundation => None,
        }
    }

    /// Which of its suit's foundations takes the card.
    fn foundation_for(&self, card: Card) -> Option<usize> {
        self.foundations(card.suit)
            .iter()
            .position(|&top| card.rank.checked_sub(1) == Some(top))
    }

    /// The moving card, if the move is legal.
    fn judge(&self, Move { from, to }: Move) -> Result<Card, Illegal> {
        let classic = self.table.rules == Rules::Classic;
        for place in [from, to] {
            if let (Place::Pile(index), None) = (place, self.cards(place)) {
                return Err(Illegal::NoSuchPile(index));
            }
        }
        match (from, to) {
            (Place::Foundation, _) => return Err(Illegal::TakingBack),
            (Place::Waste, _) if !classic => return Err(Illegal::DeadWaste),
            (Place::Stock, Place::Waste) => {}
            (Place::Stock, Place::Foundation) if !classic => {}
            (Place::Stock, _) | (_, Place::Stock | Place::Waste) => {
                return Err(Illegal::NoSuchMove);
            }
            _ if from == to => return Err(Illegal::NoSuchMove),
            _ => {}
        }
        let card = self.top(from).ok_or(Illegal::NoCard(from))?;
        if from == Place::Stock && !classic {
            let playable = |pile: &[Card]| {
                pile.last()
                    .is_some_and(|&top| self.foundation_for(top).is_some())
            };
            if let Some(index) = self.tableau().position(playable) {
                return Err(Illegal::PileCanPlay(index));
            }
        }
        match (to, self.top(to)) {
            (Place::Foundation, _) if self.foundation_for(card).is_none() => {
                Err(Illegal::NoFoundation(card))
            }
            (Place::Pile(_), Some(top)) if card.parent() != Some(top) => {
                Err(Illegal::DoesNotBuild { card, top })
            }
            (Place::Pile(index), None) if !classic => Err(Illegal::StaysEmpty(index)),
            _ => Ok(card),
        }
    }
}

impl Game for Position {
    type Move = Move;
    type Illegal = Illegal;

    fn legal_moves(&self) -> Vec<Move> {
        let piles = (0..self.table.tableau.len()).map(Place::Pile);
        let mut by_top: BTreeMap<Option<Card>, Vec<Place>> = BTreeMap::new();
        for pile in piles
            .clone()
            .filter(|&pile| self.table.rules == Rules::Classic || self.top(pile).is_some())
        {
            by_top.entry(self.top(pile)).or_default().push(pile);
        }
        let mut moves = Vec::new();
        for from in piles.chain([Place::Waste, Place::Stock]) {
            let Some(card) = self.top(from) else { continue };
            let parents = card.parent().and_then(|parent| by_top.get(&Some(parent)));
            let piles = parents
                .into_iter()
                .chain(by_top.get(&None))
                .flatten()
                .copied();
            let targets = [Place::Foundation, Place::Waste].into_iter().chain(piles);
            moves.extend(
                targets
                    .map(|to| Move::new(from, to))
                    .filter(|&step| self.judge(step).is_ok()),
            );
        }
        moves
    }

    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        let card = self.judge(step)?;
        self.cards_mut(step.from).and_then(Vec::pop);
        if let Some(cards) = self.cards_mut(step.to) {
            cards.push(card);
        } else if let Some(index) = self.foundation_for(card) {
            self.table.foundations[card.suit as usize][index] = card.rank;
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        match self.table.rules {
            Rules::Classic => self.table.lists().all(Vec::is_empty),
            Rules::Generalized => self.table.tableau.iter().all(Vec::is_empty),
        }
    }

    fn describe(&self, step: Move) -> String {
        match self.top(step.from) {
            Some(card) => format!("{} {step}", card.in_deck(self.table.ranks)),
            None => format!("{step}"),
        }
    }
}

/// Why a card cannot be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The layout has no pile with this number.
    NoSuchPile(usize),
    /// Cards never come back from the foundations.
    TakingBack,
    /// Under the generalized rules nothing leaves the waste.
    DeadWaste,
    /// No card ever moves between these two places.
    NoSuchMove,
    /// This place is empty.
    NoCard(Place),
    /// Under the generalized rules this pile must not fit a foundation when a card is drawn.
    PileCanPlay(usize),
    /// Neither foundation of its suit takes this card.
    NoFoundation(Card),
    /// A card builds only on the next higher card of its suit.
    DoesNotBuild {
        /// The moving card.
        card: Card,
        /// The card that it would cover.
        top: Card,
    },
    /// Under the generalized rules this empty pile takes no card.
    StaysEmpty(usize),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPile(index) => write!(f, "there is no pile {index}; piles count from 0"),
            Self::TakingBack => f.write_str("cards never come back from the foundations"),
            Self::DeadWaste => f.write_str("the waste is dead under the generalized rules"),
            Self::NoSuchMove => {
                f.write_str("no card moves between those two places under these rules")
            }
            Self::NoCard(Place::Pile(index)) => write!(f, "pile {index} is empty"),
            Self::NoCard(place) => write!(f, "the {place} is empty"),
            Self::PileCanPlay(index) => write!(
                f,
                "no card may be drawn while pile {index} can feed a foundation"
            ),
            Self::NoFoundation(card) => write!(f, "{card} fits no foundation"),
            Self::DoesNotBuild { card, top } => write!(f, "{card} does not build on {top}"),
            Self::StaysEmpty(index) => write!(
                f,
                "pile {index} is empty and stays so under the generalized rules"
            ),
        }
    }
}

impl Error for Illegal {}
