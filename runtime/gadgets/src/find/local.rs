//! Looks for any filling by simulated annealing on how much of the checks it breaks, and then shrinks it.
//!
//! It draws from a fixed seed, so under a limit of steps it finds the same filling every time.

use super::error::FindError;
use super::progress::Progress;
use super::task::{Sort, Task};
use lonehand_runtime::Random;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Meter;

/// A walk starts afresh after so many changes for each free square.
const CHANGES_FOR_A_SQUARE: usize = 150;
/// How much more a changed filling may break and still be taken, on average.
const TEMPERATURE: f32 = 0.4;
/// Shrinking ends after so many walks in a row that find nothing smaller.
const WALKS_TO_SHRINK: usize = 40;
const TRIES_BETWEEN_REPORTS: u64 = 256;

/// What stands on each free square.
type Filling = Vec<Option<Sort>>;

pub(super) struct LocalSearch<'a> {
    task: &'a Task<'a>,
    most: usize,
    random: Random,
    progress: Progress,
}

fn size(filling: &Filling) -> usize {
    filling.iter().flatten().count()
}

impl<'a> LocalSearch<'a> {
    pub fn new(task: &'a Task<'a>, most: usize, progress: Progress) -> Self {
        Self {
            task,
            most,
            random: Random::new(1),
            progress,
        }
    }

    /// It ends only with a filling, or at a limit.
    pub fn run(
        &mut self,
        meter: &mut Meter,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Vec<Piece>, FindError> {
        let squares = self.task.free.len();
        loop {
            let mut start = vec![None; squares];
            for _ in 0..2 * squares {
                start = self.changed(&start);
            }
            if let Some(filling) = self.walk(start, meter, report)? {
                return Ok(self.shrunk(filling, meter));
            }
        }
    }

    fn walk(
        &mut self,
        mut filling: Filling,
        meter: &mut Meter,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Option<Filling>, FindError> {
        let mut broken = usize::MAX;
        for _ in 0..CHANGES_FOR_A_SQUARE * filling.len() {
            let next = self.changed(&filling);
            // Drawing the bound first lets the count stop as soon as it is passed.
            let slack = -TEMPERATURE * (1.0 - self.random.fraction()).ln();
            #[expect(clippy::cast_sign_loss, reason = "the logarithm is not positive")]
            let too_many = broken.saturating_add(slack as usize + 1);
            let next_broken = self
                .task
                .count_broken(&self.pieces(&next), too_many, meter)?;
            if next_broken == 0 {
                return Ok(Some(next));
            }
            if next_broken < too_many {
                (filling, broken) = (next, next_broken);
            }
            self.progress.tried += 1;
            self.progress.fewest_broken =
                Some(broken.min(self.progress.fewest_broken.unwrap_or(broken)));
            if self.progress.tried % TRIES_BETWEEN_REPORTS == 1 {
                report(self.progress);
            }
        }
        Ok(None)
    }

    /// Takes a piece out, and walks on with no room to put one back. A limit only ends that early.
    fn shrunk(&mut self, mut filling: Filling, meter: &mut Meter) -> Vec<Piece> {
        let mut fruitless = 0;
        while fruitless < WALKS_TO_SHRINK && size(&filling) > self.progress.at_least.max(1) {
            self.most = size(&filling) - 1;
            let mut start = filling.clone();
            while size(&start) > self.most {
                start[self.random.index(filling.len())] = None;
            }
            match self.walk(start, meter, &mut |_| {}) {
                Ok(Some(smaller)) => (filling, fruitless) = (smaller, 0),
                Ok(None) => fruitless += 1,
                Err(_) => break,
            }
        }
        self.pieces(&filling)
    }

    /// The filling with one piece added, removed, replaced or moved, or else as it is.
    fn changed(&mut self, filling: &Filling) -> Filling {
        let mut next = filling.clone();
        let square = self.random.index(next.len());
        let sort = Some(self.task.pool[self.random.index(self.task.pool.len())]);
        let other = self.random.index(next.len());
        if next[other] != next[square] && self.random.below(2) == 0 {
            next.swap(square, other);
        } else {
            next[square] = sort.filter(|_| next[square] != sort);
        }
        let has_room = |sort: Sort| {
            let alike = next
                .iter()
                .flatten()
                .filter(|other| other.kind == sort.kind);
            alike.count() <= self.task.room[sort.kind as usize]
        };
        if size(&next) <= self.most && next[square].is_none_or(has_room) {
            next
        } else {
            filling.clone()
        }
    }

    fn pieces(&self, filling: &Filling) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (sort, &square) in filling.iter().zip(&self.task.free) {
            pieces.extend(sort.map(|sort| sort.on(square)));
        }
        pieces
    }
}
