//! The difficulty that the puzzles of a pack are shown with and sorted by.

use clap::{Args, ValueEnum};
use std::fmt;

#[derive(Args)]
pub struct Grading {
    /// Show each puzzle's difficulty. For a board, random play wins once in 2 to the power of it.
    /// For a deal, it is the number of cards that a casual player fails to get home, on average
    #[arg(long)]
    grade: bool,
    /// Grade the puzzles, and print the easiest first
    #[arg(long, value_name = "KEY", num_args = 0..=1, default_missing_value = "difficulty")]
    sort: Option<SortKey>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SortKey {
    #[value(alias = "grade")]
    Difficulty,
}

impl Grading {
    pub fn is_asked_for(&self) -> bool {
        self.grade || self.sorts()
    }

    pub fn sorts(&self) -> bool {
        self.sort.is_some()
    }
}

/// Ordered from easy to hard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Millionths(i64),
    /// A limit stopped the count, which happens to the largest puzzles.
    Unknown,
}

impl Difficulty {
    pub fn of(score: f64) -> Self {
        Self::Millionths((score * 1e6).round() as i64)
    }

    pub fn json(self) -> String {
        match self {
            Self::Millionths(_) => self.to_string(),
            Self::Unknown => "null".to_owned(),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Millionths(millionths) => write!(f, "{:.2}", millionths as f64 / 1e6),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}
