//! Connects the order and support constraints to the SAT solver's trail.

use super::{Lit, order::Order, support::Support};
use batsat::{Theory, TheoryArg, lbool};

#[derive(Default)]
pub(super) struct Constraints {
    pub order: Order,
    pub support: Support,
    /// How much of the trail has been seen, now and at the start of each level.
    seen: usize,
    levels: Vec<usize>,
}

impl Constraints {
    fn check(&mut self, solver: &TheoryArg) -> Result<(), Vec<Lit>> {
        for &literal in &solver.model()[self.seen..] {
            self.order.assume(literal, self.seen)?;
            self.support.assume(literal);
            self.seen += 1;
        }
        self.support
            .check(|literal| solver.value(literal.var()) ^ !literal.sign() == lbool::TRUE)
    }
}

/// Checks run to the end before every decision, so a conflict always involves the newest level.
impl Theory for Constraints {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if let Err(clause) = self.check(solver) {
            solver.raise_conflict(&clause, false);
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.levels.push(self.seen);
    }

    fn pop_levels(&mut self, count: usize) {
        if let Some(seen) = self.levels.drain(self.levels.len() - count..).next() {
            self.seen = seen;
            self.order.backtrack(seen);
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("these constraints only raise conflicts")
    }
}
