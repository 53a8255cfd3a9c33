//! One pass through a game, layer by layer.
//!
//! A layer holds the positions with so many cards drawn, or, once the stock is gone, with so many
//! in the waste. Play never returns to an earlier layer, so only the current one is stored whole,
//! with the *seeds* of the later ones: the positions in which play enters them. To *expand* a
//! position is to make each of its moves, followed by the safe ones.
//!
//! A pass expands only the best positions of each layer, and reports a loss only if that left none
//! out.

use super::step::Step;
use crate::cards::moves::Move;
use crate::search::{Ending, Meter, Outcome, Search, Stop};
use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashTable, hash_table::Entry};
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};

/// The positions of a game, their moves and their scores.
pub(super) trait Field: Send {
    /// Positions that differ only in the order of the piles may be equal.
    type State: Copy + Eq + Hash + Send;
    /// What positions share that are rearrangements of each other.
    type Family: Eq + Hash + Send;
    /// A stored position with its share of the tables, allowing for vectors that have just doubled.
    const BYTES_FOR_A_NODE: usize;

    fn start(&self) -> Self::State;
    fn is_won(&self, state: &Self::State) -> bool;
    /// Adds every move that a win may need.
    fn list_steps(&self, state: &Self::State, steps: &mut Vec<Step>);
    /// A move home that can lose nothing.
    fn safe_step(&self, state: &Self::State) -> Option<Step>;
    fn play(&self, state: &mut Self::State, step: Step);
    fn layer_count(&self) -> usize;
    /// No move lowers it.
    fn layer(&self, state: &Self::State) -> usize;
    /// Gets ready to score the positions of this one's layer.
    fn start_layer(&mut self, state: &Self::State);
    fn score(&mut self, state: &Self::State) -> i32;
    fn family(state: &Self::State) -> Self::Family;
    /// What a position loses of its score for each doubling of its family.
    fn crowding(&self) -> i32;

    #[inline]
    fn play_safe_steps(&self, state: &mut Self::State) {
        while let Some(step) = self.safe_step(state) {
            self.play(state, step);
        }
    }
}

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
struct Node<S> {
    state: S,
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
struct Guide<F: Field> {
    field: F,
    /// How many positions of each layer are expanded.
    width: usize,
    open: BinaryHeap<Open>,
    /// How many of this layer's expanded positions are of each family.
    families: HashMap<F::Family, u32, FixedState>,
}

impl<F: Field> Guide<F> {
    fn start_layer(&mut self, state: &F::State) {
        self.field.start_layer(state);
        self.open.clear();
        self.families.clear();
    }

    /// The best open node, after a charge for each doubling of its family. Without that charge,
    /// rearrangements of one good position fill the layer.
    fn pop_best(&mut self, nodes: &[Node<F::State>]) -> Option<NodeId> {
        loop {
            let mut best = self.open.pop()?;
            let family = F::family(&nodes[best.node.index()].state);
            let expanded = self.families.entry(family).or_default();
            let charges = (*expanded + 1).ilog2();
            if charges == best.charges {
                *expanded += 1;
                return Some(best.node);
            }
            best.score -= self.field.crowding() * (charges - best.charges).cast_signed();
            best.charges = charges;
            self.open.push(best);
        }
    }
}

pub(super) struct Pass<F: Field> {
    guide: Guide<F>,
    /// By layer.
    seeds: Vec<Vec<Node<F::State>>>,
    seed_count: usize,
    layer: usize,
    /// The different positions of this layer, and a table to find them by.
    nodes: Vec<Node<F::State>>,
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

impl<F: Field> Pass<F> {
    pub(super) fn new(field: F, width: usize) -> Self {
        let mut guide = Guide {
            field,
            width,
            open: BinaryHeap::new(),
            families: HashMap::default(),
        };
        let mut state = guide.field.start();
        guide.field.play_safe_steps(&mut state);
        guide.start_layer(&state);
        let mut pass = Self {
            seeds: vec![Vec::new(); guide.field.layer_count()],
            seed_count: 0,
            layer: guide.field.layer(&state),
            guide,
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
        let bytes = (self.nodes.len() + self.seed_count) * F::BYTES_FOR_A_NODE
            + self.trail.len() * BYTES_FOR_A_TRAIL_ENTRY;
        let trail_is_full = self.trail.len() == Arrival::START.parent.0 as usize;
        if bytes > meter.memory || trail_is_full {
            return Err(Stop::Memory);
        }
        Ok(())
    }

    /// Adds a position to this layer, unless it is there already.
    fn admit(&mut self, node: Node<F::State>) {
        debug_assert_eq!(self.guide.field.layer(&node.state), self.layer);
        let hash = |state: &F::State| FixedState::default().hash_one(state);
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
        let score = if self.guide.field.is_won(&node.state) {
            i32::MAX
        } else {
            self.guide.field.score(&node.state)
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

    fn expand(&mut self, node: &Node<F::State>) {
        let parent = TrailId(self.trail.len() as u32);
        self.trail.push(node.arrival);
        self.expanded += 1;
        self.guide.field.list_steps(&node.state, &mut self.steps);
        while let Some(step) = self.steps.pop() {
            let mut state = node.state;
            self.guide.field.play(&mut state, step);
            self.guide.field.play_safe_steps(&mut state);
            let arrival = Arrival { parent, step };
            let layer = self.guide.field.layer(&state);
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
        self.guide.start_layer(&self.seeds[layer][0].state);
        true
    }

    /// The trail holds only the chosen moves, so the safe ones are found again by playing.
    fn line_to(&self, mut arrival: Arrival) -> Vec<Move> {
        let mut chosen = Vec::new();
        while arrival.parent != Arrival::START.parent {
            chosen.push(arrival.step);
            arrival = self.trail[arrival.parent.0 as usize];
        }
        let mut state = self.guide.field.start();
        let mut line = Vec::new();
        while let Some(step) = self.guide.field.safe_step(&state).or_else(|| chosen.pop()) {
            self.guide.field.play(&mut state, step);
            line.push(step.to_move());
        }
        line
    }
}

impl<F: Field> Search<Move> for Pass<F> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        loop {
            meter.spend(STEPS_FOR_A_NODE)?;
            self.check_memory(meter)?;
            if let Some(seed) = self.seeds[self.layer].pop() {
                self.seed_count -= 1;
                self.admit(seed);
            } else if let Some(id) = self.next_to_expand() {
                let node = self.nodes[id.index()];
                if self.guide.field.is_won(&node.state) {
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
