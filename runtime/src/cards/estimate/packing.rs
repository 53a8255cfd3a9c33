//! Between layouts and their moves, and packed tables and their steps.
//!
//! A short deck is packed as a full one whose lowest ranks are home already.

use super::choice::Action;
use super::seen::{Backdrop, Code, HOME, MAX_PILES, RANKS, Step, Table, WASTE};
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};

/// `None` unless the layout is small enough, and has the rules that the network was fitted to. It
/// plans no taking back. The order of the stock is lost.
pub(super) fn pack(layout: &Layout) -> Option<(Backdrop, Table)> {
    if !layout.rules().is_plain() || layout.tableau().len() > MAX_PILES {
        return None;
    }
    let lacking = u32::from(RANKS).checked_sub(layout.ranks())?;
    let code = |card: Card| Code::new(card.suit as usize, (card.rank + lacking) as u8);
    let mut piles = Vec::new();
    for pile in layout.tableau() {
        piles.push(pile.map(code).collect());
    }
    let waste: Vec<Code> = layout.waste().map(code).collect();
    let unseen: Vec<Code> = layout.stock().map(code).collect();
    let home = Suit::ALL.map(|suit| layout.foundations(suit).map(|top| (top + lacking) as u8));
    Some(Backdrop::pack(&piles, &waste, &unseen, home))
}

/// A table that moves other than draws make of this layout, as a layout.
#[cfg(test)]
pub(super) fn unpack(table: &Table, backdrop: &Backdrop, origin: &Layout) -> Layout {
    let lacking = u32::from(RANKS) - origin.ranks();
    let mut setup = crate::cards::Setup {
        tableau: Vec::new(),
        foundations: table
            .home
            .map(|tops| tops.map(|top| u32::from(top) - lacking)),
        ..origin.to_setup()
    };
    setup.waste.truncate(table.waste.into());
    for &whole in &table.piles[..backdrop.piles] {
        let mut cards = Vec::new();
        let mut pile = whole;
        while !pile.is_empty() {
            for rank in pile.top.rank()..=pile.base.rank() {
                cards.push(Card::new(
                    Suit::ALL[pile.top.suit()],
                    u32::from(rank) - lacking,
                ));
            }
            pile = backdrop.buried[usize::from(pile.below)].pile;
        }
        cards.reverse();
        setup.tableau.push(cards);
    }
    Layout::new(&setup).expect("legal moves keep a layout valid")
}

pub(super) fn action(step: Move) -> Action {
    let number = |place| match place {
        Place::Pile(index) => Some(index as u8),
        Place::Waste => Some(WASTE),
        Place::Foundation => Some(HOME),
        Place::Stock | Place::Run(..) | Place::Home(_) => None,
    };
    Some(Step {
        from: number(step.from)?,
        to: number(step.to)?,
    })
}

#[cfg(test)]
pub(super) fn to_move(step: Step) -> Move {
    let place = |number| match number {
        WASTE => Place::Waste,
        HOME => Place::Foundation,
        index => Place::Pile(index.into()),
    };
    Move::new(place(step.from), place(step.to))
}
