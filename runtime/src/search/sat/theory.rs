//! Connects the order and support constraints to the SAT solver's trail.
//!
//! The *trail* lists the literals that the solver has made true, the oldest first. Each guess starts a
//! new *level* of it, and after a conflict the solver takes whole levels back.
//!
//! **Invariant.** Both constraints have been told of just the first `seen` literals of the trail. They
//! catch up before every guess, so a conflict always involves the newest level, as the solver needs.

use super::log::{Clause, Log};
use super::order::Order;
use super::support::Support;
use crate::words::Joined;
use batsat::{Lit, Theory, TheoryArg, lbool};

#[derive(Default)]
pub(super) struct Constraints {
    pub order: Order,
    pub support: Support,
    seen: usize,
    /// What `seen` was at the start of each level.
    level_starts: Vec<usize>,
    pub log: Log,
    /// The latest clause that was logged. The solver learns from it once, and does not keep it.
    logged: Vec<Lit>,
}

impl Constraints {
    /// Catches up with the trail, or gives a clause that it breaks.
    fn check(&mut self, solver: &TheoryArg) -> Result<(), Vec<Lit>> {
        let trail = solver.model();
        for &literal in &trail[self.seen..] {
            if let Err(clause) = self.order.assume(literal, self.seen) {
                self.log_cycle(&clause);
                return Err(clause);
            }
            self.support.assume(literal);
            self.seen += 1;
        }
        let result = self.support.check(|literal| is_true(solver, literal));
        if let Err(clause) = &result {
            self.log_unsupported(clause);
        }
        result
    }

    fn log_cycle(&mut self, clause: &[Lit]) {
        if self.log.is_recording() {
            self.replace_logged(clause);
            // The check walks round the cycle backwards.
            self.logged.reverse();
            let events = Joined(self.order.cycle.iter().rev(), " ");
            self.log
                .step(format_args!("cycle {} {events}", Clause(&self.logged)));
        }
    }

    fn log_unsupported(&mut self, clause: &[Lit]) {
        if self.log.is_recording() {
            self.replace_logged(clause);
            let facts = Joined(&self.support.reached, " ");
            self.log
                .step(format_args!("unsupported {} {facts}", Clause(clause)));
        }
    }

    fn replace_logged(&mut self, clause: &[Lit]) {
        if !self.logged.is_empty() {
            self.log.step(format_args!("d {}", Clause(&self.logged)));
        }
        self.logged = clause.to_vec();
    }
}

/// `false` also for a literal that has no value yet.
#[inline]
fn is_true(solver: &TheoryArg, literal: Lit) -> bool {
    let is_negated = !literal.sign();
    (solver.value(literal.var()) ^ is_negated) == lbool::TRUE
}

impl Theory for Constraints {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if let Err(clause) = self.check(solver) {
            // The check can find this clause again cheaply, so the solver need not store it.
            let costly = false;
            solver.raise_conflict(&clause, costly);
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.level_starts.push(self.seen);
    }

    fn pop_levels(&mut self, count: usize) {
        let kept = self.level_starts.len() - count;
        if let Some(&seen) = self.level_starts.get(kept) {
            self.level_starts.truncate(kept);
            self.seen = seen;
            self.order.backtrack(seen);
        }
    }

    fn n_levels(&self) -> usize {
        self.level_starts.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("these constraints only raise conflicts")
    }
}
