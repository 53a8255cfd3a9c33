//! A line of play without its order.
//!
//! An emptied square is never filled again, so each square is left at most once. The captures of a
//! line therefore make a forest: a square's *parent* is the one that its piece leaves for, and the
//! *roots* are the squares that stay occupied. What leaves a square, or stays on it, is the piece
//! that arrived last, or the piece that began there if it has no children.

use super::world::{Capture, EMPTY, Token, World};

/// A capture, as an edge from a square to its parent.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub capture: Capture,
    /// Whether it is the last capture to land on its square.
    pub is_last: bool,
}

pub(super) struct Forest {
    pub branches: Vec<Branch>,
    /// The position after all its captures.
    pub end: Vec<Token>,
}

impl Forest {
    /// Its captures in a legal order. `None` if sliding pieces are blocked in every order.
    ///
    /// A capture only ever opens lines, so playing any that is ready never spoils another.
    pub fn line(&self, world: &World<'_>) -> Option<Vec<Capture>> {
        let mut cells = world.start.clone();
        let mut leaving = vec![None; cells.len()];
        let mut to_arrive = vec![0; cells.len()];
        for branch in &self.branches {
            leaving[branch.capture.from] = Some(branch);
            to_arrive[branch.capture.to] += 1;
        }
        let mut line = Vec::new();
        let mut legal = Vec::new();
        while line.len() < self.branches.len() {
            world.list_captures(&cells, &mut legal);
            let &capture = legal.iter().find(|&&Capture { from, to }| {
                leaving[from].is_some_and(|branch| {
                    branch.capture.to == to
                        && to_arrive[from] == 0
                        && (!branch.is_last || to_arrive[to] == 1)
                })
            })?;
            cells[capture.to] = world.after_capture(cells[capture.from]);
            cells[capture.from] = EMPTY;
            to_arrive[capture.to] -= 1;
            line.push(capture);
        }
        debug_assert_eq!(cells, self.end);
        Some(line)
    }
}
