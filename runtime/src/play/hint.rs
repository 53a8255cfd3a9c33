//! Which moves keep a win.

use super::game::Game;
use crate::search::{Limits, Meter, Stop, Verdict, counted_as};

/// What a listed move counts against the memory limit. It allows for a line of text about the move.
const BYTES_FOR_A_LISTED_MOVE: usize = 256;
/// The moves of any ordinary position fit in this, so they are listed under the tightest limit too.
const LEAST_ROOM: usize = 1 << 20;

/// Whether a position can be won, and by which next moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The verdict on the position.
    pub verdict: Verdict<M>,
    /// Each legal move, with the verdict after it. The moves of a win start with that move.
    pub moves: Vec<(M, Verdict<M>)>,
    /// Whether the legal moves are too many to list within the memory limit. Then `moves` holds
    /// only the first move of a win, if one was found.
    pub is_abridged: bool,
}

type Solve<'a, G> = &'a dyn Fn(&G, &mut Meter) -> Verdict<<G as Game>::Move>;

/// The start itself gets up to half of the time and the steps, and its moves share what is left.
/// The answer takes up to a quarter of the memory for its moves, and another for their wins.
///
/// The start has at least `fewest_moves` legal moves. `solve_start` decides it, and `solve` any
/// other position. `known_win` may give a replayed win that starts with some move, with no search.
pub(crate) fn hint<G: Game>(
    start: &G,
    fewest_moves: usize,
    limits: &Limits,
    solve_start: &dyn Fn(&mut Meter) -> Verdict<G::Move>,
    known_win: &dyn Fn(G::Move) -> Option<Vec<G::Move>>,
    solve: Solve<G>,
) -> Hint<G::Move> {
    let mut meter = Meter::new(limits);
    let room = LEAST_ROOM.max(limits.memory / 4);
    let Some(legal) = moves_to_judge(start, fewest_moves, room / BYTES_FOR_A_LISTED_MOVE) else {
        return Hint::abridged(solve_start(&mut meter));
    };
    let mut hint = Hint {
        verdict: meter.with_share(2, solve_start),
        moves: Vec::with_capacity(legal.len()),
        is_abridged: false,
    };

    let list_bytes = legal.len() * BYTES_FOR_A_LISTED_MOVE;
    let mut win_bytes = 0;
    for (index, &step) in legal.iter().enumerate() {
        let mut verdict = if hint.decides(step) {
            hint.verdict.clone()
        } else if let Err(stop) = meter.poll() {
            // Setting a search up takes time that no meter counts, so none starts past a limit.
            Verdict::Unknown(stop)
        } else if win_bytes > room {
            Verdict::Unknown(Stop::Memory)
        } else if let Some(win) = known_win(step) {
            Verdict::Solvable(win)
        } else {
            meter.memory = limits.memory.saturating_sub(list_bytes + win_bytes);
            let moves_left = legal.len() - index;
            meter.with_share(moves_left, |meter| solve_after(start, step, solve, meter))
        };
        if let Verdict::Solvable(moves) = &mut verdict {
            moves.shrink_to_fit();
            win_bytes += moves.len() * const { counted_as::<G::Move>(32) };
        }
        hint.moves.push((step, verdict));
    }
    if matches!(hint.verdict, Verdict::Unknown(_)) && !start.is_won() {
        hint.conclude_from_moves();
        if let Verdict::Solvable(win) = &mut hint.verdict {
            *win = start.in_playing_order(std::mem::take(win));
        }
    }
    hint
}

/// The legal moves of a game that is not over, or `None` if there are more than `most`.
fn moves_to_judge<G: Game>(start: &G, fewest: usize, most: usize) -> Option<Vec<G::Move>> {
    if start.is_won() {
        return Some(Vec::new());
    }
    if fewest > most {
        return None;
    }
    let legal = start.legal_moves();
    (legal.len() <= most).then_some(legal)
}

/// The verdict after one move. The moves of a win start with that move.
fn solve_after<G: Game>(
    start: &G,
    step: G::Move,
    solve: Solve<G>,
    meter: &mut Meter,
) -> Verdict<G::Move> {
    let mut next = start.clone();
    next.play(step).expect("the move is legal");
    let mut verdict = solve(&next, meter);
    if let Verdict::Solvable(moves) = &mut verdict {
        moves.insert(0, step);
    }
    verdict
}

impl<M: Copy + Eq> Hint<M> {
    fn abridged(verdict: Verdict<M>) -> Self {
        let mut moves = Vec::new();
        if let Some(&[first, ..]) = verdict.moves() {
            moves.push((first, verdict.clone()));
        }
        Self {
            verdict,
            moves,
            is_abridged: true,
        }
    }

    /// Whether the verdict on the position is also the one after this move.
    fn decides(&self, step: M) -> bool {
        match &self.verdict {
            Verdict::Solvable(moves) => moves.first() == Some(&step),
            Verdict::Unsolvable => true,
            Verdict::Unknown(_) => false,
        }
    }

    /// A position that is not won yet can be won if some move wins, and cannot if every move loses.
    fn conclude_from_moves(&mut self) {
        let mut all_lose = true;
        for (_, verdict) in &self.moves {
            match verdict {
                Verdict::Solvable(_) => {
                    self.verdict = verdict.clone();
                    return;
                }
                Verdict::Unsolvable => {}
                Verdict::Unknown(_) => all_lose = false,
            }
        }
        if all_lose {
            self.verdict = Verdict::Unsolvable;
        }
    }
}
