//! The positions of a board, on bitboards where they fit.

use crate::chess::solve::bitboard::{Attacks, State};
use crate::chess::solve::geometry::{Capture, Geometry, Token};
use std::hash::Hash;

pub(super) trait Space {
    type State: Clone + Eq + Hash;

    fn start(&self) -> Self::State;
    /// Every legal capture.
    fn captures(&self, state: &Self::State) -> Vec<Capture>;
    fn after(&self, state: &Self::State, capture: Capture) -> Self::State;
    /// False only for a lost position.
    fn may_be_won(&self, state: &Self::State) -> bool;
    fn state_bytes(&self) -> usize;
}

/// Runs an expression with `$space` bound to the quickest space that holds the board.
macro_rules! with_space {
    ($geometry:expr, $space:ident => $body:expr) => {
        if $geometry.len() > $crate::chess::solve::bitboard::MAX_SQUARES {
            let $space = $crate::chess::study::space::Plain($geometry.clone());
            $body
        } else {
            $crate::chess::solve::bitboard::with_planes!($geometry, P => {
                let $space = $crate::chess::study::space::Bits::<P>::new($geometry);
                $body
            })
        }
    };
}
pub(super) use with_space;

pub(super) struct Bits<const P: usize>(Attacks, State<P>);

impl<const P: usize> Bits<P> {
    pub fn new(geometry: &Geometry) -> Self {
        Self(Attacks::new(geometry), State::new(geometry))
    }
}

impl<const P: usize> Space for Bits<P> {
    type State = State<P>;

    fn start(&self) -> State<P> {
        self.1
    }

    fn captures(&self, state: &State<P>) -> Vec<Capture> {
        // `collect` would step through the nested iterator and regrow, which is slower.
        let mut captures = Vec::with_capacity(2 * state.movers().count_ones() as usize);
        self.0
            .captures(*state)
            .for_each(|(from, to)| captures.push((from as u32, to as u32)));
        captures
    }

    fn after(&self, state: &State<P>, (from, to): Capture) -> State<P> {
        state.after(from as usize, to as usize)
    }

    fn may_be_won(&self, state: &State<P>) -> bool {
        self.0.may_be_won(state)
    }

    fn state_bytes(&self) -> usize {
        size_of::<State<P>>()
    }
}

pub(super) struct Plain(pub Geometry);

impl Space for Plain {
    type State = Vec<Option<Token>>;

    fn start(&self) -> Self::State {
        self.0.tokens.iter().copied().map(Some).collect()
    }

    fn captures(&self, state: &Self::State) -> Vec<Capture> {
        let (geometry, mut captures) = (&self.0, Vec::new());
        let occupied = |square: &&u32| state[**square as usize].is_some();
        let is_prey = |&square: &u32| {
            state[square as usize].is_some_and(|token| Some(token.kind) != geometry.survivor)
        };
        for (from, token) in (0..).zip(state) {
            let Some(Token { kind, left: 1.. }) = *token else {
                continue;
            };
            let nearest = kind.axes().iter().flat_map(|&axis| {
                let line = geometry.line(geometry.line_of(from, axis));
                let at = line.partition_point(|&other| other < from);
                [
                    line[..at].iter().rfind(occupied),
                    line[at + 1..].iter().find(occupied),
                ]
            });
            captures.extend(
                nearest
                    .flatten()
                    .copied()
                    .chain(geometry.steps(from, kind))
                    .filter(is_prey)
                    .map(|to| (from, to)),
            );
        }
        captures
    }

    fn after(&self, state: &Self::State, (from, to): Capture) -> Self::State {
        let mut next = state.clone();
        next[to as usize] = next[from as usize].take().map(Token::after_capture);
        next
    }

    fn may_be_won(&self, _: &Self::State) -> bool {
        true
    }

    fn state_bytes(&self) -> usize {
        size_of_val(&*self.0.tokens) + size_of::<Self::State>()
    }
}
