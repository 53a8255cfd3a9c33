//! What the loop over rows and claims needs of a game, and what a search may spend.

use super::check::Check;
use super::failure::{Cause, CheckError, Moves, Warning};
use super::goal::Goal;
use super::rows::{Choice, MAX_ROWS, Row, rows};
use crate::gadget::instance::{Element, Part};
use crate::search::{Limits, Meter};
use crate::words::Counted;

/// The positions that a check may store, unless it says otherwise.
pub(crate) const DEFAULT_BUDGET: u64 = 50_000;

/// So the default budget gives the solver the steps that `expect:` gives it.
const SOLVER_STEPS_PER_POSITION: u64 = 40;

/// The most that the positions of one search may take, whatever the budget.
const MAX_BYTES: usize = 256 << 20;

/// Keeps a position small, and so the time that a budget allows.
const MAX_ELEMENTS: usize = 500;

/// A check of one game.
pub(super) trait Prover {
    /// For each goal, a line that reaches it from this row's position, if there is one.
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget,
    ) -> Result<Vec<Option<Line>>, Halt>;

    /// The same for goals that `search` did not reach, now that filler may leave each `_`.
    fn search_with_filler(
        &self,
        _row: &Row<'_>,
        goals: &[&Goal],
        _budget: &mut Budget,
    ) -> Result<Vec<Option<Line>>, Halt> {
        Ok(vec![None; goals.len()])
    }

    /// What may mislead in a check whose claims are all true.
    fn warnings(&self, rows: &[Row<'_>], budget: &mut Budget) -> Vec<Warning>;
}

/// Moves that reach a goal.
#[derive(Clone)]
pub(super) struct Line {
    pub moves: Moves,
    /// The moves, numbered and one to a line. Empty if there are none.
    pub text: String,
}

/// Why a search has no answer.
pub(super) enum Halt {
    /// The row does not make a position, for this reason.
    Setup(String),
    Budget,
    Memory,
}

impl Halt {
    pub fn into_error(self, title: &str, budget: &Budget) -> CheckError {
        let (cause, why) = match self {
            Self::Setup(why) => (Cause::Setup, why),
            Self::Budget => {
                let spent = Counted(budget.total, "position");
                let more = budget.total.saturating_mul(10).max(1000);
                let help = format!("help: raise it with `budget: {more};` in the check");
                (
                    Cause::Budget,
                    format!("the budget of {spent} ran out\n{help}"),
                )
            }
            Self::Memory => {
                let megabytes = MAX_BYTES >> 20;
                let help = "help: no budget allows more, so check smaller parts of the gadget";
                (
                    Cause::Budget,
                    format!("its positions outgrew {megabytes} MB\n{help}"),
                )
            }
        };
        CheckError::cannot_check(title, cause, &why)
    }
}

/// Counts the positions that a check stores.
pub(super) struct Budget {
    total: u64,
    pub left: u64,
    /// What the shortcuts may still store. They have the same total, but their own count, so that
    /// one that fails takes nothing from the plain search that follows it.
    pub left_for_shortcuts: u64,
    /// Likewise, what the puzzle solver may still spend.
    pub for_solver: Meter,
}

impl Budget {
    pub fn new(positions: Option<u64>) -> Self {
        let total = positions.unwrap_or(DEFAULT_BUDGET);
        let steps = total.saturating_mul(SOLVER_STEPS_PER_POSITION);
        let limits = Limits::default().steps(steps).memory(MAX_BYTES);
        Self {
            total,
            left: total,
            left_for_shortcuts: total,
            for_solver: Meter::new(&limits),
        }
    }

    /// A new budget for a search that comes on top of the one which the check's was chosen for.
    pub fn renewed(&self) -> Self {
        Self::new(Some(self.total.max(DEFAULT_BUDGET)))
    }

    /// Runs a shortcut on at most so many of the positions that shortcuts have left.
    pub fn shortcut<T>(&mut self, most: u64, run: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self::new(Some(most.min(self.left_for_shortcuts)));
        let answer = run(&mut share);
        self.left_for_shortcuts -= share.total - share.left;
        answer
    }

    /// Pays for one more position, with which the search holds so many bytes.
    pub fn store(&mut self, bytes: usize) -> Result<(), Halt> {
        if self.left == 0 {
            return Err(Halt::Budget);
        }
        if bytes > MAX_BYTES {
            return Err(Halt::Memory);
        }
        self.left -= 1;
        Ok(())
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_budget_lifts_the_bound_on_memory() {
        let mut budget = Budget::new(Some(u64::MAX));
        assert!(budget.store(MAX_BYTES).is_ok());
        let halt = budget.store(MAX_BYTES + 1).unwrap_err();
        let message = halt.into_error("g()", &budget).to_string();
        assert!(message.starts_with("cannot check g(): its positions outgrew 256 MB\n"));
    }
}
