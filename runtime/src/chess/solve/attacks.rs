//! Legal captures on bitboards, and a test that proves many positions lost.
//!
//! # The idea of the test
//!
//! In a win, each square but the last is left once, for a square that is left later. Draw an *arrow*
//! for each of these captures, and the arrows lead from every square to the last one, the *root*.
//! The test draws every arrow that could be among them, and says that a square *drains* into another
//! if arrows lead there. If there is no square into which all the others drain, the position is lost.
//! With a survivor, the root must also be a square that the survivor stands on or could get to.
//!
//! # The invariant
//!
//! Every capture of every game from this position is an arrow. Whoever captures from a square either
//! stands there or gets there by captures, with one to spare. The test follows each piece in just
//! that way, and errs only towards more arrows: it ignores blockers, lets no square empty, and takes
//! three captures left for any number.
//!
//! # An example
//!
//! Take a bishop on b2, and pawns on a3 and c3. The pawns attack nothing. The bishop draws arrows
//! from b2 to a3 and c3, and from each of those back to b2. Everything drains into b2, so the test
//! proves nothing. After the bishop takes a3, b2 is empty and there are no arrows at all. Neither
//! square drains into the other, so that position is lost.

use super::bitboard::{MAX_SQUARES, Pieces, Set, Squares, highest, lowest, only};
use super::geometry::{Geometry, SquareId};
use crate::chess::piece::Kind;
use crate::chess::square::Axis;

/// A set for each square.
type AttackTable = [Set; MAX_SQUARES];

/// What each kind attacks from each square of one board.
pub(crate) struct Attacks {
    /// By kind and square, with nothing in the way.
    open: [AttackTable; 6],
    /// By square and axis, the other squares on that line.
    lines: [[Set; 4]; MAX_SQUARES],
    survivor: Option<Kind>,
}

impl Attacks {
    pub fn new(geometry: &Geometry) -> Self {
        let mut attacks = Self {
            open: [[0; MAX_SQUARES]; 6],
            lines: [[0; 4]; MAX_SQUARES],
            survivor: geometry.survivor,
        };
        for square in geometry.square_ids() {
            let lines = &mut attacks.lines[square.index()];
            for axis in Axis::ALL {
                for &other in geometry.line_through(square, axis) {
                    lines[axis as usize] |= only(other) & !only(square);
                }
            }
            for kind in Kind::ALL {
                let open = &mut attacks.open[kind as usize][square.index()];
                for other in geometry.steps(square, kind) {
                    *open |= only(other);
                }
                for &axis in kind.axes() {
                    *open |= lines[axis as usize];
                }
            }
        }
        attacks
    }

    /// The squares that a kind attacks from a square, with nothing in the way.
    #[inline]
    pub fn open(&self, kind: Kind, square: SquareId) -> Set {
        self.open[kind as usize][square.index()]
    }

    /// The pieces that may be captured.
    #[inline]
    fn prey(&self, pieces: &Pieces) -> Set {
        match self.survivor {
            Some(kind) => pieces.occupied & !pieces.of_kind(kind),
            None => pieces.occupied,
        }
    }

    /// Where the piece on a square can capture. It must have a capture left.
    #[inline]
    pub fn targets(&self, pieces: &Pieces, from: SquareId) -> Set {
        debug_assert!(pieces.one_or_more & only(from) != 0);
        let kind = pieces.kind_at(from);
        if kind.axes().is_empty() {
            return self.open(kind, from) & self.prey(pieces);
        }
        // Square numbers rise along every line, so the nearest piece is the nearest set bit.
        let below = only(from) - 1;
        let mut nearest = 0;
        for &axis in kind.axes() {
            let line = self.lines[from.index()][axis as usize] & pieces.occupied;
            nearest |= highest(line & below) | lowest(line & !below);
        }
        nearest & self.prey(pieces)
    }

    /// False only for a lost position. The module's comment says why.
    pub fn may_be_won(&self, pieces: &Pieces) -> bool {
        let prey = self.prey(pieces);
        let mut arrows = Arrows([0; MAX_SQUARES]);
        let mut roots = pieces.occupied;
        for kind in Kind::ALL {
            let own = pieces.of_kind(kind);
            let reached = arrows.draw_kind(own, pieces, &self.open[kind as usize], prey);
            if self.survivor == Some(kind) {
                roots = own | reached;
            }
        }
        while roots != 0 {
            let drained = arrows.draining_into(lowest(roots), pieces.occupied);
            if drained == pieces.occupied {
                return true;
            }
            // If everything drained into one of these, it would drain into the failed root too.
            roots &= !drained;
        }
        false
    }
}

/// For each square, where the arrows from it point.
struct Arrows(AttackTable);

impl Arrows {
    /// Draws the arrows of the pieces in `own`, which are of one kind and attack as `open` says.
    /// Returns the squares that they could get to.
    #[inline]
    fn draw_kind(&mut self, own: Set, pieces: &Pieces, open: &AttackTable, prey: Set) -> Set {
        // Pieces with many captures left go on until they find no new square.
        let mut reached = 0;
        let mut drawn = 0;
        let mut fresh = own & pieces.three_or_more;
        while fresh != 0 {
            drawn |= fresh;
            reached |= self.draw_from(fresh, open, prey);
            fresh = reached & !drawn;
        }
        // Pieces with two make their first capture.
        let with_two = own & pieces.two_or_more & !drawn;
        let after_first = self.draw_from(with_two, open, prey);
        drawn |= with_two;
        // Then they make their last, as do the pieces with one.
        let with_one = (after_first | (own & pieces.one_or_more)) & !drawn;
        let after_last = self.draw_from(with_one, open, prey);
        reached | after_first | after_last
    }

    /// Draws arrows from some squares to the prey that they attack, and returns that prey.
    #[inline]
    fn draw_from(&mut self, squares: Set, open: &AttackTable, prey: Set) -> Set {
        let mut attacked = 0;
        for square in Squares(squares) {
            let targets = open[square.index()] & prey;
            self.0[square.index()] |= targets;
            attacked |= targets;
        }
        attacked
    }

    /// The root, and the occupied squares that drain into it.
    #[inline]
    fn draining_into(&self, root: Set, occupied: Set) -> Set {
        let mut drained = root;
        loop {
            let before = drained;
            for square in Squares(occupied & !drained) {
                // An `if` here would be a branch that is hard to predict, in an inner loop.
                let drains = self.0[square.index()] & drained != 0;
                drained |= Set::from(drains) << square.index();
            }
            if drained == occupied || drained == before {
                return drained;
            }
        }
    }
}
