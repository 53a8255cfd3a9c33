//! A small network that rates a table on which the next move is a draw.
//!
//! Each [fact](super::facts) about a suit has a row of weights. The rows are summed, negative sums
//! become zero, and a matrix turns the result into the suit's *summary*. The four summaries and
//! the rows of the facts about the whole table are summed and cut off in the same way, and a last
//! row weighs that into the *rating*: the logarithm of the odds of a win.
//!
//! Stored weights are multiples of 1/[`SCALE`], so their sums are exact, and a rating does not
//! depend on the order of the piles.

use super::facts::{SUIT_FACTS, TABLE_FACTS};

pub(super) const SUIT_WIDTH: usize = 32;
pub(super) const TABLE_WIDTH: usize = 16;
pub(super) const SCALE: f32 = 2048.0;

pub(super) type SuitRow = [f32; SUIT_WIDTH];
pub(super) type TableRow = [f32; TABLE_WIDTH];

pub(super) struct Network {
    pub suit_rows: Vec<SuitRow>,
    pub matrix: Vec<TableRow>,
    pub table_rows: Vec<TableRow>,
    pub last: TableRow,
}

impl Network {
    /// Takes each weight from `next`, in the order of the fields.
    pub fn new(next: &mut dyn FnMut() -> f32) -> Self {
        let mut network = Self {
            suit_rows: vec![[0.0; SUIT_WIDTH]; SUIT_FACTS],
            matrix: vec![[0.0; TABLE_WIDTH]; SUIT_WIDTH],
            table_rows: vec![[0.0; TABLE_WIDTH]; TABLE_FACTS],
            last: [0.0; TABLE_WIDTH],
        };
        for layer in network.layers() {
            layer.fill_with(&mut *next);
        }
        network
    }

    /// Reads two bytes for each weight, the low one first.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut pairs = bytes.chunks_exact(2);
        let network = Self::new(&mut || {
            let pair = pairs.next().expect("the file has a weight for each place");
            f32::from(i16::from_le_bytes([pair[0], pair[1]])) / SCALE
        });
        debug_assert!(pairs.next().is_none());
        network
    }

    pub fn layers(&mut self) -> [&mut [f32]; 4] {
        [
            self.suit_rows.as_flattened_mut(),
            self.matrix.as_flattened_mut(),
            self.table_rows.as_flattened_mut(),
            &mut self.last,
        ]
    }

    pub fn suit_layer(&self, facts: &[u16]) -> SuitRow {
        let mut sums = [0.0; SUIT_WIDTH];
        for &fact in facts {
            add(&mut sums, &self.suit_rows[usize::from(fact)], 1.0);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub fn summary(&self, suit_layer: &SuitRow) -> TableRow {
        let mut summary = [0.0; TABLE_WIDTH];
        for (row, &factor) in self.matrix.iter().zip(suit_layer) {
            add(&mut summary, row, factor);
        }
        summary
    }

    pub fn table_layer(&self, facts: &[u16], summaries: &[TableRow; 4]) -> TableRow {
        let mut sums = [0.0; TABLE_WIDTH];
        for &fact in facts {
            add(&mut sums, &self.table_rows[usize::from(fact)], 1.0);
        }
        for summary in summaries {
            add(&mut sums, summary, 1.0);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub fn rating(&self, table_layer: &TableRow) -> f32 {
        dot(&self.last, table_layer)
    }
}

/// Adds a multiple of a row.
#[inline]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

#[inline]
pub(super) fn dot(left: &TableRow, right: &TableRow) -> f32 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// A rating as a number from 0 to 1.
pub(super) fn chance(rating: f32) -> f32 {
    1.0 / (1.0 + exponential(-rating))
}

/// `f32::exp` is the platform's, whose last digit varies, and that can decide between two moves.
/// Sums, products and quotients are the same everywhere.
fn exponential(power: f32) -> f32 {
    const HALVINGS: u32 = 10;
    const TERMS: u32 = 8;
    // Past this, an `f32` is 0 or infinite.
    const LARGEST: f32 = 110.0;
    let small = f64::from(power.clamp(-LARGEST, LARGEST)) / f64::from(1 << HALVINGS);
    let mut result = 1.0;
    for term in (1..=TERMS).rev() {
        result = 1.0 + result * small / f64::from(term);
    }
    for _ in 0..HALVINGS {
        result *= result;
    }
    result as f32
}

#[test]
fn the_exponential_is_right_to_the_last_digit() {
    for tenths in -1_200i16..=1_200 {
        let power = f32::from(tenths) / 10.0;
        let expected = f64::from(power).exp() as f32;
        assert!(exponential(power).to_bits().abs_diff(expected.to_bits()) <= 1);
    }
}
