//! Finds a satisfying assignment, for a reduction's witness.

use super::assignment::Assignment;
use super::cnf::Formula;
use crate::search::{Limits, Meter, Sat, Stop};
use std::collections::HashMap;

impl Formula {
    /// A satisfying assignment, or `None` if there is none. Unused variables are false.
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Assignment>, Stop> {
        let mut sat = Sat::new(0);
        // Only the variables in use go to the solver, since their numbers may be far apart.
        let mut variables = HashMap::new();
        for clause in self.clauses() {
            let mut literals = Vec::new();
            for literal in clause {
                let positive = *variables
                    .entry(literal.unsigned_abs())
                    .or_insert_with(|| sat.variable());
                literals.push(if literal < 0 { !positive } else { positive });
            }
            sat.clause(literals);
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
