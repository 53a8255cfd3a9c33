//! Complete depth-first search for layouts of any size.

use super::table::{Id, Table};
use crate::cards::{Layout, Move, Place};
use crate::search::{KeySet, Meter, Outcome, Search};

/// The share of memory for the positions seen. The rest is for the current line.
const SEEN_SHARE: (usize, usize) = (2, 3);

pub(super) struct Exhaustive {
    table: Table,
    line: Vec<(Move, Id)>,
    /// Untried moves, each with the length that the line had where it is legal.
    pending: Vec<(usize, Move)>,
    seen: KeySet,
    line_memory: usize,
    key: Vec<u8>,
}

impl Exhaustive {
    pub fn new(layout: &Layout, memory: usize) -> Self {
        let seen_memory = memory / SEEN_SHARE.1 * SEEN_SHARE.0;
        let mut search = Self {
            table: Table::new(layout),
            line: Vec::new(),
            pending: Vec::new(),
            seen: KeySet::new(seen_memory),
            line_memory: memory - seen_memory,
            key: Vec::new(),
        };
        search.play_safe_moves();
        search.list_moves();
        search
    }

    fn play(&mut self, step: Move) {
        self.line.push((step, self.table.play(step)));
    }

    fn sources(&self) -> impl DoubleEndedIterator<Item = Place> + use<> {
        (0..self.table.piles.len()).map(Place::Pile).chain(self.table.classic.then_some(Place::Waste))
    }

    fn play_safe_moves(&mut self) {
        let mut places: Vec<Place> = self.sources().rev().collect();
        while let Some(place) = places.pop() {
            if let Some(card) = self.table.top(place).filter(|&card| self.table.is_safe(card)) {
                self.play(Move::new(place, Place::Foundation));
                places.push(place);
                places.extend(self.table.piles_showing(card + 1).map(Place::Pile));
                places.extend(self.table.classic.then_some(Place::Waste));
            }
        }
    }

    /// Empty piles are alike, so only the first is tried, and never for a card that lies alone.
    fn list_moves(&mut self) {
        let table = &self.table;
        let space = table.piles.iter().position(Vec::is_empty).filter(|_| table.classic);
        let (mut to_spaces, mut builds, mut homes) = (Vec::new(), Vec::new(), Vec::new());
        for from in self.sources() {
            let Some(card) = table.top(from) else { continue };
            let alone = matches!(from, Place::Pile(index) if table.piles[index].len() == 1);
            to_spaces.extend(space.filter(|_| !alone).map(|to| Move::new(from, Place::Pile(to))));
            builds.extend(table.piles_showing(card + 1).map(|to| Move::new(from, Place::Pile(to))));
            homes.extend(table.fits(card).then_some(Move::new(from, Place::Foundation)));
        }
        let drawn = table.top(Place::Stock).filter(|_| table.classic || homes.is_empty());
        let drawn_home = drawn.filter(|&card| !table.classic && table.fits(card));
        homes.extend(drawn_home.map(|_| Move::new(Place::Stock, Place::Foundation)));
        let worst_first = drawn.map(|_| Move::DRAW).into_iter().chain(to_spaces).chain(builds).chain(homes);
        self.pending.extend(worst_first.map(|step| (self.line.len(), step)));
    }

    /// The order of the piles does not matter, and the cards in play fix the foundations.
    fn write_key(&mut self) {
        let table = &self.table;
        let width = table.home.len().ilog2() as usize / 8 + 1;
        let mut piles: Vec<&Vec<Id>> = table.piles.iter().filter(|pile| !pile.is_empty()).collect();
        piles.sort_unstable();
        self.key.clear();
        self.key.extend((table.stock.len() as u32).to_le_bytes());
        for list in piles.into_iter().chain([&table.waste]) {
            for card in list.iter().chain(&[0]) {
                self.key.extend_from_slice(&card.to_le_bytes()[..width]);
            }
        }
    }
}

impl Search<Move> for Exhaustive {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        while !self.table.is_won() {
            meter.spend(1 + self.key.len() as u64 / 32)?;
            if 2 * (size_of_val(&*self.line) + size_of_val(&*self.pending)) > self.line_memory {
                return Err(crate::Stop::Memory);
            }
            let Some((depth, step)) = self.pending.pop() else { return Ok(None) };
            for (step, card) in self.line.drain(depth..).rev() {
                self.table.undo(step, card);
            }
            self.play(step);
            self.play_safe_moves();
            self.write_key();
            if self.seen.insert(&self.key)? {
                self.list_moves();
            }
        }
        Ok(Some(self.line.iter().map(|&(step, _)| step).collect()))
    }
}
