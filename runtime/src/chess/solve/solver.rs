//! Chooses the searches for a board, and races them.

use super::bitboard::Planes;
use super::deferred::Deferred;
use super::dense::Dense;
use super::geometry::{Capture, Geometry};
use super::reach::Reach;
use super::scope::Scope;
use super::sparse::Sparse;
use crate::chess::board::Board;
use crate::chess::square::Move;
use crate::search::{
    Ending, Entrant, Limits, Meter, Outcome, Search, Solver, Verdict, race, unbroken,
};

/// Easy boards end within this many steps of depth-first search, before anything else is set up.
const HEAD_START: u64 = 3_000;
/// A win takes a few steps for each piece, so the head start grows with the board.
const HEAD_START_FOR_A_PIECE: u64 = 4;
/// This leaves depth-first search a tenth of the steps. On one thread no search has less.
const SAT_STEPS_FOR_A_DEPTH_FIRST_STEP: u64 = 9;
/// The share of SAT on the whole game.
const SAT_WEIGHT: u64 = 24;
/// The narrowest game is the soonest won or given up, so a large share for it costs little.
const NARROW_WEIGHTS: [(Scope, u64); 2] = [(Scope::LoneSweeps, 72), (Scope::Sweeps, 12)];
/// More copies would gain little, and each takes a share of the memory.
const MAX_SAT_VARIANTS: usize = 4;

impl Board {
    /// Decides whether the board can be won.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Limits, chess::Board};
    ///
    /// let board: Board = "N3/1B2/P3/4".parse()?;
    /// let verdict = board.solve(&Limits::default());
    /// assert_eq!(verdict.moves().map(<[_]>::len), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Verdict<Move> {
        self.solve_within(&mut Meter::new(limits))
    }

    /// The same search as [`solve`](Self::solve), on one thread, to be run a slice at a time.
    // Inlined, it is compiled only for those who call it.
    #[inline]
    pub fn solver(&self, limits: &Limits) -> Solver<Move> {
        let board = self.clone();
        Solver::new(limits, |mut meter| async move {
            let geometry = Geometry::new(&board);
            let outcome = decide(&geometry, &mut meter).await;
            (board.verdict(&geometry, outcome), meter)
        })
    }

    pub(crate) fn solve_within(&self, meter: &mut Meter) -> Verdict<Move> {
        let geometry = Geometry::new(self);
        self.verdict(&geometry, unbroken(decide(&geometry, meter)))
    }

    /// What a search of this board found, with any win replayed.
    pub(in crate::chess) fn verdict(
        &self,
        geometry: &Geometry,
        outcome: Outcome<Capture>,
    ) -> Verdict<Move> {
        let to_move = |capture| geometry.to_move(capture);
        let outcome = outcome.map(|ending| ending.map_moves(to_move));
        Verdict::replayed(|| self.position(), outcome)
    }
}

pub(in crate::chess) async fn decide(geometry: &Geometry, meter: &mut Meter) -> Outcome<Capture> {
    // Search on bitboards has its own test of this kind, which it makes after every move.
    if Planes::of(geometry).is_none() && Reach::new(geometry).cause_of_loss().is_some() {
        return Ok(Ending::Refuted);
    }
    let head_start = HEAD_START + HEAD_START_FOR_A_PIECE * geometry.len() as u64;
    let depth_first = |meter: &mut Meter| DepthFirst::new(geometry, meter.memory).run(meter);
    if let Some(ending) = meter.for_at_most(head_start, depth_first)? {
        return Ok(ending);
    }

    let mut entrants = Vec::new();
    let mut add_sat = |scope, weight, variant| {
        entrants.push(Entrant::new(weight, move |meter| {
            Deferred::new(geometry, scope, variant, meter)
        }));
    };
    for (scope, weight) in NARROW_WEIGHTS {
        if scope.is_of_use(geometry) {
            add_sat(scope, weight, 0);
        }
    }
    for variant in 0..meter.threads.min(MAX_SAT_VARIANTS) {
        add_sat(Scope::All, SAT_WEIGHT, variant as u32);
    }
    // It goes first in each round, so it never waits for more than its share allows.
    let depth_first = Entrant::new(1, |meter| Ok(DepthFirst::new(geometry, meter.memory)))
        .with_one_step_for(SAT_STEPS_FOR_A_DEPTH_FIRST_STEP);
    entrants.insert(0, depth_first);
    race(&entrants, meter).await
}

/// The quickest depth-first search that holds a board. One type stands for them all, so that the
/// race is compiled once.
pub(super) struct DepthFirst<'a>(Box<dyn Search<Capture> + 'a>);

impl<'a> DepthFirst<'a> {
    pub fn new(geometry: &'a Geometry, memory: usize) -> Self {
        Self(match Planes::of(geometry) {
            Some(Planes::Three) => Box::new(Dense::<3>::new(geometry, memory)),
            Some(Planes::Five) => Box::new(Dense::<5>::new(geometry, memory)),
            Some(Planes::Nine) => Box::new(Dense::<9>::new(geometry, memory)),
            None => Box::new(Sparse::new(geometry, memory)),
        })
    }
}

impl Search<Capture> for DepthFirst<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        self.0.run(meter)
    }
}
