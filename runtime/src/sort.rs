//! Sorting that is cheap to compile.
//!
//! The standard sorts are compiled again for each type and each key, at some 4,000 lines of LLVM
//! code a time, and every user's debug build pays for that. Here a short list gets an insertion
//! sort, as it does there, and all long lists share one standard sort of their indexes.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length, insertion is the fastest sort.
const SHORT: usize = 24;

/// Stable sorts, under names that differ from the standard ones.
pub trait Sort<T> {
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn order(&mut self)
    where
        T: Ord;
}

impl<T> Sort<T> for [T] {
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        sort(self, |a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        sort(self, T::cmp);
    }
}

fn sort<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() <= SHORT {
        for next in 1..items.len() {
            let mut place = next;
            while place > 0 && compare(&items[place - 1], &items[place]).is_gt() {
                items.swap(place - 1, place);
                place -= 1;
            }
        }
        return;
    }
    let mut sources = sorted_indexes(items.len(), &|a, b| compare(&items[a], &items[b]));

    // Place `p` must get the item from `sources[p]`. Walk each cycle of that map once, and mark a
    // place as done by making it its own source.
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            let source = sources[place];
            items.swap(place, source);
            sources[place] = place;
            place = source;
        }
        sources[place] = place;
    }
}

fn sorted_indexes(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..length).collect();
    indexes.sort_by(|&a, &b| compare(a, b));
    indexes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_lists_sort_as_the_standard_stable_sort_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..4 * SHORT {
            let mut items: Vec<(u8, usize)> = (0..length).map(|at| (random.u8(..9), at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
