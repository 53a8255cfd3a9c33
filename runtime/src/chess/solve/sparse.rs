//! Depth-first search for boards of any size, on linked lists that undo in constant time.

use super::geometry::{Capture, Geometry, Token};
use crate::chess::Axis;
use crate::search::{Ending, KeySet, Meter, Outcome, Search};

const NONE: u32 = u32::MAX;
/// The ring of all occupied squares comes after those of the four axes.
const OCCUPIED: usize = 4;
/// No piece has more ways to capture.
const WAYS: u8 = 8;

/// A capture that was played, and what it takes to undo it and try the next.
struct Played {
    from: u32,
    way: u8,
    to: u32,
    captured: Token,
}

pub(super) struct Sparse<'a> {
    geometry: &'a Geometry,
    tokens: Vec<Token>,
    occupied: Vec<bool>,
    /// For each square and list, the occupied squares before and after it.
    links: Vec<[[u32; 2]; 5]>,

    line: Vec<Played>,
    /// The square and way to try next.
    cursor: (u32, u8),
    lost: KeySet,
    key: Vec<u8>,
}

impl<'a> Sparse<'a> {
    pub fn new(geometry: &'a Geometry, memory: usize) -> Self {
        let count = geometry.len() as u32;
        let mut links = vec![[[NONE; 2]; 5]; geometry.len()];
        for square in 0..count {
            for axis in Axis::ALL {
                let line = geometry.line(geometry.line_of(square, axis));
                let at = line.partition_point(|&other| other < square);
                links[square as usize][axis as usize] =
                    [at.wrapping_sub(1), at + 1].map(|at| line.get(at).copied().unwrap_or(NONE));
            }
            links[square as usize][OCCUPIED] =
                [square + count - 1, square + 1].map(|other| other % count);
        }
        Self {
            geometry,
            tokens: geometry.tokens.clone(),
            occupied: vec![true; geometry.len()],
            links,

            line: Vec::new(),
            cursor: (0, 0),
            lost: KeySet::new(memory),
            key: Vec::new(),
        }
    }

    fn target(&self, from: u32, way: u8) -> Option<u32> {
        let Token { kind, left: 1.. } = self.tokens[from as usize] else {
            return None;
        };
        let to = match kind.axes().get(usize::from(way / 2)) {
            Some(&axis) => self.links[from as usize][axis as usize][usize::from(way % 2)],
            None => self
                .geometry
                .step(from, *kind.steps().get(usize::from(way))?)?,
        };
        let open = *self.occupied.get(to as usize)?
            && Some(self.tokens[to as usize].kind) != self.geometry.survivor;
        open.then_some(to)
    }

    fn play(&mut self, from: u32, way: u8, to: u32) {
        self.line.push(Played {
            from,
            way,
            to,
            captured: self.tokens[to as usize],
        });
        self.tokens[to as usize] = self.tokens[from as usize].after_capture();
        self.set_occupied(from, false);
        self.cursor = (to, 0);
    }

    fn undo(&mut self) -> bool {
        let Some(Played {
            from,
            way,
            to,
            captured,
        }) = self.line.pop()
        else {
            return false;
        };
        self.tokens[to as usize] = captured;
        self.set_occupied(from, true);
        self.cursor = (from, way + 1);
        true
    }

    /// An emptied square keeps its own links, so undoing in reverse order can put it back.
    fn set_occupied(&mut self, square: u32, occupied: bool) {
        self.occupied[square as usize] = occupied;
        for (list, ends) in self.links[square as usize].into_iter().enumerate() {
            for side in 0..2 {
                let link = if occupied { square } else { ends[1 - side] };
                if let Some(neighbour) = self.links.get_mut(ends[side] as usize) {
                    neighbour[list][1 - side] = link;
                }
            }
        }
    }

    fn write_key(&mut self) {
        self.key.clear();
        for (token, &occupied) in self.tokens.iter().zip(&self.occupied) {
            let limited = occupied && token.left != super::geometry::UNLIMITED;
            self.key
                .push(if occupied { token.kind as u8 + 1 } else { 0 } | u8::from(limited) << 3);
            if limited {
                self.key.extend(token.left.to_le_bytes());
            }
        }
    }

    /// Play never repeats a position, so a full table can start afresh.
    fn remember_lost(&mut self) {
        self.write_key();
        if self.lost.insert(&self.key).is_err() {
            self.lost.clear();
        }
    }
}

impl Search<Capture> for Sparse<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        while self.line.len() + 1 < self.geometry.len() {
            meter.spend(1)?;
            match self.cursor {
                (NONE, _) => {
                    self.remember_lost();
                    meter.spend(self.key.len() as u64 / 32)?;
                    if !self.undo() {
                        return Ok(Ending::Refuted);
                    }
                }
                (from, way) => {
                    match (way..WAYS).find_map(|way| Some((way, self.target(from, way)?))) {
                        None => {
                            // Each round starts at the piece that just moved, which can usually go on.
                            let (next, start) = (
                                self.links[from as usize][OCCUPIED][1],
                                self.line.last().map_or(0, |played| played.to),
                            );
                            self.cursor = (if next == start { NONE } else { next }, 0);
                        }
                        Some((way, to)) => {
                            self.play(from, way, to);
                            if !self.lost.is_empty() {
                                self.write_key();
                                if self.lost.contains(&self.key) {
                                    self.undo();
                                }
                                meter.spend(self.key.len() as u64 / 32)?;
                            }
                        }
                    }
                }
            }
        }
        Ok(Ending::Won(
            self.line
                .iter()
                .map(|played| (played.from, played.to))
                .collect(),
        ))
    }
}
