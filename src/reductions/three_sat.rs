//! The first step of both reductions: clauses of one to three literals.

use super::Error;
use crate::formula::Assignment;
use crate::{Formula, MAX_ITEMS};
use std::{vec, vec::Vec};

/// A formula with no empty and no long clause. Its fresh variables come after the original's.
#[derive(Clone, Debug)]
pub(super) struct ThreeSat {
    original: Formula,
    pub clauses: Vec<Vec<i32>>,
    pub variables: u32,
}

impl ThreeSat {
    /// An empty clause becomes (z)(¬z), and (a b rest) becomes (a b z)(¬z rest).
    pub fn new(original: &Formula) -> Result<Self, Error> {
        // Either game takes over sixteen pieces or cards for a clause.
        if original
            .clauses()
            .map(|clause| clause.len().max(3) - 2)
            .sum::<usize>()
            > MAX_ITEMS / 16
        {
            return Err(Error::TooLarge);
        }
        let (mut clauses, mut last) = (Vec::new(), original.variables().cast_signed());
        for mut rest in original.clauses() {
            let mut clause: Vec<i32> = rest.by_ref().take(2).collect();
            if clause.is_empty() {
                last += 1;
                clauses.push(vec![last]);
                clause.push(-last);
            }
            while rest.len() > 1 {
                last += 1;
                clause.push(last);
                clauses.push(std::mem::replace(&mut clause, vec![-last]));
                clause.extend(rest.next());
            }
            clause.extend(rest);
            clauses.push(clause);
        }
        Ok(Self {
            original: original.clone(),
            clauses,
            variables: last.cast_unsigned(),
        })
    }

    /// Adds the fresh variables: each is true when nothing before it satisfies its clause.
    pub fn extend(&self, assignment: &Assignment) -> Result<Assignment, Error> {
        if !self.original.is_satisfied_by(assignment) {
            return Err(Error::NotSatisfying);
        }
        let fresh = self.original.clauses().flat_map(|clause| {
            let splits = clause.len().saturating_sub(3);
            let none_yet = clause.scan(true, |none_yet, literal| {
                *none_yet &= !assignment.satisfies(literal);
                Some(*none_yet)
            });
            none_yet.skip(1).take(splits)
        });
        Ok((1..=self.original.variables())
            .map(|variable| assignment.value(variable))
            .chain(fresh)
            .collect())
    }

    /// Drops the fresh variables, makes unused ones false, and checks the result.
    pub fn restrict(&self, value: impl Fn(u32) -> bool) -> Result<Assignment, Error> {
        let mut values = vec![false; self.original.variables() as usize];
        for variable in self.original.clauses().flatten().map(i32::unsigned_abs) {
            values[variable as usize - 1] = value(variable);
        }
        let assignment = values.into_iter().collect();
        if self.original.is_satisfied_by(&assignment) {
            Ok(assignment)
        } else {
            Err(Error::Leak(assignment))
        }
    }
}
