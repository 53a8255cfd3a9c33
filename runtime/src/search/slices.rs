//! Lets a search pause between slices of work, with no thread and no clock.
//!
//! A search borrows from tables that it has built, so it cannot simply be stored half done. But the
//! compiler stores an `async fn` in just that way, borrows and all. So the solvers' outer loops are
//! `async`, and the only thing that they ever wait for is [`Slices::pause_if_due`]. There is no
//! executor: [`resume`] runs a search up to its next pause, and [`unbroken`] runs one that has none.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// A search gets at least this many steps between pauses, since less would be all overhead.
const SHORTEST_RUN: u64 = 500;

/// What a paused search and its owner tell each other. Both count steps from the search's start.
#[derive(Debug, Default)]
pub(crate) struct Slices {
    granted: AtomicU64,
    spent: AtomicU64,
}

impl Slices {
    /// Lets the search go on for so many more steps, less any by which it overran.
    pub fn grant(&self, steps: u64) {
        let granted = self.granted.load(Relaxed).saturating_add(steps);
        self.granted.store(granted, Relaxed);
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn report(&self, spent: u64) {
        self.spent.store(spent, Relaxed);
    }

    /// How long a search that has spent so much should run before it next offers to pause.
    pub fn next_run(&self, spent: u64) -> u64 {
        SHORTEST_RUN.max(self.granted.load(Relaxed).saturating_sub(spent))
    }

    /// Waits until more has been granted than is spent.
    pub async fn pause_if_due(&self, spent: u64) {
        self.report(spent);
        let look = |_: &mut Context| {
            if spent < self.granted.load(Relaxed) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        };
        poll_fn(look).await;
    }
}

/// Runs work up to its next pause, or to its result.
pub(crate) fn resume<T>(work: Pin<&mut (dyn Future<Output = T> + '_)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs work whose meter has no slices.
pub(crate) fn unbroken<T>(work: impl Future<Output = T>) -> T {
    resume(pin!(work)).expect("only a meter with slices pauses")
}
