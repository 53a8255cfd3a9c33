//! A second search for the goals that must be out of reach, in which filler leaves.
//!
//! The first search holds every `_` in its place, but a built layout has filler there, which moves.
//! So each such goal is sought again with every uncovered `_` free to leave, from any pile, and a
//! line that reaches it refutes the claim. Nobody asks which card the filler is. So the verdict
//! depends only on how the check's own cards relate, as the samples of an endless range need, and
//! it is the one that a certificate gives.
//!
//! Filler as a neighbour, which takes a card or brings a missing one, is outside a check, like any
//! other neighbour that it does not name.

use super::packed::Packing;
use super::replay::confirmed;
use super::search::Search;
use super::spread::{Slots, Spread};
use super::target::{Reading, Target};
use crate::instance::Pile;
use crate::proof::budget::{Budget, Halt};
use crate::proof::check::Check;
use crate::proof::goal::Goal;
use crate::proof::row_search::Witness;
use crate::proof::rows::Row;

const NOTE: &str = "\nnote: in a built layout filler takes each `_`, and moves like any card\n\
                    help: put a card that cannot move in place of the `_`, or claim less";

/// For each goal, a line that reaches it. None of them may be within reach while every `_` stays.
pub(super) fn search(
    check: &Check<Pile>,
    row: &Row<'_>,
    goals: &[&Goal],
    budget: &mut Budget<'_>,
) -> Result<Vec<Option<Witness>>, Halt> {
    let mut lines = vec![None; goals.len()];
    if goals.is_empty() {
        return Ok(lines);
    }
    let spread = Spread::new(check, row)?;
    budget.set_up(spread.size())?;
    let packing = Packing::new(&spread);
    if !(0..spread.owners.len()).any(|pile| packing.has_slot_in_the_way(pile)) {
        return Ok(lines);
    }
    let mut targets = Vec::new();
    for goal in goals {
        targets.push(Target::new(goal, Reading::EveryPile, &spread, &packing));
    }
    let mut search = Search::new(&packing, &targets, Slots::Leave);
    search.run(budget)?;
    for (index, goal) in goals.iter().enumerate() {
        if let Some(moves) = search.line(index) {
            let mut line = confirmed(&spread, Slots::Leave, moves, goal)?;
            line.text.push_str(NOTE);
            lines[index] = Some(line);
        }
    }
    Ok(lines)
}
