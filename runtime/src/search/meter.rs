//! Counts a search's work against its limits.

use super::{Cancel, Limits, Stop};
use std::time::Instant;

/// Steps between two looks at the clock and the cancel handles.
const STEPS_BETWEEN_POLLS: u64 = 1024;

#[derive(Clone, Debug)]
pub(crate) struct Meter {
    spent: u64,
    next_poll: u64,
    steps: u64,
    deadline: Option<Instant>,
    cancels: Vec<Cancel>,
    pub memory: usize,
}

impl Meter {
    pub fn new(limits: &Limits) -> Self {
        Self {
            spent: 0,
            next_poll: 0,
            steps: limits.steps,
            deadline: limits.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            cancels: limits.cancel.iter().cloned().collect(),
            memory: limits.memory,
        }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.spent += steps;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stop> {
        if self.cancels.iter().any(Cancel::is_cancelled) {
            return Err(Stop::Cancelled);
        }
        if self.spent > self.steps {
            return Err(Stop::Steps);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Stop::Timeout);
        }
        self.next_poll = (self.spent + STEPS_BETWEEN_POLLS).min(self.steps.saturating_add(1));
        Ok(())
    }
}
