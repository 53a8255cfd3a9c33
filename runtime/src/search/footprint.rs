//! What tables count against a memory limit.
//!
//! A search that fills its memory changes course, so the counts steer it as much as its steps do. They
//! must therefore come from neither the width of a pointer nor a library's report of what it holds.

/// The bytes that a `T` counts as on every target: its size on the widest.
///
/// # Panics
/// The type has outgrown its count. Call this in a constant, and that is a compile error.
pub const fn counted_as<T>(bytes: usize) -> usize {
    assert!(size_of::<T>() <= bytes, "the type has outgrown its count");
    bytes
}

/// A hash table that has held so many entries at once. It doubles its slots whenever seven in eight
/// are full, and has a byte of its own for each.
pub(crate) fn table_bytes(entries: usize, entry_bytes: usize) -> usize {
    let slots = (entries + entries.div_ceil(7)).next_power_of_two();
    slots.saturating_mul(entry_bytes + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use foldhash::fast::FixedState;
    use hashbrown::HashSet;

    #[test]
    fn a_table_takes_what_it_counts_as() {
        /// A table's last group of control bytes is repeated, and a tiny table has some slots to spare.
        const SLACK: usize = 64;
        let mut table: HashSet<u64, FixedState> = HashSet::default();
        for entry in 0..5_000 {
            table.insert(entry);
            let counted = table_bytes(table.len(), size_of::<u64>());
            assert!(table.allocation_size().abs_diff(counted) <= SLACK);
        }
    }
}
