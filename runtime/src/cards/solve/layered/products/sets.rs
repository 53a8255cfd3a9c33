//! Sets of local states, each stored once, so that a set is a number and equal sets are equal numbers.

use crate::search::{counted_as, table_bytes};
use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashTable};
use std::hash::BuildHasher;

/// The number of one of a suit's local states.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LocalId(pub u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SetId(pub u32);

impl SetId {
    pub const EMPTY: Self = Self(0);
}

/// Two numbers as the key of a [`Memo`].
#[inline]
pub(super) fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// Results that are numbers, by the pair of numbers that gave them.
pub(super) type Memo = HashMap<u64, u32, FixedState>;

pub(super) fn memo_bytes(memo: &Memo) -> usize {
    table_bytes(memo.len(), const { counted_as::<(u64, u32)>(16) })
}

struct Set {
    /// Where its members are.
    start: u32,
    length: u32,
    /// For each member, the bit that it hashes to. A subset has no other bits.
    signature: u64,
}

pub(super) struct Sets {
    /// The members of every set, in rising order, end to end.
    members: Vec<LocalId>,
    spans: Vec<Set>,
    /// Finds a set by its members, which it compares, since hashes alone do collide.
    by_members: HashTable<u32>,
    unions: Memo,
    scratch: Vec<LocalId>,
    /// Members looked at, which the search pays for.
    pub work: u64,
}

impl Sets {
    pub fn new() -> Self {
        let mut sets = Self {
            members: Vec::new(),
            spans: Vec::new(),
            by_members: HashTable::new(),
            unions: Memo::default(),
            scratch: Vec::new(),
            work: 0,
        };
        sets.of(&[]);
        sets
    }

    pub fn bytes(&self) -> usize {
        self.members.capacity() * size_of::<LocalId>()
            + self.spans.capacity() * size_of::<Set>()
            + table_bytes(self.by_members.len(), size_of::<u32>())
            + memo_bytes(&self.unions)
    }

    #[inline]
    pub fn members(&self, set: SetId) -> &[LocalId] {
        members_of(&self.members, &self.spans[set.0 as usize])
    }

    /// The set of these members, which must be in rising order.
    pub fn of(&mut self, members: &[LocalId]) -> SetId {
        debug_assert!(members.is_sorted_by(|a, b| a < b));
        self.work += members.len() as u64;
        let hash = hash_of(members);
        if let Some(&known) = self
            .by_members
            .find(hash, |&set| self.members(SetId(set)) == members)
        {
            return SetId(known);
        }
        let mut signature = 0;
        for member in members {
            signature |= 1 << (member.0.wrapping_mul(0x9e37_79b9) >> 26);
        }
        let number = self.spans.len() as u32;
        self.spans.push(Set {
            start: self.members.len() as u32,
            length: members.len() as u32,
            signature,
        });
        self.members.extend_from_slice(members);
        let rehash = |&set: &u32| hash_of(members_of(&self.members, &self.spans[set as usize]));
        self.by_members.insert_unique(hash, number, rehash);
        SetId(number)
    }

    pub fn union(&mut self, first: SetId, second: SetId) -> SetId {
        let key = pair(first.0.min(second.0), first.0.max(second.0));
        if let Some(&known) = self.unions.get(&key) {
            return SetId(known);
        }
        let mut merged = std::mem::take(&mut self.scratch);
        merged.clear();
        let mut rest = self.members(second);
        for &member in self.members(first) {
            while let [next, later @ ..] = rest
                && *next <= member
            {
                if *next < member {
                    merged.push(*next);
                }
                rest = later;
            }
            merged.push(member);
        }
        merged.extend_from_slice(rest);
        let union = self.of(&merged);
        self.scratch = merged;
        self.unions.insert(key, union.0);
        union
    }

    /// A quick test that never rejects a subset.
    #[inline]
    pub fn may_be_subset(&self, part: SetId, whole: SetId) -> bool {
        let part = &self.spans[part.0 as usize];
        let whole = &self.spans[whole.0 as usize];
        part.length <= whole.length && part.signature & !whole.signature == 0
    }

    pub fn is_subset(&mut self, part: SetId, whole: SetId) -> bool {
        if part == whole {
            return true;
        }
        let mut rest = self.members(whole);
        let length = rest.len();
        let mut is_subset = true;
        for member in self.members(part) {
            while let [next, later @ ..] = rest
                && next < member
            {
                rest = later;
            }
            if rest.first() != Some(member) {
                is_subset = false;
                break;
            }
        }
        self.work += (length - rest.len()) as u64 / 2;
        is_subset
    }
}

#[inline]
fn members_of<'a>(members: &'a [LocalId], set: &Set) -> &'a [LocalId] {
    &members[set.start as usize..][..set.length as usize]
}

fn hash_of(members: &[LocalId]) -> u64 {
    FixedState::default().hash_one(members)
}
