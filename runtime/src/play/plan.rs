//! Rebuilds a plan for a game from its moves alone, so that one call for each move follows one plan.
//!
//! # No circles
//!
//! A *stage* starts at each move that cannot be played back, and a game has only so many. Every search
//! here starts from the first position of some stage, on one thread, and the searches take turns by
//! steps. So all calls within a stage find the same line. The `Playthrough` mends that line for each
//! detour since, and a hint that is followed takes one move off it.
//!
//! # No lost plan
//!
//! In a new stage, the line that was being followed still wins, but a search from there may not find a
//! win in time. So the earlier stages are searched again too, and one of them gives that line back. The
//! first stage goes before all others: a player who has only followed hints is still on its line.
//!
//! # A table alone
//!
//! A player who gives no moves has no stages. A game has only so many moves that cannot be played back,
//! so it is enough that hints always lead to one. A *steady* win does that a move at a time, as
//! `Layout::solve_steadily` argues. With any other win, the hint is all of it up to such a move.
//! Where cards come back, a card that goes home counts too, since a hint that takes one back goes on to such a move.

use super::playthrough::{Playthrough, Status};
use super::puzzle::Puzzle;
use crate::search::{Limits, Meter, Solver, Verdict};
use std::collections::VecDeque;

/// The steps of one turn.
const SLICE: u64 = 10_000;
/// The first stage gets this many steps before a later stage's line is taken.
const PRIORITY_OF_THE_START: u64 = 4_000_000;
/// Once some undo is known to help, up to this many steps go into finding a shorter one.
const STEPS_FOR_A_SHORTER_UNDO: u64 = 20_000_000;
/// The stage before the present one first gets this many steps, and the nth before it an nth of that.
const FIRST_ROUND: u64 = 50_000;
const GROWTH_OF_A_ROUND: u64 = 4;
/// So many searches are under way at once.
const SEARCHES: usize = 3;
/// Past this, a hint of several moves is better than the wait for a steady win.
const MOST_STEPS_TO_STEADY: u64 = 16_000_000;

impl<P: Puzzle> Playthrough<P> {
    /// Finds out what it can, for a caller that keeps no game between hints and makes this one anew
    /// from its moves, or from the table alone. Returns the moves to play before asking again, which
    /// lead to a win and never round in a circle. There are none unless the game is then
    /// [winnable](Status::Winnable), and most often there is one.
    ///
    /// Three searches take turns on one thread. They share the time and the memory, and each gets
    /// the steps. The feature `estimates` makes single moves more common for a table alone.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Limits, Playthrough, chess::Board};
    ///
    /// let mut game = Playthrough::new("N3/1B2/P3/4".parse::<Board>()?);
    /// let to_play = game.plan(&Limits::default());
    /// assert_eq!(to_play, game.winning_line().unwrap()[..1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plan(&mut self, limits: &Limits) -> Vec<P::Move> {
        let mut planner = Planner {
            limits,
            each: limits.clone().memory(limits.memory / SEARCHES),
            clock: Meter::new(limits),
            is_steady: true,
        };
        if self.status() != Status::Winnable {
            let game = self.clone().with_limits(planner.each.clone());
            let informed = match self.stages().len() {
                1 => planner.plan_first_stage(game),
                _ => planner.plan_later_stage(game),
            };
            *self = informed.with_limits(self.inquiry.limits.clone());
        }
        // A player who has given moves will give them again, and any plan is rebuilt from those,
        // unless the clock had a say in it.
        let is_lasting = (planner.is_steady || !self.moves().is_empty()) && planner.has_time();
        match self.winning_line() {
            Some([first, ..]) if is_lasting => vec![*first],
            Some(win) => self.up_to_progress(win).to_vec(),
            None => Vec::new(),
        }
    }

    /// The start of some moves from the position now, up to the first that makes lasting progress.
    /// Whoever plays that much of a win gets nearer the end, whatever the next hint is.
    pub fn up_to_progress<'a>(&self, moves: &'a [P::Move]) -> &'a [P::Move] {
        &moves[..P::stride(self.position(), moves)]
    }
}

struct Planner<'a> {
    limits: &'a Limits,
    /// The limits of one search. Their timeout ends one that cannot pause.
    each: Limits,
    /// It spends no steps, and only tells when the time is up.
    clock: Meter,
    /// Whether the win from the puzzle's start is a steady one.
    is_steady: bool,
}

impl Planner<'_> {
    fn has_time(&mut self) -> bool {
        self.clock.poll().is_ok()
    }

    /// The win to follow from the puzzle's start. It is the one that was found, unless its first
    /// move can be played back: the next table's win might do just that.
    fn steady<P: Puzzle>(&mut self, puzzle: &P, win: Vec<P::Move>) -> Vec<P::Move> {
        if P::stride(&puzzle.position(), &win) <= 1 {
            return win;
        }
        let mut limits = self.limits.clone();
        limits.steps = limits.steps.min(MOST_STEPS_TO_STEADY);
        limits.timeout = self.clock.time_left();
        let steady = puzzle.steady_win(&limits);
        self.is_steady = steady.is_some();
        steady.unwrap_or(win)
    }

    fn plan_first_stage<P: Puzzle>(&mut self, mut game: Playthrough<P>) -> Playthrough<P> {
        let mut at_start = game.clone();
        at_start.undo_to(0);
        while at_start.think(SLICE) && self.has_time() {}
        if let Some(win) = at_start.winning_line() {
            let win = self.steady(game.puzzle(), win.to_vec());
            game.offer_win(&win);
        }
        game.lost_since = at_start.lost_since().or(game.lost_since);
        game
    }

    fn plan_later_stage<P: Puzzle>(&mut self, mut game: Playthrough<P>) -> Playthrough<P> {
        let mut on_first_line = game.clone();
        let mut start = Some(game.puzzle().solver(&self.each));
        let mut between = Between::new(&game, self.each.steps);
        let mut steps_for_undo = 0;
        loop {
            if let Some(verdict) = start.as_mut().and_then(|solver| solver.run(SLICE)) {
                start = None;
                if let Verdict::Solvable(win) = verdict {
                    let win = self.steady(game.puzzle(), win);
                    on_first_line.offer_win(&win);
                    if on_first_line.status() == Status::Winnable {
                        return on_first_line;
                    }
                    game.offer_win(&win);
                }
            }
            let is_thinking = game.think(SLICE);
            let is_done = match game.status() {
                Status::Winnable => start
                    .as_ref()
                    .is_none_or(|solver| solver.steps_spent() >= PRIORITY_OF_THE_START),
                Status::Lost => {
                    steps_for_undo += SLICE * u64::from(game.moves_to_undo().is_some());
                    !is_thinking || steps_for_undo >= STEPS_FOR_A_SHORTER_UNDO
                }
                Status::Unknown => {
                    !between.take_turn(&mut game, &self.each) && !is_thinking && start.is_none()
                }
            };
            if is_done || !self.has_time() {
                return game;
            }
        }
    }
}

/// Searches the stages between the first and the present one in turn, each round for longer.
struct Between<M> {
    /// The undecided stages, each with how far back it lies. The next one is first.
    waiting: VecDeque<(usize, u64)>,
    /// How many of those have yet to have their turn in this round.
    left_in_round: usize,
    round: u64,
    solver: Option<Solver<M>>,
    steps_left: u64,
}

impl<M: Copy> Between<M> {
    fn new<P: Puzzle<Move = M>>(game: &Playthrough<P>, steps: u64) -> Self {
        let latest_first = game.stages()[1..].iter().rev().skip(1);
        let waiting: VecDeque<_> = latest_first.copied().zip(1..).collect();
        Self {
            left_in_round: waiting.len(),
            waiting,
            round: FIRST_ROUND,
            solver: None,
            steps_left: steps,
        }
    }

    /// Offers the game any win that it finds. Returns whether there was anything left to do.
    fn take_turn<P: Puzzle<Move = M>>(
        &mut self,
        game: &mut Playthrough<P>,
        limits: &Limits,
    ) -> bool {
        let Some(&(stage, distance)) = self.waiting.front().filter(|_| self.steps_left > 0) else {
            return false;
        };
        self.steps_left = self.steps_left.saturating_sub(SLICE);
        let solver = self.solver.get_or_insert_with(|| {
            let mut earlier = game.clone();
            earlier.undo_to(stage);
            P::at(earlier.position()).solver(limits)
        });
        let verdict = solver.run(SLICE);
        if verdict.is_none() && solver.steps_spent() < self.round / distance {
            return true;
        }
        self.solver = None;
        self.waiting.pop_front();
        match verdict {
            Some(Verdict::Solvable(rest)) => {
                game.offer_win(&[&game.moves()[..stage], &rest].concat());
            }
            Some(_) => {}
            None => self.waiting.push_back((stage, distance)),
        }
        self.left_in_round -= 1;
        if self.left_in_round == 0 {
            self.left_in_round = self.waiting.len();
            self.round = self.round.saturating_mul(GROWTH_OF_A_ROUND);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, Layout, Setup, Suit};
    use crate::chess::Board;
    use crate::play::game::Game;
    use fastrand::Rng;

    /// What a caller knows who has kept only the moves.
    fn call<P: Puzzle>(puzzle: &P, moves: &[P::Move]) -> Playthrough<P> {
        let mut game = Playthrough::new(puzzle.clone());
        for &step in moves {
            game.play(step).unwrap();
        }
        game.plan(&Limits::default());
        game
    }

    /// Returns how many times it had to undo.
    fn win_by_hints<P: Puzzle>(puzzle: &P, random: &mut Rng) -> usize {
        let mut moves = Vec::new();
        let mut undos = 0;
        for turn in 0..400 {
            let game = call(puzzle, &moves);
            if game.is_won() {
                return undos;
            }
            if game.status() == Status::Lost {
                moves.truncate(moves.len() - game.moves_to_undo().unwrap());
                undos += 1;
            } else if turn < 30 && random.u8(..3) == 0 {
                moves.extend(random.choice(game.position().legal_moves()));
            } else {
                moves.push(game.hint().unwrap());
            }
        }
        panic!("the hints go round in a circle on\n{puzzle}");
    }

    #[test]
    fn one_call_for_each_move_wins_a_board_after_detours() {
        let board: Board = "3R/N1P1/1B2/N2P".parse().unwrap();
        let undos: usize = (0..20)
            .map(|seed| win_by_hints(&board, &mut Rng::with_seed(seed)))
            .sum();
        assert!(undos > 0);
    }

    #[test]
    fn one_call_for_each_move_wins_a_layout_after_detours() {
        let random = &mut Rng::with_seed(1);
        let mut won = 0;
        while won < 6 {
            let mut setup = Setup {
                ranks: 4,
                ..Setup::default()
            };
            for suit in Suit::ALL.repeat(2) {
                setup
                    .stock
                    .extend((1..=4).map(|rank| Card::new(suit, rank)));
            }
            random.shuffle(&mut setup.stock);
            setup.tableau = setup.stock.split_off(20).chunks(3).map(Vec::from).collect();
            let layout = Layout::new(&setup).unwrap();
            if layout.solve(&Limits::default()).is_solvable() {
                win_by_hints(&layout, random);
                won += 1;
            }
        }
    }
}
