//! Distinct solutions, one at a time.

use super::space::SMALL_BOARD;
use super::walk::walk;
use crate::chess::board::Board;
use crate::chess::solve::encoding::Encoding;
use crate::chess::solve::geometry::{Capture, Geometry};
use crate::chess::solve::scope::Scope;
use crate::chess::square::Move;
use crate::search::{Ending, Limits, Meter, Outcome, Search, Stop, Verdict};
use std::fmt;

/// The quickest search whose every run gives a new distinct solution.
fn quickest_listing(
    geometry: &Geometry,
    meter: &mut Meter,
) -> Result<Box<dyn Search<Capture>>, Stop> {
    if geometry.len() <= SMALL_BOARD {
        return Ok(walk(geometry));
    }
    match Encoding::new(geometry, Scope::All, 0, meter) {
        Ok(encoding) => Ok(Box::new(encoding)),
        Err(Stop::Memory) => Ok(walk(geometry)),
        Err(stop) => Err(stop),
    }
}

/// The distinct solutions of a board, from [`Board::solutions`]. An error is the last item.
#[must_use]
pub struct Solutions<'a> {
    board: &'a Board,
    /// `None` before the first item, and once the list has ended.
    listing: Option<Listing>,
    has_ended: bool,
    meter: Meter,
}

struct Listing {
    geometry: Geometry,
    walk: Box<dyn Search<Capture> + Send>,
}

impl Solutions<'_> {
    fn search(&mut self) -> Result<Option<Vec<Move>>, Stop> {
        let listing = if let Some(listing) = &mut self.listing {
            listing
        } else {
            // The set-up takes time that no meter counts, so none starts past a limit.
            self.meter.poll()?;
            let geometry = Geometry::new(self.board);
            let walk = walk(&geometry);
            self.listing.insert(Listing { geometry, walk })
        };
        let outcome = listing.walk.run(&mut self.meter);
        self.board.replayed(&listing.geometry, outcome)
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Vec<Move>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let next = self.search().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.has_ended = true;
            self.listing = None;
        }
        next
    }
}

impl std::iter::FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("board", self.board)
            .finish_non_exhaustive()
    }
}

/// Whether a board has no distinct solution, one, or more.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Uniqueness {
    /// No moves win.
    Unsolvable,
    /// Every win makes these captures, perhaps in another order.
    Unique(Vec<Move>),
    /// Two of the distinct solutions.
    Several([Vec<Move>; 2]),
}

impl Board {
    /// Lists the distinct solutions lazily, each in one winning order. The limits are for the whole list.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let board: lonehand::chess::Board = "R . R".parse()?;
    /// let solutions: Vec<_> = board.solutions(&lonehand::Limits::default()).collect::<Result<_, _>>()?;
    /// assert_eq!(solutions.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self, limits: &Limits) -> Solutions<'_> {
        Solutions {
            board: self,
            listing: None,
            has_ended: false,
            meter: Meter::new(limits),
        }
    }

    /// Whether there is exactly one distinct solution. It stops at the second, so it is quicker than a count.
    ///
    /// # Errors
    /// A limit stopped the search.
    pub fn uniqueness(&self, limits: &Limits) -> Result<Uniqueness, Stop> {
        let meter = &mut Meter::new(limits);
        meter.poll()?;
        let geometry = Geometry::new(self);
        let mut search = quickest_listing(&geometry, meter)?;
        let mut next = || self.replayed(&geometry, search.run(meter));
        let Some(first) = next()? else {
            return Ok(Uniqueness::Unsolvable);
        };
        Ok(match next()? {
            Some(second) => Uniqueness::Several([first, second]),
            None => Uniqueness::Unique(first),
        })
    }

    /// For the generator, which needs no moves and replays the board that it ends with.
    pub(in crate::chess) fn has_one_solution(&self, meter: &mut Meter) -> Result<bool, Stop> {
        let mut search = quickest_listing(&Geometry::new(self), meter)?;
        Ok(search.run(meter)?.is_won() && search.run(meter)? == Ending::Refuted)
    }

    /// The next solution of a listing, replayed, or `None` at its end.
    fn replayed(
        &self,
        geometry: &Geometry,
        outcome: Outcome<Capture>,
    ) -> Result<Option<Vec<Move>>, Stop> {
        match self.verdict(geometry, outcome) {
            Verdict::Solvable(moves) => Ok(Some(moves)),
            Verdict::Unsolvable => Ok(None),
            Verdict::Unknown(stop) => Err(stop),
        }
    }
}
