//! Evidence in clauses: statements that every win makes true, and a proof that they cannot all be.
//!
//! # The idea
//!
//! The checker writes down what it knows of any win of the puzzle, as a [`theory`]. For a board that
//! is [`tree`], and for a layout [`timetable`]. The certificate then lists the solver's own clauses,
//! its lemmas and what it learnt. [`proof`] accepts each only if it follows from what came before.
//!
//! # Why it proves a loss
//!
//! Suppose that there is a win. It gives each variable a value, each event a time and each true fact
//! a reason, and with those the theory holds. Each step that is accepted then holds too. But the
//! last step is the empty clause, which cannot hold.
//!
//! # An example
//!
//! The theory says that a capture from a1 to b1 comes before b1 is left, and one from b1 to a1 before
//! a1 is left. A `cycle` step names the two events and the two captures, and so may conclude that one
//! of the captures is not made.

mod bound;
mod formula;
mod proof;
#[cfg(test)]
mod tests;
mod theory;
mod timetable;
mod tree;

use crate::budget::Budget;
use crate::error::Checked;
use crate::reader::Reader;
use lonehand_runtime::{cards::Layout, chess::Board};
use theory::Theory;

pub(crate) fn check_tree(board: &Board, reader: &mut Reader, budget: &mut Budget) -> Checked {
    let mut theory = Theory::new(budget);
    tree::describe(board, &mut theory)?;
    proof::check(theory, reader)
}

pub(crate) fn check_timetable(
    layout: &Layout,
    reader: &mut Reader,
    budget: &mut Budget,
) -> Checked {
    let goal = timetable::read_goal(reader.step()?)?;
    let mut theory = Theory::new(budget);
    timetable::describe(layout, goal, &mut theory)?;
    proof::check(theory, reader)
}
