//! Counts a search's work against its limits.

use super::limits::{Cancel, Limits};
use super::slices::Slices;
use super::verdict::Stop;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Steps between two looks at the clock and the cancel handles.
const STEPS_BETWEEN_POLLS: u64 = 1024;

/// Without a system beneath it, WebAssembly panics when it is asked the time.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

#[derive(Clone, Copy, Debug)]
enum Deadline {
    Never,
    At(Instant),
    /// There is a timeout, and no clock to keep it by.
    Unknowable,
}

impl Deadline {
    fn after(timeout: Option<Duration>) -> Self {
        match timeout {
            None => Self::Never,
            Some(_) if !HAS_CLOCK => Self::Unknowable,
            Some(timeout) => Instant::now()
                .checked_add(timeout)
                .map_or(Self::Never, Self::At),
        }
    }
}

/// It is `pub` only because a hidden method of [`Puzzle`](crate::Puzzle) names it.
#[derive(Clone, Debug)]
pub struct Meter {
    spent: u64,
    /// The limits are looked at once `spent` gets here.
    next_poll: u64,
    /// The most that may be spent.
    steps: u64,
    deadline: Deadline,
    cancels: Vec<Cancel>,
    /// `None` for a search that never pauses.
    slices: Option<Arc<Slices>>,
    /// Bytes for this search's tables. The search itself keeps to them.
    pub memory: usize,
    pub threads: usize,
}

impl Meter {
    pub fn new(limits: &Limits) -> Self {
        Self {
            spent: 0,
            next_poll: 0,
            steps: limits.steps,
            deadline: Deadline::after(limits.timeout),
            slices: None,
            cancels: limits.cancel.iter().cloned().collect(),
            memory: limits.memory,
            threads: limits.threads,
        }
    }

    /// A meter for a search that pauses, and so keeps to one thread.
    pub(crate) fn in_slices(limits: &Limits, slices: &Arc<Slices>) -> Self {
        Self {
            slices: Some(Arc::clone(slices)),
            threads: 1,
            ..Self::new(limits)
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// `None` if there is no deadline.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        match self.deadline {
            Deadline::Never => None,
            Deadline::At(deadline) => Some(deadline.saturating_duration_since(Instant::now())),
            Deadline::Unknowable => Some(Duration::ZERO),
        }
    }

    /// Pauses if a slice has ended. Otherwise, and if there are no slices, it returns at once.
    pub(crate) async fn offer_pause(&self) {
        if let Some(slices) = &self.slices {
            slices.pause_if_due(self.spent).await;
        }
    }

    /// How many steps may pass before the next [`offer_pause`](Self::offer_pause).
    pub(crate) fn steps_to_pause(&self) -> u64 {
        match &self.slices {
            Some(slices) => slices.next_run(self.spent),
            None => u64::MAX,
        }
    }

    /// Counts work, and now and then looks at the limits.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.spent += steps;
        if self.spent < self.next_poll {
            Ok(())
        } else {
            self.poll()
        }
    }

    /// Runs work for a while. `None` means that it needs longer, and that the limits allow more.
    pub fn for_at_most<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let limit = self.steps;
        self.steps = limit.min(self.spent.saturating_add(steps));
        self.next_poll = 0;
        let result = work(self);
        self.steps = limit;
        match result {
            Err(Stop::Steps) if self.spent <= limit => Ok(None),
            Err(stop) => Err(stop),
            Ok(value) => Ok(Some(value)),
        }
    }

    /// Runs work on one of so many equal parts of the time and the steps that are left.
    pub fn with_share<T>(&mut self, parts: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = self.part(parts);
        let result = work(&mut part);
        self.catch_up(&part);
        result
    }

    fn part(&self, parts: usize) -> Self {
        debug_assert!(parts > 0);
        let mut part = self.clone();
        part.next_poll = 0;
        part.steps = self.spent + self.steps.saturating_sub(self.spent) / parts as u64;
        if let Deadline::At(deadline) = self.deadline {
            let now = Instant::now();
            part.deadline =
                Deadline::At(now + deadline.saturating_duration_since(now) / parts as u32);
        }
        part
    }

    /// A meter for one of so many searches, which also stops once one of them has finished.
    pub fn share(&self, searches: usize, finished: &Cancel) -> Self {
        let mut meter = Self {
            memory: self.memory / searches,
            ..self.clone()
        };
        meter.cancels.push(finished.clone());
        meter
    }

    /// Counts the steps that a copy of this meter spent.
    pub fn catch_up(&mut self, copy: &Self) {
        self.spent = self.spent.max(copy.spent);
    }

    /// Looks at every limit now.
    #[cold]
    pub fn poll(&mut self) -> Result<(), Stop> {
        if self.cancels.iter().any(Cancel::is_cancelled) {
            return Err(Stop::Cancelled);
        }
        if self.spent > self.steps {
            return Err(Stop::Steps);
        }
        match self.deadline {
            Deadline::At(deadline) if Instant::now() >= deadline => return Err(Stop::Timeout),
            Deadline::Unknowable => return Err(Stop::NoClock),
            Deadline::At(_) | Deadline::Never => {}
        }
        let first_step_too_many = self.steps.saturating_add(1);
        self.next_poll = first_step_too_many.min(self.spent + STEPS_BETWEEN_POLLS);
        Ok(())
    }
}
