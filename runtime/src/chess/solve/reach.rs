//! Proves some losses without a search, by playing an easier game.
//!
//! # The idea
//!
//! In the *easier game* nothing blocks a slide and no square ever empties. A piece can then go to any
//! starting square that its kind attacks, for as long as it has captures left. Each such move is a
//! *possible capture*. One pass finds them all, with no order of moves to choose.
//!
//! A real win empties every square but one, and each square's piece goes to another square, so its
//! captures join all the squares into one tree. The board is therefore lost if the possible captures
//! leave the squares in two groups, or if there are two squares that none of them leaves.
//!
//! # The invariant
//!
//! If real play can put a piece of some kind on a square with `n` captures left, then `best` holds
//! at least `n` for that square and kind. It is true at the start, and a real capture keeps it true,
//! because the easier game can make the same one. So every real capture is a possible capture.
//!
//! # An example
//!
//! Take a rook on a1 and pawns on c1 and c3. If the rook has one capture, it gets to c1 with none
//! left. The only possible capture is a1 to c1, so c3 is a group of its own and the board is lost.
//! With two captures, the rook gets to c1 with one left, and c1 to c3 is possible too. There is one
//! group, and only c3 is never left, so nothing is proved.

use super::geometry::{Geometry, SquareId, Token};
use crate::chess::piece::Kind;
use std::collections::BinaryHeap;

/// What the easier game can do on one board.
pub(super) struct Reach {
    /// For each square and kind, the most captures that such a piece can have left there.
    best: Vec<[Option<u32>; 6]>,
    groups: Groups,
    /// For each square, whether a possible capture leaves it.
    can_leave: Vec<bool>,
}

/// Why a board cannot be won.
#[derive(Clone, Copy)]
pub(super) enum Loss {
    /// No possible capture involves this square.
    Isolated(SquareId),
    /// No chain of possible captures joins these two squares.
    Apart(SquareId, SquareId),
    /// No possible capture leaves either of these squares.
    BothStay(SquareId, SquareId),
}

/// A piece on a square, whose captures are yet to be followed. More captures left sorts higher.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    left: u32,
    kind: Kind,
    square: SquareId,
}

impl Reach {
    /// Takes time near linear in the pieces, however long the lines are.
    pub fn new(geometry: &Geometry) -> Self {
        let mut reach = Self {
            best: vec![[None; 6]; geometry.len()],
            groups: Groups(geometry.square_ids().collect()),
            can_leave: vec![false; geometry.len()],
        };
        // Most captures left first, so that a kind's first visit to a line is its best.
        let mut queue = BinaryHeap::new();
        for square in geometry.square_ids() {
            reach.arrive(square, geometry.token(square), &mut queue);
        }
        let mut swept = vec![[false; 6]; geometry.line_count()];
        while let Some(Visit { left, kind, square }) = queue.pop() {
            let moved = Token { kind, left }.after_capture();
            for to in geometry.steps(square, kind) {
                if geometry.may_land(square, to) {
                    reach.join(square, to);
                    reach.arrive(to, moved, &mut queue);
                }
            }
            for &axis in kind.axes() {
                let line = geometry.line_id(square, axis);
                let was_swept = swept[line.index()][kind as usize];
                swept[line.index()][kind as usize] = true;
                for &to in geometry.line(line) {
                    if !geometry.may_land(square, to) {
                        continue;
                    }
                    reach.join(square, to);
                    reach.arrive(to, moved, &mut queue);
                    // The first visit brought this kind to the whole line with as many captures
                    // left, and made the line one group. One capture is enough to join that group.
                    if was_swept {
                        break;
                    }
                }
            }
        }
        reach
    }

    /// Records a possible capture.
    fn join(&mut self, from: SquareId, to: SquareId) {
        self.can_leave[from.index()] = true;
        self.groups.join(from, to);
    }

    /// Records that a token can stand on a square, and queues a visit if it may go further than
    /// any before it.
    fn arrive(&mut self, square: SquareId, token: Token, queue: &mut BinaryHeap<Visit>) {
        let Token { kind, left } = token;
        let best = &mut self.best[square.index()][kind as usize];
        if *best < Some(left) {
            *best = Some(left);
            if left > 0 {
                queue.push(Visit { left, kind, square });
            }
        }
    }

    /// Whether a piece of this kind can get to the square with a capture left.
    pub fn can_capture_from(&self, square: SquareId, kind: Kind) -> bool {
        self.best[square.index()][kind as usize] > Some(0)
    }

    /// Why the board is lost, if the easier game shows it.
    pub fn cause_of_loss(mut self) -> Option<Loss> {
        let count = self.can_leave.len();
        // The size of each group, under the number of its leader.
        let mut sizes = vec![0; count];
        let mut first_outsider = None;
        for square in (0..count).map(SquareId::new) {
            let leader = self.groups.leader(square);
            sizes[leader.index()] += 1;
            if leader != SquareId::FIRST && first_outsider.is_none() {
                first_outsider = Some(square);
            }
        }
        if let Some(outsider) = first_outsider {
            return Some(match sizes.iter().position(|&size| size == 1) {
                Some(alone) => Loss::Isolated(SquareId::new(alone)),
                None => Loss::Apart(SquareId::FIRST, outsider),
            });
        }
        let mut staying = (0..count).filter(|&index| !self.can_leave[index]);
        let first = SquareId::new(staying.next()?);
        let second = SquareId::new(staying.next()?);
        Some(Loss::BothStay(first, second))
    }
}

/// Squares in groups, as a union-find forest. Each square points to a lower square of its group,
/// except the lowest, which points to itself and is the group's *leader*.
struct Groups(Vec<SquareId>);

impl Groups {
    fn leader(&mut self, mut square: SquareId) -> SquareId {
        loop {
            let parent = self.0[square.index()];
            debug_assert!(parent <= square);
            if parent == square {
                return square;
            }
            // Skipping a level on the way keeps later walks short.
            let grandparent = self.0[parent.index()];
            self.0[square.index()] = grandparent;
            square = grandparent;
        }
    }

    fn join(&mut self, a: SquareId, b: SquareId) {
        let a = self.leader(a);
        let b = self.leader(b);
        self.0[a.max(b).index()] = a.min(b);
    }
}
