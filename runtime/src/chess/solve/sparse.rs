//! Depth-first search for boards of any size, with a memo of lost positions.
//!
//! It is complete: it tries every way of every piece, and skips only a position that it has searched
//! to the end. It keeps no lists of moves, so a level of the search takes a few bytes.

use super::geometry::{Capture, Geometry, SquareId, Token};
use super::linked::{Linked, WAYS};
use crate::search::{Ending, KeySet, Meter, Outcome, Search};

/// A *try* looks for one piece's next capture. So many take about as long as a step of SAT.
const TRIES_FOR_A_STEP: u64 = 8;
/// Writing and hashing this much of a key takes about as long as one try.
const KEY_BYTES_FOR_A_TRY: u64 = 32;
/// The linked position, the line and the key take this much for each piece.
const BYTES_FOR_A_PIECE: usize = 112;

/// A capture that was played, and what it takes to undo it and try the next.
struct Played {
    capture: Capture,
    way: u8,
    captured: Token,
}

/// What to try next in the current position.
#[derive(Clone, Copy)]
enum Cursor {
    /// This way of the piece on this square, and those after it.
    At { from: SquareId, way: u8 },
    /// Every capture has been tried.
    Done,
}

pub(super) struct Sparse<'a> {
    position: Linked<'a>,
    /// How many captures a win has.
    goal: usize,
    line: Vec<Played>,
    cursor: Cursor,
    lost: KeySet,
    /// Room for the current position's key.
    key: Vec<u8>,
    /// The work that is not charged to the meter yet.
    tries: u64,
}

impl<'a> Sparse<'a> {
    pub fn new(geometry: &'a Geometry, memory: usize) -> Self {
        Self {
            position: Linked::new(geometry),
            goal: geometry.len() - 1,
            line: Vec::new(),
            cursor: Cursor::At {
                from: SquareId::FIRST,
                way: 0,
            },
            lost: KeySet::new(memory.saturating_sub(geometry.len() * BYTES_FOR_A_PIECE)),
            key: Vec::new(),
            tries: 0,
        }
    }

    /// Where the round of the current position's pieces starts and ends: at the piece that has just
    /// moved, which can usually go on.
    fn start_of_round(&self) -> SquareId {
        match self.line.last() {
            Some(played) => played.capture.to,
            None => SquareId::FIRST,
        }
    }

    /// Plays a piece's next capture, or passes to the next piece. Returns whether it played one.
    fn advance(&mut self, from: SquareId, first_way: u8) -> bool {
        for way in first_way..WAYS {
            if let Some(to) = self.position.target(from, way) {
                let capture = Capture { from, to };
                let captured = self.position.play(capture);
                self.line.push(Played {
                    capture,
                    way,
                    captured,
                });
                self.cursor = Cursor::At { from: to, way: 0 };
                return true;
            }
        }
        let next = self.position.next_occupied(from);
        self.cursor = if next == self.start_of_round() {
            Cursor::Done
        } else {
            Cursor::At { from: next, way: 0 }
        };
        false
    }

    /// Takes the last capture back. Returns whether there was one.
    fn retreat(&mut self) -> bool {
        let Some(played) = self.line.pop() else {
            return false;
        };
        self.position.undo(played.capture, played.captured);
        self.cursor = Cursor::At {
            from: played.capture.from,
            way: played.way + 1,
        };
        true
    }

    fn retreat_if_known_lost(&mut self) {
        // A large board that is won with no step back never pays for a key.
        if self.lost.is_empty() {
            return;
        }
        self.position.write_key(&mut self.key);
        if self.lost.contains(&self.key) {
            self.retreat();
        }
        self.tries += self.key.len() as u64 / KEY_BYTES_FOR_A_TRY;
    }

    fn remember_lost(&mut self) {
        self.position.write_key(&mut self.key);
        // Play never repeats a position, so the search still ends if a full table starts afresh.
        if self.lost.insert(&self.key).is_err() {
            self.lost.clear();
        }
        self.tries += self.key.len() as u64 / KEY_BYTES_FOR_A_TRY;
    }
}

impl Search<Capture> for Sparse<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        while self.line.len() < self.goal {
            let steps = self.tries / TRIES_FOR_A_STEP;
            self.tries %= TRIES_FOR_A_STEP;
            meter.spend(steps)?;
            self.tries += 1;
            match self.cursor {
                Cursor::At { from, way } => {
                    if self.advance(from, way) {
                        self.retreat_if_known_lost();
                    }
                }
                Cursor::Done => {
                    self.remember_lost();
                    if !self.retreat() {
                        return Ok(Ending::Refuted);
                    }
                }
            }
        }
        let line = self.line.iter().map(|played| played.capture).collect();
        Ok(Ending::Won(line))
    }
}
