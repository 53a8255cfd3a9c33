//! Plays out a position on bitboards, to see whether a goal can be reached.

use super::stage::{Men, Squares, Stage, UNLIMITED, first};
use super::target::Target;
use lonehand_runtime::Stop;
use lonehand_runtime::internals::{KeySet, Meter};

/// A position here costs about as much as this many steps in a forest.
const STEPS_PER_POSITION: u64 = 11;

/// Byte strings that were seen. It forgets them all when it is full, which only costs time.
pub(super) struct Seen {
    keys: KeySet,
    /// The string that the methods are about.
    pub key: Vec<u8>,
}

impl Seen {
    pub fn new(memory: usize) -> Self {
        Self {
            keys: KeySet::new(memory),
            key: Vec::new(),
        }
    }

    /// Adds the key, and tells whether it may be new.
    pub fn insert(&mut self) -> bool {
        self.keys.insert(&self.key).unwrap_or_else(|_| {
            self.keys.clear();
            true
        })
    }

    pub fn forget(&mut self) {
        self.keys.clear();
    }
}

pub(super) struct Play<'a> {
    pub stage: &'a Stage,
    pub target: &'a Target,
    /// Tells the target from all others that share `lost`.
    pub target_number: usize,
    /// The squares on which the filling began.
    pub filling: Squares,
    pub men: &'a mut Men,
    /// Positions from which a target cannot be reached, whichever filling and row led to them.
    pub lost: &'a mut Seen,
    pub meter: &'a mut Meter,
}

impl Play<'_> {
    /// `alive` has the squares on which the pieces that still stand began.
    pub fn reaches(&mut self, alive: Squares) -> Result<bool, Stop> {
        self.meter.spend(STEPS_PER_POSITION)?;
        if self.target.holds(self.men, alive, self.filling) {
            return Ok(true);
        }
        if self.is_stranded() {
            return Ok(false);
        }
        self.write_key();
        if self.lost.keys.contains(&self.lost.key) {
            return Ok(false);
        }
        let mut movers = self.men.occupied;
        while movers != 0 {
            if self.reaches_by_moving(first(movers), alive)? {
                return Ok(true);
            }
            movers &= movers - 1;
        }
        self.write_key();
        self.lost.insert();
        Ok(false)
    }

    fn reaches_by_moving(&mut self, from: usize, alive: Squares) -> Result<bool, Stop> {
        let mut mover = self.men.on[from];
        if mover.left == 0 {
            return Ok(false);
        }
        if mover.left != UNLIMITED {
            mover.left -= 1;
        }
        let occupied = self.men.occupied;
        let mut targets = self.stage.targets[mover.kind as usize][from] & occupied;
        while targets != 0 {
            let to = first(targets);
            targets &= targets - 1;
            let victim = self.men.on[to];
            if self.stage.rules.survivor == Some(victim.kind)
                || self.stage.is_blocked(from, to, occupied)
            {
                continue;
            }
            self.men.on[to] = mover;
            self.men.occupied = occupied ^ (1 << from);
            let reached = self.reaches(alive ^ (1 << victim.origin))?;
            self.men.on[to] = victim;
            self.men.occupied = occupied;
            if reached {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether some square must be emptied and cannot be.
    ///
    /// A piece moves only to occupied squares, and no square is ever occupied anew. So captures
    /// must lead from each square that an `only` forbids, over occupied ones, to one that it allows.
    fn is_stranded(&self) -> bool {
        let Some(only) = self.target.only else {
            return false;
        };
        let mut pending = self.men.occupied & only.squares(self.filling);
        let mut unseen = self.men.occupied ^ pending;
        while pending != 0 && unseen != 0 {
            let linked = self.stage.any_source[first(pending)] & unseen;
            pending = pending & (pending - 1) | linked;
            unseen ^= linked;
        }
        unseen != 0
    }

    /// Writes all that decides whether the target can be reached from here.
    fn write_key(&mut self) {
        let key = &mut self.lost.key;
        key.clear();
        key.extend_from_slice(&(self.target_number as u32).to_le_bytes());
        if self.target.names_hole_squares {
            key.extend_from_slice(&self.filling.to_le_bytes());
        }
        let followed = self.target.followed.squares(self.filling);
        let mut rest = self.men.occupied;
        while rest != 0 {
            let square = first(rest);
            rest &= rest - 1;
            let man = self.men.on[square];
            let is_followed = followed >> man.origin & 1 != 0;
            let origin = if is_followed { man.origin } else { u8::MAX };
            // The five bytes that are left hold any `u32`, and tell it from `UNLIMITED`.
            let mut bytes = (man.left << 24).to_le_bytes();
            bytes[0] = square as u8;
            bytes[1] = man.kind as u8;
            bytes[2] = origin;
            key.extend_from_slice(&bytes);
        }
    }
}
