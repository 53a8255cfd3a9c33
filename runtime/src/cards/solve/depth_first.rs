//! Depth-first search for layouts of any size, under either rules.

use super::relaxed::Relaxed;
use super::table::{Id, Table};
use crate::cards::{Move, Place};
use crate::search::{Ending, KeySet, Meter, Outcome, Search, Stop};
use std::cmp::Reverse;

/// How many cards the work of one step covers.
const CARDS_FOR_A_STEP: usize = 16;
/// A probe starts again after this many dead ends for each card.
const DEAD_ENDS_FOR_A_CARD: usize = 2;
/// Good advice meets few dead ends, so several short attempts serve it better than a long one.
const CARDS_FOR_AN_ADVISED_DEAD_END: usize = 32;
const ADVISED_RESTARTS: usize = 7;

/// The kinds of move, from the least promising up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Draw,
    ToSpace,
    Build,
    /// It uncovers a card that fits a foundation.
    UsefulBuild,
    Home,
}

/// When a card should be built on another, and when it should go home, if at all.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub build: Option<u32>,
    pub home: Option<u32>,
}

/// Shuffles moves of equal promise, and starts again when it struggles. An early wrong choice then
/// costs one attempt, not every combination of the later ones.
struct Probe {
    random: fastrand::Rng,
    /// By pile and height. Advised moves come first among their equals.
    advice: Vec<Vec<Advice>>,
    /// How many dead ends an attempt may meet, and has met.
    patience: usize,
    dead_ends: usize,
    restarts_left: usize,
}

impl Probe {
    fn new(seed: u64, advice: Vec<Vec<Advice>>, patience: usize, restarts_left: usize) -> Self {
        Self {
            random: fastrand::Rng::with_seed(seed),
            advice,
            patience,
            dead_ends: 0,
            restarts_left,
        }
    }

    fn advised_time(&self, table: &Table, from: Place, to: Place) -> Option<u32> {
        let Place::Pile(index) = from else {
            return None;
        };
        let advice = self.advice.get(index)?.get(table.piles[index].len() - 1)?;
        if to == Place::Foundation {
            advice.home
        } else {
            advice.build
        }
    }
}

pub(super) struct DepthFirst {
    table: Table,
    relaxed: Relaxed,
    line: Vec<(Move, Id)>,
    /// Untried moves, each with the length that the line had where it is legal.
    pending: Vec<(usize, Move)>,
    seen: KeySet,
    line_memory: usize,
    key: Vec<u8>,
    probe: Option<Probe>,
}

impl DepthFirst {
    pub fn complete(table: &Table, memory: usize) -> Self {
        Self::new(table, memory, None)
    }

    pub fn probing(table: &Table, memory: usize, seed: u64) -> Self {
        let patience = DEAD_ENDS_FOR_A_CARD * table.size();
        Self::new(
            table,
            memory,
            Some(Probe::new(seed, Vec::new(), patience, usize::MAX)),
        )
    }

    pub fn advised(table: &Table, memory: usize, seed: u64, advice: Vec<Vec<Advice>>) -> Self {
        let patience = table.size() / CARDS_FOR_AN_ADVISED_DEAD_END;
        Self::new(
            table,
            memory,
            Some(Probe::new(seed, advice, patience, ADVISED_RESTARTS)),
        )
    }

    fn new(table: &Table, memory: usize, probe: Option<Probe>) -> Self {
        let line_memory = memory / 3;
        let mut search = Self {
            table: table.clone(),
            relaxed: Relaxed::default(),
            line: Vec::new(),
            pending: Vec::new(),
            seen: KeySet::new(memory - line_memory),
            line_memory,
            key: Vec::new(),
            probe,
        };
        search.restart();
        search
    }

    fn restart(&mut self) {
        self.rewind(0);
        self.pending.clear();
        self.seen.clear();
        self.play_safe_moves();
        self.list_moves();
    }

    fn rewind(&mut self, depth: usize) {
        for (step, card) in self.line.drain(depth..).rev() {
            self.table.undo(step, card);
        }
    }

    fn play(&mut self, step: Move) {
        self.line.push((step, self.table.play(step)));
    }

    fn sources(&self) -> impl DoubleEndedIterator<Item = Place> + use<> {
        (0..self.table.piles.len())
            .map(Place::Pile)
            .chain(self.table.classic.then_some(Place::Waste))
    }

    fn play_safe_moves(&mut self) {
        let mut places: Vec<Place> = self.sources().rev().collect();
        while let Some(place) = places.pop() {
            if let Some(card) = self
                .table
                .top(place)
                .filter(|&card| self.table.is_safe(card))
            {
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
        let space = table
            .piles
            .iter()
            .position(Vec::is_empty)
            .filter(|_| table.classic);
        let mut moves = Vec::new();
        for from in self.sources() {
            let Some(card) = table.top(from) else {
                continue;
            };
            let stack = if let Place::Pile(index) = from {
                &table.piles[index]
            } else {
                &table.waste
            };
            let beneath = stack.iter().nth_back(1);
            let build = if beneath.is_some_and(|&card| table.fits(card)) {
                Promise::UsefulBuild
            } else {
                Promise::Build
            };
            moves.extend(
                space
                    .filter(|_| beneath.is_some() || from == Place::Waste)
                    .map(|to| (Promise::ToSpace, from, Place::Pile(to))),
            );
            moves.extend(
                table
                    .piles_showing(card + 1)
                    .map(|to| (build, from, Place::Pile(to))),
            );
            moves.extend(
                table
                    .fits(card)
                    .then_some((Promise::Home, from, Place::Foundation)),
            );
        }
        if let Some(card) = table
            .top(Place::Stock)
            .filter(|_| table.classic || moves.iter().all(|step| step.0 != Promise::Home))
        {
            moves.push((Promise::Draw, Place::Stock, Place::Waste));
            moves.extend((!table.classic && table.fits(card)).then_some((
                Promise::Home,
                Place::Stock,
                Place::Foundation,
            )));
        }
        if let Some(probe) = &mut self.probe {
            probe.random.shuffle(&mut moves);
            moves.sort_by_key(|&(_, from, to)| probe.advised_time(table, from, to).map(Reverse));
        }
        moves.sort_by_key(|&(promise, ..)| promise);
        self.pending.extend(
            moves
                .into_iter()
                .map(|(_, from, to)| (self.line.len(), Move::new(from, to))),
        );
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

impl Search<Move> for DepthFirst {
    /// Every style lists every move, so one that runs out of moves is a proof.
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        let cards = self.table.size();
        while !self.table.is_won() {
            meter.spend(1 + ((cards + self.table.piles.len()) / CARDS_FOR_A_STEP) as u64)?;
            if 2 * (size_of_val(&*self.line) + size_of_val(&*self.pending)) > self.line_memory {
                return Err(Stop::Memory);
            }
            let Some((depth, step)) = self.pending.pop() else {
                return Ok(Ending::Refuted);
            };
            self.rewind(depth);
            self.play(step);
            self.play_safe_moves();
            if self.relaxed.stuck_card(&self.table).is_none() && {
                self.write_key();
                self.seen.insert(&self.key)?
            } {
                self.list_moves();
            } else if let Some(probe) = &mut self.probe {
                probe.dead_ends += 1;
                if probe.dead_ends > probe.patience {
                    if probe.restarts_left == 0 {
                        return Ok(Ending::GaveUp);
                    }
                    probe.restarts_left -= 1;
                    probe.dead_ends = 0;
                    self.restart();
                }
            }
        }
        Ok(Ending::Won(
            self.line.iter().map(|&(step, _)| step).collect(),
        ))
    }
}
