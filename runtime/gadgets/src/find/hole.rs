//! A hole, and the search for its smallest filling.

use super::candidates::Candidates;
use super::error::FindError;
use super::local::LocalSearch;
use super::plain;
use super::progress::Progress;
use super::task::{Sort, Task};
use crate::proof::{Check, Prover};
use lonehand_runtime::Limits;
use lonehand_runtime::chess::{Kind, Piece, Size, Square};
use lonehand_runtime::internals::Meter;

const STEPS_BEFORE_A_LOCAL_SEARCH: u64 = 20_000_000;

/// A part of a gadget that its checks specify: a region, and the pieces that may stand in it.
///
/// ```
/// # mod lonehand { pub use {lonehand_gadgets as gadget, lonehand_runtime::*}; }
/// use lonehand::Limits;
/// use lonehand::chess::{Kind, Piece, Rules, Square};
/// use lonehand::gadget::{Check, Claim, Goal, Hole};
///
/// // The king needs a stepping stone to get to the pawn.
/// let check = Check::chess("bridge", Rules::SOLITAIRE)
///     .part("body", [])
///     .probe("king", [Piece::new(Kind::King, 0, 0)])
///     .output("out", Piece::new(Kind::Pawn, 2, 2))
///     .claim(Claim::can("can only out", Goal::only(&["out"])));
/// let hole = Hole::new("body", 4, &[(Kind::Pawn, None)], 3, 3);
/// let filling = hole.fill(&[(check, Square::new(0, 0))], &Limits::default())?;
/// assert_eq!(filling, Some(vec![Piece::new(Kind::Pawn, 1, 1)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hole {
    part: String,
    most: usize,
    pool: Vec<Sort>,
    size: Size,
    takes_any: bool,
}

impl Hole {
    /// The steps that `gadget!` gives a hole: about three seconds of an unoptimised build.
    pub const STEPS_WHILE_COMPILING: u64 = 20_000_000;

    /// The most squares that a region may have.
    pub const MAX_SQUARES: u64 = 4096;

    /// A hole for at most `most` pieces in the part of this name.
    ///
    /// The pool lists each kind that may be used, any number of times, with its captures left;
    /// `None` leaves those to the rules.
    pub fn new(
        part: &str,
        most: usize,
        pool: &[(Kind, Option<u32>)],
        width: u32,
        height: u32,
    ) -> Self {
        let mut distinct = Vec::new();
        for &(kind, captures) in pool {
            let sort = Sort { kind, captures };
            if !distinct.contains(&sort) {
                distinct.push(sort);
            }
        }
        Self {
            part: part.to_owned(),
            most,
            pool: distinct,
            size: Size::new(width, height),
            takes_any: false,
        }
    }

    /// Takes the first filling that a local search finds, and shrinks it. That is often far quicker,
    /// but the filling may not be the smallest, and if there is none, only a limit may end the search.
    pub fn any(mut self) -> Self {
        self.takes_any = true;
        self
    }

    /// A filling with the fewest pieces that passes every case, or `None` if there is none.
    ///
    /// A case is a check in which the hole's part is empty, with the region's bottom left square
    /// there. The filling's squares are offsets from that corner, and leave out every square that
    /// some case uses. [`Check::run`] has confirmed it on each case.
    ///
    /// The search runs on one thread. It is fastest when some claim needs `only …` to be
    /// reachable, and far slower when a case's pieces and the free squares number more than 128.
    /// Each run of a check counts against the limits, and also keeps to its own budget.
    ///
    /// # Errors
    ///
    /// If a limit is reached, a check can be neither proved nor refuted, or the hole does not fit
    /// the cases.
    pub fn fill(
        &self,
        cases: &[(Check<Piece>, Square)],
        limits: &Limits,
    ) -> Result<Option<Vec<Piece>>, FindError> {
        self.fill_with(cases, &mut Prover::new(limits), &mut |_| {})
    }

    /// As [`fill`](Self::fill), within the limits that the prover has left. It reports its progress
    /// whenever it has ruled a size out, and now and then in a local search.
    ///
    /// # Errors
    ///
    /// As for `fill`.
    pub fn fill_with(
        &self,
        cases: &[(Check<Piece>, Square)],
        prover: &mut Prover,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Option<Vec<Piece>>, FindError> {
        let meter = &mut prover.meter;
        let task = self.task(cases)?;
        if !self.takes_any || task.free.is_empty() || self.pool.is_empty() {
            return self.smallest(&task, meter, report);
        }
        // A small hole is settled at once, and in a large one this rules the smallest sizes out.
        let mut progress = Progress::default();
        let mut note = |latest| {
            progress = latest;
            report(latest);
        };
        let outcome = meter.for_at_most(STEPS_BEFORE_A_LOCAL_SEARCH, |meter| {
            match self.smallest(&task, meter, &mut note) {
                Err(FindError::Stopped(stop)) => Err(stop),
                outcome => Ok(outcome),
            }
        })?;
        match outcome {
            Some(outcome @ Ok(_)) => outcome,
            // The local search passes over a filling that runs out of its budget.
            _ => LocalSearch::new(&task, self.most, progress)
                .run(meter, report)
                .map(Some),
        }
    }

    fn smallest(
        &self,
        task: &Task,
        meter: &mut Meter,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Option<Vec<Piece>>, FindError> {
        // This also reports a malformed check, so all that follows can trust the cases.
        if task.passes_every_case(&[], meter)? {
            return Ok(Some(Vec::new()));
        }
        let mut candidates = Candidates::new(task, meter)?;
        let mut found = None;
        let mut confirm = |filling: &[Piece], meter: &mut Meter| {
            let passes = task.passes(filling, meter)?;
            if passes {
                found = Some(filling.to_vec());
            }
            Ok(passes)
        };
        for size in 1..=self.most.min(task.free.len()) {
            report(Progress {
                at_least: size,
                ..Progress::default()
            });
            let done = match &mut candidates {
                Some(candidates) => candidates.visit(size, meter, &mut confirm)?,
                None => plain::visit(task, size, meter, &mut confirm)?,
            };
            if done {
                break;
            }
        }
        Ok(found)
    }

    pub(super) fn task<'a>(
        &'a self,
        cases: &'a [(Check<Piece>, Square)],
    ) -> Result<Task<'a>, FindError> {
        let squares = u64::from(self.size.width) * u64::from(self.size.height);
        if squares > Self::MAX_SQUARES {
            let most = Self::MAX_SQUARES;
            return Err(FindError::TooLarge { squares, most });
        }
        Task::new(&self.part, &self.pool, self.size, cases)
    }
}
