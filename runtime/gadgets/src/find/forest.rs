//! Clears a board backwards, from the squares that stay occupied, adding pieces where it may.
//!
//! Every move is a capture, so a square that is left stays empty. Draw an arrow from each such
//! square to where its last occupant went. The arrows form trees, whose *roots* are the squares
//! occupied at the end. A square that no arrow enters is a *leaf*: its own piece left it. Any other
//! square, and any root, is a *hub*. The piece that leaves a hub is the last that came, so the
//! arrows fall into *chains*: a piece starts on a leaf, passes through hubs, and stops on a hub
//! that is a root or belongs to another chain. The last square that it leaves is the chain's *top*.
//!
//! For example, with kings on a1, b1, c1 and b2 and the root c1, `b2xb1`, `a1xb1`, `b1xc1` has the
//! chain a1, b1, whose top is b1, and the chain b2, which stops on the hub b1.
//!
//! So if a board can be cleared down to some roots, then its other squares can be covered by
//! adding one chain at a time, each as long as its leaf's piece has captures for, and stopping on a
//! hub that is there already. If no piece slides and none is a survivor the converse holds too:
//! play the chains in the opposite order. Each then stops on a hub that has not been left yet.
//!
//! It does not matter on which hub a chain stops. So each pair of a top and a kind is decided once,
//! when some hub first comes within its reach: it gets a chain, or it never does.

use super::error::FindError;
use super::stage::{KINDS, Men, SQUARES, Squares, Stage, first};
use lonehand_runtime::chess::Kind;
use lonehand_runtime::internals::Meter;

/// Each subset of the squares of an `only` is tried as the roots, so there must be few.
pub(super) const MOST_ROOTS: u32 = 6;

/// What the piece that is added on a leaf must be able to do.
#[derive(Clone, Copy)]
pub(super) struct Duty {
    pub kind: Kind,
    pub captures: u64,
}

/// Is shown the squares that got a piece, and returns true to end the search. A leaf comes with
/// its duty. A piece on a hub has none, as it is only captured.
pub(super) type Harvest<'a> =
    dyn FnMut(Squares, &[Option<Duty>], &mut Meter) -> Result<bool, FindError> + 'a;

/// What may be added to the board.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub squares: Squares,
    /// Exactly so many pieces must be added.
    pub count: u32,
    /// For each kind, the most captures that an added piece can have.
    pub captures: [u64; KINDS],
}

/// A forest that is partly grown.
#[derive(Clone, Copy)]
struct Growth {
    /// The pieces that are in no chain yet.
    uncovered: Squares,
    /// The squares that can still get a piece.
    vacant: Squares,
    added: Squares,
    /// How many pieces are still to be added.
    spare: u32,
    /// For each kind, the squares from which it captures on a hub.
    in_reach: [Squares; KINDS],
    /// For each kind, the squares that are decided not to be the top of a chain of it.
    declined: [Squares; KINDS],
}

struct Forest<'a> {
    stage: &'a Stage,
    men: &'a Men,
    supply: &'a Supply,
    /// For each kind, the most squares in a chain.
    longest: [u64; KINDS],
    longest_of_all: u64,
    duties: &'a mut [Option<Duty>],
    meter: &'a mut Meter,
    harvest: &'a mut Harvest<'a>,
}

/// Whether the pieces can be covered by chains, with roots among `ends` and nothing added.
pub(super) fn exists(
    stage: &Stage,
    men: &Men,
    ends: Squares,
    meter: &mut Meter,
) -> Result<bool, FindError> {
    let nothing = Supply {
        squares: 0,
        count: 0,
        captures: [0; KINDS],
    };
    grow(stage, men, ends, &nothing, meter, &mut |_, _, _| Ok(true))
}

/// Harvests every way to add pieces so that all can be covered by chains, with roots among `ends`.
/// A way can come up many times. Tells whether the harvest ended the search.
pub(super) fn grow(
    stage: &Stage,
    men: &Men,
    ends: Squares,
    supply: &Supply,
    meter: &mut Meter,
    harvest: &mut Harvest,
) -> Result<bool, FindError> {
    let mut longest = supply.captures;
    let mut rest = men.occupied;
    while rest != 0 {
        let man = men.on[first(rest)];
        rest &= rest - 1;
        if man.left > longest[man.kind as usize] {
            longest[man.kind as usize] = man.left;
        }
    }
    let mut longest_of_all = 1;
    for &kind in &stage.kinds {
        longest_of_all = longest_of_all.max(longest[kind as usize]);
    }
    let duty_count = if supply.count == 0 { 0 } else { SQUARES };
    let mut forest = Forest {
        stage,
        men,
        supply,
        longest,
        longest_of_all,
        duties: &mut vec![None; duty_count],
        meter,
        harvest: &mut |added, duties, meter| harvest(added, duties, meter),
    };

    // The last piece is never captured, so there is a root. This counts down through the subsets.
    let ends = ends & men.occupied;
    let mut roots = ends;
    while roots != 0 {
        if forest.grow_from(roots)? {
            return Ok(true);
        }
        roots = (roots - 1) & ends;
    }
    Ok(false)
}

impl Forest<'_> {
    fn grow_from(&mut self, roots: Squares) -> Result<bool, FindError> {
        let mut growth = Growth {
            uncovered: self.men.occupied & !roots,
            vacant: self.supply.squares,
            added: 0,
            spare: self.supply.count,
            in_reach: [0; KINDS],
            declined: [0; KINDS],
        };
        let mut rest = roots;
        while rest != 0 {
            self.make_hub(&mut growth, first(rest));
            rest &= rest - 1;
        }
        self.add_chains(growth)
    }

    fn make_hub(&self, growth: &mut Growth, square: usize) {
        for &kind in &self.stage.kinds {
            growth.in_reach[kind as usize] |= self.stage.sources[kind as usize][square];
        }
    }

    fn add_chains(&mut self, mut growth: Growth) -> Result<bool, FindError> {
        if growth.uncovered == 0 && growth.spare == 0 {
            return (self.harvest)(growth.added, self.duties, self.meter);
        }
        let usable = growth.uncovered | growth.vacant;
        loop {
            self.meter.spend(1)?;
            let mut tops = 0;
            let mut next = None;
            for &kind in &self.stage.kinds {
                let index = kind as usize;
                let open = growth.in_reach[index] & !growth.declined[index] & usable;
                if open != 0 && self.longest[index] > 0 {
                    tops |= open;
                    next = Some((kind, first(open)));
                }
            }
            let Some((kind, top)) = next else {
                return Ok(false);
            };
            if !self.may_cover(&growth, tops) {
                return Ok(false);
            }
            if self.lengthen(growth, kind, top, 1)? {
                return Ok(true);
            }
            growth.declined[kind as usize] |= 1 << top;
        }
    }

    /// Whether each uncovered piece is near enough to one of the tops that are open.
    ///
    /// Its arrows lead to such a top through squares that are not used yet, and all of those but
    /// its own become hubs. Each chain has a leaf, which bounds how many hubs there can be.
    fn may_cover(&self, growth: &Growth, tops: Squares) -> bool {
        let mut far = growth.uncovered & !tops;
        if far == 0 {
            return true;
        }
        let squares = u64::from(growth.uncovered.count_ones() + growth.spare);
        let mut hubs = squares - squares.div_ceil(self.longest_of_all);
        let mut unseen = (growth.uncovered | growth.vacant) & !tops;
        let mut layer = tops;
        while hubs > 0 && layer != 0 {
            let mut sources = 0;
            while layer != 0 {
                sources |= self.stage.any_source[layer.trailing_zeros() as usize];
                layer &= layer - 1;
            }
            far &= !sources;
            if far == 0 {
                return true;
            }
            layer = sources & unseen;
            unseen &= !layer;
            hubs -= 1;
        }
        false
    }

    /// Takes the square into a chain, which then has this length: as its leaf, and then as a hub.
    fn lengthen(
        &mut self,
        mut growth: Growth,
        kind: Kind,
        square: usize,
        length: u64,
    ) -> Result<bool, FindError> {
        self.meter.spend(1)?;
        let bit = 1 << square;
        let is_added = growth.vacant & bit != 0;
        let can_be_leaf = if is_added {
            growth.added |= bit;
            growth.spare -= 1;
            growth.vacant = if growth.spare == 0 {
                0
            } else {
                growth.vacant ^ bit
            };
            let captures = length;
            self.duties[square] = Some(Duty { kind, captures });
            self.supply.captures[kind as usize] >= length
        } else {
            growth.uncovered ^= bit;
            let man = &self.men.on[square];
            man.kind as usize == kind as usize && man.left >= length
        };
        if can_be_leaf && self.add_chains(growth)? {
            return Ok(true);
        }
        if length >= self.longest[kind as usize] {
            return Ok(false);
        }

        if is_added {
            self.duties[square] = None;
        }
        self.make_hub(&mut growth, square);
        let usable = growth.uncovered | growth.vacant;
        let mut sources = self.stage.sources[kind as usize][square] & usable;
        while sources != 0 {
            if self.lengthen(growth, kind, first(sources), length + 1)? {
                return Ok(true);
            }
            sources &= sources - 1;
        }
        Ok(false)
    }
}
