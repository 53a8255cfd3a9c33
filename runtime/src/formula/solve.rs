//! Finds a satisfying assignment, for a reduction's witness.

use super::{Assignment, Formula};
use crate::search::{Meter, Sat};
use crate::{Limits, Stop};
use std::collections::BTreeMap;

impl Formula {
    /// A satisfying assignment, or `None` if there is none. Unused variables are false.
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Assignment>, Stop> {
        let (mut sat, mut variables) = (Sat::new(0), BTreeMap::new());
        for clause in self.clauses() {
            let mut literal = |literal: i32| {
                *variables
                    .entry(literal.unsigned_abs())
                    .or_insert_with(|| sat.variable())
                    ^ (literal < 0)
            };
            let clause: Vec<_> = clause.map(&mut literal).collect();
            sat.clause(clause);
        }
        if !sat.solve(&mut Meter::new(limits))? {
            return Ok(None);
        }
        let value = |variable| {
            variables
                .get(&variable)
                .is_some_and(|&literal| sat.holds(literal))
        };
        let assignment = (1..=self.variables()).map(value).collect();
        if self.is_satisfied_by(&assignment) {
            Ok(Some(assignment))
        } else {
            Err(Stop::ReplayFailed)
        }
    }
}
