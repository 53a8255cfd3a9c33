//! Spots dead positions by playing an easier game, in which nothing is ever lost: a card that was
//! uncovered stays free to be built on, a space stays open, and a card that left the waste stays at hand.
//!
//! Every real move is possible there too, and no move there does harm, so all are made as early as
//! they can be. A card that is still stuck is stuck for good.

use super::table::{Id, Table};

#[derive(Clone, Copy, Default)]
struct Copies {
    /// Home already, uncovered, or at hand.
    reached: u8,
    /// How many can get home.
    homeable: u8,
    /// Whether one can be built on.
    is_target: bool,
    /// Whether one has left the waste, and so is a target as soon as its parent is.
    is_loose: bool,
    /// The piles that one is on top of, plus one.
    blocking: [u32; 2],
}

#[derive(Default)]
pub(super) struct Relaxed {
    cards: Vec<Copies>,
    /// How many cards of each pile have not left it.
    heights: Vec<usize>,
    /// The piles whose top card may have found somewhere to go.
    ready: Vec<usize>,
    waste: Vec<Id>,
    /// A card of which no further copy may go home.
    barred: Option<usize>,
}

/// Bounds that real play cannot pass.
pub(super) struct Reachable {
    /// For each card, how many copies can be home.
    pub homes: Vec<u8>,
    /// For each pile, how many cards cannot leave it.
    pub heights: Vec<usize>,
}

/// A classic pile ran out, and one space lets every card move.
struct Space;

impl Relaxed {
    /// The lowest card that has to go home and never can.
    pub fn stuck_card(&mut self, table: &Table) -> Option<Id> {
        self.play(table).ok()?;
        // Each card takes one of the ways home that are left for it.
        let mut is_stuck = |&card: &Id| {
            let homeable = &mut self.cards[card as usize].homeable;
            let stuck = *homeable <= table.home[card as usize];
            *homeable -= u8::from(!stuck);
            stuck
        };
        let talon = table
            .waste
            .iter()
            .chain(&table.stock)
            .filter(|_| table.classic);
        table
            .piles
            .iter()
            .flatten()
            .chain(talon)
            .copied()
            .filter(&mut is_stuck)
            .min()
    }

    /// What can happen before the next copy of a card goes home.
    pub fn before(table: &Table, card: Id) -> Reachable {
        let mut relaxed = Self {
            barred: Some(card as usize),
            ..Self::default()
        };
        match relaxed.play(table) {
            Ok(()) => Reachable {
                homes: relaxed.cards.iter().map(|copies| copies.homeable).collect(),
                heights: relaxed.heights,
            },
            Err(Space) => Reachable {
                homes: vec![2; table.home.len()],
                heights: vec![0; table.piles.len()],
            },
        }
    }

    fn play(&mut self, table: &Table) -> Result<(), Space> {
        self.cards.clear();
        self.cards.extend(table.home.iter().map(|&home| Copies {
            reached: home,
            homeable: home,
            ..Copies::default()
        }));
        self.heights.clear();
        self.heights.extend(table.piles.iter().map(Vec::len));
        self.ready.clear();
        (0..table.piles.len()).try_for_each(|pile| self.uncover(pile, table))?;
        if !table.classic {
            table
                .stock
                .iter()
                .for_each(|&card| self.reach(card as usize));
            return self.play_piles(table);
        }

        self.waste.clone_from(&table.waste);
        let mut stock = table.stock.iter().rev();
        loop {
            self.play_piles(table)?;
            if let Some(&card) = self
                .waste
                .last()
                .filter(|&&card| self.can_leave(card as usize, table))
            {
                self.waste.pop();
                self.loosen(card as usize);
            } else if let Some(&card) = stock.next() {
                self.waste.push(card);
            } else {
                return Ok(());
            }
        }
    }

    fn play_piles(&mut self, table: &Table) -> Result<(), Space> {
        while let Some(pile) = self.ready.pop() {
            let Some(&card) = table.piles[pile][..self.heights[pile]].last() else {
                continue;
            };
            if self.can_leave(card as usize, table) {
                let blocking = &mut self.cards[card as usize].blocking;
                blocking[usize::from(blocking[0] != pile as u32 + 1)] = 0;
                self.heights[pile] -= 1;
                self.uncover(pile, table)?;
            }
        }
        Ok(())
    }

    fn can_leave(&self, card: usize, table: &Table) -> bool {
        self.barred != Some(card) && self.cards[card - 1].homeable > table.home[card]
            || self.cards[card + 1].is_target
    }

    fn uncover(&mut self, pile: usize, table: &Table) -> Result<(), Space> {
        let Some(&card) = table.piles[pile][..self.heights[pile]].last() else {
            return if table.classic { Err(Space) } else { Ok(()) };
        };
        let blocking = &mut self.cards[card as usize].blocking;
        blocking[usize::from(blocking[0] != 0)] = pile as u32 + 1;
        self.ready.push(pile);
        self.reach(card as usize);
        self.offer(card as usize);
        Ok(())
    }

    fn loosen(&mut self, card: usize) {
        self.cards[card].is_loose = true;
        self.reach(card);
        if self.cards[card + 1].is_target {
            self.offer(card);
        }
    }

    /// Makes a card a target, and with it the run of loose cards that could be built on it.
    fn offer(&mut self, mut card: usize) {
        while !std::mem::replace(&mut self.cards[card].is_target, true) {
            card -= 1;
            self.wake(card);
            if !self.cards[card].is_loose {
                break;
            }
        }
    }

    fn reach(&mut self, mut card: usize) {
        self.cards[card].reached += 1;
        while self.barred != Some(card)
            && self.cards[card].homeable
                < self.cards[card].reached.min(self.cards[card - 1].homeable)
        {
            self.cards[card].homeable = self.cards[card].reached.min(self.cards[card - 1].homeable);
            card += 1;
            self.wake(card);
        }
    }

    fn wake(&mut self, card: usize) {
        self.ready.extend(
            self.cards[card]
                .blocking
                .into_iter()
                .filter_map(|pile| (pile as usize).checked_sub(1)),
        );
    }
}
