//! Families of sets of captures, as a zero-suppressed decision diagram. Equal families share one
//! node, so the many orders of one solution fall together without being listed.

use super::Tally;
use crate::chess::solve::geometry::Capture;
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

pub(super) type Family = u32;
pub(super) const NO_SETS: Family = 0;
pub(super) const EMPTY_SET: Family = 1;

/// Bounds the stack. One level for each capture that can ever be made is enough.
const MAX_DEPTH: usize = 4_100;
const BYTES_FOR_A_NODE: usize = 100;
const BYTES_FOR_A_CACHED_RESULT: usize = 90;
/// Stands for no capture, and sorts after all of them.
const END: Capture = (u32::MAX, u32::MAX);

/// The sets without a capture, and the rest of those with it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    capture: Capture,
    without: Family,
    with: Family,
}

pub(super) struct Families {
    nodes: Vec<Node>,
    numbers: HashMap<Node, Family, FixedState>,
    results: HashMap<(Family, Family, Capture), Family, FixedState>,
}

impl Families {
    pub fn new() -> Self {
        Self {
            nodes: vec![
                Node {
                    capture: END,
                    without: NO_SETS,
                    with: NO_SETS
                };
                2
            ],
            numbers: HashMap::default(),
            results: HashMap::default(),
        }
    }

    /// The sets of `first`, and those of `second` with the capture added to each.
    pub fn merge(
        &mut self,
        first: Family,
        second: Family,
        capture: Capture,
        meter: &mut Meter,
    ) -> Result<Family, Stop> {
        if self.results.len() * BYTES_FOR_A_CACHED_RESULT > meter.memory / 8 {
            self.results.clear();
        }
        self.merge_below(first, second, capture, 0, meter)
    }

    fn merge_below(
        &mut self,
        first: Family,
        second: Family,
        added: Capture,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<Family, Stop> {
        if second == NO_SETS || added == END && (first == second || first == NO_SETS) {
            return Ok(if first == NO_SETS { second } else { first });
        }
        if let Some(&known) = self.results.get(&(first, second, added)) {
            return Ok(known);
        }
        meter.spend(1)?;
        if depth > MAX_DEPTH
            || self.nodes.len() * BYTES_FOR_A_NODE + self.results.len() * BYTES_FOR_A_CACHED_RESULT
                > meter.memory / 2
        {
            return Err(Stop::Memory);
        }
        let (a, b) = (self.nodes[first as usize], self.nodes[second as usize]);
        let capture = a.capture.min(b.capture).min(added);
        let split = |node: Node, whole| {
            if node.capture == capture {
                (node.without, node.with)
            } else {
                (whole, NO_SETS)
            }
        };
        let (a, (b, rest)) = (
            split(a, first),
            if capture == added {
                ((NO_SETS, second), END)
            } else {
                (split(b, second), added)
            },
        );
        let without = self.merge_below(a.0, b.0, rest, depth + 1, meter)?;
        let node = Node {
            capture,
            without,
            with: self.merge_below(a.1, b.1, rest, depth + 1, meter)?,
        };
        let family = *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as Family - 1
        });
        self.results.insert((first, second, added), family);
        Ok(family)
    }

    /// How many sets the family has. A node always comes after its parts.
    pub fn size(self, family: Family) -> Tally {
        drop((self.numbers, self.results));
        let mut sizes = vec![Tally::from(0), Tally::from(1)];
        for node in self.nodes.iter().take(family as usize + 1).skip(2) {
            let mut size = sizes[node.without as usize].clone();
            size.add(&sizes[node.with as usize]);
            sizes.push(size);
        }
        sizes.swap_remove(family as usize)
    }
}
