//! What the searches of one check may spend, and why one of them stops.
//!
//! A check's own *budget* counts positions, so it gives the same verdict in the compiler and
//! anywhere else. The caller's limits come on top of it, and hold for all of its checks together.

use super::failure::{Cause, CheckError};
use lonehand_runtime::Stop;
use lonehand_runtime::internals::Counted;
use lonehand_runtime::internals::Meter;

/// The positions that a check may store, unless it says otherwise.
const DEFAULT_BUDGET: u64 = 50_000;

/// So the default budget gives the solver the steps that `expect:` gives it.
const SOLVER_STEPS_PER_POSITION: u64 = 40;

/// The most that the positions of one search may take, whatever the budget and the limits.
const MAX_BYTES: usize = 256 << 20;

/// These make a step about as long as one of the search for a hole's filling, which runs checks.
const STEPS_TO_STORE: u64 = 100;
const STEPS_PER_MOVE: u64 = 10;
const STEPS_TO_SET_UP: u64 = 200;

/// Why a search has no answer.
#[derive(Debug)]
pub(super) enum Halt {
    /// The row does not make a position, for this reason.
    Setup(String),
    /// The budget of so many positions ran out.
    Budget(u64),
    Memory,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Halt {
    pub fn into_error(self, title: &str) -> CheckError {
        let (cause, why) = match self {
            Self::Setup(why) => (Cause::Setup, why),
            Self::Budget(total) => {
                let spent = Counted(total, "position");
                let more = total.saturating_mul(10).max(1000);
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
            Self::Stopped(stop) => (Cause::Stopped(stop), stop.to_string()),
        };
        CheckError::cannot_check(title, cause, &why)
    }
}

/// Counts the positions that a check stores, and its work against the caller's limits.
pub(super) struct Budget<'a> {
    total: u64,
    left: u64,
    /// What the shortcuts may still store. They have the same total, but their own count, so that
    /// one that fails takes nothing from the plain search that follows it.
    pub left_for_shortcuts: u64,
    /// Likewise, the steps that the puzzle solver may still take.
    left_for_solver: u64,
    meter: &'a mut Meter,
}

impl<'a> Budget<'a> {
    pub fn new(positions: Option<u64>, meter: &'a mut Meter) -> Self {
        let total = positions.unwrap_or(DEFAULT_BUDGET);
        Self {
            total,
            left: total,
            left_for_shortcuts: total,
            left_for_solver: total.saturating_mul(SOLVER_STEPS_PER_POSITION),
            meter,
        }
    }

    /// A new budget for a search that comes on top of the one which the check's was chosen for.
    pub fn renewed(&mut self) -> Budget<'_> {
        Budget::new(Some(self.total.max(DEFAULT_BUDGET)), self.meter)
    }

    /// Runs a shortcut on at most so many of the positions that shortcuts have left.
    pub fn shortcut<T>(&mut self, most: u64, run: impl FnOnce(&mut Budget<'_>) -> T) -> T {
        let mut share = Budget::new(Some(most.min(self.left_for_shortcuts)), self.meter);
        let answer = run(&mut share);
        self.left_for_shortcuts -= share.total - share.left;
        answer
    }

    /// Runs the puzzle solver on the steps that it has left. `None` if it does not finish.
    pub fn solve<T>(&mut self, run: impl FnOnce(&mut Meter) -> Result<T, Stop>) -> Option<T> {
        let mut meter = self.meter.clone();
        meter.memory = meter.memory.min(MAX_BYTES);
        meter.threads = 1;
        let answer = meter.for_at_most(self.left_for_solver, run);
        let spent = meter.spent() - self.meter.spent();
        self.left_for_solver = self.left_for_solver.saturating_sub(spent);
        self.meter.catch_up(&meter);
        answer.ok().flatten()
    }

    /// Pays for one more position, with which the search holds so many bytes.
    pub fn store(&mut self, bytes: usize) -> Result<(), Halt> {
        self.meter.spend(STEPS_TO_STORE)?;
        if self.left == 0 {
            return Err(Halt::Budget(self.total));
        }
        if bytes > MAX_BYTES {
            return Err(Halt::Memory);
        }
        if bytes > self.meter.memory {
            return Err(Stop::Memory.into());
        }
        self.left -= 1;
        Ok(())
    }

    /// Pays for trying so many moves, which may all lead to positions that are stored already.
    pub fn try_moves(&mut self, moves: usize) -> Result<(), Halt> {
        Ok(self.meter.spend(STEPS_PER_MOVE * (1 + moves as u64))?)
    }

    /// Pays for setting up a row with so many pieces or cards.
    pub fn set_up(&mut self, elements: usize) -> Result<(), Halt> {
        Ok(self.meter.spend(STEPS_TO_SET_UP * elements as u64)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lonehand_runtime::Limits;

    #[test]
    fn no_budget_lifts_the_bound_on_memory() {
        let mut meter = Meter::new(&Limits::default());
        let mut budget = Budget::new(Some(u64::MAX), &mut meter);
        assert!(budget.store(MAX_BYTES).is_ok());
        let halt = budget.store(MAX_BYTES + 1).unwrap_err();
        let message = halt.into_error("g()").to_string();
        assert!(message.starts_with("cannot check g(): its positions outgrew 256 MB\n"));
    }
}
