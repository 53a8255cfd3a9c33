//! Finds distinct solutions one at a time, by depth-first search.
//!
//! It tries every legal capture, and skips a position in two cases. One that is lost has no solution.
//! One that the same set of captures has led to before has only solutions that are listed already.

use super::space::{Bits, Plain, Space};
use crate::chess::solve::bitboard::Planes;
use crate::chess::solve::geometry::{Capture, Geometry, SquareId};
use crate::search::{Ending, Meter, Outcome, Search, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashSet;

/// A table's room for a state, as a multiple of the state, while the table doubles.
const TABLE_OVERHEAD: usize = 4;
/// What a stored set of captures takes beyond its squares: its slot, and the allocator's share.
const BYTES_FOR_A_SET: usize = 80;

/// A search whose every run gives a new distinct solution, or the proof that there is no other.
pub(super) fn walk(geometry: &Geometry) -> Box<dyn Search<Capture> + Send> {
    let trail = Trail::new(geometry.len());
    match Planes::of(geometry) {
        Some(Planes::Three) => Box::new(Walk::new(Bits::<3>::new(geometry), trail)),
        Some(Planes::Five) => Box::new(Walk::new(Bits::<5>::new(geometry), trail)),
        Some(Planes::Nine) => Box::new(Walk::new(Bits::<9>::new(geometry), trail)),
        None => Box::new(Walk::new(Plain(geometry.clone()), trail)),
    }
}

/// A set of captures: for each square, where its piece went, or [`SquareId::NONE`].
type Destinations = Box<[SquareId]>;

/// What is left to do in one position.
struct Frame {
    untried: Vec<Capture>,
    /// Whether a capture tried so far leads to a win.
    can_win: bool,
}

/// The part of a walk that does not depend on how positions are stored.
struct Trail {
    /// One for each position from the start to the current one.
    frames: Vec<Frame>,
    /// How many untried captures the frames have room for.
    untried_room: usize,
    /// The captures that led to the current position, in order.
    line: Vec<Capture>,
    /// The same captures as a set.
    destinations: Destinations,
    /// The solutions given so far.
    listed: HashSet<Destinations, FixedState>,
}

impl Trail {
    fn new(pieces: usize) -> Self {
        Self {
            frames: Vec::new(),
            untried_room: 0,
            line: Vec::new(),
            destinations: vec![SquareId::NONE; pieces].into(),
            listed: HashSet::default(),
        }
    }

    fn is_won(&self) -> bool {
        self.line.len() + 1 == self.destinations.len()
    }

    fn advance(&mut self, capture: Capture) {
        debug_assert_eq!(self.destinations[capture.from.index()], SquareId::NONE);
        self.line.push(capture);
        self.destinations[capture.from.index()] = capture.to;
    }

    /// Adds a frame for the current position, which has these legal captures.
    fn open(&mut self, untried: Vec<Capture>) {
        let can_win = self.is_won();
        self.untried_room += untried.capacity();
        self.frames.push(Frame { untried, can_win });
    }

    /// Takes the last capture back, and tells the position before it what was found.
    fn retreat(&mut self, can_win: bool) {
        if let Some(capture) = self.line.pop() {
            self.destinations[capture.from.index()] = SquareId::NONE;
        }
        if let Some(frame) = self.frames.last_mut() {
            frame.can_win |= can_win;
        }
    }

    /// Leaves the current position for good. Returns the line to it, if that is a new solution.
    fn close(&mut self, can_win: bool) -> Option<Vec<Capture>> {
        let is_new = self.is_won() && self.listed.insert(self.destinations.clone());
        let solution = is_new.then(|| self.line.clone());
        if let Some(frame) = self.frames.pop() {
            self.untried_room -= frame.untried.capacity();
        }
        self.retreat(can_win);
        solution
    }
}

struct Walk<S: Space> {
    space: S,
    trail: Trail,
    /// The position of each frame of the trail.
    states: Vec<S::State>,
    lost: HashSet<S::State, FixedState>,
    /// Winnable positions with the captures that led there. Another order of them adds nothing.
    done: HashSet<(S::State, Destinations), FixedState>,
}

impl<S: Space> Walk<S> {
    fn new(space: S, mut trail: Trail) -> Self {
        let start = space.start();
        trail.open(space.captures(&start));
        Self {
            space,
            trail,
            states: vec![start],
            lost: HashSet::default(),
            done: HashSet::default(),
        }
    }

    fn bytes(&self) -> usize {
        let state_bytes = TABLE_OVERHEAD * self.space.state_bytes();
        let set_bytes = size_of_val(&*self.trail.destinations) + BYTES_FOR_A_SET;
        let states = self.states.len() + self.lost.len() + self.done.len();
        let sets = self.done.len() + self.trail.listed.len();
        states * state_bytes + sets * set_bytes + self.trail.untried_room * size_of::<Capture>()
    }

    /// Goes on to the position after a capture, unless it can hold nothing new.
    fn enter(&mut self, capture: Capture, state: S::State) {
        if self.lost.contains(&state) || !self.space.may_be_won(&state) {
            return;
        }
        self.trail.advance(capture);
        // Before the first win there is nothing to look up, so no key is built.
        if !self.done.is_empty() {
            let key = (state.clone(), self.trail.destinations.clone());
            if self.done.contains(&key) {
                self.trail.retreat(true);
                return;
            }
        }
        self.trail.open(self.space.captures(&state));
        self.states.push(state);
    }

    /// Records the current position, whose every capture has been tried, and leaves it.
    fn leave(&mut self, can_win: bool) -> Option<Vec<Capture>> {
        let state = self.states.pop()?;
        if can_win {
            self.done.insert((state, self.trail.destinations.clone()));
        } else {
            self.lost.insert(state);
        }
        self.trail.close(can_win)
    }
}

impl<S: Space<State: Send> + Send> Search<Capture> for Walk<S> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        loop {
            debug_assert!(self.states.len() == self.trail.frames.len());
            meter.spend(1 + self.trail.destinations.len() as u64 / 64)?;
            if self.bytes() > meter.memory {
                return Err(Stop::Memory);
            }
            let Some(frame) = self.trail.frames.last_mut() else {
                return Ok(Ending::Refuted);
            };
            let can_win = frame.can_win;
            if let Some(capture) = frame.untried.pop() {
                let current = &self.states[self.states.len() - 1];
                self.enter(capture, self.space.after(current, capture));
            } else if let Some(solution) = self.leave(can_win) {
                return Ok(Ending::Won(solution));
            }
        }
    }
}
