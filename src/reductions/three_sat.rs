//! The first step of both reductions: clauses of one to three literals.
//!
//! A literal is a variable's number, negative for its negation. With a fresh variable z, a long clause
//! (a b rest) becomes (a b z)(¬z rest), again and again, and an empty clause becomes (z)(¬z). So
//! (a b c d e) gives (a b y)(¬y c z)(¬z d e), which can be satisfied just when one of a to e is true.

use super::error::Error;
use crate::formula::Assignment;
use crate::{Formula, MAX_ITEMS};
use std::{vec, vec::Vec};

/// Either game takes more pieces or cards than this for a clause.
const ITEMS_FOR_A_CLAUSE: usize = 16;

/// A formula with no empty and no long clause. Its fresh variables come after the original's.
#[derive(Clone, Debug)]
pub(super) struct ThreeSat {
    original: Formula,
    pub clauses: Vec<Vec<i32>>,
    pub variables: u32,
}

/// How many fresh variables it takes to split a clause of this length.
fn splits(length: usize) -> usize {
    length.saturating_sub(3)
}

/// The size of a [`ThreeSat`], known without building it.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub clauses: usize,
    pub variables: usize,
}

impl Size {
    pub fn of(original: &Formula) -> Self {
        let mut fresh = 0;
        for clause in original.clauses() {
            fresh += match clause.len() {
                0 => 1,
                length => splits(length),
            };
        }
        // Each fresh variable comes with one more clause.
        Self {
            clauses: original.clauses().len() + fresh,
            variables: original.variables() as usize + fresh,
        }
    }
}

impl ThreeSat {
    pub fn new(original: &Formula) -> Result<Self, Error> {
        let Size { clauses, variables } = Size::of(original);
        if clauses > MAX_ITEMS / ITEMS_FOR_A_CLAUSE {
            return Err(Error::TooLarge);
        }
        let mut formula = Self {
            original: original.clone(),
            clauses: Vec::with_capacity(clauses),
            variables: original.variables(),
        };
        for clause in original.clauses() {
            formula.add(clause);
        }
        debug_assert_eq!(formula.clauses.len(), clauses);
        debug_assert_eq!(formula.variables as usize, variables);
        Ok(formula)
    }

    fn fresh_variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables.cast_signed()
    }

    fn add(&mut self, mut literals: impl ExactSizeIterator<Item = i32>) {
        let mut clause: Vec<i32> = literals.by_ref().take(2).collect();
        if clause.is_empty() {
            let fresh = self.fresh_variable();
            self.clauses.push(vec![fresh]);
            self.clauses.push(vec![-fresh]);
            return;
        }
        while literals.len() > 1 {
            let fresh = self.fresh_variable();
            clause.push(fresh);
            self.clauses.push(clause);
            clause = vec![-fresh];
            clause.extend(literals.next());
        }
        clause.extend(literals);
        self.clauses.push(clause);
    }

    /// The first clause of the original that is false, counting from 1.
    fn false_clause(&self, assignment: &Assignment) -> Option<usize> {
        for (number, mut clause) in (1..).zip(self.original.clauses()) {
            if !clause.any(|literal| assignment.satisfies(literal)) {
                return Some(number);
            }
        }
        None
    }

    /// Adds the fresh variables: each is true when nothing before it satisfies its clause.
    pub fn extend(&self, assignment: &Assignment) -> Result<Assignment, Error> {
        if let Some(clause) = self.false_clause(assignment) {
            return Err(Error::NotSatisfying { clause });
        }
        let mut values: Vec<bool> = (1..=self.original.variables())
            .map(|variable| assignment.value(variable))
            .collect();
        for clause in self.original.clauses() {
            // The first fresh variable follows two literals, and each other one follows one more.
            let followed_by_fresh = 1..=splits(clause.len());
            let mut satisfied = false;
            for (index, literal) in clause.enumerate() {
                satisfied |= assignment.satisfies(literal);
                if followed_by_fresh.contains(&index) {
                    values.push(!satisfied);
                }
            }
        }
        debug_assert_eq!(values.len(), self.variables as usize);
        Ok(values.into_iter().collect())
    }

    /// Drops the fresh variables, makes unused ones false, and checks the result.
    pub fn restrict(&self, value: impl Fn(u32) -> bool) -> Result<Assignment, Error> {
        let mut values = vec![false; self.original.variables() as usize];
        for literal in self.original.clauses().flatten() {
            let variable = literal.unsigned_abs();
            values[variable as usize - 1] = value(variable);
        }
        let assignment = values.into_iter().collect();
        match self.false_clause(&assignment) {
            Some(clause) => Err(Error::Leak { assignment, clause }),
            None => Ok(assignment),
        }
    }
}
