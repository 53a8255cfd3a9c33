//! Charges the SAT solver's time and memory to a meter, and logs what it learns and forgets.

use super::log::{Clause, Log};
use crate::search::meter::Meter;
use crate::search::verdict::Stop;
use batsat::{Callbacks, ClauseKind, Lit};

/// One conflict takes about as long as this many positions of a plain search.
const STEPS_FOR_A_CONFLICT: u64 = 60;
/// It takes longer in a large problem: one more step for so many variables.
const VARIABLES_FOR_A_STEP: u64 = 50;

// Estimates that allow for watch lists and for vectors that have just doubled.
const BYTES_FOR_A_VARIABLE: usize = 200;
const BYTES_FOR_A_CLAUSE: usize = 56;
const BYTES_FOR_A_LITERAL: usize = 10;

#[derive(Default)]
pub(super) struct Accounts {
    /// A copy of the caller's meter while the solver runs, since the solver owns its callbacks.
    meter: Option<Meter>,
    stopped: Option<Stop>,
    steps_for_a_conflict: u64,
    bytes: usize,
    pub log: Log,
}

fn clause_bytes(clause: &[Lit]) -> usize {
    BYTES_FOR_A_CLAUSE + BYTES_FOR_A_LITERAL * clause.len()
}

impl Accounts {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn count_variable(&mut self) {
        self.bytes += BYTES_FOR_A_VARIABLE;
    }

    pub fn count_clause(&mut self, clause: &[Lit]) {
        self.bytes += clause_bytes(clause);
    }

    /// An edge of the order, or a rule of support.
    pub fn count_constraint(&mut self) {
        self.bytes += BYTES_FOR_A_CLAUSE;
    }

    /// Starts to charge for a run on so many variables.
    pub fn open(&mut self, meter: &Meter, variables: u32) {
        self.meter = Some(meter.clone());
        self.stopped = None;
        self.steps_for_a_conflict =
            STEPS_FOR_A_CONFLICT + u64::from(variables) / VARIABLES_FOR_A_STEP;
    }

    /// Charges the run to the caller's meter, and gives the limit that it reached, if any.
    pub fn close(&mut self, meter: &mut Meter) -> Option<Stop> {
        if let Some(copy) = self.meter.take() {
            meter.catch_up(&copy);
        }
        self.stopped
    }
}

impl Callbacks for Accounts {
    /// Each conflict ends in a new clause, so this is where work is counted.
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        let Some(meter) = &mut self.meter else {
            return;
        };
        if !matches!(kind, ClauseKind::Learnt | ClauseKind::Theory) {
            return;
        }
        self.log.step(format_args!("{}", Clause(clause)));
        self.bytes += clause_bytes(clause);
        self.stopped = match meter.spend(self.steps_for_a_conflict) {
            Err(stop) => Some(stop),
            Ok(()) if self.bytes > meter.memory => Some(Stop::Memory),
            Ok(()) => None,
        };
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.log.step(format_args!("d {}", Clause(clause)));
        self.bytes = self.bytes.saturating_sub(clause_bytes(clause));
    }

    fn stop(&self) -> bool {
        self.stopped.is_some()
    }
}
