//! Searches one row of a check of piles, with every `_` held in its place.

use super::filler;
use super::packed::Packing;
use super::replay::confirmed;
use super::search::Search;
use super::spread::{Slots, Spread};
use super::target::{Reading, Target};
use super::warnings::warnings;
use crate::instance::Pile;
use crate::proof::budget::{Budget, Halt};
use crate::proof::check::Check;
use crate::proof::failure::Warning;
use crate::proof::goal::Goal;
use crate::proof::row_search::{RowSearch, Witness};
use crate::proof::rows::Row;

impl RowSearch for Check<Pile> {
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Option<Witness>>, Halt> {
        let spread = Spread::new(self, row)?;
        budget.set_up(spread.size())?;
        let packing = Packing::new(&spread);
        let mut targets = Vec::new();
        for goal in goals {
            targets.push(Target::new(goal, Reading::EveryPile, &spread, &packing));
        }
        let mut search = Search::new(&packing, &targets, Slots::Stay);
        search.run(budget)?;

        let mut lines = vec![None; goals.len()];
        for (index, goal) in goals.iter().enumerate() {
            if let Some(moves) = search.line(index) {
                lines[index] = Some(confirmed(&spread, Slots::Stay, moves, goal)?);
            }
        }
        Ok(lines)
    }

    fn search_with_filler(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Option<Witness>>, Halt> {
        filler::search(self, row, goals, budget)
    }

    fn warnings(&self, rows: &[Row<'_>], budget: &mut Budget<'_>) -> Vec<Warning> {
        warnings(self, rows, budget)
    }
}
