//! Random numbers whose stream is fixed for good, and is the same on every target.
//!
//! Packs, grades and the wins that a budget of steps finds all follow this stream, and users build on
//! them. A library may change its stream in any release, so this one is our own.
//!
//! The generator is Wang Yi's wyrand, with the constants of wyhash 4.2. Numbers below a bound are
//! made by Daniel Lemire's method: multiply by the bound, and keep the high half.

const STRIDE: u64 = 0x2d35_8dcc_aa6c_78a5;
const MASK: u64 = 0x8bb8_4b93_962e_acc9;

/// A seeded stream of random numbers. It is no good for secrets.
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    /// The stream of this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    #[inline]
    fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(STRIDE);
        let product = u128::from(self.state) * u128::from(self.state ^ MASK);
        product as u64 ^ (product >> 64) as u64
    }

    /// A number below a bound that is not 0, from the low half of a word.
    pub fn below(&mut self, bound: u32) -> u32 {
        // So many products would make some results likelier than others, and are drawn again.
        let surplus = bound.wrapping_neg() % bound;
        loop {
            let product = u64::from(self.word() as u32) * u64::from(bound);
            if product as u32 >= surplus {
                return (product >> 32) as u32;
            }
        }
    }

    /// An index into a list that is not empty. It takes a whole word, however wide a `usize` is.
    pub fn index(&mut self, length: usize) -> usize {
        let bound = length as u64;
        let surplus = bound.wrapping_neg() % bound;
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            if product as u64 >= surplus {
                return (product >> 64) as usize;
            }
        }
    }

    /// A number from 0 up to, but without, 1.
    pub fn fraction(&mut self) -> f32 {
        loop {
            let fraction = (self.word() >> 1) as f32 / (1u64 << 63) as f32;
            // The highest words are rounded up to 1.
            if fraction < 1.0 {
                return fraction;
            }
        }
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// A hash for a search that takes equal hashes to mean equal things. Its rare mistakes steer the
/// search, so they too must be the same everywhere.
#[cfg(feature = "std")]
#[inline]
pub(crate) fn scramble(word: u64) -> u64 {
    Random::new(word).word()
}

#[cfg(test)]
mod tests {
    use super::*;
    use core::array::from_fn;

    /// These are the values of release 0.2.0. If one changes, so do users' packs and proofs.
    #[test]
    fn the_stream_is_fixed() {
        let random = &mut Random::new(56);
        assert_eq!(
            from_fn(|_| random.word()),
            [0x76af_7617_14e6_0c1b, 0x203f_dc5a_7167_c253]
        );
        assert_eq!(from_fn(|_| random.below(10)), [3, 3, 5, 7, 1, 9]);
        assert_eq!(from_fn(|_| random.index(1_000)), [774, 684, 434, 668]);
        assert_eq!(
            from_fn(|_| random.fraction().to_bits()),
            [0x3f37_faf0, 0x3e1e_cbec]
        );
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        random.shuffle(&mut items);
        assert_eq!(items, [2, 3, 7, 6, 0, 5, 1, 4]);
    }

    #[test]
    fn a_surplus_product_is_drawn_again() {
        // With this bound, nearly every other product is one.
        let random = &mut Random::new(56);
        assert_eq!(
            from_fn(|_| random.below((1 << 31) + 1)),
            [0x0a73_060d, 0x38b3_e129, 0x26d4_d3f8, 0x6080_f612]
        );
    }
}
