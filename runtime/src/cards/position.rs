//! The rules of play. Every verdict rests on this file, so it stays plain and uses no solver.

use super::card::{Card, Suit};
use super::illegal::Illegal;
use super::numbering::Numbering;
use super::rules::{Move, Place, Rules};
use super::setup::Setup;
use crate::play::game::{Game, numbered_lines};
use crate::sort::Sort;
use alloc::{format, string::String, vec::Vec};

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
    pub(crate) numbering: Numbering,
}

impl Position {
    /// The cards need not be whole decks, as those of a gadget are not.
    #[doc(hidden)]
    pub fn new(mut table: Setup) -> Self {
        table.stock.reverse();
        Self {
            table,
            numbering: Numbering::FromZero,
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.table.rules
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

    #[doc(hidden)]
    pub fn to_setup(&self) -> Setup {
        let mut setup = self.table.clone();
        setup.stock.reverse();
        setup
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
    pub(crate) fn judge(&self, step: Move) -> Result<Card, Illegal> {
        self.check_route(step)?;
        let card = self.top(step.from).ok_or(Illegal::NoCard(step.from))?;
        if step.from == Place::Stock {
            self.check_stock_is_open()?;
        }
        self.check_landing(card, step.to)?;
        Ok(card)
    }

    /// Both places exist, and the rules let cards go from the one to the other.
    fn check_route(&self, Move { from, to }: Move) -> Result<(), Illegal> {
        let rules = self.table.rules;
        for place in [from, to] {
            if let Place::Pile(index) = place
                && self.pile(index).is_none()
            {
                return Err(Illegal::NoSuchPile(index));
            }
        }
        match (from, to) {
            (Place::Foundation, _) => Err(Illegal::TakingBack),
            (Place::Waste, _) if !rules.waste_plays() => Err(Illegal::DeadWaste),
            (Place::Stock, Place::Waste) => Ok(()),
            (Place::Stock, Place::Foundation) if rules.stock_feeds_foundations() => Ok(()),
            (Place::Stock, _) | (_, Place::Stock | Place::Waste) => Err(Illegal::NoSuchMove),
            _ if from == to => Err(Illegal::NoSuchMove),
            _ => Ok(()),
        }
    }

    fn check_stock_is_open(&self) -> Result<(), Illegal> {
        if !self.table.rules.stock_waits_for_piles() {
            return Ok(());
        }
        for (index, pile) in self.tableau().enumerate() {
            if let Some(&top) = pile.last()
                && self.foundation_for(top).is_some()
            {
                return Err(Illegal::PileCanPlay(index));
            }
        }
        Ok(())
    }

    /// The place takes the card.
    fn check_landing(&self, card: Card, to: Place) -> Result<(), Illegal> {
        match (to, self.top(to)) {
            (Place::Foundation, _) if self.foundation_for(card).is_none() => {
                Err(Illegal::NoFoundation(card))
            }
            (Place::Pile(_), Some(top)) if card.parent() != Some(top) => {
                Err(Illegal::DoesNotBuild { card, top })
            }
            (Place::Pile(index), None) if !self.table.rules.spaces_take_cards() => {
                Err(Illegal::StaysEmpty(index))
            }
            _ => Ok(()),
        }
    }
}

impl Game for Position {
    type Move = Move;
    type Illegal = Illegal;

    /// Offers each card the few places that might take it, and keeps what the rules allow.
    fn legal_moves(&self) -> Vec<Move> {
        let piles = (0..self.table.tableau.len()).map(Place::Pile);
        let mut filled = Vec::new();
        let mut spaces = Vec::new();
        for pile in piles.clone() {
            if self.top(pile).is_some() {
                filled.push(pile);
            } else if self.table.rules.spaces_take_cards() {
                spaces.push(pile);
            }
        }

        // By their top cards, so that the piles which show one card lie together.
        filled.order_by_key(|&pile| self.top(pile));

        let mut moves = Vec::new();
        for from in piles.chain([Place::Waste, Place::Stock]) {
            let Some(card) = self.top(from) else { continue };
            let first = filled.partition_point(|&pile| self.top(pile) < card.parent());
            let end = filled.partition_point(|&pile| self.top(pile) <= card.parent());
            let parents = &filled[first..end];
            for places in [&[Place::Foundation, Place::Waste], parents, &spaces] {
                for &to in places {
                    let step = Move::new(from, to);
                    if self.judge(step).is_ok() {
                        moves.push(step);
                    }
                }
            }
        }
        moves
    }

    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        let card = self.judge(step)?;
        if let Some(cards) = self.cards_mut(step.from) {
            cards.pop();
        }
        if let Some(cards) = self.cards_mut(step.to) {
            cards.push(card);
        } else if let Some(index) = self.foundation_for(card) {
            self.table.foundations[card.suit as usize][index] = card.rank;
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        if self.table.rules.every_card_must_go_home() {
            self.table.lists().all(Vec::is_empty)
        } else {
            self.table.tableau.iter().all(Vec::is_empty)
        }
    }

    fn describe(&self, step: Move) -> String {
        let from = self.numbering.name(step.from);
        let to = self.numbering.name(step.to);
        match self.top(step.from) {
            Some(card) => format!("{} {from} -> {to}", card.in_deck(self.table.ranks)),
            None => format!("{from} -> {to}"),
        }
    }

    fn explain(&self, illegal: &Illegal) -> String {
        illegal.in_words(self.numbering)
    }

    fn transcribe(&self, moves: &[Move]) -> String {
        let lines = numbered_lines(self, moves);
        match self.numbering {
            // Without this line, the list would read back as other moves.
            Numbering::FromOne if !moves.is_empty() => format!("piles count from 1\n{lines}"),
            _ => lines,
        }
    }
}
