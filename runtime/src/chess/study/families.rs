//! Counts distinct solutions without listing them.
//!
//! # The idea
//!
//! Two solutions are the same when they make the same *set* of captures. A position's *family* is
//! the collection of the sets that win it. To get it, take each legal capture, add it to every set in
//! the family of the position that it leads to, and unite the results. The many orders of one
//! solution give one set, so they fall together.
//!
//! A family can be huge, so it is stored as a zero-suppressed decision diagram. A *node* names the
//! lowest capture in any of the family's sets, and points to two smaller families: the sets without
//! that capture, and the sets with it, from which it is taken out. Two families need no node: the one
//! with no sets, and the one whose only set is empty.
//!
//! # The invariant
//!
//! A node's capture is lower than any in its two parts, its `with` part has a set, and no two nodes
//! are alike. So each family has exactly one node, and each of its sets is exactly one path from
//! there to the empty set. The size of a family is then the sum of the sizes of its parts.
//!
//! # An example
//!
//! Take captures a < b < c, and the family {{a, c}, {b, c}}.
//!
//! | node | capture | without | with | family | size |
//! |---|---|---|---|---|---|
//! | C | c | no sets | the empty set | {{c}} | 0 + 1 |
//! | B | b | no sets | C | {{b, c}} | 0 + 1 |
//! | A | a | B | C | {{a, c}, {b, c}} | 1 + 1 |
//!
//! A win that plays c and then a adds {a, c} again. That gives A again, and the size stays 2.

use super::fold::{Branch, Fold, Value};
use super::tally::Tally;
use crate::chess::solve::geometry::Capture;
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

/// Bounds the stack. A merge goes one level down for each capture that can ever be made.
const MAX_DEPTH: usize = 4_100;
const BYTES_FOR_A_NODE: usize = 100;
const BYTES_FOR_A_CACHED_RESULT: usize = 90;

/// The number of a family's node.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Family(u32);

impl Family {
    /// The family of a lost position.
    const NO_SETS: Self = Self(0);
    /// The family of a won position: one set, of no captures.
    const EMPTY_SET: Self = Self(1);

    fn of(value: Value) -> Self {
        Self(value.0 as u32)
    }

    fn value(self) -> Value {
        Value(self.0.into())
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    capture: Capture,
    without: Family,
    with: Family,
}

/// Asks for the sets of `kept`, and those of `extended` with a capture added to each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Merge {
    kept: Family,
    extended: Family,
    /// In no set of `extended`. With [`Capture::NONE`], the merge is a plain union.
    added: Capture,
}

pub(super) struct Families {
    /// By number. A node always comes after its parts.
    nodes: Vec<Node>,
    numbers: HashMap<Node, Family, FixedState>,
    /// A cache, which may be emptied at any time.
    results: HashMap<Merge, Family, FixedState>,
}

impl Families {
    pub fn new() -> Self {
        // These hold the places of the two families that need no node. Their capture sorts last.
        let end = Node {
            capture: Capture::NONE,
            without: Family::NO_SETS,
            with: Family::NO_SETS,
        };
        Self {
            nodes: vec![end; 2],
            numbers: HashMap::default(),
            results: HashMap::default(),
        }
    }

    fn lowest_capture(&self, family: Family) -> Capture {
        self.nodes[family.index()].capture
    }

    /// A family's two parts by a capture that is no higher than its lowest.
    fn split(&self, family: Family, capture: Capture) -> Node {
        let node = self.nodes[family.index()];
        debug_assert!(capture <= node.capture);
        if node.capture == capture {
            return node;
        }
        Node {
            capture,
            without: family,
            with: Family::NO_SETS,
        }
    }

    /// The number of a node, which is added if it is new.
    fn number(&mut self, node: Node) -> Family {
        debug_assert!(node.with != Family::NO_SETS);
        debug_assert!(node.capture < self.lowest_capture(node.without));
        debug_assert!(node.capture < self.lowest_capture(node.with));
        let unused = Family(self.nodes.len() as u32);
        let family = *self.numbers.entry(node).or_insert(unused);
        if family == unused {
            self.nodes.push(node);
        }
        family
    }

    /// Splits both sides by the lowest capture in either, and merges like part with like.
    fn merge(&mut self, merge: Merge, depth: usize, meter: &mut Meter) -> Result<Family, Stop> {
        let Merge {
            kept,
            extended,
            mut added,
        } = merge;
        if extended == Family::NO_SETS {
            return Ok(kept);
        }
        if added == Capture::NONE && (kept == extended || kept == Family::NO_SETS) {
            return Ok(extended);
        }
        if let Some(&known) = self.results.get(&merge) {
            return Ok(known);
        }
        meter.spend(1)?;
        let bytes = self.nodes.len() * BYTES_FOR_A_NODE + self.cache_bytes();
        if depth > MAX_DEPTH || bytes > meter.memory / 2 {
            return Err(Stop::Memory);
        }

        let lowest = self.lowest_capture(kept).min(self.lowest_capture(extended));
        let capture = lowest.min(added);
        let kept_parts = self.split(kept, capture);
        let extended_parts = if capture == added {
            // Every set on this side gains the capture here, which leaves none to add below.
            added = Capture::NONE;
            Node {
                capture,
                without: Family::NO_SETS,
                with: extended,
            }
        } else {
            self.split(extended, capture)
        };
        let without = Merge {
            kept: kept_parts.without,
            extended: extended_parts.without,
            added,
        };
        let with = Merge {
            kept: kept_parts.with,
            extended: extended_parts.with,
            added,
        };
        let node = Node {
            capture,
            without: self.merge(without, depth + 1, meter)?,
            with: self.merge(with, depth + 1, meter)?,
        };
        let family = self.number(node);
        self.results.insert(merge, family);
        Ok(family)
    }

    fn cache_bytes(&self) -> usize {
        self.results.len() * BYTES_FOR_A_CACHED_RESULT
    }

    /// How many sets a position's family has.
    pub fn size(self, value: Value) -> Tally {
        // The sizes take the tables' place in memory.
        drop(self.numbers);
        drop(self.results);
        let wanted = Family::of(value).index();
        let mut sizes = vec![Tally::from(0), Tally::from(1)];
        while sizes.len() <= wanted {
            let node = self.nodes[sizes.len()];
            let mut size = sizes[node.without.index()].clone();
            size.add(&sizes[node.with.index()]);
            sizes.push(size);
        }
        sizes.swap_remove(wanted)
    }
}

impl Fold for Families {
    fn won(&self) -> Value {
        Family::EMPTY_SET.value()
    }

    fn lost(&self) -> Value {
        Family::NO_SETS.value()
    }

    fn add(&mut self, total: Value, branch: Branch, meter: &mut Meter) -> Result<Value, Stop> {
        if self.cache_bytes() > meter.memory / 8 {
            self.results.clear();
        }
        // The capture empties its square for good, so no later set has it.
        let merge = Merge {
            kept: Family::of(total),
            extended: Family::of(branch.next),
            added: branch.capture,
        };
        Ok(self.merge(merge, 0, meter)?.value())
    }
}
