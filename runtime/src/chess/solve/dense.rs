//! Depth-first search on bitboards, with a memo of lost positions.
//!
//! It is complete: it tries every legal capture, and skips only a position that it has searched to
//! the end or that [`Attacks::may_be_won`] proves lost.

use super::attacks::Attacks;
use super::bitboard::{Pieces, Set, Squares, State};
use super::geometry::{Capture, Geometry};
use crate::chess::piece::Kind;
use crate::search::{Ending, Memo, Meter, Outcome, Search};
use crate::sort::Sort;

pub(super) struct Dense<const P: usize> {
    attacks: Attacks,
    /// The positions from the start to the one being searched.
    states: Vec<State<P>>,
    agenda: Agenda,
    lost: Memo<State<P>>,
}

impl<const P: usize> Dense<P> {
    pub fn new(geometry: &Geometry, memory: usize) -> Self {
        let attacks = Attacks::new(geometry);
        let start = State::new(geometry);
        let mut agenda = Agenda::default();
        agenda.enter(Capture::NONE, &start.pieces(), &attacks);
        Self {
            attacks,
            states: vec![start],
            agenda,
            lost: Memo::new(memory),
        }
    }
}

impl<const P: usize> Search<Capture> for Dense<P> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        while let Some(&state) = self.states.last() {
            debug_assert!(self.states.len() == self.agenda.frames.len());
            if state.is_won() {
                return Ok(Ending::Won(self.agenda.line()));
            }
            meter.spend(1)?;
            let Some(capture) = self.agenda.next_capture() else {
                self.lost.insert(state);
                self.states.pop();
                self.agenda.frames.pop();
                continue;
            };
            let next = state.after(capture);
            if self.lost.contains(&next) {
                continue;
            }
            let pieces = next.pieces();
            if self.attacks.may_be_won(&pieces) {
                self.states.push(next);
                self.agenda.enter(capture, &pieces, &self.attacks);
            }
        }
        Ok(Ending::Refuted)
    }
}

/// The captures that led to the position being searched, and those yet to be tried on the way.
#[derive(Default)]
struct Agenda {
    /// One for each position from the start.
    frames: Vec<Frame>,
    /// The untried captures of every frame, each frame's most promising last.
    untried: Vec<Candidate>,
}

struct Frame {
    /// The capture that led here.
    arrival: Capture,
    /// Where its captures start in `untried`.
    first_untried: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    promise: i32,
    capture: Capture,
}

impl Agenda {
    /// Adds a frame for a position, with every legal capture.
    ///
    /// A capture is promising if the square that it lands on then attacks more pieces than before.
    /// Squares that few others see are hard to clear later, so they are left first.
    fn enter(&mut self, arrival: Capture, pieces: &Pieces, attacks: &Attacks) {
        let count = |squares: Set| (squares & pieces.occupied).count_ones().cast_signed();
        let first_untried = self.untried.len();
        for from in Squares(pieces.one_or_more) {
            let mover = pieces.kind_at(from);
            let company = count(attacks.open(Kind::Queen, from) | attacks.open(Kind::Knight, from));
            for to in Squares(attacks.targets(pieces, from)) {
                let gained = count(attacks.open(mover, to));
                let lost = count(attacks.open(pieces.kind_at(to), to));
                self.untried.push(Candidate {
                    promise: gained - lost - 2 * company,
                    capture: Capture { from, to },
                });
            }
        }
        self.untried[first_untried..].order();
        self.frames.push(Frame {
            arrival,
            first_untried,
        });
    }

    /// Takes the most promising capture that the last frame has not tried.
    #[inline]
    fn next_capture(&mut self) -> Option<Capture> {
        if self.untried.len() == self.frames.last()?.first_untried {
            return None;
        }
        Some(self.untried.pop()?.capture)
    }

    fn line(&self) -> Vec<Capture> {
        self.frames[1..].iter().map(|frame| frame.arrival).collect()
    }
}
