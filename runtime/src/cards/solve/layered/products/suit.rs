//! One suit's local states, and what each move does to a set of them. Every result is kept, so most
//! steps of the search are a few look-ups.

use super::local::{Context, Effect, Local, LocalMove, Uncovered};
use super::sets::{LocalId, Memo, SetId, Sets, memo_bytes, pair};
use crate::search::{counted_as, table_bytes};
use crate::sort::Sort;
use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashTable};
use std::hash::BuildHasher;
use std::ops::Range;

/// What it costs to visit a local state, and to list its moves, counted in members of sets.
const WORK_FOR_A_VISIT: u64 = 12;
const WORK_FOR_A_MOVE: u64 = 20;

const BYTES_FOR_A_CONTEXT: usize = counted_as::<(Context, u32)>(24);
const BYTES_FOR_A_LOCAL: usize = counted_as::<Local>(32);
const BYTES_FOR_PROSPECTS: usize = counted_as::<Prospects>(24);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ContextId(pub u32);

/// A move of one local state.
#[derive(Clone, Copy)]
struct Edge {
    effect: Effect,
    to: LocalId,
}

/// The moves of one local state in one context.
#[derive(Clone, Copy)]
struct Moves {
    first_edge: u32,
    count: u8,
    is_settled: bool,
}

/// All the moves of a set that have one effect on the hub.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub effect: Effect,
    pub is_safe: bool,
    pub to: SetId,
}

/// The states of a set whose highest waste card is one and the same.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    /// How many cards of the talon lie at or below that card. 0 if they have none in the waste.
    pub height: u8,
    pub exactly: SetId,
    /// With those whose highest waste card lies lower.
    pub at_most: SetId,
}

#[derive(Clone)]
pub(super) struct Prospects {
    pub settled: SetId,
    /// In [`SuitSpace::exits`].
    pub exits: Range<usize>,
}

pub(super) struct SuitSpace {
    pub take_back: bool,
    /// For each of the suit's talon cards, how many cards of the talon lie at or below it.
    heights: Vec<u8>,
    pub locals: Vec<Local>,
    local_ids: HashTable<u32>,
    pub contexts: Vec<Context>,
    context_ids: HashMap<Context, u32, FixedState>,
    pub sets: Sets,
    edges: Vec<Edge>,
    moves: Vec<Moves>,
    /// By local state and context, an index into `moves`.
    known_moves: Memo,
    /// By set and context, a set.
    closures: Memo,
    pub exits: Vec<Exit>,
    prospects: Vec<Prospects>,
    /// By set and context, an index into `prospects`.
    known_prospects: Memo,
    /// For each set that has been sliced, its slices from the lowest up.
    pub slices: Vec<Slice>,
    /// By set, the index of its first slice.
    known_slices: Memo,
    /// By set and the cards that its states gain, a set.
    gains: Memo,
    /// For each local state, the number of the last closure that met it.
    visits: Vec<u32>,
    scratch: Vec<LocalMove>,
}

impl SuitSpace {
    pub fn new(heights: Vec<u8>, take_back: bool) -> Self {
        Self {
            take_back,
            heights,
            locals: Vec::new(),
            local_ids: HashTable::new(),
            contexts: Vec::new(),
            context_ids: HashMap::default(),
            sets: Sets::new(),
            edges: Vec::new(),
            moves: Vec::new(),
            known_moves: Memo::default(),
            closures: Memo::default(),
            exits: Vec::new(),
            prospects: Vec::new(),
            known_prospects: Memo::default(),
            slices: Vec::new(),
            known_slices: Memo::default(),
            gains: Memo::default(),
            visits: Vec::new(),
            scratch: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let memos = [
            &self.known_moves,
            &self.closures,
            &self.known_prospects,
            &self.known_slices,
            &self.gains,
        ];
        let mut bytes = self.sets.bytes()
            + table_bytes(self.local_ids.len(), size_of::<u32>())
            + table_bytes(self.context_ids.len(), BYTES_FOR_A_CONTEXT);
        for memo in memos {
            bytes += memo_bytes(memo);
        }
        bytes
            + self.locals.capacity() * (BYTES_FOR_A_LOCAL + size_of::<u32>())
            + self.edges.capacity() * size_of::<Edge>()
            + self.moves.capacity() * size_of::<Moves>()
            + self.exits.capacity() * size_of::<Exit>()
            + self.prospects.capacity() * BYTES_FOR_PROSPECTS
            + self.slices.capacity() * size_of::<Slice>()
    }

    pub fn local(&self, id: LocalId) -> Local {
        self.locals[id.0 as usize]
    }

    pub fn id_of(&mut self, local: Local) -> LocalId {
        let hash_of = |local: &Local| FixedState::default().hash_one(local);
        let hash = hash_of(&local);
        if let Some(&known) = self
            .local_ids
            .find(hash, |&id| self.locals[id as usize] == local)
        {
            return LocalId(known);
        }
        let id = self.locals.len() as u32;
        self.locals.push(local);
        self.visits.push(0);
        self.local_ids
            .insert_unique(hash, id, |&id| hash_of(&self.locals[id as usize]));
        LocalId(id)
    }

    pub fn context_id(&mut self, context: Context) -> ContextId {
        let next = self.contexts.len() as u32;
        let id = *self.context_ids.entry(context).or_insert(next);
        if id == next {
            self.contexts.push(context);
        }
        ContextId(id)
    }

    /// The state after the draw of the talon card at this height, which is of this suit.
    pub fn after_draw(&self, mut local: Local, height: u8) -> Local {
        local.waste |= 1 << self.heights.partition_point(|&lower| lower < height);
        local
    }

    /// A bit for each card of the whole talon that the state has in the waste.
    pub fn talon_bits(&self, local: &Local) -> u128 {
        let mut bits = 0;
        let mut rest = local.waste;
        while rest != 0 {
            bits |= 1 << (self.heights[rest.trailing_zeros() as usize] - 1);
            rest &= rest - 1;
        }
        bits
    }

    fn moves_of(&mut self, id: LocalId, context: ContextId) -> Moves {
        self.sets.work += WORK_FOR_A_VISIT;
        let key = pair(id.0, context.0);
        if let Some(&known) = self.known_moves.get(&key) {
            return self.moves[known as usize];
        }
        let local = self.local(id);
        let mut listed = std::mem::take(&mut self.scratch);
        let is_settled = local.list_moves(
            &self.contexts[context.0 as usize],
            self.take_back,
            &mut listed,
        );
        let moves = Moves {
            first_edge: self.edges.len() as u32,
            count: listed.len() as u8,
            is_settled,
        };
        for &step in &listed {
            let (next, effect) = local.after(step);
            let to = self.id_of(next);
            self.edges.push(Edge { effect, to });
        }
        self.sets.work += WORK_FOR_A_MOVE * (1 + listed.len() as u64);
        self.scratch = listed;
        self.known_moves.insert(key, self.moves.len() as u32);
        self.moves.push(moves);
        moves
    }

    fn edges_of(&self, moves: Moves) -> &[Edge] {
        &self.edges[moves.first_edge as usize..][..usize::from(moves.count)]
    }

    fn set_of(&mut self, members: &mut Vec<LocalId>) -> SetId {
        self.sets.work += 4 * members.len() as u64;
        // This is the search's hottest sort, so it is the standard one.
        members.sort_unstable();
        members.dedup();
        self.sets.of(members)
    }

    /// All that inner moves lead to. A state whose safe move is inner is only passed through.
    #[inline]
    pub fn closure(&mut self, set: SetId, context: ContextId) -> SetId {
        match self.closures.get(&pair(set.0, context.0)) {
            Some(&known) => SetId(known),
            None => self.close(set, context),
        }
    }

    fn close(&mut self, set: SetId, context: ContextId) -> SetId {
        let visit = self.closures.len() as u32 + 1;
        let mut pending = self.sets.members(set).to_vec();
        let mut kept = Vec::with_capacity(pending.len());
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut self.visits[id.0 as usize], visit) == visit {
                continue;
            }
            let moves = self.moves_of(id, context);
            let waiting = pending.len();
            for edge in self.edges_of(moves) {
                if edge.effect == Effect::INNER {
                    pending.push(edge.to);
                }
            }
            if moves.is_settled || pending.len() == waiting {
                kept.push(id);
            }
        }
        let closed = self.set_of(&mut kept);
        self.closures.insert(pair(set.0, context.0), closed.0);
        self.closures.insert(pair(closed.0, context.0), closed.0);
        closed
    }

    /// The settled states and the exits of a closed set.
    pub fn prospects(&mut self, set: SetId, context: ContextId) -> Prospects {
        let key = pair(set.0, context.0);
        if let Some(&known) = self.known_prospects.get(&key) {
            return self.prospects[known as usize].clone();
        }
        let mut settled = Vec::new();
        let mut groups: Vec<(Effect, bool, Vec<LocalId>)> = Vec::new();
        for index in 0..self.sets.members(set).len() {
            let id = self.sets.members(set)[index];
            let moves = self.moves_of(id, context);
            let is_safe = !moves.is_settled;
            if moves.is_settled {
                settled.push(id);
            }
            for &Edge { effect, to } in self.edges_of(moves) {
                if effect == Effect::INNER {
                    continue;
                }
                match groups
                    .iter_mut()
                    .find(|group| group.0 == effect && group.1 == is_safe)
                {
                    Some((_, _, members)) => members.push(to),
                    None => groups.push((effect, is_safe, vec![to])),
                }
            }
        }
        let first = self.exits.len();
        for (effect, is_safe, mut members) in groups {
            let to = self.set_of(&mut members);
            self.exits.push(Exit {
                effect,
                is_safe,
                to,
            });
        }
        let prospects = Prospects {
            settled: self.sets.of(&settled),
            exits: first..self.exits.len(),
        };
        self.known_prospects
            .insert(key, self.prospects.len() as u32);
        self.prospects.push(prospects.clone());
        prospects
    }

    /// The set after the draw of the talon card at this height, which is of this suit.
    pub fn drawn(&mut self, set: SetId, height: u8) -> SetId {
        let gain = u32::from(height);
        self.after_gain(set, gain, &|space, local| space.after_draw(local, height))
    }

    /// The set with this run in each of its states.
    pub fn with_run(&mut self, set: SetId, run: Uncovered) -> SetId {
        let gain = u32::from_le_bytes([0, run.pile.unwrap_or(u8::MAX), run.top, run.length]);
        self.after_gain(set, gain, &|_, local| local.with(run))
    }

    /// `gain` is a number that stands for what `after` adds to a state.
    fn after_gain(
        &mut self,
        set: SetId,
        gain: u32,
        after: &dyn Fn(&Self, Local) -> Local,
    ) -> SetId {
        let key = pair(set.0, gain);
        if let Some(&known) = self.gains.get(&key) {
            return SetId(known);
        }
        let mut members = self.sets.members(set).to_vec();
        for member in &mut members {
            *member = self.id_of(after(self, self.local(*member)));
        }
        self.sets.work += WORK_FOR_A_MOVE * members.len() as u64;
        let gained = self.set_of(&mut members);
        self.gains.insert(key, gained.0);
        gained
    }

    /// Where in [`slices`](Self::slices) those of a set are. The set must not be empty.
    pub fn slices_of(&mut self, set: SetId) -> Range<usize> {
        let first = match self.known_slices.get(&u64::from(set.0)) {
            Some(&known) => known as usize,
            None => self.slice(set),
        };
        let mut last = first;
        while self.slices[last].at_most != set {
            last += 1;
        }
        first..last + 1
    }

    fn slice(&mut self, set: SetId) -> usize {
        let members = self.sets.members(set).to_vec();
        let height_of = |id: LocalId| match self.local(id).waste.checked_ilog2() {
            Some(highest) => self.heights[highest as usize],
            None => 0,
        };
        let heights: Vec<u8> = members.iter().map(|&id| height_of(id)).collect();
        let mut distinct = Vec::new();
        for &height in &heights {
            if !distinct.contains(&height) {
                distinct.push(height);
            }
        }
        distinct.order();

        let first = self.slices.len();
        for height in distinct {
            let mut exactly = Vec::new();
            let mut at_most = Vec::new();
            for (&id, &own) in members.iter().zip(&heights) {
                if own == height {
                    exactly.push(id);
                }
                if own <= height {
                    at_most.push(id);
                }
            }
            let slice = Slice {
                height,
                exactly: self.sets.of(&exactly),
                at_most: self.sets.of(&at_most),
            };
            self.slices.push(slice);
        }
        self.known_slices.insert(set.0.into(), first as u32);
        first
    }
}
