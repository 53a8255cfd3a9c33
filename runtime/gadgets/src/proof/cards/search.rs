//! Breadth-first search over packed positions.
//!
//! Goals are tested as a position is stored, and moves come in the game's own order. So to reach
//! its last goal the search stores just the positions that a plain one would have to look at.

use super::packed::{Mover, Packing, Word};
use super::spread::Slots;
use super::target::Target;
use crate::proof::budget::{Budget, Halt};
use crate::proof::chess::store::Store;
use lonehand_runtime::cards::Move;

/// The store keeps four words in each of its own.
const WORDS_PER_KEY: usize = 4;

pub(super) struct Search<'a> {
    packing: &'a Packing,
    mover: Mover<'a>,
    store: Store,
    /// For each stored position, the one that it was first reached from.
    parents: Vec<u32>,
    /// Room to squeeze a position into.
    key: Vec<u64>,
    /// For each target, the first position where it holds.
    reached: Vec<Option<usize>>,
    targets: &'a [Target],
    open_targets: usize,
}

impl<'a> Search<'a> {
    pub fn new(packing: &'a Packing, targets: &'a [Target], slots: Slots) -> Self {
        let width = packing.start().len().div_ceil(WORDS_PER_KEY);
        Self {
            packing,
            mover: Mover::new(packing, slots),
            store: Store::new(width),
            parents: Vec::new(),
            key: vec![0; width],
            reached: vec![None; targets.len()],
            targets,
            open_targets: targets.len(),
        }
    }

    /// Goes on until every target is reached, or every position is stored.
    pub fn run(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        let mut position = self.packing.start();
        position.resize(WORDS_PER_KEY * self.key.len(), 0);
        self.visit(&position, 0, budget)?;
        let mut next = position.clone();
        let mut moves = Vec::new();
        let mut number = 0;
        while self.open_targets > 0 && number < self.store.len() {
            spread_out(self.store.get(number), &mut position);
            moves.clear();
            moves.extend_from_slice(self.mover.moves(&position));
            budget.try_moves(moves.len())?;
            for &step in &moves {
                next.copy_from_slice(&position);
                self.packing.play(&mut next, step);
                self.visit(&next, number, budget)?;
                if self.open_targets == 0 {
                    break;
                }
            }
            number += 1;
        }
        Ok(())
    }

    fn visit(
        &mut self,
        position: &[Word],
        parent: usize,
        budget: &mut Budget<'_>,
    ) -> Result<(), Halt> {
        squeeze(position, &mut self.key);
        if !self.store.insert(&self.key) {
            return Ok(());
        }
        budget.store(self.store.bytes(size_of::<u32>()))?;
        let number = self.parents.len();
        self.parents.push(parent as u32);
        for (index, target) in self.targets.iter().enumerate() {
            if self.reached[index].is_none() && target.holds(self.packing, position) {
                self.reached[index] = Some(number);
                self.open_targets -= 1;
            }
        }
        Ok(())
    }

    /// A shortest line to the target with this index, if it was reached.
    pub fn line(&mut self, target: usize) -> Option<Vec<Move>> {
        let mut number = self.reached[target]?;
        let mut line = Vec::new();
        while number != 0 {
            let parent = self.parents[number] as usize;
            line.push(self.step_between(parent, number));
            number = parent;
        }
        line.reverse();
        Some(line)
    }

    /// Moves are not stored, since few are ever asked for.
    fn step_between(&mut self, parent: usize, child: usize) -> Move {
        let mut position = vec![0; WORDS_PER_KEY * self.key.len()];
        spread_out(self.store.get(parent), &mut position);
        for &step in self.mover.moves(&position) {
            let mut next = position.clone();
            self.packing.play(&mut next, step);
            squeeze(&next, &mut self.key);
            if self.key == self.store.get(child) {
                return step;
            }
        }
        unreachable!("a position is one move from its parent")
    }
}

fn squeeze(mut position: &[Word], mut key: &mut [u64]) {
    while let ([a, b, c, d, words @ ..], [first, keys @ ..]) = (position, key) {
        *first = u64::from(*a) | u64::from(*b) << 16 | u64::from(*c) << 32 | u64::from(*d) << 48;
        position = words;
        key = keys;
    }
}

fn spread_out(mut key: &[u64], mut position: &mut [Word]) {
    while let ([a, b, c, d, words @ ..], [first, keys @ ..]) = (position, key) {
        *a = *first as Word;
        *b = (*first >> 16) as Word;
        *c = (*first >> 32) as Word;
        *d = (*first >> 48) as Word;
        position = words;
        key = keys;
    }
}
