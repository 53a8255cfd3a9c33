//! The exact chess solver.

pub(super) mod bitboard;
mod dense;
mod encoding;
pub(super) mod geometry;
mod possible;
mod reach;
mod scope;
mod sparse;
#[cfg(test)]
mod tests;

use super::{Board, Move};
use crate::search::{Ending, Entrant, Meter, Outcome, Search, race};
use crate::{Limits, Verdict};
use bitboard::{MAX_SQUARES, with_planes};
use dense::Dense;
use encoding::Encoding;
use geometry::{Capture, Geometry};
pub(crate) use possible::possible_captures;
use reach::{Obstacle, Reach};
use scope::Scope;
use sparse::Sparse;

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

    pub(crate) fn solve_within(&self, meter: &mut Meter) -> Verdict<Move> {
        let geometry = Geometry::new(self);
        self.verdict(&geometry, decide(&geometry, meter))
    }

    pub(super) fn verdict(&self, geometry: &Geometry, outcome: Outcome<Capture>) -> Verdict<Move> {
        let to_move = |capture| geometry.to_move(capture);
        Verdict::replayed(
            || self.position(),
            outcome.map(|ending| ending.map_moves(to_move)),
        )
    }

    /// A plain reason why the board cannot be won, such as a piece that nothing can reach, if one
    /// shows without a search.
    pub fn obstacle(&self) -> Option<String> {
        let geometry = Geometry::new(self);
        let square = |index: u32| geometry.squares[index as usize];
        let piece = |index: u32| {
            format!(
                "the {} on {}",
                geometry.tokens[index as usize].kind.name(),
                square(index)
            )
        };
        Some(match Reach::new(&geometry).obstacle()? {
            Obstacle::Isolated(a) => format!("{} can never capture or be captured", piece(a)),
            Obstacle::Apart(a, b) => {
                format!("no chain of captures joins {} with {}", piece(a), piece(b))
            }
            Obstacle::BothStay(a, b) => {
                format!(
                    "no piece can ever leave {} or {}, so two remain",
                    square(a),
                    square(b)
                )
            }
        })
    }
}

/// Easy boards end within this many steps of plain search, before anything else is set up.
const HEAD_START: u64 = 3_000;
/// SAT's share of the steps, against one for plain search.
const SAT_WEIGHT: u64 = 12;
/// The narrowest game is the soonest won or given up, so a large share for it costs little.
const NARROW_WEIGHTS: [(Scope, u64); 2] = [(Scope::LoneSweeps, 96), (Scope::Sweeps, 12)];
/// More copies would gain little, and each takes a share of the memory.
const MAX_SAT_VARIANTS: usize = 4;

pub(super) fn decide(geometry: &Geometry, meter: &mut Meter) -> Outcome<Capture> {
    if geometry.len() <= MAX_SQUARES {
        return with_planes!(geometry, P => race_with_sat(geometry, |memory| Dense::<P>::new(geometry, memory), meter));
    }
    if Reach::new(geometry).obstacle().is_some() {
        return Ok(Ending::Refuted);
    }
    race_with_sat(geometry, |memory| Sparse::new(geometry, memory), meter)
}

fn race_with_sat<S: Search<Capture>>(
    geometry: &Geometry,
    plain: impl Fn(usize) -> S + Sync,
    meter: &mut Meter,
) -> Outcome<Capture> {
    let head_start = HEAD_START + 4 * geometry.len() as u64;
    if let Some(answer) = meter.for_at_most(head_start, |meter| plain(meter.memory).run(meter))? {
        return Ok(answer);
    }
    let sat = |scope, weight, variant| {
        Entrant::new(weight, move |meter| {
            Encoding::new(geometry, scope, variant, meter)
        })
    };
    let narrow = NARROW_WEIGHTS
        .into_iter()
        .filter(|(scope, _)| scope.is_of_use(geometry));
    let mut entrants: Vec<_> = narrow
        .map(|(scope, weight)| sat(scope, weight, 0))
        .collect();
    entrants.extend(
        (0..meter.threads.min(MAX_SAT_VARIANTS) as u32)
            .map(|variant| sat(Scope::All, SAT_WEIGHT, variant)),
    );
    entrants.push(Entrant::new(1, |meter| Ok(plain(meter.memory))));
    race(&entrants, meter)
}

/// A search whose every run gives a new distinct solution.
pub(super) fn distinct_by_sat(
    geometry: &Geometry,
    meter: &mut Meter,
) -> Result<Box<dyn Search<Capture>>, crate::Stop> {
    Ok(Box::new(Encoding::new(geometry, Scope::All, 0, meter)?))
}
