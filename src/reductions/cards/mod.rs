//! SAT to Generalized Forty Thieves, rebuilt from the text of Chuzo Iwamoto and Yuta Matsui,
//! "Computational Complexity of Generalized Forty Thieves" (2015).
//!
//! Each variable has two piles with the same spade on top, and only one of the two can go home at
//! first. Under it lie the cards of the literals that this choice makes true. Any one literal card of
//! a clause lets five more clubs go home. The cards that would let play skip a step lie under high
//! clubs, so they come free only after every clause, and then the rest is easy.

pub mod gadgets;
#[cfg(test)]
mod lemmas;
mod normal_form;
mod plan;
mod witness;

use super::error::Error;
use super::reduction::{Form, Reduction};
use super::reduction::{check_win, check_witness};
use super::three_sat::{Size, ThreeSat};
use crate::cards::Move;
use crate::formula::Assignment;
use crate::gadget::BuiltLayout;
use crate::{Formula, Layout, MAX_ITEMS, Picture};
use normal_form::NormalForm;
use plan::{CARDS_OF_A_RANK, Plan};
use std::{fmt, vec::Vec};

/// The Rust source of [`gadgets`], for tools that read templates without compiling them.
pub const GADGETS_SOURCE: &str = include_str!("gadgets.rs");

/// The peak for each card, with its gadget, its moves in a witness and its text.
const BYTES_FOR_A_CARD: usize = 160;
/// The normal form has no more variables than clauses, so a clause takes at least 15 - 2 ranks.
const LEAST_RANKS_FOR_A_CLAUSE: usize = 13;

/// The two steps before the layout. A formula with far too many clauses takes neither.
fn normalize(formula: &Formula, form: Form) -> Result<(ThreeSat, NormalForm), Error> {
    if Size::of(formula).clauses > MAX_ITEMS / CARDS_OF_A_RANK / LEAST_RANKS_FOR_A_CLAUSE {
        return Err(Error::TooLarge);
    }
    let formula = ThreeSat::new(formula)?;
    let normal = NormalForm::new(&formula, form)?;
    Ok((formula, normal))
}

/// The layout for a formula, under the generalized rules and with no stock.
#[derive(Clone, Debug)]
pub struct CardReduction {
    formula: ThreeSat,
    normal: NormalForm,
    plan: Plan,
    built: BuiltLayout,
}

impl CardReduction {
    /// The layout with its gadgets, to audit or to trace a pile.
    pub fn built(&self) -> &BuiltLayout {
        &self.built
    }
}

impl Reduction for CardReduction {
    type Puzzle = Layout;

    fn new(formula: &Formula, form: Form) -> Result<Self, Error> {
        let (formula, normal) = normalize(formula, form)?;
        let (plan, built) = Plan::build(&normal, form)?;
        Ok(Self {
            formula,
            normal,
            plan,
            built,
        })
    }

    fn memory_to_build(formula: &Formula, form: Form) -> Result<usize, Error> {
        let (_, normal) = normalize(formula, form)?;
        let cards = plan::ranks(&normal)? as usize * CARDS_OF_A_RANK;
        Ok(cards.saturating_mul(BYTES_FOR_A_CARD))
    }

    fn puzzle(&self) -> &Layout {
        self.built.layout()
    }

    fn witness(&self, assignment: &Assignment) -> Result<Vec<Move>, Error> {
        let assignment = self.formula.extend(assignment)?;
        let assignment = self.normal.extend(&assignment);
        let moves = witness::moves(&self.plan, self.puzzle(), &assignment);
        check_witness(self.puzzle().position(), &moves)?;
        Ok(moves)
    }

    /// A variable is true when its first pile was ever short before the last clause was done.
    fn decode(&self, moves: &[Move]) -> Result<Assignment, Error> {
        check_win(self.puzzle().position(), moves)?;
        let values = witness::values(&self.plan, self.puzzle(), moves);
        let values = self.normal.restrict(&values);
        self.formula.restrict(|variable| values[&variable])
    }

    fn picture(&self, moves: &[Move]) -> Picture {
        self.built.picture(moves)
    }
}

impl fmt::Display for CardReduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.built.fmt(f)
    }
}
