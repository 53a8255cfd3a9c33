//! Finds a satisfying assignment, for a reduction's witness.

use super::cnf::Assignment;
use super::cnf::Formula;
use crate::search::{Limits, Meter, Sat, Stop};
use std::collections::HashMap;

/// Clauses that are written between two looks at the clock.
const CLAUSES_BETWEEN_POLLS: usize = 1024;

impl Formula {
    /// A satisfying assignment, or `None` if there is none. Unused variables are false.
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Assignment>, Stop> {
        let meter = &mut Meter::new(limits);
        let mut sat = Sat::new(0);
        // Only the variables in use go to the solver, since their numbers may be far apart.
        let mut variables = HashMap::new();
        for (index, clause) in self.clauses().enumerate() {
            if index % CLAUSES_BETWEEN_POLLS == 0 {
                meter.poll()?;
            }
            let mut literals = Vec::new();
            for literal in clause {
                let positive = *variables
                    .entry(literal.unsigned_abs())
                    .or_insert_with(|| sat.variable());
                literals.push(if literal < 0 { !positive } else { positive });
                limits.check_memory(sat.bytes() + 2 * size_of_val(literals.as_slice()))?;
            }
            sat.clause(literals);
            sat.check_memory(meter)?;
        }
        if !sat.solve(meter)? {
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
