//! Spots lost positions by playing an easier game, the *relaxation*.
//!
//! # The idea
//!
//! In the easier game no move does harm:
//!
//! - A card that was once on top of a pile is *reached*, and is a *target* for ever: its child (the
//!   next lower card of its suit) can be built on it, whatever lies there and wherever it has gone.
//! - A card that can leave its pile or the waste is set aside, covering nothing. One from the waste
//!   is *loose*: it is reached, and becomes a target as soon as its parent is one.
//! - A reached copy is *homeable* once as many copies of its child are.
//! - Under the classic rules, one empty pile lets every card move, and the stock is drawn in order.
//!   Under the generalized rules the whole stock is reached from the start.
//!
//! So there is nothing to choose. Every move is made as early as it can be, and a card is drawn
//! only when nothing else is left to do. This takes time in proportion to the number of cards.
//!
//! # The invariant
//!
//! Take any real line of play. Each card that it has uncovered, put on a pile or sent home is
//! reached, a target or homeable here, after no more draws. This holds at the start. A real move
//! needs its card uncovered, and a parent on top of a pile, a child at home, or a space. By the
//! invariant the easier game has these too, and it never loses them, so it makes the move as well.
//! Hence a card that does not become homeable here is *stuck*: no real line gets it home.
//!
//! # An example
//!
//! Of three ranks, only one copy each of AS, 2S and 3S is in play. Piles are written bottom first.
//!
//! ```text
//! AS 3S
//! 2S
//! ```
//!
//! 3S and 2S are reached and are targets. 2S leaves, since 3S is a target. 3S has no parent, and to
//! go home it needs 2S homeable, which needs AS, which is not reached. Under the generalized rules
//! that is all, and AS is stuck. Under the classic rules 2S has left a space, and nothing is stuck.

use super::ids::{ByCard, CardId, PileId, Showing};
use super::undoable::Table;

/// What the easier game has done with the two copies of a card. Only `on_top` ever shrinks.
#[derive(Clone, Copy, Default)]
struct Copies {
    /// How many are reached, counting those that were home at the start.
    reached: u8,
    /// How many are homeable, counted likewise. At most `reached`, and at most the child's.
    homeable: u8,
    is_target: bool,
    is_loose: bool,
    /// The piles that a copy is on top of and has yet to leave.
    on_top: Showing,
}

/// The easier game. One value serves many positions, so that its vectors are allocated once.
#[derive(Default)]
pub(super) struct Relaxed {
    cards: ByCard<Copies>,
    /// How many cards of each pile have not left it.
    heights: Vec<usize>,
    /// The piles whose top card may have found somewhere to go.
    ready: Vec<PileId>,
    waste: Vec<CardId>,
    /// A card of which no further copy may go home.
    barred: Option<CardId>,
}

/// Bounds that real play cannot pass.
pub(super) struct Reachable {
    /// How many copies of each card can be home.
    pub homes: ByCard<u8>,
    /// For each pile, how many cards cannot leave it.
    pub heights: Vec<usize>,
}

/// A classic pile ran out. That ends the easier game early, as the space lets every card move.
struct Space;

impl Relaxed {
    /// The lowest card that has to go home and never can.
    pub fn stuck_card(&mut self, table: &Table) -> Option<CardId> {
        // The easier game has single cards, which build by suit and neither come back nor come round.
        if !table.rules.is_preset() || self.play(table).is_err() {
            return None;
        }
        let mut lowest = None;
        for pile in &table.piles {
            self.claim_homes(pile, table, &mut lowest);
        }
        if table.rules.every_card_must_go_home() {
            self.claim_homes(&table.waste, table, &mut lowest);
            self.claim_homes(&table.stock, table, &mut lowest);
        }
        lowest
    }

    /// Each card uses up one homeable copy that is not home yet. One that finds none is stuck.
    #[inline]
    fn claim_homes(&mut self, cards: &[CardId], table: &Table, lowest_stuck: &mut Option<CardId>) {
        for &card in cards {
            let homeable = &mut self.cards[card].homeable;
            if *homeable > table.home[card] {
                *homeable -= 1;
            } else if lowest_stuck.is_none_or(|lowest| card < lowest) {
                *lowest_stuck = Some(card);
            }
        }
    }

    /// What can happen before the next copy of a card goes home.
    pub fn before(table: &Table, card: CardId) -> Reachable {
        let mut relaxed = Self {
            barred: Some(card),
            ..Self::default()
        };
        match relaxed.play(table) {
            Ok(()) => Reachable {
                homes: ByCard(relaxed.cards.0.iter().map(|card| card.homeable).collect()),
                heights: relaxed.heights,
            },
            Err(Space) => Reachable {
                homes: ByCard(vec![2; table.id_count()]),
                heights: vec![0; table.piles.len()],
            },
        }
    }

    /// Plays the easier game to its end.
    fn play(&mut self, table: &Table) -> Result<(), Space> {
        self.cards.0.clear();
        self.cards.0.extend(table.home.0.iter().map(|&home| Copies {
            reached: home,
            homeable: home,
            ..Copies::default()
        }));
        self.heights.clear();
        self.heights.extend(table.piles.iter().map(Vec::len));
        self.ready.clear();
        for index in 0..table.piles.len() {
            self.uncover(PileId::new(index), table)?;
        }
        if table.rules.waste_plays() {
            return self.play_through_stock(table);
        }
        for &card in &table.stock {
            self.reach(card);
        }
        self.play_piles(table)
    }

    fn play_through_stock(&mut self, table: &Table) -> Result<(), Space> {
        self.waste.clone_from(&table.waste);
        let mut stock = table.stock.iter().rev();
        loop {
            self.play_piles(table)?;
            if let Some(&card) = self.waste.last()
                && self.can_leave(card, table)
            {
                self.waste.pop();
                self.loosen(card);
            } else if let Some(&card) = stock.next() {
                self.waste.push(card);
            } else {
                return Ok(());
            }
        }
    }

    /// Takes cards off the piles until none can leave.
    fn play_piles(&mut self, table: &Table) -> Result<(), Space> {
        while let Some(pile) = self.ready.pop() {
            if let Some(card) = self.top(pile, table)
                && self.can_leave(card, table)
            {
                self.cards[card].on_top.remove(pile);
                self.heights[pile.index()] -= 1;
                self.uncover(pile, table)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn top(&self, pile: PileId, table: &Table) -> Option<CardId> {
        let height = self.heights[pile.index()];
        table.piles[pile.index()][..height].last().copied()
    }

    fn can_leave(&self, card: CardId, table: &Table) -> bool {
        let can_go_home =
            self.barred != Some(card) && self.cards[card.child()].homeable > table.home[card];
        can_go_home || self.cards[card.parent()].is_target
    }

    /// Takes note of a pile's new top card.
    fn uncover(&mut self, pile: PileId, table: &Table) -> Result<(), Space> {
        let Some(card) = self.top(pile, table) else {
            return if table.rules.spaces_take_cards() {
                Err(Space)
            } else {
                Ok(())
            };
        };
        self.cards[card].on_top.add(pile);
        self.ready.push(pile);
        self.reach(card);
        self.make_target(card);
        Ok(())
    }

    /// Takes note of a card that has left the waste.
    fn loosen(&mut self, card: CardId) {
        self.cards[card].is_loose = true;
        self.reach(card);
        if self.cards[card.parent()].is_target {
            self.make_target(card);
        }
    }

    /// Makes a card a target, and with it the run of loose cards that could be built on it.
    fn make_target(&mut self, mut card: CardId) {
        while !self.cards[card].is_target {
            self.cards[card].is_target = true;
            card = card.child();
            self.wake(card);
            if !self.cards[card].is_loose {
                break;
            }
        }
    }

    /// Counts one more copy as reached, and makes homeable the higher cards that waited for it.
    fn reach(&mut self, mut card: CardId) {
        self.cards[card].reached += 1;
        debug_assert!(self.cards[card].reached <= 2, "no copy is reached twice");
        // The gap above the suit is homeable twice already, which ends the climb.
        while self.barred != Some(card) {
            let child = self.cards[card.child()];
            let copies = &mut self.cards[card];
            let homeable = copies.reached.min(child.homeable);
            if homeable <= copies.homeable {
                break;
            }
            copies.homeable = homeable;
            card = card.parent();
            self.wake(card);
        }
    }

    /// Has the piles with this card on top looked at again.
    fn wake(&mut self, card: CardId) {
        for pile in self.cards[card].on_top.piles() {
            self.ready.push(pile);
        }
    }
}
