//! Which moves keep a win.

use crate::game::Game;
use crate::search::{Limits, Meter, Verdict};

/// Whether a position can be won, and by which next moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The verdict on the position.
    pub verdict: Verdict<M>,
    /// Each legal move, with the verdict after it. The moves of a win start with that move.
    pub moves: Vec<(M, Verdict<M>)>,
}

type Solve<'a, G> = &'a dyn Fn(&G, &mut Meter) -> Verdict<<G as Game>::Move>;

/// The start itself gets up to half of the limits, and its moves share what is left. `solve_start`
/// decides the start, and `solve` any other position.
pub(crate) fn hint<G: Game>(
    start: &G,
    limits: &Limits,
    solve_start: &dyn Fn(&mut Meter) -> Verdict<G::Move>,
    solve: Solve<G>,
) -> Hint<G::Move> {
    let mut meter = Meter::new(limits);
    let verdict = meter.with_share(2, solve_start);
    let mut hint = Hint {
        verdict,
        moves: Vec::new(),
    };
    if start.is_won() {
        return hint;
    }

    let legal = start.legal_moves();
    for (index, &step) in legal.iter().enumerate() {
        let verdict = if hint.decides(step) {
            hint.verdict.clone()
        } else if let Err(stop) = meter.poll() {
            // Setting a search up takes time that no meter counts, so none starts past a limit.
            Verdict::Unknown(stop)
        } else {
            let moves_left = legal.len() - index;
            meter.with_share(moves_left, |meter| solve_after(start, step, solve, meter))
        };
        hint.moves.push((step, verdict));
    }
    if let Verdict::Unknown(_) = hint.verdict {
        hint.conclude_from_moves();
    }
    hint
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
