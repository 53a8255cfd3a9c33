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

use super::error::Error;
use super::reduction::{Form, Reduction};
use super::reduction::{check_win, check_witness};
use super::three_sat::{Size, ThreeSat};
use crate::chess::Move;
use crate::formula::Assignment;
use crate::gadget::BuiltBoard;
use crate::{Board, Formula, MAX_ITEMS, Picture};
use plan::Plan;
use std::{fmt, vec::Vec};

/// The Rust source of [`gadgets`], for tools that read templates without compiling them.
pub const GADGETS_SOURCE: &str = include_str!("gadgets.rs");

/// The published board's side grows as variables times clauses squared. It must fit an `i64`.
const MAX_PUBLISHED_SIDE: u128 = 1 << 60;

/// The peak for each piece, with its gadget, its move in a witness and its text.
const BYTES_FOR_A_PIECE: usize = 768;

/// The board for a formula: 17 pieces for each clause, 6 for each variable up to the highest, used
/// or not, and one more.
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

/// How many pieces the board has, unless it would be too large.
fn pieces(formula: &Formula, form: Form) -> Result<usize, Error> {
    let size = Size::of(formula);
    let variables = size.variables as u128;
    let clauses = size.clauses as u128;
    let pieces = 17 * clauses + 6 * variables + 1;
    let is_too_wide = match form {
        Form::Repaired => false,
        Form::AsPublished => 8 * clauses * clauses * variables > MAX_PUBLISHED_SIDE,
    };
    if pieces > MAX_ITEMS as u128 || is_too_wide {
        return Err(Error::TooLarge);
    }
    Ok(pieces as usize)
}

impl Reduction for ChessReduction {
    type Puzzle = Board;

    fn new(formula: &Formula, form: Form) -> Result<Self, Error> {
        let pieces = pieces(formula, form)?;
        let formula = ThreeSat::new(formula)?;
        let plan = Plan::new(&formula, form);
        let built = plan.build()?;
        debug_assert_eq!(built.board().pieces().count(), pieces);
        Ok(Self {
            formula,
            plan,
            built,
        })
    }

    fn memory_to_build(formula: &Formula, form: Form) -> Result<usize, Error> {
        Ok(pieces(formula, form)?.saturating_mul(BYTES_FOR_A_PIECE))
    }

    fn puzzle(&self) -> &Board {
        self.built.board()
    }

    fn witness(&self, assignment: &Assignment) -> Result<Vec<Move>, Error> {
        let assignment = self.formula.extend(assignment)?;
        let moves = witness::moves(&self.plan, &assignment);
        check_witness(self.puzzle().position(), &moves)?;
        Ok(moves)
    }

    /// A variable is true when its rook captures in the left column, below its gate.
    fn decode(&self, moves: &[Move]) -> Result<Assignment, Error> {
        check_win(self.puzzle().position(), moves)?;
        let values = witness::values(&self.plan, moves);
        self.formula
            .restrict(|variable| values[variable as usize - 1])
    }

    fn picture(&self, moves: &[Move]) -> Picture {
        self.built.picture(moves)
    }
}

impl fmt::Display for ChessReduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.built.fmt(f)
    }
}
