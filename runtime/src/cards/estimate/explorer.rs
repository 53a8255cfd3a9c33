//! Searches the tables that can be reached before the next draw, the best rated first.

use super::facts;
use super::network::{Network, TABLE_WIDTH, TableRow};
use super::seen::{Backdrop, Step, Table};
use foldhash::fast::FixedState;
use hashbrown::HashSet;
use std::collections::BinaryHeap;

const CACHED_SUMMARIES: usize = 2048;
/// A space opens up moves, so a table with one is expanded sooner than its rating says.
const PROMISE_OF_A_SPACE: f32 = 0.2;
/// The rating of a won table, which the network's stay below.
const WON: f32 = 30.0;

/// A table that a search has reached.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub table: Table,
    /// The same for tables that differ only in the order of their piles.
    pub key: u64,
    pub rating: f32,
    /// The index of the start that it was reached from.
    pub start: usize,
    /// The index of the table before it, and the step from there.
    came_by: Option<(u32, Step)>,
}

/// It serves the backdrops of one game, since its cache does not tell their buried cards apart.
pub(super) struct Explorer<'a> {
    network: &'a Network,
    /// A move leaves most suits as they were, so their summaries are kept by key.
    summaries: Vec<(u64, TableRow)>,
    found: Vec<Found>,
    seen: HashSet<u64, FixedState>,
    /// The promise, as a whole number, and the index of each table that is still to be expanded.
    open: BinaryHeap<(i32, u32)>,
    facts: Vec<u16>,
    steps: Vec<Step>,
}

impl<'a> Explorer<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            summaries: vec![(0, [0.0; TABLE_WIDTH]); CACHED_SUMMARIES],
            found: Vec::new(),
            seen: HashSet::default(),
            open: BinaryHeap::new(),
            facts: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// The starts, and about `most` more tables that they lead to. It plays every safe move,
    /// and stops at a win.
    pub fn explore(&mut self, backdrop: &Backdrop, starts: &[Table], most: usize) -> &[Found] {
        self.found.clear();
        self.seen.clear();
        self.open.clear();
        for (start, &table) in starts.iter().enumerate() {
            self.visit(backdrop, table, start, None);
        }
        let mut steps = std::mem::take(&mut self.steps);
        while self.found.len() < starts.len() + most
            && let Some((_, index)) = self.open.pop()
        {
            let Found { table, start, .. } = self.found[index as usize];
            if table.is_won() {
                break;
            }
            table.list_steps(backdrop, &mut steps);
            for &step in &steps {
                self.visit(
                    backdrop,
                    table.after(backdrop, step),
                    start,
                    Some((index, step)),
                );
            }
        }
        self.steps = steps;
        &self.found
    }

    /// What the last search gave.
    pub fn found(&self) -> &[Found] {
        &self.found
    }

    /// The start that a table of the last search was reached from, and the steps from there, with
    /// the safe ones.
    pub fn way_to(&self, backdrop: &Backdrop, target: &Found) -> (Table, Vec<Step>) {
        let mut chosen = Vec::new();
        let mut first = target;
        while let Some((before, step)) = first.came_by {
            chosen.push(step);
            first = &self.found[before as usize];
        }
        let mut way = Vec::new();
        let mut table = first.table;
        for &step in chosen.iter().rev() {
            let mut next = Some(step);
            while let Some(step) = next {
                way.push(step);
                table = table.after(backdrop, step);
                next = table.safe_step(backdrop);
            }
        }
        (first.table, way)
    }

    /// A table with its safe moves left unplayed.
    pub fn rate_as_it_is(&mut self, backdrop: &Backdrop, table: Table) -> Found {
        let suit_keys = backdrop.suit_keys(&table);
        Found {
            table,
            key: whole_key(suit_keys),
            rating: self.rate(backdrop, &table, suit_keys),
            start: 0,
            came_by: None,
        }
    }

    fn visit(
        &mut self,
        backdrop: &Backdrop,
        table: Table,
        start: usize,
        came_by: Option<(u32, Step)>,
    ) {
        let table = table.settled(backdrop);
        let suit_keys = backdrop.suit_keys(&table);
        let key = whole_key(suit_keys);
        if !self.seen.insert(key) {
            return;
        }
        let rating = self.rate(backdrop, &table, suit_keys);
        let promise = rating + PROMISE_OF_A_SPACE * table.spaces(backdrop).min(2) as f32;
        self.open
            .push(((promise * 65536.0) as i32, self.found.len() as u32));
        self.found.push(Found {
            table,
            key,
            rating,
            start,
            came_by,
        });
    }

    fn rate(&mut self, backdrop: &Backdrop, table: &Table, suit_keys: [u64; 4]) -> f32 {
        if table.is_won() {
            return WON;
        }
        let network = self.network;
        let mut summaries = [[0.0; TABLE_WIDTH]; 4];
        for (suit, key) in suit_keys.into_iter().enumerate() {
            let cached = &mut self.summaries[key as usize % CACHED_SUMMARIES];
            if cached.0 != key {
                facts::of_suit(backdrop, table, suit, &mut self.facts);
                *cached = (key, network.summary(&network.suit_layer(&self.facts)));
            }
            summaries[suit] = cached.1;
        }
        let layer = network.table_layer(&facts::of_table(backdrop, table), &summaries);
        network.rating(&layer).min(WON - 1.0)
    }
}

fn whole_key([spades, hearts, diamonds, clubs]: [u64; 4]) -> u64 {
    spades ^ hearts ^ diamonds ^ clubs
}

/// The first of the best rated tables of a search.
pub(super) fn best(found: &[Found]) -> Found {
    let mut best = &found[0];
    for other in found {
        if other.rating > best.rating {
            best = other;
        }
    }
    *best
}
