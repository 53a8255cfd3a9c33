//! The exact Forty Thieves solver.

mod exhaustive;
mod table;
#[cfg(test)]
mod tests;

use super::{Layout, Move};
use crate::search::{Meter, Search};
use crate::{Game, Limits, Verdict};

impl Layout {
    /// Decides whether the layout can be won, with every card known and none taken back from a
    /// foundation. A full deal may outlast any limit, so give one.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Limits, cards::Layout};
    ///
    /// let layout: Layout = "ranks: 1\nAS AH AD AC\nstock: AS AH AD AC".parse()?;
    /// assert!(layout.solve(&Limits::default().steps(100_000)).is_solvable());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Verdict<Move> {
        let mut meter = Meter::new(limits);
        let outcome = exhaustive::Exhaustive::new(self, meter.memory).run(&mut meter);
        Verdict::replayed(|| self.position(), outcome)
    }

    /// A plain reason why the layout cannot be won, if one shows without a search.
    pub fn obstacle(&self) -> Option<String> {
        let position = self.position();
        (!position.is_won() && position.legal_moves().is_empty()).then(|| "no card can move".to_owned())
    }
}
