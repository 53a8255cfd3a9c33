//! What the evaluation cares about, and how much.
//!
//! # The idea
//!
//! A *term* is a number that describes a card or a pile, such as "it covers a lower card of its
//! suit". A score is a sum of terms, each times its fitted *weight*. The terms depend only on a few
//! small [classes](super::classes), so the sums are worked out once, into tables indexed by them.
//!
//! # The invariant
//!
//! [`Weights::new`] uses each of the [`TERMS`] weights exactly once, in the order of `weights.txt`.
//! To add, drop or reorder a term, change that file to match and fit again. The weights only order
//! the search, so no verdict depends on them.
//!
//! # An example
//!
//! [`space_terms`] has four terms. For one space and an empty stock they are 0.7, 0.7, -0.5 and 0.
//! With weights of 1, 1, 2 and 3 they sum to 0.4, and `spaces[0][0][1]` is 0.4 times [`SCALE`],
//! rounded towards zero: 102.

use super::classes::{
    ARRIVALS, Block, DEPTHS, GAPS, Outlet, STRAINS, TWIN_HOME, TWIN_IN_STOCK, TWINS, WAITS,
};

/// How many numbers the evaluation has.
pub const TERMS: usize = 68;
/// Made by `examples/fit.rs` in this crate.
pub const FITTED: [f32; TERMS] = include!("weights.txt");
/// Scores are whole numbers, this many to a weight of one.
pub(super) const SCALE: f32 = 256.0;

/// Scores by three classes. One that needs fewer has a single class for each of the first.
type Table<const A: usize, const B: usize, const C: usize> = [[[i32; C]; B]; A];

/// For a card in the waste, or one that is still where it was dealt.
pub(super) struct Buried {
    /// By block, twin and gap.
    pub block: Table<{ Block::CLASSES }, TWINS, GAPS>,
    /// By depth, wait and gap.
    pub depth: Table<DEPTHS, WAITS, GAPS>,
    /// By outlet, and by how far its wait and its gap exceed the least beneath it.
    pub outlet: Table<{ Outlet::CLASSES }, WAITS, GAPS>,
}

pub(super) struct Weights {
    pub waste: Buried,
    pub dealt: Buried,
    /// For a pile, by the number of its dealt cards and the length of its run.
    pub shape: Table<1, 3, 8>,
    /// For the *base* of a run, its bottom card: by whether it lies on dealt cards, wait and gap.
    pub base: Table<2, WAITS, GAPS>,
    /// For the same card: by whether it lies on dealt cards, twin, and the ranks above it.
    pub base_rank: Table<2, TWINS, 16>,
    /// For a top card: by whether its pile has dealt cards, whether it fits a foundation, and its
    /// child's arrival.
    pub top: Table<2, 2, ARRIVALS>,
    /// By quarters of the stock that are left, and by empty piles.
    pub spaces: Table<1, 5, 16>,
    /// For each depth of the waste, by its strain.
    pub strain: Table<1, 1, STRAINS>,
    /// What a position loses each time that the number expanded from its family doubles.
    pub crowding: i32,
}

impl Weights {
    pub fn new(weights: &[f32; TERMS]) -> Self {
        let mut unused = Unused(weights);
        let tables = Self {
            waste: unused.buried(),
            dealt: unused.buried(),
            shape: unused.table(shape_terms),
            base: unused.table(base_terms),
            base_rank: unused.table(base_rank_terms),
            top: unused.table(top_terms),
            spaces: unused.table(space_terms),
            strain: unused.table(strain_terms),
            crowding: (unused.take(1)[0].abs() * SCALE / 4.0) as i32,
        };
        debug_assert!(unused.0.is_empty(), "there is a term for each weight");
        tables
    }
}

/// The weights that no table has taken yet.
struct Unused<'a>(&'a [f32]);

impl<'a> Unused<'a> {
    fn take(&mut self, count: usize) -> &'a [f32] {
        let (taken, rest) = self.0.split_at(count);
        self.0 = rest;
        taken
    }

    fn table<const A: usize, const B: usize, const C: usize, const N: usize>(
        &mut self,
        terms: fn(usize, usize, usize) -> [f32; N],
    ) -> Table<A, B, C> {
        let weights = self.take(N);
        let mut table = [[[0; C]; B]; A];
        let cells = table.as_flattened_mut().as_flattened_mut();
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = weigh(&terms(index / (B * C), index / C % B, index % C), weights);
        }
        table
    }

    fn buried(&mut self) -> Buried {
        Buried {
            block: self.table(block_terms),
            depth: self.table(depth_terms),
            outlet: self.table(outlet_terms),
        }
    }
}

fn weigh(terms: &[f32], weights: &[f32]) -> i32 {
    let mut sum = 0.0;
    for (term, weight) in terms.iter().zip(weights) {
        sum += term * weight;
    }
    (SCALE * sum) as i32
}

// The factors below give the terms like sizes, so that one nudge suits every weight.

/// The term for a fact.
fn is(fact: bool) -> f32 {
    if fact { 0.5 } else { 0.0 }
}

/// The term for a class: it rises evenly from -0.5 towards 0.5.
fn slope(class: usize, classes: usize) -> f32 {
    class as f32 / classes as f32 - 0.5
}

/// Gives two terms one pair of weights in a free pile, and another on dealt cards.
fn either(on_dealt: usize, [first, second]: [f32; 2]) -> [f32; 4] {
    if on_dealt == 0 {
        [first, second, 0.0, 0.0]
    } else {
        [0.0, 0.0, first, second]
    }
}

fn block_terms(block: usize, twin: usize, gap: usize) -> [f32; 10] {
    let block = Block::from_class(block);
    let covers = is(block.covers);
    let twin_to_come = is(twin == TWIN_IN_STOCK);
    [
        // Every card has this one.
        is(true),
        covers,
        is(block.is_forced),
        is(block.covers_child),
        is(twin == TWIN_HOME),
        twin_to_come,
        covers * twin_to_come,
        slope(gap, GAPS),
        is(gap == 0),
        2.0 * covers * slope(gap, GAPS),
    ]
}

fn depth_terms(depth: usize, wait: usize, gap: usize) -> [f32; 4] {
    let deep = depth.min(4) as f32 / 4.0;
    let urgent = 4usize.saturating_sub(gap) as f32 / 5.0;
    [
        deep * urgent,
        deep * is(wait == 0),
        0.8 * slope(wait, WAITS),
        2.0 * is(wait == 0) * slope(gap, GAPS),
    ]
}

fn outlet_terms(outlet: usize, later: usize, farther: usize) -> [f32; 7] {
    let outlet = Outlet::from_class(outlet);
    let covers = is(outlet.covers);
    [
        is(outlet.is_highest),
        is(outlet.is_on_parent),
        is(outlet.has_no_parent),
        2.0 * covers * is(outlet.is_highest),
        2.0 * covers * is(outlet.has_no_parent),
        later as f32 / 6.0,
        farther as f32 / 14.0,
    ]
}

fn shape_terms(_: usize, dealt: usize, run: usize) -> [f32; 5] {
    let length = run as f32 / 1.5;
    [
        2.0 * is(dealt > 0),
        is(dealt > 1),
        is(dealt > 0 && run > 0),
        is(dealt > 0) * length,
        is(dealt == 0) * length,
    ]
}

fn base_terms(on_dealt: usize, wait: usize, gap: usize) -> [f32; 4] {
    either(on_dealt, [1.3 * slope(wait, WAITS), 1.6 * slope(gap, GAPS)])
}

fn base_rank_terms(on_dealt: usize, twin: usize, ranks_above: usize) -> [f32; 6] {
    let lowness = (ranks_above as f32 - 4.0) / 8.0;
    let by_pile = either(on_dealt, [is(twin == TWIN_HOME), lowness]);
    [
        by_pile[0],
        by_pile[1],
        by_pile[2],
        by_pile[3],
        is(ranks_above == 0),
        is(twin == TWIN_IN_STOCK),
    ]
}

fn top_terms(on_dealt: usize, fits: usize, arrival: usize) -> [f32; 4] {
    let soon = (ARRIVALS - 1 - arrival) as f32 / 10.0;
    either(on_dealt, [is(fits == 1), soon])
}

fn space_terms(_: usize, quarters: usize, spaces: usize) -> [f32; 4] {
    [
        0.7 * spaces as f32,
        1.4 * is(spaces > 0),
        spaces as f32 * slope(quarters, 5),
        is(spaces > 1),
    ]
}

fn strain_terms(_: usize, _: usize, strain: usize) -> [f32; 2] {
    let strain = strain as f32;
    [strain / 4.0, strain * strain / 4.0]
}

#[test]
fn the_example_sums_as_its_comment_says() {
    let table: Table<1, 5, 16> = Unused(&[1.0, 1.0, 2.0, 3.0]).table(space_terms);
    assert_eq!(table[0][0][1], 102);
}
