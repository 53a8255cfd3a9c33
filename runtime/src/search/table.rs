//! Sets of positions within a memory limit. They store whole keys, never just a hash, so a
//! position is skipped only if it really was seen.

use super::Stop;
use foldhash::fast::FixedState;
use hashbrown::{HashSet, HashTable};
use std::hash::{BuildHasher, Hash};

/// While a table doubles, the old and the new one are both alive.
const GROWTH_PEAK: usize = 3;

/// Fixed-size keys of positions known to be lost. It forgets them all when it is full, which costs
/// time and never correctness.
pub(crate) struct Memo<K> {
    keys: HashSet<K, FixedState>,
    memory: usize,
}

impl<K: Hash + Eq> Memo<K> {
    pub fn new(memory: usize) -> Self {
        Self {
            keys: HashSet::default(),
            memory,
        }
    }

    #[inline]
    pub fn contains(&self, key: &K) -> bool {
        self.keys.contains(key)
    }

    #[inline]
    pub fn insert(&mut self, key: K) {
        if self.keys.len() == self.keys.capacity()
            && self.keys.allocation_size() * GROWTH_PEAK > self.memory
        {
            self.keys.clear();
        }
        self.keys.insert(key);
    }
}

/// Keys of any length, stored end to end.
pub(crate) struct KeySet {
    bytes: Vec<u8>,
    spans: HashTable<(usize, u32)>,
    memory: usize,
}

impl KeySet {
    pub fn new(memory: usize) -> Self {
        Self {
            bytes: Vec::new(),
            spans: HashTable::new(),
            memory,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn contains(&self, key: &[u8]) -> bool {
        self.spans
            .find(hash(key), |&span| stored(&self.bytes, span) == key)
            .is_some()
    }

    /// Adds the key, and tells whether it is new.
    pub fn insert(&mut self, key: &[u8]) -> Result<bool, Stop> {
        if self.contains(key) {
            return Ok(false);
        }
        let growing = self.spans.len() == self.spans.capacity();
        let table = self.spans.allocation_size() * if growing { GROWTH_PEAK } else { 1 };
        if self.bytes.len() + key.len() + table > self.memory {
            return Err(Stop::Memory);
        }
        if self.bytes.len() + key.len() > self.bytes.capacity() {
            let more = (self.bytes.len() / 4)
                .max(key.len())
                .min(self.memory - self.bytes.len());
            self.bytes
                .try_reserve_exact(more)
                .map_err(|_| Stop::Memory)?;
        }
        let bytes = &self.bytes;
        let rehash = |&span: &(usize, u32)| hash(stored(bytes, span));
        self.spans
            .try_reserve(1, rehash)
            .map_err(|_| Stop::Memory)?;
        self.spans
            .insert_unique(hash(key), (bytes.len(), key.len() as u32), rehash);
        self.bytes.extend_from_slice(key);
        Ok(true)
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.spans.clear();
    }
}

fn stored(bytes: &[u8], (start, length): (usize, u32)) -> &[u8] {
    &bytes[start..start + length as usize]
}

fn hash(key: &[u8]) -> u64 {
    FixedState::default().hash_one(key)
}
