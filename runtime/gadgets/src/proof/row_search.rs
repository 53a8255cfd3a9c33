//! What the loop over rows and claims needs of a game, and what a game needs of a row.

use super::budget::{Budget, Halt};
use super::check::Check;
use super::failure::{Moves, Warning};
use super::goal::Goal;
use super::rows::{Choice, MAX_ROWS, Row, rows};
use crate::instance::{Element, Part};

/// Keeps a position small, and so the time that a budget allows.
const MAX_ELEMENTS: usize = 500;

/// A check of one game.
pub(super) trait RowSearch {
    /// For each goal, a line that reaches it from this row's position, if there is one.
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Option<Witness>>, Halt>;

    /// The same for goals that `search` did not reach, now that filler may leave each `_`.
    fn search_with_filler(
        &self,
        _row: &Row<'_>,
        goals: &[&Goal],
        _budget: &mut Budget<'_>,
    ) -> Result<Vec<Option<Witness>>, Halt> {
        Ok(vec![None; goals.len()])
    }

    /// What may mislead in a check whose claims are all true.
    fn warnings(&self, rows: &[Row<'_>], budget: &mut Budget<'_>) -> Vec<Warning>;
}

/// Moves that reach a goal.
#[derive(Clone)]
pub(super) struct Witness {
    pub moves: Moves,
    /// The moves, numbered and one to a line. Empty if there are none.
    pub text: String,
}

pub(super) fn rows_of<E: Element>(check: &Check<E>) -> Result<Vec<Row<'_>>, Halt> {
    rows(&check.inputs).ok_or_else(|| {
        Halt::Setup(format!(
            "its inputs can be chosen in more than {MAX_ROWS} ways"
        ))
    })
}

/// The parts, the probes, the outputs, and then the inputs that are present in the row.
pub(super) fn present_parts<'a, E: Element>(
    check: &'a Check<E>,
    row: &Row<'_>,
) -> Result<Vec<&'a Part<E>>, Halt> {
    let mut parts: Vec<&Part<E>> = check.parts.iter().collect();
    parts.extend(&check.probes);
    parts.extend(&check.outputs);
    for (index, input) in check.inputs.iter().enumerate() {
        if row.0[index].1 != Choice::Absent {
            parts.extend(&input.parts);
        }
    }
    let mut elements = 0;
    for part in &parts {
        elements += part.elements.len();
    }
    if elements > MAX_ELEMENTS {
        let why = format!("a check takes at most {MAX_ELEMENTS} pieces or piles");
        return Err(Halt::Setup(why));
    }
    Ok(parts)
}
