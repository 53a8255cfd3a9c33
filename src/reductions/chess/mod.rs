//! SAT to Solitaire Chess, after Jens Maßberg, "Solitaire Chess is NP-complete" (2015).
//!
//! Each variable has two columns, one for each of its literals, and a rook that can sweep only one of
//! them. Each clause has three rows, one for each of its literals, and two rooks that can sweep only
//! two. Where a literal's row and column cross stand two bishops, which a rook on either line can
//! clear. So every clause needs a variable's rook to clear one of its literals, which is then true.
//! Last, one bishop takes all the rooks.

pub mod gadgets;
#[cfg(test)]
mod lemmas;
mod plan;
mod witness;

use super::error::{Error, Failure};
use super::reduction::{Form, Reduction};
use super::replay::{check_win, check_witness};
use super::three_sat::ThreeSat;
use crate::chess::{Illegal, Move};
use crate::formula::Assignment;
use crate::gadget::BuiltBoard;
use crate::{Board, Formula, MAX_ITEMS};
use plan::Plan;
use std::{fmt, string::String, vec::Vec};

/// The Rust source of [`gadgets`], for tools that read templates without compiling them.
pub const GADGETS_SOURCE: &str = include_str!("gadgets.rs");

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

fn is_too_large(formula: &ThreeSat, form: Form) -> bool {
    let variables = u128::from(formula.variables);
    let clauses = formula.clauses.len() as u128;
    if 17 * clauses + 6 * variables + 1 > MAX_ITEMS as u128 {
        return true;
    }
    match form {
        Form::Repaired => false,
        Form::AsPublished => 8 * clauses * clauses * variables > MAX_PUBLISHED_SIDE,
    }
}

impl Reduction for ChessReduction {
    type Puzzle = Board;

    fn new(formula: &Formula, form: Form) -> Result<Self, Error> {
        let formula = ThreeSat::new(formula)?;
        if is_too_large(&formula, form) {
            return Err(Error::TooLarge);
        }
        let plan = Plan::new(&formula, form);
        let built = plan.build()?;
        Ok(Self {
            formula,
            plan,
            built,
        })
    }

    fn puzzle(&self) -> &Board {
        self.built.board()
    }

    fn witness(&self, assignment: &Assignment) -> Result<Vec<Move>, Error> {
        self.witness_in_detail(assignment)
            .map_err(|failure| failure.error)
    }

    /// A variable is true when its rook captures in the left column, below its gate.
    fn decode(&self, moves: &[Move]) -> Result<Assignment, Error> {
        self.decode_in_detail(moves)
            .map_err(|failure| failure.error)
    }

    fn to_svg(&self, moves: &[Move]) -> String {
        self.built.to_svg(moves)
    }

    fn witness_in_detail(&self, assignment: &Assignment) -> Result<Vec<Move>, Failure<Illegal>> {
        let assignment = self.formula.extend(assignment)?;
        let moves = witness::moves(&self.plan, &assignment);
        check_witness(self.puzzle().position(), &moves)?;
        Ok(moves)
    }

    fn decode_in_detail(&self, moves: &[Move]) -> Result<Assignment, Failure<Illegal>> {
        check_win(self.puzzle().position(), moves)?;
        let values = witness::values(&self.plan, moves);
        self.formula
            .restrict(|variable| values[variable as usize - 1])
    }
}

impl fmt::Display for ChessReduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.built.fmt(f)
    }
}
