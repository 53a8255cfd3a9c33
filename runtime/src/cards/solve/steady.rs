//! Wins whose first moves never go round in a circle, for a caller that remembers nothing.
//!
//! A solver's win may start by moving a card that its next win moves back. So a win that does not start
//! with an exit from its [circle](super::circle) is replaced by a shortest way to a *goal*: a member with an
//! exit that keeps the win.
//!
//! # Why following the first moves ends in a win
//!
//! Every move that is given starts a win, and a game has only so many exits: each draws a card, takes one
//! from the waste, sends one home, or takes one off a card that is not its parent or out of a pile that
//! then stays empty, and no move undoes any of that. So it is enough that each circle is left.
//!
//! Every search for a goal sorts the piles first and gets the same limits, so what it finds depends on
//! the member that it is about, and not on the member that was asked about.
//!
//! - In a circle small enough to list, the goal is where the win from the *least* member makes its first
//!   exit. All members agree on it.
//! - In a larger one, it is the nearest member with an exit after which the solver wins. All members agree
//!   on which those are.
//!
//! Either way, after the first move a goal is one move nearer. A limit gives no move at all.

use super::circle::Circle;
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
use crate::cards::position::Position;
use crate::play::game::Game;
use crate::search::{Ending, Limits, Meter, Stop, Verdict};
use crate::sort::Sort;

/// In a large circle, each exit gets one of so many parts of the steps for a goal.
const PARTS_FOR_AN_EXIT: u64 = 4;

impl Layout {
    /// As [`solve`](Self::solve) on one thread, for a caller that plays only the first move and then asks
    /// again with the same limits. That never comes back to a position, so it ends in a win unless the limits
    /// end it, or a card has to be taken back, which gives [`Stop::LostWithoutTakeBack`]. The first search gets half of the steps.
    pub fn solve_steadily(&self, limits: &Limits) -> Verdict<Move> {
        let meter = Meter::new(&limits.clone().threads(1));
        let verdict = meter.clone().with_share(2, |half| self.solve_within(half));
        if verdict
            .moves()
            .is_none_or(|win| self.position().stride(win) <= 1)
        {
            return verdict;
        }
        // With taking back, a circle would hold nearly all of an end game.
        let onward = self.with_take_back(false);
        let line = Steady::new(&onward, meter, limits.steps / 2).line();
        let line = line.map(|line| self.position().in_playing_order(line));
        Verdict::replayed(|| self.position(), line.map(Ending::Won))
    }
}

/// The search for a goal, in a circle that is known to have a win, if perhaps only by taking back.
struct Steady<'a> {
    layout: &'a Layout,
    /// It never spends a step, so that each search can start from a copy. Its memory is for a search,
    /// and as much again is for the circle.
    meter: Meter,
    steps: u64,
    /// By all the searches together.
    spent: u64,
}

impl<'a> Steady<'a> {
    fn new(layout: &'a Layout, mut meter: Meter, steps: u64) -> Self {
        meter.memory /= 2;
        Self {
            layout,
            meter,
            steps,
            spent: 0,
        }
    }

    fn line(&mut self) -> Result<Vec<Move>, Stop> {
        match self.way_to_the_least_member()? {
            Some(way) => self.by_the_win_after(&way),
            None => self.by_the_nearest_exit(),
        }
    }

    fn circle(&self) -> Result<Circle, Stop> {
        Circle::around(self.layout, self.meter.memory)
    }

    /// `None` if the circle is too large to list.
    fn way_to_the_least_member(&mut self) -> Result<Option<Vec<Move>>, Stop> {
        let mut circle = self.circle()?;
        let mut least = circle.key();
        let mut way = Vec::new();
        while circle.advance(&mut self.meter)? {
            if !circle.is_whole() {
                return Ok(None);
            }
            let key = circle.key();
            if key < least {
                least = key;
                way = circle.way();
            }
        }
        Ok(Some(way))
    }

    /// Solves the member at the end of this way, and takes a shortest way to where that win leaves.
    fn by_the_win_after(&mut self, way: &[Move]) -> Result<Vec<Move>, Stop> {
        let mut goal = self.after(way);
        let win = match self.solve(&goal, self.steps)? {
            Verdict::Solvable(win) => win,
            Verdict::Unsolvable => return Err(Stop::LostWithoutTakeBack),
            Verdict::Unknown(stop) => return Err(stop),
        };
        let mut rest = win.as_slice();
        while let [first, later @ ..] = rest
            && goal.way_back(*first).is_some()
        {
            goal.play(*first).expect("the win has been replayed");
            rest = later;
        }

        let goal_key = Circle::around(&goal.to_layout(), self.meter.memory)?.key();
        let mut circle = self.circle()?;
        while circle.advance(&mut self.meter)? {
            if circle.key() == goal_key {
                let mut line = circle.way();
                line.extend(renumbered(rest, &goal, &self.after(&line)));
                return Ok(line);
            }
        }
        Err(Stop::ReplayFailed)
    }

    fn by_the_nearest_exit(&mut self) -> Result<Vec<Move>, Stop> {
        let mut circle = self.circle()?;
        while circle.advance(&mut self.meter)? {
            for exit in circle.exits() {
                if self.spent >= self.steps {
                    return Err(Stop::Steps);
                }
                let mut line = circle.way();
                line.push(exit);
                let verdict = self.solve(&self.after(&line), self.steps / PARTS_FOR_AN_EXIT)?;
                if let Verdict::Solvable(rest) = verdict {
                    line.extend(rest);
                    return Ok(line);
                }
            }
        }
        Err(Stop::Memory)
    }

    fn after(&self, moves: &[Move]) -> Position {
        let mut position = self.layout.position();
        position.play_all(moves).expect("the moves are legal");
        position
    }

    /// A verdict that depends on neither the order of the piles nor the clock. It is an error if the
    /// clock may have had a say.
    fn solve(&mut self, position: &Position, steps: u64) -> Result<Verdict<Move>, Stop> {
        let mut setup = position.to_setup();
        setup.tableau.order();
        let sorted = Position::new(setup);
        let mut meter = self.meter.clone();
        let verdict = meter.for_at_most(steps, |meter| Ok(sorted.to_layout().solve_within(meter)));
        self.spent = self.spent.saturating_add(meter.spent());
        self.meter.poll()?;
        Ok(match verdict? {
            Some(Verdict::Solvable(win)) => Verdict::Solvable(renumbered(&win, &sorted, position)),
            Some(other) => other,
            None => Verdict::Unknown(Stop::Steps),
        })
    }
}

/// Moves for one position, as moves for another that has the same piles in some order.
fn renumbered(moves: &[Move], from: &Position, to: &Position) -> Vec<Move> {
    let mut numbers = vec![0; from.tableau().len()];
    for (old, new) in sorted_piles(from).into_iter().zip(sorted_piles(to)) {
        numbers[old] = new;
    }
    let renumber = |place: Place| place.renumbered(|pile| numbers[pile]);
    let mut renumbered = Vec::new();
    for step in moves {
        renumbered.push(Move::new(renumber(step.from), renumber(step.to)));
    }
    renumbered
}

/// The numbers of the piles, in the order of their cards.
fn sorted_piles(position: &Position) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..position.tableau().len()).collect();
    numbers.order_by_key(|&index| position.pile(index));
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, Rules, Setup, Suit};
    use crate::random::Random;
    use std::collections::HashSet;

    /// One suit, in piles that are mostly runs, so that many moves can be played back.
    fn restless(rules: Rules, random: &mut Random) -> Layout {
        // With 16 ranks, other searches run than with 13.
        let ranks = [13, 16][random.index(2)];
        let lowest = ranks - 5 - random.below(3);
        let mut setup = Setup {
            rules,
            ranks,
            tableau: vec![Vec::new(); 5 + random.index(2)],
            foundations: [[lowest - 1; 2], [ranks; 2], [ranks; 2], [ranks; 2]],
            ..Setup::default()
        };
        let mut cards = Vec::new();
        for rank in lowest..=ranks {
            cards.extend([Card::new(Suit::ALL[0], rank); 2]);
        }
        random.shuffle(&mut cards);
        setup.stock = cards.split_off(cards.len() - random.index(2));
        for card in cards {
            let piles = &mut setup.tableau;
            let on_parent = piles
                .iter()
                .position(|pile| pile.last().copied() == card.parent());
            let pile = on_parent.unwrap_or_else(|| random.index(piles.len()));
            piles[pile].push(card);
        }
        Layout::new(&setup).unwrap()
    }

    /// Plays each first move, and hands over only the new table, with its piles in any order. Returns how
    /// many moves could have been played back, or `None` if a table came round again.
    fn follow(
        layout: &Layout,
        random: &mut Random,
        win_for: &dyn Fn(&Layout) -> Vec<Move>,
    ) -> Option<usize> {
        let mut position = layout.position();
        let mut seen = HashSet::new();
        let mut reversible = 0;
        while !position.is_won() {
            let first = win_for(&position.to_layout())[0];
            reversible += usize::from(position.way_back(first).is_some());
            position.play(first).unwrap();
            let mut setup = position.to_setup();
            setup.tableau.sort();
            if !seen.insert(setup.clone()) {
                return None;
            }
            random.shuffle(&mut setup.tableau);
            position = Position::new(setup);
        }
        Some(reversible)
    }

    /// Under the generalized rules few moves can be played back, so it takes more games to meet them.
    const GAMES: [(Rules, u64); 2] = [(Rules::Classic, 100), (Rules::Generalized, 1_000)];

    #[test]
    fn first_moves_lead_to_the_win_where_those_of_plain_wins_do_not() {
        let limits = Limits::default();
        let steady = |layout: &Layout| layout.solve_steadily(&limits).moves().unwrap().to_vec();
        let plain = |layout: &Layout| layout.solve(&limits).moves().unwrap().to_vec();
        for (rules, games) in GAMES {
            let mut plain_circles = 0;
            for seed in 0..games {
                let random = &mut Random::new(seed);
                let layout = restless(rules, random);
                if layout.solve(&limits).is_solvable() {
                    assert!(follow(&layout, random, &steady).is_some(), "{layout}");
                    plain_circles += usize::from(follow(&layout, random, &plain).is_none());
                }
            }
            assert!(plain_circles > 0, "no {rules} game needed steady wins");
        }
    }

    #[test]
    fn so_do_the_ways_to_the_nearest_exits() {
        let limits = Limits::default();
        let nearest = |layout: &Layout| {
            let mut steady = Steady::new(layout, Meter::new(&limits), u64::MAX);
            steady.by_the_nearest_exit().unwrap()
        };
        for (rules, games) in GAMES {
            let mut reversible = 0;
            for seed in 0..games {
                let random = &mut Random::new(seed);
                let layout = restless(rules, random);
                if layout.solve(&limits).is_solvable() {
                    let followed = follow(&layout, random, &nearest);
                    reversible += followed.unwrap_or_else(|| panic!("a circle from\n{layout}"));
                }
            }
            assert!(reversible > 0, "no {rules} game needed a way to an exit");
        }
    }

    #[test]
    fn every_member_agrees_on_whether_its_circle_can_be_listed() {
        let is_whole = |layout: &Layout| {
            let mut circle = Circle::around(layout, 2_000).unwrap();
            while circle.advance(&mut Meter::new(&Limits::default())).unwrap() {}
            (circle.is_whole(), circle.way())
        };
        let mut too_large = 0;
        for seed in 0..200 {
            let layout = restless(Rules::Classic, &mut Random::new(seed));
            let (from_the_first, way_to_the_last) = is_whole(&layout);
            let mut last = layout.position();
            last.play_all(&way_to_the_last).unwrap();
            assert_eq!(is_whole(&last.to_layout()).0, from_the_first, "{layout}");
            too_large += usize::from(!from_the_first);
        }
        assert!((5..195).contains(&too_large), "{too_large}");
    }
}
