//! Distinct solutions, one at a time.

use super::space::{Space, with_space};
use crate::chess::solve::geometry::{Capture, Geometry};
use crate::chess::{Board, Move, solve};
use crate::search::{Ending, Meter, Outcome, Search};
use crate::{Limits, Stop, Verdict};
use foldhash::fast::FixedState;
use hashbrown::HashSet;
use std::fmt;

/// Up to this many pieces, walking through the positions is quicker than clause learning.
pub(super) const SMALL_BOARD: usize = 15;
const STAYS: u32 = u32::MAX;

/// For each square, where its piece went.
type Destinations = Box<[u32]>;

struct Frame<S> {
    state: S,
    untried: Vec<Capture>,
    can_win: bool,
}

struct Walk<S: Space> {
    space: S,
    frames: Vec<Frame<S::State>>,
    line: Vec<Capture>,
    destinations: Destinations,
    lost: HashSet<S::State, FixedState>,
    /// Winnable positions with the captures that led there. Another order of them adds nothing.
    done: HashSet<(S::State, Destinations), FixedState>,
    listed: HashSet<Destinations, FixedState>,
}

impl<S: Space> Walk<S> {
    fn new(space: S, pieces: usize) -> Self {
        let frames = vec![Frame {
            state: space.start(),
            untried: space.captures(&space.start()),
            can_win: false,
        }];
        let (lost, done, listed) = Default::default();
        Self {
            space,
            frames,
            line: Vec::new(),
            destinations: vec![STAYS; pieces].into(),
            lost,
            done,
            listed,
        }
    }

    fn bytes(&self) -> usize {
        let (state, destinations) = (
            4 * self.space.state_bytes(),
            size_of_val(&*self.destinations) + 80,
        );
        (self.lost.len() + self.frames.len()) * state
            + self.done.len() * (state + destinations)
            + self.listed.len() * destinations
    }

    /// Takes the last capture back, and tells the position before it what was found.
    fn retreat(&mut self, can_win: bool) {
        self.line
            .pop()
            .into_iter()
            .for_each(|(from, _)| self.destinations[from as usize] = STAYS);
        self.frames
            .last_mut()
            .into_iter()
            .for_each(|frame| frame.can_win |= can_win);
    }
}

/// Each call gives a solution that no earlier call gave, or the proof that there is no other.
impl<S: Space> Search<Capture> for Walk<S> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        loop {
            meter.spend(1 + self.destinations.len() as u64 / 64)?;
            if self.bytes() > meter.memory {
                return Err(Stop::Memory);
            }
            let Some(mut frame) = self.frames.pop() else {
                return Ok(Ending::Refuted);
            };
            let Some(capture) = frame.untried.pop() else {
                let won = self.line.len() + 1 == self.destinations.len();
                let found = (won && self.listed.insert(self.destinations.clone()))
                    .then(|| self.line.clone());
                if frame.can_win || won {
                    self.done.insert((frame.state, self.destinations.clone()));
                } else {
                    self.lost.insert(frame.state);
                }
                self.retreat(frame.can_win || won);
                if let Some(line) = found {
                    return Ok(Ending::Won(line));
                }
                continue;
            };
            let state = self.space.after(&frame.state, capture);
            self.frames.push(frame);
            if !self.lost.contains(&state) && self.space.may_be_won(&state) {
                self.line.push(capture);
                self.destinations[capture.0 as usize] = capture.1;
                if !self.done.is_empty()
                    && self
                        .done
                        .contains(&(state.clone(), self.destinations.clone()))
                {
                    self.retreat(true);
                } else {
                    self.frames.push(Frame {
                        untried: self.space.captures(&state),
                        state,
                        can_win: false,
                    });
                }
            }
        }
    }
}

fn walk(geometry: &Geometry) -> Box<dyn Search<Capture> + Send> {
    with_space!(geometry, space => Box::new(Walk::new(space, geometry.len())))
}

fn quickest_listing(
    geometry: &Geometry,
    meter: &mut Meter,
) -> Result<Box<dyn Search<Capture>>, Stop> {
    match (geometry.len() > SMALL_BOARD).then(|| solve::distinct_by_sat(geometry, meter)) {
        None | Some(Err(Stop::Memory)) => Ok(walk(geometry)),
        Some(by_sat) => by_sat,
    }
}

/// The distinct solutions of a board, from [`Board::solutions`]. An error is the last item.
#[must_use]
pub struct Solutions<'a> {
    board: &'a Board,
    geometry: Geometry,
    walk: Option<Box<dyn Search<Capture> + Send>>,
    meter: Meter,
}

impl Iterator for Solutions<'_> {
    type Item = Result<Vec<Move>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut walk = self.walk.take()?;
        let next = self
            .board
            .replayed(&self.geometry, walk.run(&mut self.meter))
            .transpose();
        self.walk = matches!(next, Some(Ok(_))).then_some(walk);
        next
    }
}

impl std::iter::FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("board", self.board)
            .finish_non_exhaustive()
    }
}

/// Whether a board has no distinct solution, one, or more.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Uniqueness {
    /// No moves win.
    Unsolvable,
    /// Every win makes these captures, perhaps in another order.
    Unique(Vec<Move>),
    /// Two of the distinct solutions.
    Several([Vec<Move>; 2]),
}

impl Board {
    /// Lists the distinct solutions lazily, each in one winning order. The limits are for the whole list.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let board: lonehand::chess::Board = "R . R".parse()?;
    /// let solutions: Vec<_> = board.solutions(&lonehand::Limits::default()).collect::<Result<_, _>>()?;
    /// assert_eq!(solutions.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self, limits: &Limits) -> Solutions<'_> {
        let geometry = Geometry::new(self);
        Solutions {
            board: self,
            walk: Some(walk(&geometry)),
            geometry,
            meter: Meter::new(limits),
        }
    }

    /// Whether there is exactly one distinct solution. It stops at the second, so it is quicker than a count.
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn uniqueness(&self, limits: &Limits) -> Result<Uniqueness, Stop> {
        let (geometry, meter) = (Geometry::new(self), &mut Meter::new(limits));
        let mut search = quickest_listing(&geometry, meter)?;
        let mut next = || self.replayed(&geometry, search.run(meter));
        let Some(first) = next()? else {
            return Ok(Uniqueness::Unsolvable);
        };
        Ok(match next()? {
            Some(second) => Uniqueness::Several([first, second]),
            None => Uniqueness::Unique(first),
        })
    }

    /// For the generator, which needs no moves and replays the board that it ends with.
    pub(in crate::chess) fn has_one_solution(&self, meter: &mut Meter) -> Result<bool, Stop> {
        let mut search = quickest_listing(&Geometry::new(self), meter)?;
        Ok(search.run(meter)?.is_won() && search.run(meter)? == Ending::Refuted)
    }

    fn replayed(
        &self,
        geometry: &Geometry,
        outcome: Outcome<Capture>,
    ) -> Result<Option<Vec<Move>>, Stop> {
        match self.verdict(geometry, outcome) {
            Verdict::Solvable(moves) => Ok(Some(moves)),
            Verdict::Unsolvable => Ok(None),
            Verdict::Unknown(stop) => Err(stop),
        }
    }
}
