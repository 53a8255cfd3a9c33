//! A search that is run a slice at a time.

use super::limits::Limits;
use super::meter::Meter;
use super::slices::{Slices, resume};
use super::verdict::Verdict;
use std::fmt;
use std::pin::Pin;
use std::sync::Arc;

/// A search that runs a slice at a time and keeps its work in between, for a game loop or a browser.
/// It starts no thread, and reads no clock unless its limits have a timeout.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Limits, cards::Layout};
///
/// let mut solver = Layout::deal(2)?.solver(&Limits::default());
/// let verdict = loop {
///     if let Some(verdict) = solver.run(20_000) {
///         break verdict;
///     }
///     // Draw a frame here.
/// };
/// assert!(verdict.is_solvable());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solver<M> {
    slices: Arc<Slices>,
    stage: Stage<M>,
}

enum Stage<M> {
    Searching(Pin<Box<dyn Future<Output = Verdict<M>> + Send>>),
    Ended(Verdict<M>),
}

impl<M: Clone> Solver<M> {
    /// `search` must hand its meter back with the verdict, so that its last steps are counted.
    pub(crate) fn new<F>(limits: &Limits, search: impl FnOnce(Meter) -> F) -> Self
    where
        F: Future<Output = (Verdict<M>, Meter)> + Send + 'static,
    {
        let slices = Arc::new(Slices::default());
        let work = search(Meter::in_slices(limits, &slices));
        let shared = Arc::clone(&slices);
        let stage = Stage::Searching(Box::pin(async move {
            let (verdict, meter) = work.await;
            shared.report(meter.spent());
            verdict
        }));
        Self { slices, stage }
    }

    /// Searches for about this many more steps. `None` means that it needs more, and once there is a
    /// verdict every call gives it. [`Verdict::Unknown`] comes only from the limits of the whole search.
    ///
    /// Setting a search up cannot pause, so a slice may overrun. The next ones are shorter for it.
    pub fn run(&mut self, steps: u64) -> Option<Verdict<M>> {
        let verdict = match &mut self.stage {
            Stage::Ended(verdict) => return Some(verdict.clone()),
            Stage::Searching(work) => {
                self.slices.grant(steps);
                resume(work.as_mut())?
            }
        };
        self.stage = Stage::Ended(verdict.clone());
        Some(verdict)
    }

    /// The steps of all slices so far.
    pub fn steps_spent(&self) -> u64 {
        self.slices.spent()
    }
}

impl<M> fmt::Debug for Solver<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver {{ steps_spent: {}, .. }}", self.slices.spent())
    }
}
