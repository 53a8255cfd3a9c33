//! Which kinds can ever stand on each square, ignoring blockers and that squares empty.
//!
//! Real play does no more than this relaxation, so what is impossible here is impossible there.

use super::geometry::{Geometry, Token};
use crate::chess::Kind;
use std::collections::BinaryHeap;

pub(crate) struct Reach {
    /// For each square and kind, the most captures that such a piece can have left there.
    best: Vec<[Option<u32>; 6]>,
    /// Squares that some chain of possible captures joins have the same leader.
    leaders: Vec<u32>,
    /// Whether any capture can leave the square.
    can_leave: Vec<bool>,
}

/// Why a board cannot be won, by square numbers.
pub(crate) enum Obstacle {
    /// No capture ever involves this square.
    Isolated(u32),
    /// No chain of captures joins these two squares.
    Apart(u32, u32),
    /// Neither of these squares can ever be left.
    BothStay(u32, u32),
}

impl Reach {
    /// Takes time near linear in the pieces, however long the lines are.
    pub fn new(geometry: &Geometry) -> Self {
        let count = geometry.len();
        let mut reach = Self {
            best: vec![[None; 6]; count],
            leaders: (0..count as u32).collect(),
            can_leave: vec![false; count],
        };
        // Most captures left first, so that the first visit of a square or a line is the best.
        let mut queue: BinaryHeap<(u32, Kind, u32)> = BinaryHeap::new();
        for (square, token) in geometry.tokens.iter().enumerate() {
            reach.best[square][token.kind as usize] = Some(token.left);
            queue.push((token.left, token.kind, square as u32));
        }
        let mut swept = vec![[false; 6]; geometry.line_count()];
        let mut targets = Vec::new();
        while let Some((left @ 1.., kind, from)) = queue.pop() {
            let open = |&to: &u32| to != from && !geometry.is_protected(to);
            targets.extend(geometry.steps(from, kind).filter(open));
            for &axis in kind.axes() {
                let line = geometry.line_of(from, axis);
                let wanted = if std::mem::replace(&mut swept[line][kind as usize], true) {
                    1
                } else {
                    usize::MAX
                };
                targets.extend(
                    geometry
                        .line(line)
                        .iter()
                        .copied()
                        .filter(open)
                        .take(wanted),
                );
            }
            let left = Token { kind, left }.after_capture().left;
            for to in targets.drain(..) {
                reach.can_leave[from as usize] = true;
                let (a, b) = (reach.leader(from), reach.leader(to));
                reach.leaders[a.max(b) as usize] = a.min(b);
                let best = &mut reach.best[to as usize][kind as usize];
                if *best < Some(left) {
                    *best = Some(left);
                    queue.push((left, kind, to));
                }
            }
        }
        for square in 0..count as u32 {
            reach.leaders[square as usize] = reach.leader(square);
        }
        reach
    }

    fn leader(&mut self, mut square: u32) -> u32 {
        while self.leaders[square as usize] != square {
            let above = self.leaders[self.leaders[square as usize] as usize];
            self.leaders[square as usize] = above;
            square = above;
        }
        square
    }

    /// The kinds that can ever capture from a square.
    pub fn movers(&self, square: u32) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL
            .into_iter()
            .filter(move |&kind| self.best[square as usize][kind as usize] > Some(0))
    }

    /// A win leaves every square but one, along captures that join them all into one tree.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let squares = 0..self.leaders.len() as u32;
        if let Some(other) = squares
            .clone()
            .find(|&square| self.leaders[square as usize] != 0)
        {
            let mut sizes = vec![0; self.leaders.len()];
            self.leaders
                .iter()
                .for_each(|&leader| sizes[leader as usize] += 1);
            let alone = sizes.iter().position(|&size| size == 1);
            return Some(alone.map_or(Obstacle::Apart(0, other), |square| {
                Obstacle::Isolated(square as u32)
            }));
        }
        let mut staying = squares.filter(|&square| !self.can_leave[square as usize]);
        Some(Obstacle::BothStay(staying.next()?, staying.next()?))
    }
}
