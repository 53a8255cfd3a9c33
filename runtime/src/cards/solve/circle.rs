//! A walk through the tables among which one can move back and forth.
//!
//! Such tables are the *members* of a *circle*, and a move that cannot be played back is an *exit* from
//! it. Tables that differ only in the order of their piles count as one.

use super::ids::CardId;
use super::undoable::Table;
use crate::cards::layout::Layout;
use crate::cards::moves::Move;
use crate::search::{KeySet, Meter, Stop};

/// What a member takes beside its key, allowing for tables that have just doubled.
const BYTES_FOR_A_MEMBER: usize = 192;
/// A key has up to four bytes for each card and each pile, and keys get a quarter more room.
const BYTES_FOR_AN_ITEM: usize = 5;
/// A walk takes no more than this, which bounds its time too. It holds 40,000 tables of a full deal.
const MOST_BYTES: usize = 32 << 20;

/// How a member is first reached: from which earlier one, and by which move.
#[derive(Clone, Copy)]
struct Arrival {
    from: usize,
    step: Move,
}

/// Visits the members breadth first, so each by a shortest way and none before a nearer one.
pub(super) struct Circle {
    /// The member that is being visited.
    table: Table,
    /// The way to it from the first.
    way: Vec<(Move, CardId)>,
    /// For each member that has been met. The first has none.
    arrivals: Vec<Option<Arrival>>,
    visited: usize,
    /// The same for every member, since all have the same cards and piles.
    most: usize,
    is_whole: bool,
    seen: KeySet,
}

impl Circle {
    pub fn around(layout: &Layout, memory: usize) -> Result<Self, Stop> {
        let table = Table::new(layout);
        let items = table.size() + table.piles.len();
        let member_bytes = BYTES_FOR_A_MEMBER + items * BYTES_FOR_AN_ITEM;
        let mut circle = Self {
            table,
            way: Vec::new(),
            arrivals: vec![None],
            visited: 0,
            most: memory.min(MOST_BYTES) / member_bytes,
            is_whole: true,
            seen: KeySet::new(memory),
        };
        circle.seen.insert(&circle.key())?;
        Ok(circle)
    }

    /// Goes to the next member, and tells whether there was one.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        if self.visited == self.arrivals.len() {
            return Ok(false);
        }
        // It costs no steps, since their number would depend on where the circle was entered.
        meter.poll()?;
        self.go_to(self.visited);
        if self.is_whole {
            self.meet_neighbours()?;
        }
        self.visited += 1;
        Ok(true)
    }

    /// False once a member has been left out for want of room. At the end of a walk this depends only on
    /// the circle, and not on the table that it was entered by.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// What tells the present member from the others.
    pub fn key(&self) -> Vec<u8> {
        let mut key = Vec::new();
        self.table.write_key(&mut key);
        key
    }

    /// A shortest way from the first member to the present one.
    pub fn way(&self) -> Vec<Move> {
        self.way.iter().map(|&(step, _)| step).collect()
    }

    /// The exits at the present member.
    pub fn exits(&self) -> Vec<Move> {
        let mut moves = self.table.moves();
        moves.retain(|&step| !self.table.can_play_back(step));
        moves
    }

    fn go_to(&mut self, mut member: usize) {
        while let Some((step, card)) = self.way.pop() {
            self.table.undo(step, card);
        }
        let mut steps = Vec::new();
        while let Some(arrival) = self.arrivals[member] {
            steps.push(arrival.step);
            member = arrival.from;
        }
        while let Some(step) = steps.pop() {
            self.way.push((step, self.table.play(step)));
        }
    }

    fn meet_neighbours(&mut self) -> Result<(), Stop> {
        let mut key = Vec::new();
        for step in self.table.moves() {
            if !self.table.can_play_back(step) {
                continue;
            }
            let card = self.table.play(step);
            self.table.write_key(&mut key);
            self.table.undo(step, card);
            if self.seen.contains(&key) {
                continue;
            }
            if self.arrivals.len() >= self.most {
                self.is_whole = false;
                break;
            }
            self.seen.insert(&key)?;
            let from = self.visited;
            self.arrivals.push(Some(Arrival { from, step }));
        }
        Ok(())
    }
}
