//! Finds every way that a narrow board can end, in time that grows linearly with its length.
//!
//! A line of play is a [`Forest`] of captures, and if no piece is ever blocked, every forest that
//! obeys these local rules can be played:
//!
//! - a square without children keeps the token that began there;
//! - any other square has the token of one child, less a capture: that child arrives last;
//! - each child's token can capture on its parent, and all but the last may be captured;
//! - no square is its own ancestor.
//!
//! The sweep builds all such forests at once, one square at a time. A square is *open* from its turn
//! until its last neighbour's. How a partial forest can go on depends only on its open squares and
//! its roots so far, so of those that agree on these, one is kept. In a row of kings a, b, c, d, once
//! c has had its turn only c is open, and all that matters of a and b is what they delivered to it.
//!
//! Ignoring blockers only adds forests. So an end that the sweep misses cannot be reached, and one
//! that it finds can be if [`Forest::line`] finds an order, as it always does when nothing slides.

use super::ending::Ending;
use super::forest::{Branch, Forest};
use super::route::{MAX_OPEN, Open, Route, Step};
use super::store::Store;
use super::world::{Capture, EMPTY, World};
use crate::proof::budget::Budget;
use lonehand_runtime::internals::counted_as;

/// The most pieces that an ending may keep, for a shortcut to be tried.
pub(super) const MAX_ROOTS: usize = 6;

/// So many steps cost one position, so that the budget also bounds work that stores nothing.
const STEPS_PER_POSITION: u64 = 256;

/// As a cell's `top`: its ancestors end in a closed root.
const CLOSED: u8 = u8::MAX;

#[derive(Clone, Copy)]
enum Children {
    /// It keeps its first piece, and takes no children.
    Barred,
    /// It still needs the child that brings its token.
    Awaited,
    /// It has that child, and may take more.
    Arrived,
}

/// What matters of an open square.
#[derive(Clone, Copy)]
struct Cell {
    /// Which of the square's guests leaves it or stays.
    guest: u8,
    children: Children,
    /// The slot of its highest ancestor, which is its own while it has no parent.
    top: u8,
}

impl Cell {
    const UNUSED: Self = Self {
        guest: 0,
        children: Children::Barred,
        top: CLOSED,
    };
}

/// A forest on the squares that have had their turn.
#[derive(Clone, Copy)]
struct Partial {
    cells: [Cell; MAX_OPEN],
    /// The closed squares that stay occupied, each with its guest.
    roots: [(u16, u8); MAX_ROOTS],
    root_count: usize,
    /// One more than the place of its newest branch in the trail; 0 if it has none.
    newest: usize,
}

struct Sweep<'a, 'm> {
    world: &'a World<'a>,
    route: &'a Route,
    ending: &'a Ending,
    most: usize,
    budget: &'a mut Budget<'m>,
    steps_taken: u64,
    /// The branches of all kept forests, each with the `newest` of the forest before it.
    trail: Vec<(Branch, usize)>,
    /// The branches chosen in this stage, which join the trail if their forest is kept.
    chosen: Vec<Branch>,
    seen: Store,
    kept: Vec<Partial>,
}

/// One forest for each end within the bounds. `None` if the board or the budget does not allow it.
pub(super) fn sweep(
    world: &World<'_>,
    ending: &Ending,
    budget: &mut Budget<'_>,
) -> Option<Vec<Forest>> {
    let most = ending.most(world);
    if most > MAX_ROOTS {
        return None;
    }
    let route = Route::new(world)?;
    let mut sweep = Sweep {
        world,
        route: &route,
        ending,
        most,
        budget,
        steps_taken: 0,
        trail: Vec::new(),
        chosen: Vec::new(),
        seen: Store::new(0),
        kept: vec![Partial {
            cells: [Cell::UNUSED; MAX_OPEN],
            roots: [(0, 0); MAX_ROOTS],
            root_count: 0,
            newest: 0,
        }],
    };
    for steps in &route.stages {
        sweep.seen = Store::new(MAX_OPEN + MAX_ROOTS);
        for partial in std::mem::take(&mut sweep.kept) {
            sweep.take(steps, &partial)?;
        }
    }
    Some(
        sweep
            .kept
            .iter()
            .map(|partial| sweep.forest(partial))
            .collect(),
    )
}

impl Sweep<'_, '_> {
    /// Takes the steps in every possible way. Here and below, `None` means that the budget ran out.
    fn take(&mut self, steps: &[Step], partial: &Partial) -> Option<()> {
        self.steps_taken += 1;
        if self.steps_taken.is_multiple_of(STEPS_PER_POSITION) {
            self.budget.store(0).ok()?;
        }
        match *steps {
            [] => self.keep(partial),
            [Step::Open(open), ref rest @ ..] => self.open(open, rest, partial),
            [Step::Link(old, new), ref rest @ ..] => {
                self.take(rest, partial)?;
                self.link(old, new, rest, partial)?;
                self.link(new, old, rest, partial)
            }
            [Step::Close(open), ref rest @ ..] => self.close(open, rest, partial),
        }
    }

    fn open(&mut self, open: Open, rest: &[Step], partial: &Partial) -> Option<()> {
        let mut next = *partial;
        let top = open.slot as u8;
        next.cells[open.slot] = Cell {
            top,
            ..Cell::UNUSED
        };
        self.take(rest, &next)?;
        for (index, guest) in self.route.guests[open.square].iter().enumerate() {
            if guest.can_arrive && (guest.after != EMPTY || self.ending.squares[open.square]) {
                next.cells[open.slot] = Cell {
                    guest: index as u8,
                    children: Children::Awaited,
                    top,
                };
                self.take(rest, &next)?;
            }
        }
        Some(())
    }

    fn link(&mut self, child: Open, parent: Open, rest: &[Step], partial: &Partial) -> Option<()> {
        let below = partial.cells[child.slot];
        let above = partial.cells[parent.slot];
        let has_parent = below.top != child.slot as u8;
        if has_parent || above.top == below.top || matches!(above.children, Children::Barred) {
            return Some(());
        }
        let mover = &self.route.guests[child.square][below.guest as usize];
        // Of the children that bring the right token, any may arrive last, so the first found does.
        let is_last = matches!(above.children, Children::Awaited)
            && mover.after == self.route.guests[parent.square][above.guest as usize].token;
        if !(is_last || mover.is_prey) || !mover.targets.contains(&parent.square) {
            return Some(());
        }
        let mut next = *partial;
        next.move_top(below.top, above.top);
        if is_last {
            next.cells[parent.slot].children = Children::Arrived;
        }
        let capture = Capture {
            from: child.square,
            to: parent.square,
        };
        self.chosen.push(Branch { capture, is_last });
        self.take(rest, &next)?;
        self.chosen.pop();
        Some(())
    }

    fn close(&mut self, open: Open, rest: &[Step], partial: &Partial) -> Option<()> {
        let cell = partial.cells[open.slot];
        if matches!(cell.children, Children::Awaited) {
            return Some(());
        }
        let mut next = *partial;
        if cell.top == open.slot as u8 {
            let token = self.route.guests[open.square][cell.guest as usize].token;
            let may_stay = self.ending.squares[open.square] && self.ending.keeps(self.world, token);
            if !may_stay || next.root_count == self.most {
                return Some(());
            }
            next.roots[next.root_count] = (open.square as u16, cell.guest);
            next.root_count += 1;
            next.move_top(cell.top, CLOSED);
        }
        next.cells[open.slot] = Cell::UNUSED;
        self.take(rest, &next)
    }

    fn keep(&mut self, partial: &Partial) -> Option<()> {
        let mut key = [0; MAX_OPEN + MAX_ROOTS];
        for (slot, cell) in partial.cells.iter().enumerate() {
            // Once a square has a parent, only what its children can still meet tells it apart.
            let (guest, top) = match cell.children {
                Children::Barred if cell.top != slot as u8 => (0, CLOSED),
                Children::Arrived if cell.top != slot as u8 => (0, cell.top),
                _ => (cell.guest, cell.top),
            };
            key[slot] = u64::from(guest) << 16 | u64::from(top) << 8 | cell.children as u64;
        }
        for (index, &(square, guest)) in partial.roots[..partial.root_count].iter().enumerate() {
            key[MAX_OPEN + index] = (u64::from(square) + 1) << 8 | u64::from(guest);
        }
        if !self.seen.insert(&key) {
            return Some(());
        }
        let bytes = self.seen.bytes(2 * const { counted_as::<Partial>(72) })
            + self.trail.len() * const { counted_as::<(Branch, usize)>(32) };
        self.budget.store(bytes).ok()?;
        let mut kept = *partial;
        for &branch in &self.chosen {
            self.trail.push((branch, kept.newest));
            kept.newest = self.trail.len();
        }
        self.kept.push(kept);
        Some(())
    }

    fn forest(&self, whole: &Partial) -> Forest {
        let mut end = vec![EMPTY; self.world.start.len()];
        for &(square, guest) in &whole.roots[..whole.root_count] {
            end[square as usize] = self.route.guests[square as usize][guest as usize].token;
        }
        let mut branches = Vec::new();
        let mut newest = whole.newest;
        while newest > 0 {
            let (branch, before) = self.trail[newest - 1];
            branches.push(branch);
            newest = before;
        }
        Forest { branches, end }
    }
}

impl Partial {
    fn move_top(&mut self, from: u8, to: u8) {
        for cell in &mut self.cells {
            if cell.top == from {
                cell.top = to;
            }
        }
    }
}

/// A sweep on most of the shortcuts' budget. Where pieces slide it may be in vain, and gets half.
pub(super) fn sweep_as_shortcut(
    world: &World<'_>,
    ending: &Ending,
    budget: &mut Budget<'_>,
) -> Option<Vec<Forest>> {
    let mut share = budget.left_for_shortcuts;
    if world
        .pieces
        .iter()
        .any(|piece| !piece.kind.axes().is_empty())
    {
        share /= 2;
    } else {
        share -= share / 8;
    }
    budget.shortcut(share, |budget| sweep(world, ending, budget))
}
