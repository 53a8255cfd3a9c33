//! Lists the fillings of one size that pass on bitboards.
//!
//! If some trial needs an `only` to be reachable, it *leads*: a filling that passes it can be
//! covered by a forest, so the candidates are grown as forests. Otherwise every set of squares is
//! tried.

use super::error::FindError;
use super::forest::{self, Duty, MOST_ROOTS, Supply};
use super::judge::{Demands, Judge, Placed, Trial, set_up};
use super::play::Seen;
use super::stage::{KINDS, Men, SQUARES, Squares, Stage, below, first};
use super::task::{Task, Visitor};
use lonehand_runtime::internals::Meter;

/// To remember a filling costs about as much as this many steps in a forest.
const STEPS_TO_REMEMBER: u64 = 9;

/// How many sets of squares [`Recent`] holds, as a power of two.
const RECENT_BITS: u32 = 14;

/// Some of the sets of squares seen lately. Each has one slot, where it replaces an earlier one.
struct Recent(Vec<Squares>);

impl Recent {
    const BYTES: usize = size_of::<Squares>() << RECENT_BITS;

    /// Adds a set that is not empty, and tells whether it may be new.
    fn insert(&mut self, squares: Squares) -> bool {
        let folded = (squares ^ (squares >> 64)) as u64;
        let hash = folded.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.0[(hash >> (u64::BITS - RECENT_BITS)) as usize];
        let is_new = *slot != squares;
        *slot = squares;
        is_new
    }
}

pub(super) struct Candidates<'a> {
    task: &'a Task<'a>,
    demands: Demands,
    judge: Judge,
    /// The fillings of the present size that were judged. Many forests give the same one.
    tried: Seen,
    /// With a pool of one, the squares are the filling, and this turns most repeats away sooner.
    has_recent: bool,
}

impl<'a> Candidates<'a> {
    /// `None` if a case is too large for bitboards.
    pub fn new(task: &'a Task, meter: &mut Meter) -> Result<Option<Self>, FindError> {
        let has_a_tile = task.cases.iter().any(|(check, _)| !check.ports.is_empty());
        if has_a_tile || task.pool.len() > usize::from(u8::MAX) {
            return Ok(None);
        }
        let Some(demands) = Demands::new(task, meter)? else {
            return Ok(None);
        };
        let mut memory = meter.memory.saturating_sub(demands.bytes);
        let has_recent = task.pool.len() == 1 && memory > 2 * Recent::BYTES;
        if has_recent {
            memory -= Recent::BYTES;
        }
        let half = memory / 2;
        Ok(Some(Self {
            task,
            judge: Judge::new(&demands, half),
            demands,
            tried: Seen::new(half),
            has_recent,
        }))
    }

    /// Shows the visitor the fillings of this size that pass, and tells whether it ended the search.
    pub fn visit(
        &mut self,
        size: usize,
        meter: &mut Meter,
        visitor: &mut Visitor,
    ) -> Result<bool, FindError> {
        debug_assert!(size > 0);
        self.tried.forget();
        let free = below(self.task.free.len());
        let leader = leader(&self.demands);
        let mut filler = Filler {
            task: self.task,
            demands: &self.demands,
            leading_stage: leader.map(|(trial, _)| &self.demands.stages[trial.stage]),
            judge: &mut self.judge,
            tried: &mut self.tried,
            visitor: &mut |filling, meter| visitor(filling, meter),
            filling: Vec::new(),
            sorts: [0; SQUARES],
            room: self.task.room,
        };
        let Some((trial, ends)) = leader else {
            return filler.choose_squares(0, free, size as u32, meter);
        };

        let stage = &self.demands.stages[trial.stage];
        let mut men = Men::new();
        set_up(&mut men, &trial.pieces, stage);
        let mut supply = Supply {
            squares: free,
            count: size as u32,
            captures: [0; KINDS],
        };
        for sort in self.task.pool {
            let most = &mut supply.captures[sort.kind as usize];
            *most = stage.left(sort.captures).max(*most);
        }
        let mut recent = self.has_recent.then(|| Recent(vec![0; 1 << RECENT_BITS]));
        let mut harvest = |squares, duties: &[Option<Duty>], meter: &mut Meter| {
            if let Some(recent) = &mut recent
                && !recent.insert(squares)
            {
                return Ok(false);
            }
            filler.choose_sorts(squares, duties, meter)
        };
        forest::grow(stage, &men, ends, &supply, meter, &mut harvest)
    }
}

/// The trial that should allow the fewest forests, and the squares that its `only` allows.
fn leader(demands: &Demands) -> Option<(&Trial, Squares)> {
    let mut leader = None;
    let mut least = (MOST_ROOTS, usize::MAX);
    for trial in &demands.trials {
        // Roots must be known before the filling is, so the `only` may not name the hole.
        if let Some(only) = demands.targets[trial.target].only
            && trial.wanted
            && !only.has_hole
        {
            let freedom = (only.fixed.count_ones(), trial.pieces.len());
            if freedom < least {
                least = freedom;
                leader = Some((trial, only.fixed));
            }
        }
    }
    leader
}

/// Turns sets of squares into fillings, and has them judged.
struct Filler<'a> {
    task: &'a Task<'a>,
    demands: &'a Demands,
    leading_stage: Option<&'a Stage>,
    judge: &'a mut Judge,
    tried: &'a mut Seen,
    visitor: &'a mut Visitor<'a>,
    filling: Vec<Placed>,
    /// For each square of the filling, its piece's place in the pool.
    sorts: [u8; SQUARES],
    /// How many more pieces of each kind the filling may get.
    room: [usize; KINDS],
}

impl Filler<'_> {
    /// Adds `missing` of the squares in `rest` to those chosen, in every way.
    fn choose_squares(
        &mut self,
        chosen: Squares,
        mut rest: Squares,
        missing: u32,
        meter: &mut Meter,
    ) -> Result<bool, FindError> {
        if missing == 0 {
            return self.choose_sorts(chosen, &[], meter);
        }
        while rest.count_ones() >= missing {
            let square = 1 << first(rest);
            rest ^= square;
            if self.choose_squares(chosen | square, rest, missing - 1, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Puts a piece on each of the squares, in every way that meets their duties.
    fn choose_sorts(
        &mut self,
        squares: Squares,
        duties: &[Option<Duty>],
        meter: &mut Meter,
    ) -> Result<bool, FindError> {
        if squares == 0 {
            return self.offer(meter);
        }
        meter.spend(1)?;
        let square = first(squares);
        for (index, &sort) in self.task.pool.iter().enumerate() {
            if let Some(stage) = self.leading_stage
                && let Some(duty) = duties[square]
                && (sort.kind != duty.kind || stage.left(sort.captures) < duty.captures)
            {
                continue;
            }
            if self.room[sort.kind as usize] == 0 {
                continue;
            }
            self.room[sort.kind as usize] -= 1;
            self.sorts[square] = index as u8;
            self.filling.push(Placed { square, sort });
            if self.choose_sorts(squares & (squares - 1), duties, meter)? {
                return Ok(true);
            }
            self.filling.pop();
            self.room[sort.kind as usize] += 1;
        }
        Ok(false)
    }

    fn offer(&mut self, meter: &mut Meter) -> Result<bool, FindError> {
        if self.leading_stage.is_some() {
            meter.spend(STEPS_TO_REMEMBER)?;
            self.tried.key.clear();
            for piece in &self.filling {
                self.tried.key.push(piece.square as u8);
                self.tried.key.push(self.sorts[piece.square]);
            }
            if !self.tried.insert() {
                return Ok(false);
            }
        }
        if !self.judge.passes(self.demands, &self.filling, meter)? {
            return Ok(false);
        }
        let mut pieces = Vec::new();
        for piece in &self.filling {
            pieces.push(piece.sort.on(self.task.free[piece.square]));
        }
        (self.visitor)(&pieces, meter)
    }
}
