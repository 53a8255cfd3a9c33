//! Spots dead positions by playing an easier game, in which nothing is ever lost: a card that was
//! uncovered stays free to be built on, a space stays open, and the whole stock is at hand.
//!
//! Every real move is possible there too, so a card that is stuck there is stuck for good.

use super::table::{Id, Table};

#[derive(Clone, Copy, Default)]
struct Copies {
    /// Home already, or uncovered.
    reached: u8,
    /// How many can get home.
    homeable: u8,
    /// Whether one can be built on.
    is_target: bool,
    /// The stacks that one is on top of, plus one.
    blocking: [u32; 2],
}

#[derive(Default)]
pub(super) struct Relaxed {
    cards: Vec<Copies>,
    /// How many cards of each stack have not left it. The waste is the last stack.
    heights: Vec<usize>,
    ready: Vec<usize>,
}

impl Relaxed {
    /// The lowest card that has to go home and never can.
    pub fn stuck_card(&mut self, table: &Table) -> Option<Id> {
        // One space lets every card move.
        if table.classic && table.piles.iter().any(Vec::is_empty) {
            return None;
        }
        let stacks = || table.piles.iter().chain(table.classic.then_some(&table.waste));
        self.cards.clear();
        self.cards.extend(table.home.iter().map(|&home| Copies { reached: home, homeable: home, ..Copies::default() }));
        self.heights.clear();
        self.heights.extend(stacks().map(Vec::len));
        self.ready.clear();
        table.stock.iter().for_each(|&card| self.reach(card, table.classic));
        stacks().enumerate().for_each(|(index, stack)| self.uncover(index, stack));

        while let Some(index) = self.ready.pop() {
            let stack = table.piles.get(index).unwrap_or(&table.waste);
            let Some(&card) = stack[..self.heights[index]].last() else { continue };
            let [below, this, above] = [card - 1, card, card + 1].map(|card| self.cards[card as usize]);
            if below.homeable > table.home[card as usize] || above.is_target {
                self.cards[card as usize].blocking[usize::from(this.blocking[0] != index as u32 + 1)] = 0;
                self.heights[index] -= 1;
                if table.classic && self.heights[index] == 0 && index < table.piles.len() {
                    return None;
                }
                self.uncover(index, stack);
            }
        }

        // Each card takes one of the ways home that are left for it.
        let mut is_stuck = |&card: &Id| {
            let homeable = &mut self.cards[card as usize].homeable;
            let stuck = *homeable <= table.home[card as usize];
            *homeable -= u8::from(!stuck);
            stuck
        };
        stacks().flatten().chain(table.stock.iter().filter(|_| table.classic)).copied().filter(&mut is_stuck).min()
    }

    fn uncover(&mut self, index: usize, stack: &[Id]) {
        if let Some(&card) = stack[..self.heights[index]].last() {
            let blocking = &mut self.cards[card as usize].blocking;
            blocking[usize::from(blocking[0] != 0)] = index as u32 + 1;
            self.ready.push(index);
            self.reach(card, true);
        }
    }

    fn reach(&mut self, card: Id, is_target: bool) {
        let mut card = card as usize;
        self.cards[card].reached += 1;
        self.cards[card].is_target |= is_target;
        self.wake(card - 1);
        while self.cards[card].homeable < self.cards[card].reached.min(self.cards[card - 1].homeable) {
            self.cards[card].homeable = self.cards[card].reached.min(self.cards[card - 1].homeable);
            card += 1;
            self.wake(card);
        }
    }

    fn wake(&mut self, card: usize) {
        self.ready.extend(self.cards[card].blocking.into_iter().filter_map(|stack| (stack as usize).checked_sub(1)));
    }
}
