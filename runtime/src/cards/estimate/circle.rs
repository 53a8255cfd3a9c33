//! The tables among which one can move back and forth.
//!
//! Such tables make up a *circle*, and a move that cannot be undone is an *exit* from it. A game
//! has only so many exits to take, so advice that always leads to one never repeats itself.
//! Tables that differ only in the order of their piles count as one.

use super::seen::{Backdrop, Step, Table};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

pub(super) struct Member {
    /// With its piles where the shortest way from the first member leaves them.
    pub table: Table,
    /// The member before it on that way, and the step from there.
    came_by: Option<(usize, Step)>,
}

/// All of a circle, or else all its tables up to some distance from the first.
pub(super) struct Circle {
    /// The nearest first.
    pub members: Vec<Member>,
    /// This depends only on the circle, not on the table that it was entered by.
    pub is_whole: bool,
    index: HashMap<Table, usize, FixedState>,
}

impl Circle {
    /// Searches breadth first for up to `most` members.
    pub fn around(table: Table, backdrop: &Backdrop, most: usize) -> Self {
        let mut circle = Self {
            members: Vec::new(),
            is_whole: true,
            index: HashMap::default(),
        };
        circle.add(table, None, backdrop);
        let mut steps = Vec::new();
        let mut level = 0..1;
        while !level.is_empty() {
            for from in level.clone() {
                let table = circle.members[from].table;
                table.list_steps(backdrop, &mut steps);
                for &step in &steps {
                    if table.can_undo(step) {
                        circle.add(table.after(backdrop, step), Some((from, step)), backdrop);
                    }
                }
                if circle.members.len() > most.max(1) {
                    circle.members.truncate(level.end);
                    circle.is_whole = false;
                    return circle;
                }
            }
            level = level.end..circle.members.len();
        }
        circle
    }

    fn add(&mut self, table: Table, came_by: Option<(usize, Step)>, backdrop: &Backdrop) {
        let next = self.members.len();
        if *self.index.entry(table.sorted(backdrop)).or_insert(next) == next {
            self.members.push(Member { table, came_by });
        }
    }

    /// The index of a member.
    pub fn find(&self, table: Table, backdrop: &Backdrop) -> usize {
        self.index[&table.sorted(backdrop)]
    }

    /// A shortest way from the first member to this one.
    pub fn way_to(&self, mut member: usize) -> Vec<Step> {
        let mut way = Vec::new();
        while let Some((before, step)) = self.members[member].came_by {
            way.push(step);
            member = before;
        }
        way.reverse();
        way
    }
}
