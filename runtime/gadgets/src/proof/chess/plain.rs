//! A walk through the positions of a row, each stored once and packed into a few words.

use super::store::Store;
use super::world::{Capture, EMPTY, Token, World};
use crate::proof::budget::{Budget, Halt};
use lonehand_runtime::internals::Sort;
use std::cmp::Reverse;
use std::rc::Rc;

/// What to do after a look at a new position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    /// Try its moves in their turn.
    Expand,
    /// Nothing of interest follows it. Only a depth-first walk heeds this.
    Skip,
    /// End the walk.
    Stop,
}

/// Looks at a new position, given with its number.
pub(super) type Visit<'a> = &'a mut dyn FnMut(usize, &[Token]) -> Next;

/// A walk that ends within this many positions is cheaper than any shortcut.
pub(super) const SHORT_WALK: usize = 256;

pub(super) struct Walk<'a> {
    world: &'a World<'a>,
    /// For each square, the word of a packed position that holds its token, and the lowest bit.
    fields: Rc<Vec<(usize, u32)>>,
    mask: u64,
    seen: Store,
    /// For each position but the first, the one before it and the capture between them.
    arrivals: Vec<(u32, u16, u16)>,
    /// How many positions have had their moves tried.
    expanded: usize,
}

impl<'a> Walk<'a> {
    pub fn new(world: &'a World<'a>) -> Self {
        let bits = world.token_bits();
        let per_word = (u64::BITS / bits) as usize;
        let mut fields = Vec::new();
        for square in 0..world.start.len() {
            fields.push((square / per_word, (square % per_word) as u32 * bits));
        }
        Self {
            world,
            fields: Rc::new(fields),
            mask: (1 << bits) - 1,
            seen: Store::new(world.start.len().div_ceil(per_word)),
            arrivals: Vec::new(),
            expanded: 0,
        }
    }

    /// Visits positions, nearest first, until about `most` are stored. A later call goes on from
    /// there. True if the walk is over: it was stopped, or there are no more.
    pub fn breadth_first(
        &mut self,
        most: usize,
        budget: &mut Budget<'_>,
        visit: Visit<'_>,
    ) -> Result<bool, Halt> {
        if self.seen.len() == 0 && self.begin(budget, visit)? == Next::Stop {
            return Ok(true);
        }
        while self.expanded < self.seen.len() {
            if self.seen.len() >= most {
                return Ok(false);
            }
            self.expanded += 1;
            if self.expand(self.expanded - 1, None, budget, visit)? == Next::Stop {
                break;
            }
        }
        Ok(true)
    }

    /// Follows each line to its end before the next, until it is stopped or there are no more.
    /// Captures from the squares of greatest `distance` come first, and towards the least.
    pub fn depth_first(
        &mut self,
        distance: &[usize],
        budget: &mut Budget<'_>,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        if self.begin(budget, visit)? == Next::Expand {
            self.expand(0, Some(distance), budget, visit)?;
        }
        Ok(())
    }

    fn begin(&mut self, budget: &mut Budget<'_>, visit: Visit<'_>) -> Result<Next, Halt> {
        let mut packed = vec![0; self.fields.last().map_or(0, |&(word, _)| word + 1)];
        for (&(word, bit), token) in self.fields.iter().zip(&self.world.start) {
            packed[word] |= token << bit;
        }
        budget.store(0)?;
        self.seen.insert(&packed);
        Ok(visit(0, &self.world.start))
    }

    /// Stores and visits each new position that is one capture after this one. With distances,
    /// it goes on depth-first from each, at most as deep as there are pieces.
    fn expand(
        &mut self,
        number: usize,
        distance: Option<&[usize]>,
        budget: &mut Budget<'_>,
        visit: Visit<'_>,
    ) -> Result<Next, Halt> {
        let mut packed = self.seen.get(number).to_vec();
        let packed = &mut packed[..];
        let fields = Rc::clone(&self.fields);
        let fields = &fields[..];
        let mut cells = Vec::with_capacity(fields.len());
        for &(word, bit) in fields {
            cells.push(packed[word] >> bit & self.mask);
        }
        let cells = &mut cells[..];
        let mut captures = Vec::new();
        self.world.list_captures(cells, &mut captures);
        budget.try_moves(captures.len())?;
        if let Some(distance) = distance {
            captures
                .order_by_key(|capture| (Reverse(distance[capture.from]), distance[capture.to]));
        }
        for &Capture { from, to } in &captures {
            let mover = cells[from];
            let prey = cells[to];
            let landed = self.world.after_capture(mover);
            // Flipping these bits plays the capture, and flipping them again takes it back.
            let leave = mover << fields[from].1;
            let land = (prey ^ landed) << fields[to].1;
            packed[fields[from].0] ^= leave;
            packed[fields[to].0] ^= land;
            if self.seen.insert(packed) {
                budget.store(self.seen.bytes(size_of::<(u32, u16, u16)>()))?;
                self.arrivals.push((number as u32, from as u16, to as u16));
                cells[from] = EMPTY;
                cells[to] = landed;
                let mut next = visit(self.arrivals.len(), cells);
                if next == Next::Expand && distance.is_some() {
                    next = self.expand(self.arrivals.len(), distance, budget, visit)?;
                }
                if next == Next::Stop {
                    return Ok(Next::Stop);
                }
                cells[from] = mover;
                cells[to] = prey;
            }
            packed[fields[from].0] ^= leave;
            packed[fields[to].0] ^= land;
        }
        Ok(Next::Expand)
    }

    /// The captures that first led to a position.
    pub fn line_to(&self, mut number: usize) -> Vec<Capture> {
        let mut line = Vec::new();
        while number > 0 {
            let (before, from, to) = self.arrivals[number - 1];
            line.push(Capture {
                from: from.into(),
                to: to.into(),
            });
            number = before as usize;
        }
        line.reverse();
        line
    }
}
