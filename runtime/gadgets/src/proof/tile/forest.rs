//! Decides whether some squares can be emptied onto others, by pieces that do not slide.
//!
//! Such play is a forest. Each square but the *roots* is left once, by the last piece that landed on it,
//! or by its own if none did. A step has no blocker, so the order of the landings on a square is free.
//! The forest thus falls into *paths*, one for each piece that moves: it starts on a square that nobody
//! lands on, is the last to land on each square that it passes, and ends on a *host*, which is a root or
//! a square that another path passes.
//!
//! The search adds paths from the roots outward, each from its end back to its start. Three rules
//! keep it small:
//!
//! - A path of one move makes no new host, so those come last, all at once.
//! - A path may end on any host that is there already. So once the search has tried all paths that
//!   leave a square last as some kind, it need not try that again when there are more hosts.
//! - It gives up if some square could not reach a host even if every square that may become one did.

use crate::proof::budget::{Budget, Halt};
use lonehand_runtime::chess::{Kind, Square};

/// Squares by their numbers.
pub(crate) type Set = u128;
pub(crate) const MOST_SQUARES: usize = Set::BITS as usize;
/// The kinds that do not slide.
const STEPPERS: [Kind; 3] = [Kind::King, Kind::Knight, Kind::Pawn];
/// So many steps of this search count as one position of a check's budget.
const STEPS_TO_A_POSITION: u32 = 32;

/// A piece without its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Its captures left, or [`Self::NO_LIMIT`].
    pub left: u32,
}

impl Token {
    pub const NO_LIMIT: u32 = u32::MAX;

    pub fn after_a_capture(self) -> Self {
        let left = self
            .left
            .saturating_sub(u32::from(self.left != Self::NO_LIMIT));
        Self { left, ..self }
    }

    pub fn limit(self) -> Option<u32> {
        (self.left != Self::NO_LIMIT).then_some(self.left)
    }
}

/// What a neighbour does to a port: it lands last with this piece, or it leaves the port untouched.
pub(crate) type Landing = Option<Token>;

/// The squares of a tile, and the captures among them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub squares: Vec<Square>,
    pub own: Vec<Token>,
    /// For each square and each of [`STEPPERS`], the squares from which that kind captures it.
    sources: Vec<[Set; 3]>,
}

impl Graph {
    pub fn new(squares: Vec<Square>, own: Vec<Token>) -> Self {
        let mut sources = vec![[0; 3]; squares.len()];
        for (to, &target) in squares.iter().enumerate() {
            for (from, &start) in squares.iter().enumerate() {
                if start.x.abs_diff(target.x) > 2 || start.y.abs_diff(target.y) > 2 {
                    continue;
                }
                for (index, kind) in STEPPERS.iter().enumerate() {
                    sources[to][index] |= Set::from(kind.reaches(start, target)) << from;
                }
            }
        }
        Self {
            squares,
            own,
            sources,
        }
    }
}

/// What must be left on a root.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Want {
    Anything,
    Untouched,
    /// A piece of this kind has landed last, and has at least so many captures left.
    Landed(Token),
    /// Any piece with at least so many captures left.
    AtLeast(u32),
}

/// Every square but the roots is to be emptied.
#[derive(Clone, Default)]
pub(crate) struct Question {
    pub roots: Vec<(usize, Want)>,
    /// Squares on which a neighbour may act, each with the choices that it has.
    pub neighbours: Vec<(usize, Vec<Landing>)>,
}

/// How one square is left.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exit {
    /// `None` for a root.
    pub to: Option<usize>,
    /// Whether this piece must be the last to land there.
    pub is_last: bool,
    /// What a neighbour did here.
    pub landing: Landing,
}

/// Pieces that are alike, and the squares on which one can start a path.
#[derive(Clone, Copy)]
struct Starters {
    token: Token,
    stepper: usize,
    squares: Set,
    /// A neighbour's piece comes at any moment, so its square can be a host too.
    is_landing: bool,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The squares that are on no path yet.
    free: Set,
    hosts: Set,
    /// For each stepper, the squares from which it captures a host.
    onto_a_host: [Set; 3],
    /// For each stepper, the squares on which no more of its paths need end.
    tried: [Set; 3],
    roots_served: usize,
}

/// For each square, how it is left. `None` if there is no such forest.
pub(in crate::proof) fn search(
    graph: &Graph,
    question: &Question,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<Exit>>, Halt> {
    let count = graph.squares.len();
    let mut search = Search {
        graph,
        roots: &question.roots,
        starters: Vec::new(),
        longest: [0; 3],
        exits: vec![Exit::default(); count],
        steps: 0,
        budget,
    };
    let mut state = State::default();
    for square in 0..count {
        if question.roots.iter().any(|root| root.0 == square) {
            continue;
        }
        state.free |= 1 << square;
        match question.neighbours.iter().find(|port| port.0 == square) {
            None => search.add_starter(square, None),
            Some((_, choices)) if choices.is_empty() => return Ok(None),
            Some((_, choices)) => {
                for &landing in choices {
                    search.add_starter(square, landing);
                }
            }
        }
    }
    if !search.go_on(state)? {
        return Ok(None);
    }
    let mut exits = search.exits;
    for (square, choices) in &question.neighbours {
        // Its piece starts no path, so any choice does.
        if !choices.contains(&exits[*square].landing) {
            exits[*square].landing = choices[0];
        }
    }
    Ok(Some(exits))
}

struct Search<'a, 'b> {
    graph: &'a Graph,
    roots: &'a [(usize, Want)],
    starters: Vec<Starters>,
    /// For each stepper, the most captures that one has.
    longest: [u32; 3],
    exits: Vec<Exit>,
    steps: u32,
    budget: &'a mut Budget<'b>,
}

fn lowest(set: Set) -> usize {
    set.trailing_zeros() as usize
}

impl Search<'_, '_> {
    fn add_starter(&mut self, square: usize, landing: Landing) {
        let token = landing.unwrap_or(self.graph.own[square]);
        let Some(stepper) = STEPPERS.iter().position(|&kind| kind == token.kind) else {
            return;
        };
        if token.left == 0 {
            return;
        }
        self.longest[stepper] = self.longest[stepper].max(token.left);
        let is_landing = landing.is_some();
        for starters in &mut self.starters {
            if starters.token == token && starters.is_landing == is_landing {
                starters.squares |= 1 << square;
                return;
            }
        }
        self.starters.push(Starters {
            token,
            stepper,
            squares: 1 << square,
            is_landing,
        });
    }

    fn with_host(&self, mut state: State, square: usize) -> State {
        state.hosts |= 1 << square;
        let sources = self.graph.sources[square];
        state.onto_a_host[0] |= sources[0];
        state.onto_a_host[1] |= sources[1];
        state.onto_a_host[2] |= sources[2];
        state
    }

    /// Serves the next root, or once all are served, empties the other squares.
    fn go_on(&mut self, mut state: State) -> Result<bool, Halt> {
        let Some(&(root, want)) = self.roots.get(state.roots_served) else {
            return self.add_paths(state);
        };
        state.roots_served += 1;
        let (kind, left) = match want {
            Want::Anything => return self.go_on(self.with_host(state, root)),
            Want::Untouched => return self.go_on(state),
            Want::Landed(token) => (Some(token.kind), token.left),
            Want::AtLeast(left) => (None, left),
        };
        for (stepper, &own_kind) in STEPPERS.iter().enumerate() {
            if kind.is_none_or(|kind| kind == own_kind) && self.land(state, root, stepper, left)? {
                return Ok(true);
            }
        }
        Ok(kind.is_none() && self.graph.own[root].left >= left && self.go_on(state)?)
    }

    /// Makes a piece land on the square and have so many captures left, and goes on.
    fn land(&mut self, state: State, to: usize, stepper: usize, left: u32) -> Result<bool, Halt> {
        let needed = left.saturating_add(1);
        if needed > self.longest[stepper] {
            return Ok(false);
        }
        let state = self.with_host(state, to);
        let mut sources = self.graph.sources[to][stepper] & state.free;
        while sources != 0 {
            let from = lowest(sources);
            sources &= sources - 1;
            self.exits[from] = Exit {
                to: Some(to),
                is_last: true,
                landing: None,
            };
            if self.leave(state, from, stepper, needed)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds the piece that leaves the square with so many captures, and goes on.
    fn leave(
        &mut self,
        mut state: State,
        from: usize,
        stepper: usize,
        needed: u32,
    ) -> Result<bool, Halt> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_TO_A_POSITION) {
            self.budget.store(0)?;
        }
        state.free &= !(1 << from);
        let mut is_own_enough = false;
        for starters in &self.starters {
            let fits = starters.stepper == stepper && starters.token.left >= needed;
            if !fits || starters.squares >> from & 1 == 0 {
                continue;
            }
            // A longer path would gain nothing, since the rest of it can end here anyway.
            if starters.is_landing {
                self.exits[from].landing = Some(starters.token);
                return self.go_on(self.with_host(state, from));
            }
            is_own_enough = true;
        }
        if is_own_enough && self.exits[from].is_last && self.go_on(state)? {
            return Ok(true);
        }
        self.land(state, from, stepper, needed)
    }

    fn add_paths(&mut self, mut state: State) -> Result<bool, Halt> {
        let mut stranded = state.free;
        for starters in &self.starters {
            stranded &= !(starters.squares & state.onto_a_host[starters.stepper]);
        }
        if stranded == 0 {
            self.add_single_moves(&state);
            return Ok(true);
        }
        while let Some((end, stepper)) = self.next_end(&state, stranded) {
            let to = Some(self.host_for(end, stepper, &state));
            self.exits[end] = Exit {
                to,
                ..Exit::default()
            };
            if self.leave(state, end, stepper, 1)? {
                return Ok(true);
            }
            state.tried[stepper] |= 1 << end;
        }
        Ok(false)
    }

    /// A square from which a path could end, and that as a host would serve the most stranded ones.
    /// `None` if some of those have no hope.
    fn next_end(&self, state: &State, stranded: Set) -> Option<(usize, usize)> {
        let mut best = None;
        let mut most = 0;
        let mut may_host = 0;
        let mut waiting = 0;
        for stepper in 0..STEPPERS.len() {
            if self.longest[stepper] == 0 {
                continue;
            }
            let untried = state.free & !state.tried[stepper];
            // With three captures, a piece can pass a square and not end its path from there.
            may_host |= if self.longest[stepper] > 2 {
                state.free
            } else {
                untried
            };
            let mut ends = untried & state.onto_a_host[stepper];
            waiting |= ends;
            while ends != 0 {
                let end = lowest(ends);
                ends &= ends - 1;
                let served = 1 + (self.sources_of(end) & stranded).count_ones();
                if served > most {
                    (best, most) = (Some((end, stepper)), served);
                }
            }
        }
        let mut hopeless = stranded & !waiting;
        may_host &= !waiting;
        while waiting != 0 && hopeless != 0 {
            let sources = self.sources_of(lowest(waiting));
            waiting &= waiting - 1;
            hopeless &= !sources;
            waiting |= sources & may_host;
            may_host &= !sources;
        }
        best.filter(|_| hopeless == 0)
    }

    /// The squares from which any piece in play captures this one.
    fn sources_of(&self, square: usize) -> Set {
        let mut sources = 0;
        for starters in &self.starters {
            sources |= self.graph.sources[square][starters.stepper];
        }
        sources
    }

    fn host_for(&self, from: usize, stepper: usize, state: &State) -> usize {
        let mut hosts = state.hosts;
        while self.graph.sources[lowest(hosts)][stepper] >> from & 1 == 0 {
            hosts &= hosts - 1;
        }
        lowest(hosts)
    }

    fn add_single_moves(&mut self, state: &State) {
        let mut free = state.free;
        for starters in &self.starters {
            let mut movers = free & starters.squares & state.onto_a_host[starters.stepper];
            free &= !movers;
            while movers != 0 {
                let from = lowest(movers);
                movers &= movers - 1;
                self.exits[from] = Exit {
                    to: Some(self.host_for(from, starters.stepper, state)),
                    is_last: false,
                    landing: starters.is_landing.then_some(starters.token),
                };
            }
        }
    }
}

/// The members of a forest in an order to play them, each after all that lands on it. A member is
/// where it goes, if anywhere, and a rank: of those that go to one place, higher ranks come later.
pub(crate) fn order_of_play(members: &[(Option<usize>, u8)]) -> Vec<usize> {
    // The arrivals at each member are chained from the lowest rank up.
    let mut first_arrival = vec![None; members.len()];
    let mut next_arrival = vec![None; members.len()];
    let mut waiting = Vec::new();
    let highest = members.iter().map(|member| member.1).max().unwrap_or(0);
    for rank in (0..=highest).rev() {
        for (index, &(to, own_rank)) in members.iter().enumerate() {
            match to {
                _ if own_rank != rank => {}
                Some(to) => next_arrival[index] = first_arrival[to].replace(index),
                None => waiting.push(index),
            }
        }
    }
    // Backwards in time, a member comes before its arrivals, and the highest of those is the next.
    let mut order = Vec::with_capacity(members.len());
    while let Some(member) = waiting.pop() {
        order.push(member);
        let mut arrival = first_arrival[member];
        while let Some(index) = arrival {
            waiting.push(index);
            arrival = next_arrival[index];
        }
    }
    order.reverse();
    order
}
