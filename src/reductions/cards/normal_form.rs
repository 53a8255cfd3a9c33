//! The formula that the layout needs: clauses of three and then of two literals, each variable once
//! positive and twice negative, a multiple of four variables, and an even number of clauses.
//!
//! To get there, each occurrence of a variable is given a *copy* of its own, which stands for the
//! opposite of that literal, so that the occurrence is negative. A ring of implications keeps the copies
//! of one variable in step, and uses each of them once more either way.
//!
//! For example, in (x ∨ …)(¬x ∨ …) let a stand for ¬x and b for x. That gives (¬a ∨ …)(¬b ∨ …), and the
//! ring (a ∨ b)(¬b ∨ ¬a).

use crate::formula::Assignment;
use crate::reductions::error::Error;
use crate::reductions::reduction::Form;
use crate::reductions::three_sat::ThreeSat;
use std::{collections::HashMap, vec, vec::Vec};

/// What gives a variable its value in a witness.
#[derive(Clone, Copy, Debug)]
enum Meaning {
    /// It equals this literal of the formula that it came from.
    Copy(i32),
    Fixed(bool),
}

/// Where a literal stands.
struct Occurrence {
    clause: usize,
    index: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct NormalForm {
    pub clauses: Vec<Vec<i32>>,
    meanings: Vec<Meaning>,
}

impl NormalForm {
    pub fn new(formula: &ThreeSat, form: Form) -> Result<Self, Error> {
        let mut normal = Self {
            clauses: formula.clauses.clone(),
            meanings: Vec::new(),
        };
        if is_normal(&formula.clauses, formula.variables) {
            for variable in 1..=formula.variables {
                normal.fresh(Meaning::Copy(variable.cast_signed()));
            }
        } else {
            normal.double_unit_clauses();
            normal.copy_occurrences();
            normal.pad();
        }
        match form {
            Form::AsPublished if normal.clauses.is_empty() => return Err(Error::NoClauses),
            Form::AsPublished => {}
            Form::Repaired => normal.guard(),
        }
        normal.put_long_clauses_first();
        debug_assert!(is_normal(&normal.clauses, normal.variables()));
        Ok(normal)
    }

    pub fn variables(&self) -> u32 {
        self.meanings.len() as u32
    }

    fn fresh(&mut self, meaning: Meaning) -> i32 {
        self.meanings.push(meaning);
        self.variables().cast_signed()
    }

    /// The clauses of each length keep their order.
    fn put_long_clauses_first(&mut self) {
        let mut short = Vec::new();
        for clause in std::mem::take(&mut self.clauses) {
            if clause.len() < 3 {
                short.push(clause);
            } else {
                self.clauses.push(clause);
            }
        }
        self.clauses.append(&mut short);
    }

    fn double_unit_clauses(&mut self) {
        for clause in &mut self.clauses {
            if let [only] = clause[..] {
                clause.push(only);
            }
        }
    }

    fn copy_occurrences(&mut self) {
        let mut by_variable: HashMap<i32, Vec<Occurrence>> = HashMap::new();
        for (clause, literals) in self.clauses.iter().enumerate() {
            for (index, literal) in literals.iter().enumerate() {
                let occurrences = by_variable.entry(literal.abs()).or_default();
                occurrences.push(Occurrence { clause, index });
            }
        }
        let mut variables: Vec<i32> = by_variable.keys().copied().collect();
        variables.sort_unstable();
        for variable in variables {
            // For each copy, its literal that equals the variable.
            let mut ring = Vec::new();
            for &Occurrence { clause, index } in &by_variable[&variable] {
                let literal = self.clauses[clause][index];
                let copy = self.fresh(Meaning::Copy(-literal));
                self.clauses[clause][index] = -copy;
                ring.push(if literal > 0 { -copy } else { copy });
            }
            for (index, &this) in ring.iter().enumerate() {
                let next = ring[(index + 1) % ring.len()];
                self.clauses.push(vec![-this, next]);
            }
        }
    }

    /// Makes the counts right with clauses that hold when their fresh variables are false.
    fn pad(&mut self) {
        // The loop below adds as many clauses as variables, so both must be odd or both even.
        if self.clauses.len() % 2 != self.meanings.len() % 2 {
            let a = self.fresh(Meaning::Fixed(false));
            let b = self.fresh(Meaning::Fixed(false));
            self.clauses
                .extend([vec![a, -b], vec![-a, b], vec![-a, -b]]);
        }
        while !self.meanings.len().is_multiple_of(4) {
            let y = self.fresh(Meaning::Fixed(false));
            self.clauses.push(vec![y, -y, -y]);
        }
    }

    /// The repair. A player can uncover both piles of a variable, but the spades then stop at that
    /// variable until every clause is done. The first two of these clauses need a spade literal or both
    /// cards of `c`. Either takes the spade foundation past every real variable, so none of those was
    /// set both ways.
    fn guard(&mut self) {
        let a = self.fresh(Meaning::Fixed(true));
        let b = self.fresh(Meaning::Fixed(false));
        let c = self.fresh(Meaning::Fixed(false));
        let d = self.fresh(Meaning::Fixed(true));
        for clause in [[a, c], [b, -c], [-a, -b], [-a, d], [-b, -d], [-c, -d]] {
            self.clauses.push(clause.to_vec());
        }
    }

    /// The values of its variables, from those of the formula that it came from.
    pub fn extend(&self, assignment: &Assignment) -> Assignment {
        let value = |meaning: &Meaning| match *meaning {
            Meaning::Copy(literal) => assignment.satisfies(literal),
            Meaning::Fixed(value) => value,
        };
        self.meanings.iter().map(value).collect()
    }

    /// The values of the variables that it came from, each read from its last copy.
    pub fn restrict(&self, values: &[bool]) -> HashMap<u32, bool> {
        let mut originals = HashMap::new();
        for (&meaning, &value) in self.meanings.iter().zip(values) {
            if let Meaning::Copy(literal) = meaning {
                let original = if literal > 0 { value } else { !value };
                originals.insert(literal.unsigned_abs(), original);
            }
        }
        originals
    }
}

/// Whether these clauses are in normal form, their order aside.
fn is_normal(clauses: &[Vec<i32>], variables: u32) -> bool {
    let literals: usize = clauses.iter().map(Vec::len).sum();
    let has_the_shape = variables.is_multiple_of(4)
        && clauses.len().is_multiple_of(2)
        && clauses.iter().all(|clause| clause.len() > 1)
        && literals == 3 * variables as usize;
    if !has_the_shape {
        return false;
    }
    let mut positive = vec![0; variables as usize];
    let mut negative = vec![0; variables as usize];
    for &literal in clauses.iter().flatten() {
        let counts = if literal > 0 {
            &mut positive
        } else {
            &mut negative
        };
        counts[literal.unsigned_abs() as usize - 1] += 1;
    }
    positive.iter().all(|&count| count == 1) && negative.iter().all(|&count| count == 2)
}
