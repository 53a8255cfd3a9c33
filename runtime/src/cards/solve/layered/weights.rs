//! What the evaluation cares about, and how much. It only orders the search, so no verdict depends
//! on it.

/// How many numbers the evaluation has.
pub const TERMS: usize = 66;
/// Scores are whole numbers, this many to a weight of one.
pub(super) const SCALE: f32 = 256.0;

/// How many ranks must go home before a card can, in classes.
pub(super) const GAPS: usize = 8;
/// How long until the stock has given up those ranks, in classes.
pub(super) const WAITS: usize = 4;
/// Where a card's twin is.
pub(super) const TWIN_HOME: usize = 0;
const TWIN_IN_STOCK: usize = 1;
/// How a card lies on lower cards of its suit: see `Stack::push`.
const BLOCKS: usize = 5;
/// How many cards lie on it, or how many draws away it is, up to a limit.
pub(super) const DEPTHS: usize = 8;

/// Made by `examples/fit.rs` in this crate, in the order in which `Weights::new` takes them.
pub const FITTED: [f32; TERMS] = include!("weights.txt");

type Table<const A: usize, const B: usize, const C: usize> = [[[i32; C]; B]; A];

/// For a card in the waste, or one that is still where it was dealt.
pub(super) struct Buried {
    /// By block, twin and gap.
    pub block: Table<BLOCKS, 3, GAPS>,
    /// By depth, wait and gap.
    pub depth: Table<DEPTHS, WAITS, GAPS>,
    /// By what it could be built on, and by how far its wait and its gap exceed the least beneath it.
    pub outlet: Table<8, WAITS, GAPS>,
}

pub(super) struct Weights {
    pub waste: Buried,
    pub dealt: Buried,
    /// By whether a run lies on dealt cards, and by their number and its length.
    pub shape: Table<1, 3, 8>,
    /// For the base of a run, by whether it lies on dealt cards, then by wait and gap.
    pub base: Table<2, WAITS, GAPS>,
    /// The same, by twin and by the ranks above it.
    pub base_rank: Table<2, 3, 16>,
    /// For a top card, by whether its pile has dealt cards, whether it fits, and when its child comes.
    pub top: Table<2, 2, DEPTHS>,
    /// By quarters of the stock that are left, and by empty piles.
    pub spaces: Table<1, 5, 16>,
    /// What a position loses each time that the number expanded from its family doubles.
    pub crowding: i32,
}

/// Hands out the terms in order, and sums them into tables.
struct Terms<'a>(&'a [f32]);

impl Terms<'_> {
    fn table<const A: usize, const B: usize, const C: usize, const N: usize>(
        &mut self,
        terms: impl Fn(usize, usize, usize) -> [f32; N],
    ) -> Table<A, B, C> {
        let (weights, mut table) = (
            self.0
                .split_off(..N)
                .expect("there is a weight for each term"),
            [[[0; C]; B]; A],
        );
        for (index, cell) in table
            .as_flattened_mut()
            .as_flattened_mut()
            .iter_mut()
            .enumerate()
        {
            let values = terms(index / (B * C), index / C % B, index % C);
            *cell = (SCALE
                * values
                    .iter()
                    .zip(weights)
                    .map(|(value, weight)| value * weight)
                    .sum::<f32>()) as i32;
        }
        table
    }

    fn buried(&mut self) -> Buried {
        Buried {
            block: self.table(|block, twin, gap| {
                let (covers, forced, adjacent) = (is(block > 0), is(block > 2), is(block % 2 == 1));
                let (twin_home, twin_to_come) = (is(twin == TWIN_HOME), is(twin == TWIN_IN_STOCK));
                [
                    0.5,
                    covers,
                    forced,
                    adjacent,
                    twin_home,
                    twin_to_come,
                    covers * twin_to_come,
                    slope(gap, GAPS),
                    is(gap == 0),
                    2.0 * covers * slope(gap, GAPS),
                ]
            }),
            depth: self.table(|depth, wait, gap| {
                let (deep, urgent) = (
                    depth.min(4) as f32 / 4.0,
                    4usize.saturating_sub(gap) as f32 / 5.0,
                );
                [
                    deep * urgent,
                    deep * is(wait == 0),
                    0.8 * slope(wait, WAITS),
                    2.0 * is(wait == 0) * slope(gap, GAPS),
                ]
            }),
            outlet: self.table(|outlet, later, farther| {
                let (covers, parent) = (is(outlet >= 4), outlet % 4);
                let [is_highest, on_parent, no_parent] = [0, 1, 2].map(|class| is(parent == class));
                [
                    is_highest,
                    on_parent,
                    no_parent,
                    2.0 * covers * is_highest,
                    2.0 * covers * no_parent,
                    later as f32 / 6.0,
                    farther as f32 / 14.0,
                ]
            }),
        }
    }
}

fn is(fact: bool) -> f32 {
    if fact { 0.5 } else { 0.0 }
}

fn slope(value: usize, classes: usize) -> f32 {
    value as f32 / classes as f32 - 0.5
}

/// The same terms twice: for a run in a free pile, and for one on dealt cards.
fn either(on_dealt: usize, [a, b]: [f32; 2]) -> [f32; 4] {
    if on_dealt == 0 {
        [a, b, 0.0, 0.0]
    } else {
        [0.0, 0.0, a, b]
    }
}

impl Weights {
    pub fn new(terms: &[f32; TERMS]) -> Self {
        let mut terms = Terms(terms);
        Self {
            waste: terms.buried(),
            dealt: terms.buried(),
            shape: terms.table(|_, dealt, run| {
                let length = run as f32 / 1.5;
                [
                    2.0 * is(dealt > 0),
                    is(dealt > 1),
                    is(dealt > 0 && run > 0),
                    is(dealt > 0) * length,
                    is(dealt == 0) * length,
                ]
            }),
            base: terms.table(|on_dealt, wait, gap| {
                either(on_dealt, [1.3 * slope(wait, WAITS), 1.6 * slope(gap, GAPS)])
            }),
            base_rank: terms.table(|on_dealt, twin, above| {
                let [a, b, c, d] = either(
                    on_dealt,
                    [is(twin == TWIN_HOME), (above as f32 - 4.0) / 8.0],
                );
                [a, b, c, d, is(above == 0), is(twin == TWIN_IN_STOCK)]
            }),
            top: terms.table(|on_dealt, fits, arrival| {
                either(
                    on_dealt,
                    [is(fits == 1), (DEPTHS - 1 - arrival) as f32 / 10.0],
                )
            }),
            spaces: terms.table(|_, quarters, spaces| {
                [
                    0.7 * spaces as f32,
                    1.4 * is(spaces > 0),
                    spaces as f32 * slope(quarters, 5),
                    is(spaces > 1),
                ]
            }),
            crowding: (terms.0[0].abs() * SCALE / 4.0) as i32,
        }
    }
}
