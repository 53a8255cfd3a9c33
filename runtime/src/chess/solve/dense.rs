//! Depth-first search on bitboards, with a memo of lost positions.

use super::bitboard::{Attacks, State};
use super::geometry::{Capture, Geometry};
use crate::search::{Ending, Memo, Meter, Outcome, Search};

struct Frame<const P: usize> {
    state: State<P>,
    /// The capture that led here.
    arrival: Capture,
    /// Where its untried captures start in `pending`.
    first_pending: usize,
}

pub(super) struct Dense<const P: usize> {
    attacks: Attacks,
    frames: Vec<Frame<P>>,
    /// Untried captures of every frame, each frame's most promising last.
    pending: Vec<(i32, u8, u8)>,
    lost: Memo<State<P>>,
}

impl<const P: usize> Dense<P> {
    pub fn new(geometry: &Geometry, memory: usize) -> Self {
        let mut search = Self {
            attacks: Attacks::new(geometry),
            frames: Vec::new(),
            pending: Vec::new(),
            lost: Memo::new(memory),
        };
        search.enter(State::new(geometry), (0, 0));
        search
    }

    /// Squares that few others see are hard to clear later, so they are left first.
    fn enter(&mut self, state: State<P>, arrival: Capture) {
        let first_pending = self.pending.len();
        let open = &self.attacks.open;
        let company = |square: usize| {
            ((open[1][square] | open[4][square]) & state.occupied()).count_ones() as i32
        };
        let mobility = |holder: usize, square: usize| {
            (open[state.kind_index(holder)][square] & state.occupied()).count_ones() as i32
        };
        let promise = |from, to| mobility(from, to) - mobility(to, to) - 2 * company(from);
        self.pending.extend(
            self.attacks
                .captures(state)
                .map(|(from, to)| (promise(from, to), from as u8, to as u8)),
        );
        self.pending[first_pending..].sort_unstable();
        self.frames.push(Frame {
            state,
            arrival,
            first_pending,
        });
    }
}

impl<const P: usize> Search<Capture> for Dense<P> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        while let Some(&Frame {
            state,
            first_pending,
            ..
        }) = self.frames.last()
        {
            if state.is_won() {
                return Ok(Ending::Won(
                    self.frames[1..].iter().map(|frame| frame.arrival).collect(),
                ));
            }
            meter.spend(1)?;
            if self.pending.len() > first_pending
                && let Some((_, from, to)) = self.pending.pop()
            {
                let next = state.after(from.into(), to.into());
                if !self.lost.contains(&next) && self.attacks.may_be_won(&next) {
                    self.enter(next, (from.into(), to.into()));
                }
            } else {
                self.lost.insert(state);
                self.frames.pop();
            }
        }
        Ok(Ending::Refuted)
    }
}
