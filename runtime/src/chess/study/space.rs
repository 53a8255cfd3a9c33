//! The positions of a board, on bitboards where they fit.

use crate::chess::solve::attacks::Attacks;
use crate::chess::solve::bitboard::{Pieces, Squares, State};
use crate::chess::solve::geometry::{Capture, Geometry, SquareId, Token, either_side};
use crate::search::counted_as;
use std::hash::Hash;

/// Up to this many pieces, walking through the positions is quicker than clause learning.
pub(super) const SMALL_BOARD: usize = 15;

/// One board's positions, in a form that can be the key of a table.
pub(super) trait Space {
    type State: Clone + Eq + Hash;

    fn start(&self) -> Self::State;
    /// Every legal capture.
    fn captures(&self, state: &Self::State) -> Vec<Capture>;
    fn after(&self, state: &Self::State, capture: Capture) -> Self::State;
    /// False only for a lost position.
    fn may_be_won(&self, state: &Self::State) -> bool;
    /// The memory that one state takes.
    fn state_bytes(&self) -> usize;
}

/// Positions as bitboards of `P` planes.
pub(super) struct Bits<const P: usize> {
    attacks: Attacks,
    start: State<P>,
}

impl<const P: usize> Bits<P> {
    pub fn new(geometry: &Geometry) -> Self {
        Self {
            attacks: Attacks::new(geometry),
            start: State::new(geometry),
        }
    }
}

impl<const P: usize> Space for Bits<P> {
    type State = State<P>;

    fn start(&self) -> State<P> {
        self.start
    }

    fn captures(&self, state: &State<P>) -> Vec<Capture> {
        legal_captures(&self.attacks, &state.pieces())
    }

    fn after(&self, state: &State<P>, capture: Capture) -> State<P> {
        state.after(capture)
    }

    fn may_be_won(&self, state: &State<P>) -> bool {
        self.attacks.may_be_won(&state.pieces())
    }

    fn state_bytes(&self) -> usize {
        size_of::<State<P>>()
    }
}

fn legal_captures(attacks: &Attacks, pieces: &Pieces) -> Vec<Capture> {
    let mut captures = Vec::with_capacity(2 * pieces.one_or_more.count_ones() as usize);
    for from in Squares(pieces.one_or_more) {
        for to in Squares(attacks.targets(pieces, from)) {
            captures.push(Capture { from, to });
        }
    }
    captures
}

/// Positions of any size, as what stands on each square.
pub(super) struct Plain(pub Geometry);

impl Space for Plain {
    type State = Vec<Option<Token>>;

    fn start(&self) -> Self::State {
        self.0.tokens.iter().copied().map(Some).collect()
    }

    fn captures(&self, state: &Self::State) -> Vec<Capture> {
        let geometry = &self.0;
        let is_occupied = |square: &&SquareId| state[square.index()].is_some();
        let mut captures = Vec::new();
        for from in geometry.square_ids() {
            let Some(Token { kind, left: 1.. }) = state[from.index()] else {
                continue;
            };
            let mut consider = |to: SquareId| {
                if let Some(target) = state[to.index()]
                    && geometry.is_prey(target)
                {
                    captures.push(Capture { from, to });
                }
            };
            for &axis in kind.axes() {
                let (before, after) = either_side(geometry.line_through(from, axis), from);
                if let Some(&nearest) = before.iter().rfind(is_occupied) {
                    consider(nearest);
                }
                if let Some(&nearest) = after.iter().find(is_occupied) {
                    consider(nearest);
                }
            }
            for to in geometry.steps(from, kind) {
                consider(to);
            }
        }
        captures
    }

    fn after(&self, state: &Self::State, Capture { from, to }: Capture) -> Self::State {
        let mut next = state.clone();
        let mover = next[from.index()].take();
        next[to.index()] = mover.map(Token::after_capture);
        next
    }

    fn may_be_won(&self, _: &Self::State) -> bool {
        true
    }

    fn state_bytes(&self) -> usize {
        const VECTOR: usize = counted_as::<Vec<Option<Token>>>(24);
        VECTOR + self.0.len() * size_of::<Option<Token>>()
    }
}
