//! The searches that a game in progress has under way.

use crate::search::{Limits, Solver};

/// About ten seconds of work.
const DEFAULT_STEPS: u64 = 20_000_000;
const DEFAULT_MEMORY: usize = 256 << 20;
/// Each search of an earlier stage first gets this many steps.
const FIRST_PATIENCE: u64 = 100_000;

pub(super) struct Inquiry<M> {
    pub limits: Limits,
    pub search: Option<Search<M>>,
    /// Whether the search of the present stage has reached a limit.
    pub has_given_up: bool,
    /// The steps that have gone into earlier stages, since the present one was found lost.
    pub spent_looking_back: u64,
    /// The steps that one of those gets in this round.
    pub patience: u64,
    /// The stages that stayed undecided in this round.
    pub put_off: Vec<usize>,
}

pub(super) struct Search<M> {
    /// It is about the position after so many moves.
    pub stage: usize,
    pub solver: Solver<M>,
}

impl<M> Inquiry<M> {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            search: None,
            has_given_up: false,
            spent_looking_back: 0,
            patience: FIRST_PATIENCE,
            put_off: Vec::new(),
        }
    }

    /// Counts steps that went into an earlier stage.
    pub fn charge(&mut self, steps: u64) {
        self.spent_looking_back = self.spent_looking_back.saturating_add(steps);
    }

    pub fn forget(&mut self) {
        *self = self.clone();
    }
}

impl<M> Default for Inquiry<M> {
    fn default() -> Self {
        Self::new(
            Limits::default()
                .steps(DEFAULT_STEPS)
                .memory(DEFAULT_MEMORY),
        )
    }
}

/// A search cannot be copied, so a copy starts again.
impl<M> Clone for Inquiry<M> {
    fn clone(&self) -> Self {
        Self::new(self.limits.clone())
    }
}
