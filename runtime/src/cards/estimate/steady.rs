//! Wins whose first moves never go round in a circle, for when the last card has been seen.
//!
//! A solver's win may start by moving a card that its next win moves back. So a win that does not
//! start with an exit from its [circle](super::circle) is replaced by a shortest way to an exit that
//! wins. In a circle small enough to list, that is the exit which the solver takes from the least
//! table. In a larger one it is the nearest. Either way, the next win has less far to go.

use super::circle::{BYTES_FOR_A_MEMBER, Circle};
use super::packing::{action, pack, to_move, unpack};
use super::table::{Backdrop, Table};
use crate::cards::layout::Layout;
use crate::cards::rules::{Move, Place};
use crate::game::Game;
use crate::search::{Ending, Limits, Meter, Stop, Verdict};

const MOST_MEMBERS: usize = 50_000;

impl Layout {
    /// As [`solve`](Self::solve) on one thread, for a caller that plays only the first move and
    /// then asks again with the same limits: it never comes back to a position. That holds for
    /// the layouts that [`estimate`](Self::estimate) takes; any other is just solved.
    pub fn solve_steadily(&self, limits: &Limits) -> Verdict<Move> {
        let mut meter = Meter::new(&limits.clone().threads(1));
        let Some((backdrop, table)) = pack(self) else {
            return self.solve_within(&mut meter);
        };
        // On a copy, so that the steps left for the circle are the same for all its tables.
        let verdict = meter.clone().with_share(2, |half| self.solve_within(half));
        let first = verdict.moves().and_then(<[Move]>::first);
        if first.is_none_or(|&first| is_exit(&table, first)) {
            return verdict;
        }
        let most = MOST_MEMBERS.min(meter.memory / 2 / BYTES_FOR_A_MEMBER);
        meter.memory -= most * BYTES_FOR_A_MEMBER;
        let search = Steady {
            layout: self,
            circle: Circle::around(table, &backdrop, most),
            backdrop,
        };
        let line = meter.with_share(2, |half| {
            if search.circle.is_whole {
                search.by_the_least_table(half)
            } else {
                search.by_the_nearest_exit(half)
            }
        });
        Verdict::replayed(|| self.position(), line.map(Ending::Won))
    }
}

fn is_exit(table: &Table, step: Move) -> bool {
    !action(step).is_some_and(|step| table.can_undo(step))
}

/// A circle that is known to have a win.
struct Steady<'a> {
    layout: &'a Layout,
    backdrop: Backdrop,
    circle: Circle,
}

impl Steady<'_> {
    fn by_the_least_table(&self, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        let backdrop = &self.backdrop;
        let mut table = self.circle.members[0].table.sorted(backdrop);
        for member in &self.circle.members {
            table = table.min(member.table.sorted(backdrop));
        }
        let line = win(&unpack(&table, backdrop, self.layout), meter)?;
        let line = line.ok_or(Stop::ReplayFailed)?;
        let mut rest = line.as_slice();
        while let [first, later @ ..] = rest
            && let Some(step) = action(*first)
            && table.can_undo(step)
        {
            table = table.after(backdrop, step);
            rest = later;
        }
        Ok(self.through(self.circle.find(table, backdrop), &table, rest))
    }

    fn by_the_nearest_exit(&self, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        for (index, member) in self.circle.members.iter().enumerate() {
            let position = unpack(&member.table, &self.backdrop, self.layout).position();
            for step in position.legal_moves() {
                if !is_exit(&member.table, step) {
                    continue;
                }
                let mut next = position.clone();
                next.play(step).expect("the move is legal");
                meter.poll()?;
                if let Some(mut line) = win(&next.to_layout(), meter)? {
                    line.insert(0, step);
                    return Ok(self.through(index, &member.table, &line));
                }
            }
        }
        Err(Stop::Memory)
    }

    /// The way to a member and then `rest`, which was found with its piles ordered as in `table`.
    fn through(&self, member: usize, table: &Table, rest: &[Move]) -> Vec<Move> {
        let own = &self.circle.members[member].table.piles;
        let mut places = Vec::new();
        for pile in &table.piles[..self.backdrop.piles] {
            let same = |&index: &usize| own[index] == *pile && !places.contains(&index);
            places.push((0..own.len()).find(same).expect("the piles are the same"));
        }
        let renumber = |place| match place {
            Place::Pile(index) => Place::Pile(places[index]),
            other => other,
        };
        let mut line: Vec<Move> = self
            .circle
            .way_to(member)
            .into_iter()
            .map(to_move)
            .collect();
        for step in rest {
            line.push(Move::new(renumber(step.from), renumber(step.to)));
        }
        line
    }
}

/// `None` if there is no win. One that the clock may have had a say in does not count.
fn win(layout: &Layout, meter: &mut Meter) -> Result<Option<Vec<Move>>, Stop> {
    match (layout.solve_within(meter), meter.poll()) {
        (Verdict::Unknown(stop), _) => Err(stop),
        (_, Err(stop)) if stop != Stop::Steps => Err(stop),
        (Verdict::Solvable(line), _) => Ok(Some(line)),
        (Verdict::Unsolvable, _) => Ok(None),
    }
}
