//! Finds out, a slice at a time, whether a game can be won, and if not, since when.
//!
//! A search starts from the first position of a stage, and not from the position now. So it goes on
//! while the player moves cards to and fro, and what it finds does not depend on those moves.
//!
//! A game that is lost stays lost, so its stages are winnable up to some point and lost from there on.
//! That point is found by halving. Some stages are too hard to decide, so each gets only so many steps,
//! and those that remain get four times as many in the next round.

use super::hint::{Hint, hint};
use super::inquiry::{Inquiry, Search};
use super::playthrough::{Playthrough, Status};
use super::puzzle::Puzzle;
use super::winning_line::mend;
use crate::search::{Limits, Stop, Verdict};

const GROWTH_OF_PATIENCE: u64 = 4;

impl<P: Puzzle> Playthrough<P> {
    /// Sets the limits of [`think`](Self::think), which are 20,000,000 steps and 256 MiB by default. They
    /// hold for finding the status of a position, and again for finding how far to undo.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.inquiry = Inquiry::new(limits);
        self
    }

    /// Works for about this many steps on the status, and if that is lost, on how far to undo. Returns
    /// whether more work could tell more. It starts no thread, and reads no clock without a timeout.
    pub fn think(&mut self, steps: u64) -> bool {
        let Some(mut search) = self.take_search() else {
            return false;
        };
        let is_looking_back = self.status() == Status::Lost;
        let spent_before = search.solver.steps_spent();
        let verdict = search.solver.run(steps);
        let spent = search.solver.steps_spent();
        if is_looking_back {
            self.inquiry.charge(spent - spent_before);
        }
        match verdict {
            Some(Verdict::Solvable(rest)) => {
                self.offer_win(&[&self.moves()[..search.stage], &rest].concat());
            }
            Some(Verdict::Unsolvable) => self.lost_since = Some(search.stage),
            // More patience would not help, but another stage may need less memory.
            Some(Verdict::Unknown(Stop::Memory)) if is_looking_back => {
                self.inquiry.charge(self.inquiry.patience);
                self.inquiry.put_off.push(search.stage);
            }
            Some(Verdict::Unknown(_)) => self.inquiry.has_given_up = true,
            None if is_looking_back && spent > self.inquiry.patience => {
                self.inquiry.put_off.push(search.stage);
            }
            None => self.inquiry.search = Some(search),
        }
        !self.open_stages().is_empty()
    }

    /// The verdict after each legal move, as [`Puzzle::hint`] gives it, but starting from what the game
    /// knows. This is one search, and not a slice.
    pub fn judge_moves(&self, limits: &Limits) -> Hint<P::Move> {
        let puzzle = P::at(self.position());
        let line = self.winning_line();
        hint(
            self.position(),
            puzzle.fewest_moves(),
            limits,
            &|meter| match line {
                Some(line) => Verdict::Solvable(line.to_vec()),
                None if self.status() == Status::Lost => Verdict::Unsolvable,
                None => puzzle.solve_within(meter),
            },
            &|step| mend::<P>(self.position(), step, line?),
            &|position, meter| P::at(position).solve_within(meter),
        )
    }

    /// The stages whose verdict would tell more, if the limits allow more work.
    fn open_stages(&self) -> &[usize] {
        let inquiry = &self.inquiry;
        if inquiry.has_given_up || inquiry.spent_looking_back >= inquiry.limits.steps {
            return &[];
        }
        let first = match &self.line {
            Some(line) => self.stages().partition_point(|&start| start <= line.shared),
            None => 0,
        };
        match (self.status(), self.lost_since()) {
            (Status::Winnable, _) => &[],
            (_, Some(since)) => {
                &self.stages()[first..self.stages().partition_point(|&start| start < since)]
            }
            (_, None) => &self.stages()[self.stages().len() - 1..],
        }
    }

    /// The search under way if it is still of use, or else a new one.
    fn take_search(&mut self) -> Option<Search<P::Move>> {
        let under_way = self.inquiry.search.take();
        if let Some(search) = under_way.filter(|search| self.open_stages().contains(&search.stage))
        {
            return Some(search);
        }
        let stage = self.next_stage()?;
        let solver = P::at(&self.position_after(stage)).solver(&self.inquiry.limits);
        Some(Search { stage, solver })
    }

    fn next_stage(&mut self) -> Option<usize> {
        let mut untried = self.open_stages().to_vec();
        let inquiry = &mut self.inquiry;
        if !untried.is_empty() && untried.iter().all(|stage| inquiry.put_off.contains(stage)) {
            inquiry.put_off.clear();
            inquiry.patience = inquiry.patience.saturating_mul(GROWTH_OF_PATIENCE);
        }
        untried.retain(|stage| !inquiry.put_off.contains(stage));
        // Most often the last move that cannot be played back was the mistake.
        if inquiry.spent_looking_back == 0 {
            return untried.last().copied();
        }
        untried.get(untried.len() / 2).copied()
    }
}
