//! The difficulty of the puzzles of a pack, and those that wait to be sorted by it.

use crate::console::{Console, note};
use crate::search::Memory;
use crate::status::Status;
use clap::{Args, ValueEnum};
use std::fmt;

/// A puzzle with its title, its place in a list that has just doubled, and the room to sort it.
const BYTES_FOR_A_PUZZLE: usize = 1_024;
/// A piece, a card or a move.
const BYTES_FOR_AN_ITEM: usize = 64;

pub struct Unsorted<T> {
    puzzles: Vec<(Option<Difficulty>, T)>,
    bytes_left: usize,
}

impl<T> Unsorted<T> {
    pub fn new(memory: &Memory) -> Self {
        Self {
            puzzles: Vec::new(),
            bytes_left: memory.bytes(),
        }
    }

    /// Keeps a puzzle of so many pieces, cards and moves. Gives false after reporting that it does not fit.
    pub fn keep(
        &mut self,
        puzzle: T,
        difficulty: Option<Difficulty>,
        items: usize,
        console: &mut Console,
    ) -> bool {
        let bytes = BYTES_FOR_A_PUZZLE + items * BYTES_FOR_AN_ITEM;
        let Some(bytes_left) = self.bytes_left.checked_sub(bytes) else {
            note(format_args!(
                "error: the pack ends at {}, since no more can be sorted within the memory limit; \
                 raise --memory, or leave out --sort",
                self.puzzles.len()
            ));
            console.record(Status::Undecided);
            return false;
        };
        self.bytes_left = bytes_left;
        self.puzzles.push((difficulty, puzzle));
        true
    }

    /// The easiest first, and equals in the order in which they came.
    pub fn sorted(mut self) -> impl Iterator<Item = T> {
        self.puzzles.sort_by_key(|&(difficulty, _)| difficulty);
        self.puzzles.into_iter().map(|(_, puzzle)| puzzle)
    }
}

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
