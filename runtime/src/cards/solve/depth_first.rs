//! Depth-first search for layouts of any size, under any rules.
//!
//! It plays the safe moves at once, and then tries every move of [`Table::moves`]. It turns back
//! only at a position that it has seen, or that has a stuck card. So if it runs out of moves, no
//! win exists. Probes and advice change only the order of the moves; a restart forgets everything
//! seen, so this holds for each attempt.

use super::ids::CardId;
use super::relaxed::Relaxed;
use super::undoable::Table;
use crate::cards::moves::{Move, Place};
use crate::random::Random;
use crate::search::{Ending, KeySet, Meter, Outcome, Search, Stop, counted_as};
use crate::sort::Sort;
use std::cmp::Reverse;

/// How many cards the work of one step covers.
const CARDS_FOR_A_STEP: usize = 16;
/// A probe starts again after this many dead ends for each card.
const DEAD_ENDS_FOR_A_CARD: usize = 2;
/// Good advice meets few dead ends, so several short attempts serve it better than a long one.
const CARDS_FOR_AN_ADVISED_DEAD_END: usize = 32;
const ADVISED_RESTARTS: usize = 7;
/// A search's copy of the table, its relaxation and its key take this much for each card...
const COPY_BYTES_FOR_A_CARD: usize = 32;
/// ...and this much for each pile, with the lists of places and moves of one position.
const COPY_BYTES_FOR_A_PILE: usize = 160;
/// The line and the untried moves get one of so many parts of the memory.
const PARTS_FOR_THE_LINE: usize = 3;
/// A move counts the same whether it is played or untried.
const BYTES_FOR_A_MOVE: usize = counted_as::<Played>(counted_as::<Untried>(40));

/// The kinds of move, from the least promising up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    TakeBack,
    Draw,
    ToSpace,
    Build,
    /// It uncovers a card that fits a foundation.
    UsefulBuild,
    Home,
}

impl Promise {
    fn of(step: Move, table: &Table) -> Self {
        match step.to {
            _ if matches!(step.from, Place::Home(_)) => Self::TakeBack,
            Place::Foundation => Self::Home,
            Place::Pile(index) if table.piles[index].is_empty() => Self::ToSpace,
            Place::Pile(_) => match table.beneath_top(step.from) {
                Some(card) if table.fits(card) => Self::UsefulBuild,
                _ => Self::Build,
            },
            _ => Self::Draw,
        }
    }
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
    random: Random,
    /// By pile and height. Advised moves come first among their equals.
    advice: Vec<Vec<Advice>>,
    /// How many dead ends an attempt may meet.
    patience: usize,
    /// How many this attempt has met.
    dead_ends: usize,
    restarts_left: usize,
}

impl Probe {
    fn advised_time(&self, table: &Table, step: Move) -> Option<u32> {
        let Place::Pile(index) = step.from else {
            return None;
        };
        let advice = self.advice.get(index)?.get(table.piles[index].len() - 1)?;
        if step.to == Place::Foundation {
            advice.home
        } else {
            advice.build
        }
    }
}

struct Played {
    step: Move,
    card: CardId,
}

struct Untried {
    step: Move,
    /// The length that the line had where the move is legal.
    depth: usize,
}

pub(super) struct DepthFirst {
    table: Table,
    relaxed: Relaxed,
    /// The moves from the start to `table`.
    line: Vec<Played>,
    /// The next one last.
    untried: Vec<Untried>,
    seen: KeySet,
    /// The bytes that `line` and `untried` may take.
    line_memory: usize,
    key: Vec<u8>,
    probe: Option<Probe>,
}

impl DepthFirst {
    /// One attempt, in a fixed order.
    pub fn complete(table: &Table, memory: usize) -> Self {
        Self::new(table, memory, None)
    }

    /// Short attempts in random orders, without end.
    pub fn probing(table: &Table, memory: usize, seed: u64) -> Self {
        let probe = Probe {
            random: Random::new(seed),
            advice: Vec::new(),
            patience: DEAD_ENDS_FOR_A_CARD * table.size(),
            dead_ends: 0,
            restarts_left: usize::MAX,
        };
        Self::new(table, memory, Some(probe))
    }

    /// A few very short attempts that follow the advice, after which it gives up.
    pub fn advised(table: &Table, memory: usize, seed: u64, advice: Vec<Vec<Advice>>) -> Self {
        let probe = Probe {
            random: Random::new(seed),
            advice,
            patience: table.size() / CARDS_FOR_AN_ADVISED_DEAD_END,
            dead_ends: 0,
            restarts_left: ADVISED_RESTARTS,
        };
        Self::new(table, memory, Some(probe))
    }

    /// What a search takes before it has made a move.
    fn copy_bytes(table: &Table) -> usize {
        let cards = table.size().saturating_mul(COPY_BYTES_FOR_A_CARD);
        cards.saturating_add(table.piles.len().saturating_mul(COPY_BYTES_FOR_A_PILE))
    }

    /// The memory in which a search can play each card once.
    pub fn least_useful_memory(table: &Table) -> usize {
        let for_a_card = 2 * BYTES_FOR_A_MOVE * PARTS_FOR_THE_LINE;
        Self::copy_bytes(table).saturating_add(table.size().saturating_mul(for_a_card))
    }

    fn new(table: &Table, memory: usize, probe: Option<Probe>) -> Self {
        let memory = memory.saturating_sub(Self::copy_bytes(table));
        let line_memory = memory / PARTS_FOR_THE_LINE;
        let mut search = Self {
            table: table.clone(),
            relaxed: Relaxed::default(),
            line: Vec::new(),
            untried: Vec::new(),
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
        self.untried.clear();
        self.seen.clear();
        self.play_safe_moves();
        self.list_moves();
    }

    fn rewind(&mut self, depth: usize) {
        for Played { step, card } in self.line.drain(depth..).rev() {
            self.table.undo(step, card);
        }
    }

    fn play(&mut self, step: Move) {
        let card = self.table.play(step);
        self.line.push(Played { step, card });
    }

    fn play_safe_moves(&mut self) {
        let mut places: Vec<Place> = self.table.sources().rev().collect();
        while let Some(place) = places.pop() {
            if let Some(card) = self.table.top(place)
                && self.table.is_safe(card)
            {
                self.play(Move::new(place, Place::Foundation));
                // What it uncovered may be safe, and so may its parent.
                places.push(place);
                for pile in self.table.piles_showing(card.parent()) {
                    places.push(pile.place());
                }
                if self.table.rules.waste_plays() {
                    places.push(Place::Waste);
                }
            }
        }
    }

    /// Adds the moves of this position to the untried ones, the most promising last.
    fn list_moves(&mut self) {
        let table = &self.table;
        let mut moves = table.moves();
        // The sorts are stable, so each breaks its ties by the order before it.
        if let Some(probe) = &mut self.probe {
            probe.random.shuffle(&mut moves);
            moves.order_by_key(|&step| probe.advised_time(table, step).map(Reverse));
        }
        moves.order_by_key(|&step| Promise::of(step, table));
        let depth = self.line.len();
        for step in moves {
            self.untried.push(Untried { step, depth });
        }
    }

    /// Whether the position is new, and not plainly lost. It counts as seen from here on.
    fn is_worth_exploring(&mut self) -> Result<bool, Stop> {
        if self.relaxed.stuck_card(&self.table).is_some() {
            return Ok(false);
        }
        self.table.write_key(&mut self.key);
        self.seen.insert(&self.key)
    }

    fn check_memory(&self) -> Result<(), Stop> {
        let used = (self.line.len() + self.untried.len()) * BYTES_FOR_A_MOVE;
        // A vector may hold twice what it uses.
        if 2 * used > self.line_memory {
            return Err(Stop::Memory);
        }
        Ok(())
    }
}

impl Search<Move> for DepthFirst {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        let cost = 1 + (self.table.size() + self.table.piles.len()) / CARDS_FOR_A_STEP;
        while !self.table.is_won() {
            self.check_memory()?;
            let Some(Untried { step, depth }) = self.untried.pop() else {
                return Ok(Ending::Refuted);
            };
            self.rewind(depth);
            self.play(step);
            self.play_safe_moves();
            if self.is_worth_exploring()? {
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
            // The charge follows the work, so that even the shortest run gets somewhere.
            meter.spend(cost as u64)?;
        }
        let line = self.line.iter().map(|played| played.step).collect();
        Ok(Ending::Won(line))
    }
}
