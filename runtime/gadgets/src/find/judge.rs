//! Decides on bitboards whether a filling passes every claim in every row of every case.

use super::error::FindError;
use super::forest::{self, MOST_ROOTS};
use super::play::{Play, Seen};
use super::stage::{Men, Squares, Stage};
use super::target::Target;
use super::task::{Sort, Task};
use crate::proof::{Check, Choice, Row, rows};
use lonehand_runtime::Stop;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::{Meter, counted_as};

/// A piece on a numbered square.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub square: usize,
    pub sort: Sort,
}

/// One claim in one row of one case.
pub(super) struct Trial {
    pub stage: usize,
    pub target: usize,
    /// The case's own pieces in this row.
    pub pieces: Vec<Placed>,
    /// Whether the target must be reachable. Otherwise it must not be.
    pub wanted: bool,
}

/// All that the cases ask of a filling.
pub(super) struct Demands {
    pub stages: Vec<Stage>,
    pub targets: Vec<Target>,
    pub trials: Vec<Trial>,
    pub bytes: usize,
}

impl Demands {
    /// `None` if a case does not fit on a stage. Every check must have run without a fault.
    pub fn new(task: &Task, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let mut demands = Self {
            stages: Vec::new(),
            targets: Vec::new(),
            trials: Vec::new(),
            bytes: 0,
        };
        for (check, corner) in task.cases {
            let Some(stage) = Stage::new(task, check, *corner) else {
                return Ok(None);
            };
            let Some(rows) = rows(&check.inputs) else {
                return Ok(None);
            };
            meter.spend(stage.steps())?;
            demands.bytes += stage.bytes();
            for claim in &check.claims {
                for row in &rows {
                    let pieces = pieces_in(row, check, &stage);
                    meter.spend(pieces.len() as u64)?;
                    demands.bytes += const { counted_as::<Trial>(48) }
                        + pieces.len() * const { counted_as::<Placed>(24) };
                    if demands.bytes > meter.memory {
                        return Err(Stop::Memory);
                    }
                    demands.trials.push(Trial {
                        stage: demands.stages.len(),
                        target: demands.targets.len(),
                        pieces,
                        wanted: row.meets(&claim.reachable),
                    });
                }
                let target = Target::new(&claim.goal, check, &stage, task.part);
                demands.targets.push(target);
            }
            demands.stages.push(stage);
        }
        Ok(Some(demands))
    }
}

fn pieces_in(row: &Row, check: &Check<Piece>, stage: &Stage) -> Vec<Placed> {
    let mut pieces = Vec::new();
    let mut add = |elements: &[Piece], value: Option<u32>| {
        for piece in elements {
            let sort = Sort {
                kind: piece.kind,
                captures: value.or(piece.captures),
            };
            let square = stage.number(piece);
            pieces.push(Placed { square, sort });
        }
    };
    for parts in [&check.parts, &check.probes, &check.outputs] {
        for part in parts {
            add(&part.elements, None);
        }
    }
    for (index, input) in check.inputs.iter().enumerate() {
        let value = match row.0[index].1 {
            Choice::Absent => continue,
            Choice::Present => None,
            Choice::Valued(value) => Some(value),
        };
        for part in &input.parts {
            add(&part.elements, value);
        }
    }
    pieces
}

/// Adds pieces to a position.
pub(super) fn set_up(men: &mut Men, pieces: &[Placed], stage: &Stage) {
    for piece in pieces {
        let left = stage.left(piece.sort.captures);
        men.put(piece.square, piece.sort.kind, left);
    }
}

pub(super) struct Judge {
    /// The numbers of the trials. One that refutes a filling moves up, as it may refute the next.
    order: Vec<usize>,
    men: Men,
    lost: Seen,
}

impl Judge {
    pub fn new(demands: &Demands, memory: usize) -> Self {
        Self {
            order: (0..demands.trials.len()).collect(),
            men: Men::new(),
            lost: Seen::new(memory),
        }
    }

    pub fn passes(
        &mut self,
        demands: &Demands,
        filling: &[Placed],
        meter: &mut Meter,
    ) -> Result<bool, FindError> {
        for place in 0..self.order.len() {
            let trial = &demands.trials[self.order[place]];
            if self.reaches(demands, trial, filling, meter)? != trial.wanted {
                self.order.swap(place, place / 2);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn reaches(
        &mut self,
        demands: &Demands,
        trial: &Trial,
        filling: &[Placed],
        meter: &mut Meter,
    ) -> Result<bool, FindError> {
        meter.spend(4)?;
        let stage = &demands.stages[trial.stage];
        let target = &demands.targets[trial.target];
        self.men.occupied = 0;
        set_up(&mut self.men, filling, stage);
        let filling: Squares = self.men.occupied;
        set_up(&mut self.men, &trial.pieces, stage);
        let occupied = self.men.occupied;

        if let Some(only) = target.only {
            let ends = only.squares(filling) & occupied;
            if ends.count_ones() <= MOST_ROOTS {
                if !forest::exists(stage, &self.men, ends, meter)? {
                    return Ok(false);
                }
                // A forest knows nothing of blockers, survivors, or the rest of a goal.
                let is_exact = !stage.has_sliders() && stage.rules.survivor.is_none();
                if is_exact && target.is_bare_only() {
                    return Ok(true);
                }
            }
        }
        let mut play = Play {
            stage,
            target,
            target_number: trial.target,
            filling,
            men: &mut self.men,
            lost: &mut self.lost,
            meter,
        };
        Ok(play.reaches(occupied)?)
    }
}
