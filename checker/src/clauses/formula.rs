//! A set of clauses, and unit propagation in it.
//!
//! A *literal* is a variable or its negation, and a *clause* says that one of its literals holds. If
//! all but one are false, that one is true: to apply this until nothing changes is *unit propagation*.
//! A clause *follows* if making all its literals false leads that way to a contradiction.
//!
//! **Invariant.** Each stored clause is *watched* by its first two literals, and is looked at only when
//! one of them becomes false. A mistake in that could only miss a consequence, and so refuse a proof.
//!
//! **Example.** From (p ∨ q) and (p ∨ ¬q), the clause (p) follows: with p false, q is true and false.

use crate::budget::Budget;
use crate::error::Checked;
use foldhash::HashMap;
use std::ops::Not;

const BYTES_FOR_A_CLAUSE: usize = 320;
const BYTES_FOR_A_LITERAL: usize = 16;

/// Twice the number of its variable, and one more for a negation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Literal(usize);

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
struct Watch {
    slot: usize,
    /// Some literal of the clause. While it is true, the clause need not be looked at.
    shortcut: Literal,
}

#[derive(Default)]
pub(super) struct Formula {
    slots: Vec<Vec<Literal>>,
    free_slots: Vec<usize>,
    /// Where each clause is stored, by its sorted literals.
    places: HashMap<Vec<Literal>, Vec<usize>>,
    /// For each literal, the clauses that it watches.
    watches: Vec<Vec<Watch>>,
    /// For each literal, whether it is known to be true.
    truths: Vec<bool>,
    /// The true literals, the oldest first. Between calls, those that the clauses alone imply.
    trail: Vec<Literal>,
    is_contradictory: bool,
}

impl Formula {
    pub fn new_variable(&mut self) -> Literal {
        let literal = Literal(self.truths.len());
        self.truths.extend([false, false]);
        self.watches.extend([Vec::new(), Vec::new()]);
        literal
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.truths[literal.0]
    }

    pub fn contains(&self, clause: &[Literal]) -> bool {
        self.places.contains_key(&sorted(clause))
    }

    pub fn add(&mut self, clause: &[Literal], budget: &mut Budget) -> Checked {
        if self.is_contradictory || clause.iter().any(|&literal| self.is_true(literal)) {
            return Ok(());
        }
        let key = sorted(clause);
        let mut open = key.clone();
        open.retain(|&literal| !self.is_true(!literal));
        let [first, second, ..] = open[..] else {
            self.is_contradictory = open.is_empty() || !self.propagate(&open);
            return Ok(());
        };
        budget.charge(bytes_for(&key))?;
        let slot = self.free_slots.pop().unwrap_or(self.slots.len());
        if slot == self.slots.len() {
            self.slots.push(Vec::new());
        }
        self.slots[slot] = open;
        self.places.entry(key).or_default().push(slot);
        for (watcher, shortcut) in [(first, second), (second, first)] {
            self.watches[watcher.0].push(Watch { slot, shortcut });
        }
        Ok(())
    }

    /// Forgetting is never needed, and only saves work. So a clause that is not there is no fault.
    pub fn forget(&mut self, clause: &[Literal], budget: &mut Budget) {
        let key = sorted(clause);
        let Some(slot) = self.places.get_mut(&key).and_then(Vec::pop) else {
            return;
        };
        if self.places[&key].is_empty() {
            self.places.remove(&key);
        }
        for watcher in &std::mem::take(&mut self.slots[slot])[..2] {
            let watches = &mut self.watches[watcher.0];
            if let Some(index) = watches.iter().rposition(|watch| watch.slot == slot) {
                watches.swap_remove(index);
            }
        }
        self.free_slots.push(slot);
        budget.refund(bytes_for(&key));
    }

    pub fn implies(&mut self, clause: &[Literal]) -> bool {
        let negations: Vec<Literal> = clause.iter().map(|&literal| !literal).collect();
        self.holds_given(&negations, |_| false)
    }

    /// Whether the assumptions lead to a contradiction, or to true literals that pass the test.
    pub fn holds_given(&mut self, assumptions: &[Literal], test: impl Fn(&Self) -> bool) -> bool {
        let known = self.trail.len();
        let holds = self.is_contradictory || !self.propagate(assumptions) || test(self);
        for literal in self.trail.drain(known..) {
            self.truths[literal.0] = false;
        }
        holds
    }

    /// Makes the literals true, and all that they lead to. `false` means a contradiction.
    fn propagate(&mut self, literals: &[Literal]) -> bool {
        let mut next = self.trail.len();
        for &literal in literals {
            if !self.make_true(literal) {
                return false;
            }
        }
        while let Some(&literal) = self.trail.get(next) {
            next += 1;
            if !self.visit_clauses_watched_by(!literal) {
                return false;
            }
        }
        true
    }

    /// `false` if it is false already.
    fn make_true(&mut self, literal: Literal) -> bool {
        if self.is_true(!literal) {
            return false;
        }
        if !self.is_true(literal) {
            self.truths[literal.0] = true;
            self.trail.push(literal);
        }
        true
    }

    /// Each gets another watcher, or else its other watcher must be true. `false` if that cannot be.
    fn visit_clauses_watched_by(&mut self, falsified: Literal) -> bool {
        let mut index = 0;
        while let Some(&Watch { slot, shortcut }) = self.watches[falsified.0].get(index) {
            if self.is_true(shortcut) {
                index += 1;
                continue;
            }
            let clause = &mut self.slots[slot];
            if clause[0] == falsified {
                clause.swap(0, 1);
            }
            let other = clause[0];
            let watch = Watch {
                slot,
                shortcut: other,
            };
            if !self.truths[other.0]
                && let Some(open) = (2..clause.len()).find(|&at| !self.truths[(!clause[at]).0])
            {
                clause.swap(1, open);
                self.watches[clause[1].0].push(watch);
                self.watches[falsified.0].swap_remove(index);
                continue;
            }
            self.watches[falsified.0][index] = watch;
            index += 1;
            if !self.make_true(other) {
                return false;
            }
        }
        true
    }
}

fn sorted(clause: &[Literal]) -> Vec<Literal> {
    let mut sorted = clause.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    sorted
}

fn bytes_for(clause: &[Literal]) -> usize {
    BYTES_FOR_A_CLAUSE + BYTES_FOR_A_LITERAL * clause.len()
}
