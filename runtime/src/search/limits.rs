//! How much a search may spend.

use super::verdict::Stop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Limits on one search. The default is one thread, 1 GiB of tables, and no end.
///
/// With one thread and no timeout a search touches no clock and starts no thread, and gives the
/// same result on every run.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Limits, Stop, Verdict, cards::Layout};
///
/// let verdict = Layout::deal(1)?.solve(&Limits::default().steps(10));
/// assert_eq!(verdict, Verdict::Unknown(Stop::Steps));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(crate) timeout: Option<Duration>,
    pub(crate) steps: u64,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    pub(crate) cancel: Option<Cancel>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            timeout: None,
            steps: u64::MAX,
            memory: 1 << 30,
            threads: 1,
            cancel: None,
        }
    }
}

impl Limits {
    /// Gives up after this long. `wasm32-unknown-unknown` has no clock, so there a search with a timeout
    /// stops at once with [`Stop::NoClock`]. Run a [`Solver`](crate::Solver) by the page's own clock instead.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self {
            timeout: Some(timeout),
            ..self
        }
    }

    /// Gives up after this many steps on a thread. A step is about the work of one position.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Keeps the search's tables, and what its threads copy, within this many bytes. The puzzle
    /// itself comes on top, with a few working copies however many threads there are.
    pub fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Checks a cost that is known beforehand against the memory limit.
    ///
    /// # Errors
    /// [`Stop::Memory`] if so many bytes pass it.
    pub fn check_memory(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.memory {
            return Err(Stop::Memory);
        }
        Ok(())
    }

    /// Searches on up to this many threads, and at least one.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: threads.max(1),
            ..self
        }
    }

    /// Gives up once the handle, or a clone of it, is cancelled.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self {
            cancel: Some(cancel.clone()),
            ..self
        }
    }
}

/// A handle that stops searches from another thread. Its clones are the same handle.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that is not cancelled yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that watches this handle.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
