//! The cards of a check under one choice of inputs, as the game's own rules see them.

use crate::instance::{Part, Pile, Value};
use crate::proof::budget::Halt;
use crate::proof::check::Check;
use crate::proof::goal::Goal;
use crate::proof::row_search::present_parts;
use crate::proof::rows::Row;
use lonehand_runtime::cards::{Card, Place, Setup, Suit};
use lonehand_runtime::internals::Joined;
use lonehand_runtime::internals::Sort;

/// Stands for `_`. No card builds on rank 0, and no foundation takes it.
pub(super) const SLOT: Card = Card::new(Suit::Spades, 0);

/// What an uncovered `_` does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slots {
    Stay,
    /// It may go home at any time, and raises no foundation.
    Leave,
}

/// Cards and piles are numbered in 16 bits.
const MAX_CARDS: usize = 65_000;

/// The piles that are present, the stock and the foundations.
pub(super) struct Spread<'a> {
    /// With [`SLOT`] for each `_`.
    pub setup: Setup,
    /// The part that each pile belongs to.
    pub owners: Vec<&'a Part<Pile>>,
    /// The piles whose top cards a `move` goal asks about.
    pub followed: Vec<usize>,
}

impl<'a> Spread<'a> {
    pub fn new(check: &'a Check<Pile>, row: &Row<'_>) -> Result<Self, Halt> {
        Self::of_parts(check, &present_parts(check, row)?).map_err(Halt::Setup)
    }

    /// The error says why the parts make no position.
    fn of_parts(check: &Check<Pile>, parts: &[&'a Part<Pile>]) -> Result<Self, String> {
        crate::instance::check_card_rules(check.rules)?;
        let mut setup = Setup::default();
        setup.rules = check.rules;
        setup.ranks = u32::MAX;
        setup.stock.clone_from(&check.stock);
        setup.foundations = foundations(&check.start)?;
        let mut spread = Self {
            setup,
            owners: Vec::new(),
            followed: Vec::new(),
        };
        check_cards(parts, &check.stock)?;
        for &part in parts {
            for pile in &part.elements {
                let mut cards = Vec::new();
                for slot in pile {
                    cards.push(slot.unwrap_or(SLOT));
                }
                spread.setup.tableau.push(cards);
                spread.owners.push(part);
            }
        }
        for claim in &check.claims {
            for atom in claim.goal.atoms() {
                if let Goal::Move(path) = atom {
                    spread.follow(path)?;
                }
            }
        }
        Ok(spread)
    }

    fn follow(&mut self, path: &str) -> Result<(), String> {
        for pile in self.piles_under(path) {
            if self.setup.tableau[pile]
                .last()
                .is_none_or(|&top| top == SLOT)
            {
                let name = &self.owners[pile].name;
                return Err(format!("`move` needs a card on top of `{name}`"));
            }
            if !self.followed.contains(&pile) {
                self.followed.push(pile);
            }
        }
        Ok(())
    }

    /// The piles that a goal means by this path. An absent input has none.
    pub fn piles_under(&self, path: &str) -> Vec<usize> {
        let mut piles = Vec::new();
        for (pile, owner) in self.owners.iter().enumerate() {
            if owner.is_under(path) {
                piles.push(pile);
            }
        }
        piles
    }

    /// How many cards and slots it has.
    pub fn size(&self) -> usize {
        let mut size = 0;
        for list in self.setup.lists() {
            size += list.len();
        }
        size
    }

    pub fn name(&self, place: Place) -> String {
        match place {
            Place::Pile(pile) => self.owners[pile].name.to_string(),
            other => other.to_string(),
        }
    }
}

/// Each suit's two top ranks, the higher first.
fn foundations(start: &[Card]) -> Result<[[u32; 2]; 4], String> {
    let mut tops = [[0; 2]; 4];
    let mut counts = [0; 4];
    for &Card { suit, rank } in start {
        let pair = &mut tops[suit as usize];
        *pair = [pair[0].max(rank), pair[0].min(rank)];
        counts[suit as usize] += 1;
        if counts[suit as usize] > 2 {
            return Err(format!(
                "`start` names {suit} three times, but a suit has two foundations"
            ));
        }
    }
    Ok(tops)
}

/// Refuses a rank of 0, a third copy, and more cards than a position can hold.
fn check_cards(parts: &[&Part<Pile>], stock: &[Card]) -> Result<(), String> {
    let mut held: Vec<(Card, &str)> = Vec::new();
    let mut size = stock.len();
    for part in parts {
        for pile in &part.elements {
            size += pile.len().max(1);
            for &card in pile.iter().flatten() {
                held.push((card, &part.name));
            }
        }
    }
    if size > MAX_CARDS {
        return Err(format!("a check takes at most {MAX_CARDS} cards"));
    }
    for &card in stock {
        held.push((card, "stock"));
    }
    held.order_by_key(|&(card, _)| card);
    for copies in held.chunk_by(|a, b| a.0 == b.0) {
        let (card, holder) = copies[0];
        let written = Value::Card(card);
        if card.rank == 0 {
            return Err(format!("`{holder}` holds {written}, but ranks start at 1"));
        }
        if copies.len() > 2 {
            let holders = Joined(copies.iter().map(|copy| copy.1), "`, `");
            return Err(format!(
                "{written} is in `{holders}`, but two decks hold it twice"
            ));
        }
    }
    Ok(())
}
