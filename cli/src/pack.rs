//! The puzzles of a pack that wait to be sorted.

use crate::console::{Console, note};
use crate::grade::Difficulty;
use crate::search::Memory;
use crate::status::Status;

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
