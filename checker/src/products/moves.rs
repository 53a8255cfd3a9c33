//! The moves of all positions of a product at once.

use super::digging::{Needs, Setting, covered, may_dig_out};
use super::hub::{Deal, Hub};
use super::sets::{Action, SetId, Sets, ViewId};
use super::state::Effect;
use crate::budget::Budget;
use crate::error::Checked;
use lonehand_runtime::cards::Card;

#[derive(Clone, Copy)]
pub struct Product {
    pub hub: Hub,
    /// By suit.
    pub sets: [SetId; 4],
}

/// How play gets to a product.
#[derive(Clone, Copy)]
pub enum Way {
    Start,
    Draw,
    Move { suit: usize, effect: Effect },
}

pub struct Game<'a> {
    pub deal: &'a Deal,
    pub suits: [Sets; 4],
    needs: [Needs; 4],
    pub budget: &'a mut Budget,
}

impl<'a> Game<'a> {
    pub fn new(deal: &'a Deal, budget: &'a mut Budget) -> Self {
        let suits = std::array::from_fn(|_| Sets::new());
        Self {
            deal,
            suits,
            needs: Default::default(),
            budget,
        }
    }

    pub fn start(&mut self) -> Checked<Product> {
        let sets = by_suit(|suit| {
            let state = self.deal.start_states[suit].clone();
            let state = self.suits[suit].state_id(state, self.budget)?;
            self.suits[suit].set_id(vec![state], self.budget)
        })?;
        let hub = self.deal.start;
        Ok(Product { hub, sets })
    }

    pub fn views(&mut self, hub: &Hub) -> Checked<[ViewId; 4]> {
        let mut views = self.deal.views(hub);
        by_suit(|suit| self.suits[suit].view_id(std::mem::take(&mut views[suit]), self.budget))
    }

    pub fn apply(&mut self, action: Action, suit: usize, set: SetId) -> Checked<SetId> {
        self.suits[suit].apply(action, set, self.budget)
    }

    /// The product without those of its states that have too few piles to dig out the waste, even
    /// beside the least needy states of the other suits.
    pub fn without_hopeless(&mut self, mut product: Product) -> Checked<Product> {
        let (deal, hub) = (self.deal, &product.hub);
        let covered = covered(hub, deal);
        let needs = by_suit(|suit| {
            let setting = &mut Setting {
                suit,
                covered: covered[suit],
                deal,
                budget: self.budget,
            };
            self.needs[suit].of_set(product.sets[suit], &self.suits[suit], hub, setting)
        })?;
        for (suit, own) in needs.iter().enumerate() {
            let may_do_with = |table| {
                let mut tables = needs.each_ref().map(|needs| &*needs.least);
                tables[suit] = table;
                may_dig_out(tables, hub, deal)
            };
            if may_do_with(&own.most) {
                continue;
            }
            let mut kept = Vec::new();
            for (table, states) in &own.groups {
                if may_do_with(table) {
                    kept.extend(states);
                }
            }
            product.sets[suit] = self.suits[suit].set_id(kept, self.budget)?;
            if self.suits[suit].is_empty(product.sets[suit]) {
                break;
            }
        }
        Ok(product)
    }

    /// The same positions, in which each dealt card that play could have put where it lies counts as
    /// moved there, if only such cards lie on it.
    pub fn respelt(&mut self, Product { mut hub, mut sets }: Product) -> Checked<Product> {
        for (pile, cards) in self.deal.piles.iter().enumerate() {
            while let [beneath @ .., card] = &cards[..usize::from(hub.dealt[pile])] {
                let suit = card.suit as usize;
                let action = match beneath.last() {
                    None => {
                        hub.filled[suit] = hub.filled[suit].saturating_add(1);
                        Action::CountAsRun(pile, card.rank as u8)
                    }
                    Some(&under) if under == Card::new(card.suit, card.rank + 1) => {
                        Action::CountAsCover(pile)
                    }
                    Some(_) => break,
                };
                sets[suit] = self.apply(action, suit, sets[suit])?;
                hub.dealt[pile] -= 1;
            }
        }
        Ok(Product { hub, sets })
    }

    /// Where the positions lead: by a safe move if they have one, and otherwise by every move.
    pub fn successors(
        &mut self,
        Product { hub, sets }: Product,
        views: [ViewId; 4],
    ) -> Checked<Vec<(Way, Product)>> {
        let mut successors = Vec::new();
        let unforced =
            by_suit(|suit| self.apply(Action::KeepUnforced(views[suit]), suit, sets[suit]))?;
        for suit in 0..4 {
            let moves = self.suits[suit].moves(sets[suit], views[suit], self.budget)?;
            for &(effect, set) in moves.iter() {
                // Another suit may have a safe move too, so all states come along with one.
                let sets = if effect.is_safe { sets } else { unforced };
                let mut next = Product { hub, sets };
                next.sets[suit] = set;
                next.hub.filled[suit] = hub.filled[suit].saturating_add_signed(effect.fills);
                if let Some(pile) = effect.leaves_pile {
                    next.hub.dealt[usize::from(pile)] -= 1;
                }
                let way = Way::Move { suit, effect };
                if effect.leaves_waste {
                    for part in self.split_by_new_top(next)? {
                        successors.push((way, part));
                    }
                } else {
                    successors.push((way, next));
                }
            }
        }

        let drawn = hub.drawn + 1;
        if let Some(card) = self.deal.talon_card(drawn) {
            let suit = card.suit as usize;
            let mut sets = unforced;
            sets[suit] = self.apply(Action::Draw(drawn), suit, sets[suit])?;
            let top = drawn;
            let hub = Hub { drawn, top, ..hub };
            successors.push((Way::Draw, Product { hub, sets }));
        }
        successors.retain(|(_, next)| !self.is_empty(next));
        Ok(successors)
    }

    /// The waste's top card has gone. Going down from there, each card is the new top in those of
    /// the remaining positions that have it in the waste.
    fn split_by_new_top(&mut self, mut rest: Product) -> Checked<Vec<Product>> {
        let mut parts = Vec::new();
        while !self.is_empty(&rest) {
            rest.hub.top -= 1;
            let top = rest.hub.top;
            let Some(card) = self.deal.talon_card(top) else {
                parts.push(rest);
                break;
            };
            let suit = card.suit as usize;
            let mut part = rest;
            part.sets[suit] = self.apply(Action::KeepWith(top), suit, rest.sets[suit])?;
            rest.sets[suit] = self.apply(Action::KeepWithout(top), suit, rest.sets[suit])?;
            parts.push(part);
        }
        Ok(parts)
    }

    fn is_empty(&self, product: &Product) -> bool {
        (0..4).any(|suit| self.suits[suit].is_empty(product.sets[suit]))
    }
}

/// A value for each suit, unless one of them fails.
pub fn by_suit<T>(mut value: impl FnMut(usize) -> Checked<T>) -> Checked<[T; 4]> {
    Ok([value(0)?, value(1)?, value(2)?, value(3)?])
}
