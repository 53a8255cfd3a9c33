//! Sets of positions within a memory limit. They store whole keys, never just a hash, so a
//! position is skipped only if it really was seen.

use super::footprint::{counted_as, table_bytes};
use super::verdict::Stop;
use foldhash::fast::FixedState;
use hashbrown::{HashSet, HashTable};
use std::hash::{BuildHasher, Hash};

/// While a table doubles, the old and the new one are both alive.
const GROWTH_PEAK: usize = 3;
/// So many keys fill a table of eight slots.
const KEYS_IN_A_SMALL_TABLE: usize = 7;
const BYTES_FOR_A_SPAN: usize = counted_as::<Span>(16);

/// Fixed-size keys of positions known to be lost. It forgets them all when it is full, which costs
/// time and never correctness.
pub(crate) struct Memo<K> {
    keys: HashSet<K, FixedState>,
    /// It is full with so many keys.
    most: usize,
}

impl<K: Hash + Eq> Memo<K> {
    /// A key must hold no pointer and no `usize`, so that its size is the same on every target.
    pub fn new(memory: usize) -> Self {
        let mut most = KEYS_IN_A_SMALL_TABLE;
        while table_bytes(most, size_of::<K>()) <= memory / GROWTH_PEAK {
            most *= 2;
        }
        Self {
            keys: HashSet::default(),
            most,
        }
    }

    #[inline]
    pub fn contains(&self, key: &K) -> bool {
        self.keys.contains(key)
    }

    #[inline]
    pub fn insert(&mut self, key: K) {
        if self.keys.len() == self.most {
            self.keys.clear();
        }
        self.keys.insert(key);
    }
}

/// Where one key lies among the bytes of a [`KeySet`].
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    length: u32,
}

impl Span {
    fn of(self, bytes: &[u8]) -> &[u8] {
        &bytes[self.start..self.start + self.length as usize]
    }
}

/// Keys of any length, stored end to end. It refuses a key when it is full.
pub struct KeySet {
    bytes: Vec<u8>,
    spans: HashTable<Span>,
    /// The most keys that it has held. To clear it frees no memory.
    most_keys: usize,
    memory: usize,
}

impl KeySet {
    pub fn new(memory: usize) -> Self {
        Self {
            bytes: Vec::new(),
            spans: HashTable::new(),
            most_keys: 0,
            memory,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn contains(&self, key: &[u8]) -> bool {
        let is_key = |span: &Span| span.of(&self.bytes) == key;
        self.spans.find(hash(key), is_key).is_some()
    }

    /// Adds the key, and tells whether it is new.
    pub fn insert(&mut self, key: &[u8]) -> Result<bool, Stop> {
        if self.contains(key) {
            return Ok(false);
        }
        self.reserve_bytes(key.len())?;
        let rehash = |span: &Span| hash(span.of(&self.bytes));
        if self.spans.try_reserve(1, rehash).is_err() {
            return Err(Stop::Memory);
        }
        let span = Span {
            start: self.bytes.len(),
            length: key.len() as u32,
        };
        self.spans.insert_unique(hash(key), span, rehash);
        self.most_keys = self.most_keys.max(self.spans.len());
        self.bytes.extend_from_slice(key);
        Ok(true)
    }

    /// Makes room for a key of this length, if it and its span fit the limit.
    fn reserve_bytes(&mut self, length: usize) -> Result<(), Stop> {
        let mut span_bytes = table_bytes(self.most_keys, BYTES_FOR_A_SPAN);
        if table_bytes(self.spans.len() + 1, BYTES_FOR_A_SPAN) > span_bytes {
            span_bytes *= GROWTH_PEAK;
        }
        let used = self.bytes.len();
        if used + length + span_bytes > self.memory {
            return Err(Stop::Memory);
        }
        if used + length > self.bytes.capacity() {
            // A quarter more, since to double could overshoot the limit by far.
            let more = (used / 4).clamp(length, self.memory - used);
            if self.bytes.try_reserve_exact(more).is_err() {
                return Err(Stop::Memory);
            }
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.spans.clear();
    }
}

fn hash(key: &[u8]) -> u64 {
    FixedState::default().hash_one(key)
}
