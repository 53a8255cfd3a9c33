//! One pass through a game, layer by layer.
//!
//! A layer holds the positions with so many cards drawn, or, once the stock is gone, with so many
//! in the waste. Play never returns to an earlier layer, so only the current ones are stored.

use super::evaluate::Evaluator;
use super::state::{Deal, State, Step};
use crate::cards::Move;
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashTable};
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

const ROOT: u32 = u32::MAX;
/// A stored position with its share of the tables, allowing for vectors that have just doubled.
pub(super) const BYTES_FOR_A_NODE: usize = 200;
const BYTES_FOR_A_TRAIL_ENTRY: usize = 16;
/// The last layer has the whole end game to play.
const LAST_LAYER_WIDENING: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// Its parent in the trail, and the step from there.
    arrival: (u32, Step),
}

/// Picks positions when there are too many to try them all.
struct Guide<'a> {
    evaluator: Evaluator<'a>,
    /// How many positions of each layer are expanded.
    width: usize,
}

pub(super) enum End {
    Won(Vec<Move>),
    /// No layer was cut short, so every reachable position was tried.
    Exhausted,
    CutShort,
}

pub(super) struct Pass<'a> {
    deal: &'a Deal,
    guide: Option<Guide<'a>>,
    /// The positions that wait in each later layer.
    seeds: Vec<Vec<Node>>,
    waiting: usize,
    layer: usize,
    nodes: Vec<Node>,
    seen: HashTable<u32>,
    /// Score, node, and how many of its family that score already allows for.
    open: BinaryHeap<(i32, u32, u32)>,
    families: HashMap<u64, u32, FixedState>,
    expanded: usize,
    trail: Vec<(u32, Step)>,
    steps: Vec<Step>,
    cut_short: bool,
}

impl<'a> Pass<'a> {
    /// A pass that tries every position.
    pub fn complete(deal: &'a Deal) -> Self {
        Self::new(deal, None)
    }

    pub fn guided(deal: &'a Deal, evaluator: Evaluator<'a>, width: usize) -> Self {
        Self::new(deal, Some(Guide { evaluator, width }))
    }

    fn new(deal: &'a Deal, mut guide: Option<Guide<'a>>) -> Self {
        let start = deal.start.settled(deal, |_| {});
        guide
            .iter_mut()
            .for_each(|guide| guide.evaluator.start_layer(start.drawn));
        let mut pass = Self {
            deal,
            guide,
            seeds: vec![Vec::new(); 2 * deal.talon.len() + 1],
            waiting: 0,
            layer: start.layer(deal),
            nodes: Vec::new(),
            seen: HashTable::new(),
            open: BinaryHeap::new(),
            families: HashMap::default(),
            expanded: 0,
            trail: Vec::new(),
            steps: Vec::new(),
            cut_short: false,
        };
        pass.admit(Node {
            state: start,
            arrival: (ROOT, Step::DRAW),
        });
        pass
    }

    /// Goes on from where the last call stopped.
    pub fn run(&mut self, meter: &mut Meter) -> Result<End, Stop> {
        let cost = if self.guide.is_some() { 2 } else { 1 };
        loop {
            meter.spend(cost)?;
            if (self.nodes.len() + self.waiting) * BYTES_FOR_A_NODE
                + self.trail.len() * BYTES_FOR_A_TRAIL_ENTRY
                > meter.memory
                || self.trail.len() == ROOT as usize
            {
                return Err(Stop::Memory);
            }
            if let Some(node) = self.seeds[self.layer].pop() {
                self.waiting -= 1;
                self.admit(node);
            } else if let Some(index) = self.next_to_expand() {
                let node = self.nodes[index as usize];
                if node.state.is_won(self.deal) {
                    return Ok(End::Won(self.line_to(node)));
                }
                self.expand(node);
                self.expanded += 1;
            } else if !self.next_layer() {
                return Ok(if self.cut_short {
                    End::CutShort
                } else {
                    End::Exhausted
                });
            }
        }
    }

    fn admit(&mut self, node: Node) {
        let hash = |state: &State| FixedState::default().hash_one(state);
        let (nodes, index) = (&self.nodes, self.nodes.len() as u32);
        let entry = self.seen.entry(
            hash(&node.state),
            |&other| nodes[other as usize].state == node.state,
            |&other| hash(&nodes[other as usize].state),
        );
        if let hashbrown::hash_table::Entry::Vacant(vacant) = entry {
            vacant.insert(index);
            self.nodes.push(node);
            if let Some(guide) = &mut self.guide {
                let score = if node.state.is_won(self.deal) {
                    i32::MAX
                } else {
                    guide.evaluator.score(&node.state)
                };
                self.open.push((score, index, 0));
            }
        }
    }

    fn next_to_expand(&mut self) -> Option<u32> {
        let Some(guide) = &self.guide else {
            return (self.expanded < self.nodes.len()).then_some(self.expanded as u32);
        };
        if self.expanded
            >= guide.width
                * if self.layer + 1 == self.seeds.len() {
                    LAST_LAYER_WIDENING
                } else {
                    1
                }
        {
            self.cut_short |= !self.open.is_empty();
            return None;
        }
        // Without the charge for crowding, rearrangements of one good position fill the layer.
        loop {
            let (score, index, allowed_for) = self.open.pop()?;
            let family = self
                .families
                .entry(FixedState::default().hash_one(self.nodes[index as usize].state.family()))
                .or_default();
            let crowd = (*family + 1).ilog2();
            if crowd == allowed_for {
                *family += 1;
                return Some(index);
            }
            self.open.push((
                score - guide.evaluator.weights.crowding * (crowd - allowed_for) as i32,
                index,
                crowd,
            ));
        }
    }

    fn expand(&mut self, node: Node) {
        let parent = self.trail.len() as u32;
        self.trail.push(node.arrival);
        node.state.steps(self.deal, &mut self.steps);

        while let Some(step) = self.steps.pop() {
            let child = Node {
                state: node.state.after(self.deal, step, |_| {}),
                arrival: (parent, step),
            };
            match child.state.layer(self.deal) {
                layer if layer == self.layer => self.admit(child),
                layer => {
                    self.seeds[layer].push(child);
                    self.waiting += 1;
                }
            }
        }
    }

    fn next_layer(&mut self) -> bool {
        self.seeds[self.layer] = Vec::new();
        let Some(layer) = self.seeds.iter().position(|seeds| !seeds.is_empty()) else {
            return false;
        };
        self.layer = layer;
        self.guide.iter_mut().for_each(|guide| {
            guide
                .evaluator
                .start_layer(self.seeds[layer][0].state.drawn)
        });
        self.nodes.clear();
        self.seen.clear();
        self.open.clear();
        self.families.clear();
        self.expanded = 0;
        true
    }

    fn line_to(&self, node: Node) -> Vec<Move> {
        let arrivals = std::iter::successors(Some(node.arrival), |&(parent, _)| {
            self.trail.get(parent as usize).copied()
        });
        let steps: Vec<Step> = arrivals
            .filter(|&(parent, _)| parent != ROOT)
            .map(|(_, step)| step)
            .collect();
        let mut line = Vec::new();
        let start = self
            .deal
            .start
            .settled(self.deal, |step| line.push(step.into()));
        steps.into_iter().rfold(start, |state, step| {
            state.after(self.deal, step, |step| line.push(step.into()))
        });
        line
    }
}
