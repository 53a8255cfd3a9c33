//! SAT to Solitaire Chess, after Jens Maßberg, "Solitaire Chess is NP-complete" (2015).

pub mod gadgets;
mod plan;
mod witness;

use super::three_sat::ThreeSat;
use super::{Error, Form, Reduction};
use crate::chess::{Move, Square};
use crate::formula::Assignment;
use crate::gadget::BuiltBoard;
use crate::{Board, Formula, Game, MAX_ITEMS};
use plan::Plan;
use std::{collections::HashMap, fmt, string::String, vec, vec::Vec};

/// The published board's side grows as variables times clauses squared. It must fit an `i64`.
const MAX_PUBLISHED_SIDE: u128 = 1 << 60;

/// The board for a formula: 17 pieces for each clause, 6 for each variable, and one more.
#[derive(Clone, Debug)]
pub struct ChessReduction {
    formula: ThreeSat,
    plan: Plan,
    built: BuiltBoard,
}

impl ChessReduction {
    /// The board with its gadgets and wires, to audit or to trace a piece.
    pub fn built(&self) -> &BuiltBoard {
        &self.built
    }
}

impl Reduction for ChessReduction {
    type Puzzle = Board;

    fn new(formula: &Formula, form: Form) -> Result<Self, Error> {
        let formula = ThreeSat::new(formula)?;
        let (n, m) = (u128::from(formula.variables), formula.clauses.len() as u128);
        if 17 * m + 6 * n + 1 > MAX_ITEMS as u128
            || form == Form::AsPublished && 8 * m * m * n > MAX_PUBLISHED_SIDE
        {
            return Err(Error::TooLarge);
        }
        let plan = Plan::new(&formula.clauses, formula.variables, form);
        Ok(Self {
            built: plan.build()?,
            formula,
            plan,
        })
    }

    fn puzzle(&self) -> &Board {
        self.built.board()
    }

    fn witness(&self, assignment: &Assignment) -> Result<Vec<Move>, Error> {
        let moves = witness::moves(&self.plan, &self.formula.extend(assignment)?);
        super::confirm(self.puzzle().position(), moves)
    }

    /// A variable is true when its rook captures in the left column, below its gate.
    fn decode(&self, moves: &[Move]) -> Result<Assignment, Error> {
        if !self
            .puzzle()
            .replay(moves)
            .map_err(|error| Error::illegal(&error))?
            .is_won()
        {
            return Err(Error::Unfinished);
        }
        let home = |index: usize| self.plan.variables[index].gate.rook.square;
        let mut values = vec![false; self.plan.variables.len()];
        let mut rooks: HashMap<Square, usize> = (0..values.len())
            .map(|index| (home(index), index))
            .collect();
        for step in moves {
            rooks.remove(&step.to);
            if let Some(index) = rooks.remove(&step.from) {
                values[index] |= step.to.x == home(index).x - 2 && step.to.y < home(index).y - 2;
                rooks.insert(step.to, index);
            }
        }
        self.formula
            .restrict(|variable| values[variable as usize - 1])
    }

    fn to_svg(&self, moves: &[Move]) -> String {
        self.built.to_svg(moves)
    }
}

impl fmt::Display for ChessReduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.built.fmt(f)
    }
}
