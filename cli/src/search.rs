//! The limits that every searching command takes.

use crate::console::Console;
use crate::progress::while_showing;
use clap::Args;
use lonehand::notation::Entry;
use lonehand::{Game, Limits, Puzzle, Verdict};
use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// What a search that has used up the time leaves for drawing or writing out the puzzle.
const TIME_AFTER_A_SEARCH: Duration = Duration::from_secs(1);
/// More threads than this run only if each has a core. The others would gain nothing, and the
/// allocator reserves address space for each, which a capped process may not have.
const THREADS_ON_ANY_MACHINE: usize = 8;

#[derive(Args, Clone)]
#[command(next_help_heading = "Limits")]
pub struct Search {
    /// Give up on a puzzle after this long [default: 60, or none with --steps]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Give up on a puzzle after this many steps; with one thread the result is reproducible
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Search on up to this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    #[command(flatten)]
    pub memory: Memory,
}

/// The one limit that also holds for work without a search.
#[derive(Args, Clone)]
pub struct Memory {
    /// Keep each search, reduction, picture and formula within this size, such as 512M or 4G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = parse_size)]
    memory: usize,
}

impl Memory {
    pub fn bytes(&self) -> usize {
        self.memory
    }

    pub fn limits(&self) -> Limits {
        Limits::default().memory(self.memory)
    }

    /// Whether the puzzle can be drawn with so many moves, and if not, why.
    pub fn check_picture(&self, puzzle: &impl Puzzle, moves: usize) -> Result<(), String> {
        let bytes = puzzle.memory_to_draw(moves);
        if bytes <= self.memory {
            return Ok(());
        }
        let size = bytes.div_ceil(1 << 20);
        Err(format!(
            "the picture would take about {size} MiB, more than the memory limit; \
             pass --memory {size}M to draw it"
        ))
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    if let Ok(seconds) = text.trim_end_matches('s').parse()
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
    {
        return Ok(duration);
    }
    Err("expected a number of seconds, such as 2 or 0.5")
}

fn parse_size(text: &str) -> Result<usize, &'static str> {
    if let Ok(bytes) = parse_size::Config::new().with_binary().parse_size(text)
        && let Ok(bytes) = usize::try_from(bytes)
        && bytes > 0
    {
        return Ok(bytes);
    }
    Err("expected a size, such as 512M or 4G")
}

impl Search {
    pub fn limits(&self, console: &Console) -> Limits {
        self.limits_or(DEFAULT_TIMEOUT, console)
    }

    /// The limits, for a command with a default timeout of its own.
    pub fn limits_or(&self, default_timeout: Duration, console: &Console) -> Limits {
        let limits = self.untimed(console);
        match self.timeout_or(default_timeout) {
            Some(timeout) => limits.timeout(timeout),
            None => limits,
        }
    }

    /// The timeout, if the user gave one.
    pub fn given_timeout(&self) -> Option<Duration> {
        self.timeout
    }

    pub fn steps(&self) -> Option<u64> {
        self.steps
    }

    fn untimed(&self, console: &Console) -> Limits {
        let mut limits = self
            .memory
            .limits()
            .threads(self.threads())
            .cancelled_by(&console.interrupt);
        if let Some(steps) = self.steps {
            limits = limits.steps(steps);
        }
        limits
    }

    /// The limits, for a command whose result is the same on every run unless the options say
    /// otherwise: one thread, and so many steps.
    pub fn reproducible_limits(&self, default_steps: u64, console: &Console) -> Limits {
        let mut search = self.clone();
        search.threads = self.threads.or(NonZero::new(1));
        if self.timeout.is_none() {
            search.steps = self.steps.or(Some(default_steps));
        }
        search.limits(console)
    }

    /// Starts the clock for several searches in a row.
    pub fn countdown(&self, console: &Console) -> Countdown {
        Countdown {
            limits: self.untimed(console),
            is_default: self.timeout.is_none(),
            timeout: self.timeout_or(DEFAULT_TIMEOUT),
            start: Instant::now(),
        }
    }

    fn threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        match self.threads {
            Some(threads) => usize::from(threads.get()).min(cores.max(THREADS_ON_ANY_MACHINE)),
            None => cores,
        }
    }

    /// `--steps` alone lifts the default, since a timeout would make its result vary.
    fn timeout_or(&self, default: Duration) -> Option<Duration> {
        if self.timeout.is_none() && self.steps.is_none() {
            Some(default)
        } else {
            self.timeout
        }
    }
}

/// Limits for several searches that share one timeout.
pub struct Countdown {
    limits: Limits,
    timeout: Option<Duration>,
    /// Whether the user gave no timeout.
    is_default: bool,
    start: Instant,
}

impl Countdown {
    /// Starts the clock for a command that does not search.
    pub fn of(timeout: Duration, memory: &Memory) -> Self {
        Self {
            limits: memory.limits(),
            timeout: Some(timeout),
            is_default: false,
            start: Instant::now(),
        }
    }

    /// `None` if there is no timeout.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.timeout?.saturating_sub(self.start.elapsed()))
    }

    /// A search may take all the time, and the puzzle is still worth showing without a win.
    pub fn note_a_search(&mut self) {
        let least = self.start.elapsed() + TIME_AFTER_A_SEARCH;
        self.timeout = self.timeout.map(|timeout| timeout.max(least));
    }

    pub fn untimed(&self) -> Limits {
        self.limits.clone()
    }

    /// Whether this share of the time has passed.
    pub fn has_used(&self, share: f64) -> bool {
        let elapsed = self.start.elapsed().as_secs_f64();
        self.timeout
            .is_some_and(|timeout| elapsed >= share * timeout.as_secs_f64())
    }

    /// The limits for work that is worth less than the default timeout.
    pub fn remaining_or_by_default(&self, timeout: Duration) -> Limits {
        if self.is_default && self.timeout.is_some() {
            self.untimed().timeout(timeout)
        } else {
            self.remaining()
        }
    }

    /// The limits for the next search.
    pub fn remaining(&self) -> Limits {
        self.share_of_the_rest(1.0)
    }

    /// The limits for a search that leaves some of the time to others.
    pub fn share_of_the_rest(&self, share: f64) -> Limits {
        let limits = self.limits.clone();
        match self.time_left() {
            Some(time) => limits.timeout(time.saturating_sub(time.mul_f64(1.0 - share))),
            None => limits,
        }
    }
}

/// Solves an entry's puzzle. One that comes with a win needs only its replay.
pub fn decide<P: Puzzle>(entry: &Entry<P>, limits: &Limits) -> Verdict<P::Move> {
    if let Some(given) = &entry.moves
        && let Ok(end) = given.replay(&entry.puzzle)
        && end.is_won()
    {
        return Verdict::Solvable(given.moves().to_vec());
    }
    let activity = format!("solving the puzzle at line {}", entry.line);
    while_showing(&activity, || entry.puzzle.solve(limits))
}
