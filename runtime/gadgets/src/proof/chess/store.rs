//! A set of equally long lists of words, numbered in the order that they were added.
//!
//! Checks run unoptimised inside the compiler, where each call of a general hash table's many
//! layers is paid for. This one chains its entries by number, in plain loops.

/// Ends a chain.
const NONE: u32 = u32::MAX;

pub(in crate::proof) struct Store {
    width: usize,
    /// The entries, end to end.
    words: Vec<u64>,
    /// For each bucket, its newest entry. The length is a power of two.
    heads: Vec<u32>,
    /// For each entry, the one before it in its bucket.
    links: Vec<u32>,
}

impl Store {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            words: Vec::new(),
            heads: vec![NONE; 32],
            links: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// What it holds, with so many more bytes kept elsewhere for each entry.
    pub fn bytes(&self, beside_each: usize) -> usize {
        self.len() * (8 * self.width + 4 + beside_each) + 4 * self.heads.len()
    }

    pub fn get(&self, number: usize) -> &[u64] {
        &self.words[number * self.width..(number + 1) * self.width]
    }

    /// Whether the entry was new.
    pub fn insert(&mut self, entry: &[u64]) -> bool {
        let bucket = self.bucket(entry);
        let mut number = self.heads[bucket];
        while number != NONE {
            if self.get(number as usize) == entry {
                return false;
            }
            number = self.links[number as usize];
        }
        self.words.extend_from_slice(entry);
        self.links.push(self.heads[bucket]);
        self.heads[bucket] = self.len() as u32 - 1;
        if self.len() > self.heads.len() {
            self.grow();
        }
        true
    }

    fn grow(&mut self) {
        self.heads = vec![NONE; 4 * self.heads.len()];
        for number in 0..self.len() {
            let bucket = self.bucket(self.get(number));
            self.links[number] = self.heads[bucket];
            self.heads[bucket] = number as u32;
        }
    }

    fn bucket(&self, entry: &[u64]) -> usize {
        let mut hash: u64 = 0;
        let mut index = 0;
        while index < self.width {
            let product = u128::from(hash ^ entry[index]) * 0x9e37_79b9_7f4a_7c15;
            hash = product as u64 ^ (product >> 64) as u64;
            index += 1;
        }
        (hash ^ hash >> 32) as usize & (self.heads.len() - 1)
    }
}
