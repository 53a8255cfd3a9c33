//! The limits that every searching command takes.

use crate::console::Console;
use clap::Args;
use lonehand::notation::Entry;
use lonehand::{Game, Limits, Puzzle, Verdict};
use std::{num::NonZero, thread, time::Duration, time::Instant};

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Search {
    /// Give up on a puzzle after this long [default: 60, or none with --steps]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Give up on a puzzle after this many steps; with one thread the result is reproducible
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// Keep the search's tables within this size, such as 512M or 4G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = parse_size)]
    memory: usize,
}

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 2 or 0.5")
}

fn parse_size(text: &str) -> Result<usize, String> {
    let bytes = parse_size::Config::new()
        .with_binary()
        .parse_size(text)
        .ok()
        .and_then(|bytes| usize::try_from(bytes).ok());
    bytes
        .filter(|&bytes| bytes > 0)
        .ok_or_else(|| "expected a size, such as 512M or 4G".to_owned())
}

impl Search {
    pub fn limits(&self, console: &Console) -> Limits {
        self.limits_or(DEFAULT_TIMEOUT, console)
    }

    /// Limits for several searches in a row, which share one timeout.
    pub fn for_one_puzzle(&self, console: &Console) -> impl Fn() -> Limits + use<> {
        let (limits, timeout, start) = (
            self.limits(console),
            self.timeout(DEFAULT_TIMEOUT),
            Instant::now(),
        );
        move || {
            timeout.into_iter().fold(limits.clone(), |limits, timeout| {
                limits.timeout(timeout.saturating_sub(start.elapsed()))
            })
        }
    }

    fn timeout(&self, default: Duration) -> Option<Duration> {
        self.timeout.or(self.steps.is_none().then_some(default))
    }

    pub fn limits_or(&self, default_timeout: Duration, console: &Console) -> Limits {
        let threads = self
            .threads
            .map(NonZero::from)
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZero::get);
        let limits = Limits::default()
            .threads(threads)
            .memory(self.memory)
            .cancelled_by(&console.interrupt);
        let timeout = self.timeout(default_timeout);
        timeout.into_iter().fold(
            self.steps.into_iter().fold(limits, Limits::steps),
            Limits::timeout,
        )
    }
}

/// A puzzle that comes with a win needs only its replay.
pub fn decide<P: Puzzle>(entry: &Entry<P>, limits: &Limits, console: &Console) -> Verdict<P::Move> {
    match &entry.moves {
        Some(given) if given.replay(&entry.puzzle).is_ok_and(|end| end.is_won()) => {
            Verdict::Solvable(given.moves().to_vec())
        }
        _ => console.while_showing(
            format_args!("solving the puzzle at line {}", entry.line),
            || entry.puzzle.solve(limits),
        ),
    }
}
