//! SAT to Generalized Forty Thieves, rebuilt from the text of Chuzo Iwamoto and Yuta Matsui,
//! "Computational Complexity of Generalized Forty Thieves" (2015).

pub mod gadgets;
mod normal_form;
mod plan;
mod witness;

use super::three_sat::ThreeSat;
use super::{Error, Form, Reduction};
use crate::cards::{Move, Place, Suit};
use crate::formula::Assignment;
use crate::gadget::BuiltLayout;
use crate::{Formula, Game, Layout};
use normal_form::NormalForm;
use plan::Plan;
use std::{fmt, string::String, vec, vec::Vec};

const PILE_DEPTH: usize = 4;

/// The layout for a formula, under the generalized rules and with no stock.
#[derive(Clone, Debug)]
pub struct CardReduction {
    formula: ThreeSat,
    normal: NormalForm,
    plan: Plan,
    built: BuiltLayout,
}

impl CardReduction {
    /// The layout with its gadgets, to trace a pile.
    pub fn built(&self) -> &BuiltLayout {
        &self.built
    }
}

impl Reduction for CardReduction {
    type Puzzle = Layout;

    fn new(formula: &Formula, form: Form) -> Result<Self, Error> {
        let formula = ThreeSat::new(formula)?;
        let normal = NormalForm::new(&formula, form)?;
        let (plan, built) = Plan::build(&normal)?;
        Ok(Self {
            formula,
            normal,
            plan,
            built,
        })
    }

    fn puzzle(&self) -> &Layout {
        self.built.layout()
    }

    fn witness(&self, assignment: &Assignment) -> Result<Vec<Move>, Error> {
        let moves = witness::moves(
            &self.plan,
            self.puzzle(),
            &self.normal.extend(&self.formula.extend(assignment)?),
        );
        super::confirm(self.puzzle().position(), moves)
    }

    /// A variable is true when its first pile was ever short before the last clause was done. A
    /// move from that pile is not enough, since a spine card can rest there and move on.
    fn decode(&self, moves: &[Move]) -> Result<Assignment, Error> {
        if !self
            .puzzle()
            .replay(moves)
            .map_err(|error| Error::illegal(&error))?
            .is_won()
        {
            return Err(Error::Unfinished);
        }
        let last_club = 5 * self.plan.clauses.len() as u32;
        let (mut position, mut values) = (
            self.puzzle().position(),
            vec![false; self.plan.variables.len()],
        );
        for &step in moves {
            if position.foundations(Suit::Clubs)[0] >= last_club || position.play(step).is_err() {
                break;
            }
            if let Place::Pile(pile) = step.from
                && let Ok(index) = self.plan.variables.binary_search(&pile)
            {
                values[index] |= position
                    .pile(pile)
                    .is_some_and(|cards| cards.len() < PILE_DEPTH);
            }
        }
        let values = self.normal.restrict(&values);
        self.formula.restrict(|variable| values[&variable])
    }

    fn to_svg(&self, moves: &[Move]) -> String {
        self.built.to_svg(moves)
    }
}

impl fmt::Display for CardReduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.built.fmt(f)
    }
}
