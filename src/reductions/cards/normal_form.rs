//! The formula that the layout needs: clauses of three and then of two literals, each variable once
//! positive and twice negative, a multiple of four variables, and an even number of clauses.

use crate::formula::Assignment;
use crate::reductions::three_sat::ThreeSat;
use crate::reductions::{Error, Form};
use std::{collections::BTreeMap, vec, vec::Vec};

/// What gives a variable its value in a witness.
#[derive(Clone, Copy, Debug)]
enum Meaning {
    /// It equals this literal of the formula that it came from.
    Copy(i32),
    Fixed(bool),
}

#[derive(Clone, Debug, Default)]
pub(super) struct NormalForm {
    pub clauses: Vec<Vec<i32>>,
    meanings: Vec<Meaning>,
}

impl NormalForm {
    pub fn new(formula: &ThreeSat, form: Form) -> Result<Self, Error> {
        let mut normal = Self::default();
        if is_normal(formula) {
            normal.clauses.clone_from(&formula.clauses);
            normal
                .meanings
                .extend((1..=formula.variables.cast_signed()).map(Meaning::Copy));
        } else {
            normal.copy_occurrences(formula);
            normal.pad();
        }
        match form {
            Form::AsPublished if normal.clauses.is_empty() => return Err(Error::NoClauses),
            Form::AsPublished => {}
            Form::Repaired => normal.guard(),
        }
        normal.clauses.sort_by_key(|clause| clause.len() < 3);
        Ok(normal)
    }

    pub fn variables(&self) -> u32 {
        self.meanings.len() as u32
    }

    fn fresh(&mut self, meaning: Meaning) -> i32 {
        self.meanings.push(meaning);
        self.meanings.len() as i32
    }

    /// Each occurrence gets a variable of its own, negative where it stands, and a ring of
    /// implications keeps the copies of one variable equal.
    fn copy_occurrences(&mut self, formula: &ThreeSat) {
        self.clauses = formula
            .clauses
            .iter()
            .map(|clause| clause.repeat(if clause.len() == 1 { 2 } else { 1 }))
            .collect();
        let mut occurrences: BTreeMap<i32, Vec<(usize, usize)>> = BTreeMap::new();
        for (j, clause) in self.clauses.iter().enumerate() {
            clause.iter().enumerate().for_each(|(k, literal)| {
                occurrences.entry(literal.abs()).or_default().push((j, k))
            });
        }
        for places in occurrences.into_values() {
            let mut copy = |(j, k): (usize, usize)| {
                let literal: i32 = self.clauses[j][k];
                let copy = self.fresh(Meaning::Copy(-literal));
                self.clauses[j][k] = -copy;
                -copy * literal.signum()
            };
            let ring: Vec<i32> = places.into_iter().map(&mut copy).collect();
            self.clauses.extend(
                ring.iter()
                    .zip(ring.iter().cycle().skip(1))
                    .map(|(&this, &next)| vec![-this, next]),
            );
        }
    }

    fn pad(&mut self) {
        if (self.clauses.len() + self.meanings.len()) % 2 == 1 {
            let [a, b] = [false; 2].map(|value| self.fresh(Meaning::Fixed(value)));
            self.clauses
                .extend([vec![a, -b], vec![-a, b], vec![-a, -b]]);
        }
        while !self.meanings.len().is_multiple_of(4) {
            let y = self.fresh(Meaning::Fixed(false));
            self.clauses.push(vec![y, -y, -y]);
        }
    }

    /// The first two clauses need a spade literal or both cards of `c`. Either takes the spade
    /// foundation past every real variable, so none of those was set both ways.
    fn guard(&mut self) {
        let [a, b, c, d] =
            [true, false, false, true].map(|value| self.fresh(Meaning::Fixed(value)));
        self.clauses
            .extend([[a, c], [b, -c], [-a, -b], [-a, d], [-b, -d], [-c, -d]].map(Vec::from));
    }

    pub fn extend(&self, assignment: &Assignment) -> Assignment {
        let value = |meaning: &Meaning| match *meaning {
            Meaning::Copy(literal) => assignment.satisfies(literal),
            Meaning::Fixed(value) => value,
        };
        self.meanings.iter().map(value).collect()
    }

    /// The values of the variables that it came from, each read from one of its copies.
    pub fn restrict(&self, values: &[bool]) -> BTreeMap<u32, bool> {
        let read = |(meaning, &value): (&Meaning, &bool)| match *meaning {
            Meaning::Copy(literal) => Some((literal.unsigned_abs(), value == (literal > 0))),
            Meaning::Fixed(_) => None,
        };
        self.meanings.iter().zip(values).filter_map(read).collect()
    }
}

fn is_normal(formula: &ThreeSat) -> bool {
    let mut literals: Vec<(i32, i32)> = formula
        .clauses
        .iter()
        .flatten()
        .map(|literal| (literal.abs(), literal.signum()))
        .collect();
    literals.sort_unstable();
    formula.variables.is_multiple_of(4)
        && formula.clauses.len().is_multiple_of(2)
        && formula.clauses.iter().all(|clause| clause.len() > 1)
        && literals
            .into_iter()
            .eq((1..=formula.variables.cast_signed())
                .flat_map(|variable| [(variable, -1), (variable, -1), (variable, 1)]))
}
