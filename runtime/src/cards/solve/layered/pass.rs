//! One pass through a game, layer by layer.
//!
//! A layer holds the positions with so many cards drawn, or, once the stock is gone, with so many
//! in the waste. Play never returns to an earlier layer, so only the current one is stored whole,
//! with the *seeds* of the later ones: the positions in which play enters them. To *expand* a
//! position is to make each of its moves, followed by the safe ones.
//!
//! A pass expands only the best positions of each layer, and reports a loss only if that left none
//! out.

use super::deal::Deal;
use super::evaluate::Evaluator;
use super::state::{Family, State};
use super::step::Step;
use crate::cards::rules::Move;
use crate::search::{Ending, Meter, Outcome, Search, Stop};
use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashTable, hash_table::Entry};
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

/// A stored position with its share of the tables, allowing for vectors that have just doubled.
pub(super) const BYTES_FOR_A_NODE: usize = 200;
const BYTES_FOR_A_TRAIL_ENTRY: usize = 16;
/// Scoring a position costs about as much as making it.
const STEPS_FOR_A_NODE: u64 = 2;
/// The last layer has the whole end game to play.
const LAST_LAYER_WIDENING: usize = 4;

/// An index into the nodes of the current layer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NodeId(u32);

impl NodeId {
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// An index into the trail.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TrailId(u32);

/// How a position was reached.
#[derive(Clone, Copy)]
struct Arrival {
    parent: TrailId,
    step: Step,
}

impl Arrival {
    /// The first position has no parent, and its step means nothing.
    const START: Self = Self {
        parent: TrailId(u32::MAX),
        step: Step::DRAW,
    };
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    arrival: Arrival,
}

/// A node that waits to be expanded. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    score: i32,
    node: NodeId,
    /// How many charges for crowding the score includes.
    charges: u32,
}

/// Picks positions when there are too many to try them all.
struct Guide<'a> {
    evaluator: Evaluator<'a>,
    /// How many positions of each layer are expanded.
    width: usize,
    open: BinaryHeap<Open>,
    /// How many of this layer's expanded positions are of each family.
    families: HashMap<Family, u32, FixedState>,
}

impl Guide<'_> {
    fn start_layer(&mut self, drawn: u8) {
        self.evaluator.start_layer(drawn);
        self.open.clear();
        self.families.clear();
    }

    /// The best open node, after a charge for each doubling of its family. Without that charge,
    /// rearrangements of one good position fill the layer.
    fn pop_best(&mut self, nodes: &[Node]) -> Option<NodeId> {
        loop {
            let mut best = self.open.pop()?;
            let family = nodes[best.node.index()].state.family();
            let expanded = self.families.entry(family).or_default();
            let charges = (*expanded + 1).ilog2();
            if charges == best.charges {
                *expanded += 1;
                return Some(best.node);
            }
            best.score -= self.evaluator.crowding() * (charges - best.charges).cast_signed();
            best.charges = charges;
            self.open.push(best);
        }
    }
}

pub(super) struct Pass<'a> {
    deal: &'a Deal,
    guide: Guide<'a>,
    /// By layer.
    seeds: Vec<Vec<Node>>,
    seed_count: usize,
    layer: usize,
    /// The different positions of this layer, and a table to find them by.
    nodes: Vec<Node>,
    seen: HashTable<NodeId>,
    /// How many of them have been expanded.
    expanded: usize,
    /// The arrival of every position ever expanded, from which a win is traced back.
    trail: Vec<Arrival>,
    /// Room for the moves of one position.
    steps: Vec<Step>,
    /// Whether some position was left unexpanded.
    cut_short: bool,
}

impl<'a> Pass<'a> {
    pub(super) fn new(deal: &'a Deal, evaluator: Evaluator<'a>, width: usize) -> Self {
        let mut guide = Guide {
            evaluator,
            width,
            open: BinaryHeap::new(),
            families: HashMap::default(),
        };
        let mut state = State::start(deal);
        state.play_safe_steps(deal);
        guide.start_layer(state.drawn);
        let mut pass = Self {
            deal,
            guide,
            seeds: vec![Vec::new(); 2 * deal.talon.len() + 1],
            seed_count: 0,
            layer: state.layer(deal),
            nodes: Vec::new(),
            seen: HashTable::new(),
            expanded: 0,
            trail: Vec::new(),
            steps: Vec::new(),
            cut_short: false,
        };
        let arrival = Arrival::START;
        pass.admit(Node { state, arrival });
        pass
    }

    fn check_memory(&self, meter: &Meter) -> Result<(), Stop> {
        let bytes = (self.nodes.len() + self.seed_count) * BYTES_FOR_A_NODE
            + self.trail.len() * BYTES_FOR_A_TRAIL_ENTRY;
        let trail_is_full = self.trail.len() == Arrival::START.parent.0 as usize;
        if bytes > meter.memory || trail_is_full {
            return Err(Stop::Memory);
        }
        Ok(())
    }

    /// Adds a position to this layer, unless it is there already.
    fn admit(&mut self, node: Node) {
        debug_assert_eq!(node.state.layer(self.deal), self.layer);
        let hash = |state: &State| FixedState::default().hash_one(state);
        let nodes = &self.nodes;
        let entry = self.seen.entry(
            hash(&node.state),
            |other| nodes[other.index()].state == node.state,
            |other| hash(&nodes[other.index()].state),
        );
        let Entry::Vacant(vacant) = entry else { return };
        let id = NodeId(self.nodes.len() as u32);
        vacant.insert(id);
        self.nodes.push(node);
        let score = if node.state.is_won(self.deal) {
            i32::MAX
        } else {
            self.guide.evaluator.score(&node.state)
        };
        self.guide.open.push(Open {
            score,
            node: id,
            charges: 0,
        });
    }

    fn next_to_expand(&mut self) -> Option<NodeId> {
        let guide = &mut self.guide;
        let mut width = guide.width;
        if self.layer + 1 == self.seeds.len() {
            width *= LAST_LAYER_WIDENING;
        }
        if self.expanded < width {
            return guide.pop_best(&self.nodes);
        }
        self.cut_short |= !guide.open.is_empty();
        None
    }

    fn expand(&mut self, node: &Node) {
        let parent = TrailId(self.trail.len() as u32);
        self.trail.push(node.arrival);
        self.expanded += 1;
        node.state.list_steps(self.deal, &mut self.steps);
        while let Some(step) = self.steps.pop() {
            let mut state = node.state;
            state.play(self.deal, step);
            state.play_safe_steps(self.deal);
            let arrival = Arrival { parent, step };
            let layer = state.layer(self.deal);
            debug_assert!(layer >= self.layer, "play never returns to a layer");
            if layer == self.layer {
                self.admit(Node { state, arrival });
            } else {
                self.seeds[layer].push(Node { state, arrival });
                self.seed_count += 1;
            }
        }
    }

    /// Moves on to the next layer that has seeds, and tells whether there is one.
    fn next_layer(&mut self) -> bool {
        // Unlike `clear`, this frees the memory.
        self.seeds[self.layer] = Vec::new();
        let Some(layer) = self.seeds.iter().position(|seeds| !seeds.is_empty()) else {
            return false;
        };
        self.layer = layer;
        self.nodes.clear();
        self.seen.clear();
        self.expanded = 0;
        self.guide.start_layer(self.seeds[layer][0].state.drawn);
        true
    }

    /// The trail holds only the chosen moves, so the safe ones are found again by playing.
    fn line_to(&self, mut arrival: Arrival) -> Vec<Move> {
        let mut chosen = Vec::new();
        while arrival.parent != Arrival::START.parent {
            chosen.push(arrival.step);
            arrival = self.trail[arrival.parent.0 as usize];
        }
        let mut state = State::start(self.deal);
        let mut line = Vec::new();
        while let Some(step) = state.safe_step(self.deal).or_else(|| chosen.pop()) {
            state.play(self.deal, step);
            line.push(step.to_move());
        }
        line
    }
}

impl Search<Move> for Pass<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        loop {
            meter.spend(STEPS_FOR_A_NODE)?;
            self.check_memory(meter)?;
            if let Some(seed) = self.seeds[self.layer].pop() {
                self.seed_count -= 1;
                self.admit(seed);
            } else if let Some(id) = self.next_to_expand() {
                let node = self.nodes[id.index()];
                if node.state.is_won(self.deal) {
                    return Ok(Ending::Won(self.line_to(node.arrival)));
                }
                self.expand(&node);
            } else if !self.next_layer() {
                return Ok(if self.cut_short {
                    Ending::GaveUp
                } else {
                    Ending::Refuted
                });
            }
        }
    }
}
