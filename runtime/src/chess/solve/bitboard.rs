//! Positions of up to 64 pieces as bit sets over the numbered squares.

use super::geometry::{Geometry, UNLIMITED};
use crate::chess::{Axis, Kind};

pub(crate) const MAX_SQUARES: usize = 64;
const KIND_PLANES: usize = 3;

/// The squares of a set, lowest first.
pub(crate) struct Squares(pub u64);

impl Iterator for Squares {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let square = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % MAX_SQUARES)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

/// A position in `P` bit planes. A square's bits spell its kind plus one, then its captures left,
/// where all ones means no limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<const P: usize>([u64; P]);

/// How many planes the board needs.
pub(crate) fn planes(geometry: &Geometry) -> usize {
    let limits = geometry
        .tokens
        .iter()
        .map(|token| token.left)
        .filter(|&left| left != UNLIMITED);
    KIND_PLANES
        + limits
            .max()
            .map_or(0, |most| (most + 1).ilog2() as usize + 1)
}

/// Runs an expression with `$P` bound to a number of planes that holds the board.
macro_rules! with_planes {
    ($geometry:expr, $P:ident => $body:expr) => {
        match $crate::chess::solve::bitboard::planes($geometry) {
            ..=3 => {
                const $P: usize = 3;
                $body
            }
            4..=5 => {
                const $P: usize = 5;
                $body
            }
            _ => {
                const $P: usize = 9;
                $body
            }
        }
    };
}
pub(crate) use with_planes;

impl<const P: usize> State<P> {
    const NO_LIMIT: u32 = (1 << (P - KIND_PLANES)) - 1;

    pub fn new(geometry: &Geometry) -> Self {
        let mut state = Self([0; P]);
        for (square, token) in geometry.tokens.iter().enumerate() {
            state.put(
                square,
                (token.kind as u32 + 1) | token.left.min(Self::NO_LIMIT) << KIND_PLANES,
            );
        }
        state
    }

    #[inline]
    fn code(&self, square: usize) -> u32 {
        (0..P).fold(0, |code, plane| {
            code | ((self.0[plane] >> square & 1) as u32) << plane
        })
    }

    #[inline]
    fn put(&mut self, square: usize, code: u32) {
        for (index, plane) in self.0.iter_mut().enumerate() {
            *plane = *plane & !(1 << square) | u64::from(code >> index & 1) << square;
        }
    }

    #[inline]
    pub fn occupied(&self) -> u64 {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        self.occupied().is_power_of_two()
    }

    #[inline]
    pub fn of_kind(&self, kind: Kind) -> u64 {
        let code = kind as usize + 1;
        (0..KIND_PLANES).fold(!0, |set, plane| {
            set & if code >> plane & 1 == 1 {
                self.0[plane]
            } else {
                !self.0[plane]
            }
        })
    }

    #[inline]
    pub fn kind_index(&self, square: usize) -> usize {
        (self.code(square) & 7) as usize - 1
    }

    /// The pieces with at least one capture left.
    #[inline]
    pub fn movers(&self) -> u64 {
        if P == KIND_PLANES {
            self.occupied()
        } else {
            self.0[KIND_PLANES..]
                .iter()
                .fold(0, |set, plane| set | plane)
        }
    }

    /// The pieces with at least two captures left, and those with more than two.
    #[inline]
    pub fn travellers(&self) -> (u64, u64) {
        match self.0.get(KIND_PLANES..) {
            Some([ones, twos, rest @ ..]) => {
                let many = rest.iter().fold(ones & twos, |set, plane| set | plane);
                (twos | many, many)
            }
            _ => (self.occupied(), self.occupied()),
        }
    }

    #[inline]
    pub fn after(mut self, from: usize, to: usize) -> Self {
        let code = self.code(from);
        self.put(from, 0);
        self.put(
            to,
            if code >> KIND_PLANES == Self::NO_LIMIT {
                code
            } else {
                code - (1 << KIND_PLANES)
            },
        );
        self
    }
}

/// What each kind attacks from each square.
pub(crate) struct Attacks {
    /// By kind and square, with nothing in the way.
    pub open: [[u64; MAX_SQUARES]; 6],
    /// By square and axis, the other squares on that line.
    lines: [[u64; 4]; MAX_SQUARES],
    pub survivor: Option<Kind>,
}

impl Attacks {
    pub fn new(geometry: &Geometry) -> Self {
        let mut attacks = Self {
            open: [[0; MAX_SQUARES]; 6],
            lines: [[0; 4]; MAX_SQUARES],
            survivor: geometry.survivor,
        };
        for square in 0..geometry.len() {
            let set = |set: u64, other: u32| set | 1 << other;
            let line = |axis| {
                geometry
                    .line(geometry.line_of(square as u32, axis))
                    .iter()
                    .copied()
                    .fold(0, set)
            };
            let lines = Axis::ALL.map(|axis| line(axis) & !(1 << square));
            attacks.lines[square] = lines;
            for kind in Kind::ALL {
                let steps = geometry.steps(square as u32, kind).fold(0, set);
                attacks.open[kind as usize][square] = kind
                    .axes()
                    .iter()
                    .fold(steps, |set, &axis| set | lines[axis as usize]);
            }
        }
        attacks
    }

    /// The pieces that may be captured.
    #[inline]
    pub fn prey<const P: usize>(&self, state: &State<P>) -> u64 {
        state.occupied() & !self.survivor.map_or(0, |kind| state.of_kind(kind))
    }

    /// Where the piece on a square can capture now, if it has a capture left.
    #[inline]
    pub fn targets<const P: usize>(&self, state: &State<P>, from: usize) -> u64 {
        let (kind, occupied) = (state.kind_index(from), state.occupied());
        let axes = Kind::ALL[kind].axes();
        if axes.is_empty() {
            return self.open[kind][from] & self.prey(state);
        }
        // Square numbers rise along every line, so the nearest piece is the nearest set bit.
        let nearest = axes.iter().fold(0, |set, &axis| {
            let line = self.lines[from][axis as usize] & occupied;
            let (below, above) = (line & ((1 << from) - 1), line >> from << from);
            set | above & above.wrapping_neg()
                | below.checked_ilog2().map_or(0, |square| 1 << square)
        });
        nearest & self.prey(state)
    }

    #[inline]
    pub fn captures<const P: usize>(
        &self,
        state: State<P>,
    ) -> impl Iterator<Item = (usize, usize)> {
        Squares(state.movers())
            .flat_map(move |from| Squares(self.targets(&state, from)).map(move |to| (from, to)))
    }

    /// Whether the position could be won if nothing blocked and no square emptied.
    ///
    /// A win is a tree of captures into one last square. A capture from a square is made by the
    /// piece there now or by one that can get there with a capture to spare, so the tree uses only
    /// the edges collected here, and they must lead from every square to one square. With a
    /// survivor, that is a square that the survivor can reach.
    pub fn may_be_won<const P: usize>(&self, state: &State<P>) -> bool {
        let (occupied, prey, movers) = (state.occupied(), self.prey(state), state.movers());
        let (two_or_more, many) = state.travellers();
        let mut edges = [0u64; MAX_SQUARES];
        let mut roots = if self.survivor.is_some() {
            occupied & !prey
        } else {
            occupied
        };
        for kind in Kind::ALL {
            let (pieces, open) = (state.of_kind(kind) & movers, &self.open[kind as usize]);
            let mut reached = 0;
            let (mut fresh, mut done) = (pieces & many, 0);
            let mut leave = |squares: u64| {
                let targets = Squares(squares).fold(0, |set, square| {
                    edges[square] |= open[square] & prey;
                    set | open[square] & prey
                });
                reached |= targets;
                targets
            };
            while fresh != 0 {
                done |= fresh;
                fresh = leave(fresh) & !done;
            }
            let second_squares = leave(pieces & two_or_more & !done);
            leave((second_squares | pieces) & !(done | pieces & two_or_more));
            if self.survivor == Some(kind) {
                roots |= reached;
            }
        }
        while roots != 0 {
            let mut drained = roots & roots.wrapping_neg();
            loop {
                let before = drained;
                for square in Squares(occupied & !drained) {
                    drained |= u64::from(edges[square] & drained != 0) << square;
                }
                if drained == occupied {
                    return true;
                }
                if drained == before {
                    break;
                }
            }
            // Whatever drains into a failed root fails too, and the true root is past all of them.
            roots &= !drained;
        }
        false
    }
}
