//! Which moves keep a win.

use crate::search::Meter;
use crate::{Game, Limits, Puzzle, Verdict};

/// Whether a position can be won, and by which next moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The verdict on the position.
    pub verdict: Verdict<M>,
    /// Each legal move, with the verdict after it. The moves of a win start with that move.
    pub moves: Vec<(M, Verdict<M>)>,
}

/// The position itself gets up to half of the limits, and its moves share what is left.
pub(crate) fn hint<P: Puzzle>(puzzle: &P, limits: &Limits) -> Hint<P::Move> {
    let (mut meter, start) = (Meter::new(limits), puzzle.position());
    let legal = if start.is_won() {
        Vec::new()
    } else {
        start.legal_moves()
    };
    let overall = meter.with_share(2, |meter| puzzle.solve_within(meter));
    let judge = |(index, &step): (usize, &P::Move)| {
        let verdict = match (&overall, meter.poll()) {
            (Verdict::Unsolvable, _) => Verdict::Unsolvable,
            (Verdict::Solvable(moves), _) if moves.first() == Some(&step) => overall.clone(),
            (_, Err(stop)) => Verdict::Unknown(stop),
            _ => {
                let mut next = start.clone();
                next.play(step).expect("the move is legal");
                match meter.with_share(legal.len() - index, |meter| {
                    P::at(&next).solve_within(meter)
                }) {
                    Verdict::Solvable(rest) => {
                        Verdict::Solvable([step].into_iter().chain(rest).collect())
                    }
                    other => other,
                }
            }
        };
        (step, verdict)
    };
    let moves: Vec<_> = legal.iter().enumerate().map(judge).collect();
    let verdicts = || moves.iter().map(|(_, verdict)| verdict);
    let verdict = match overall {
        Verdict::Unknown(_)
            if verdicts().all(|verdict| *verdict == Verdict::Unsolvable) && !start.is_won() =>
        {
            Verdict::Unsolvable
        }
        Verdict::Unknown(_) => verdicts()
            .find(|verdict| verdict.is_solvable())
            .cloned()
            .unwrap_or(overall),
        decided => decided,
    };
    Hint { verdict, moves }
}

impl crate::chess::Board {
    /// Whether the board can be won, and by which first moves. The limits are for all of that. In
    /// mid-game, call it on [`Position::to_board`](crate::chess::Position::to_board).
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let hint = "N3/1B2/P3/4".parse::<lonehand::chess::Board>()?.hint(&lonehand::Limits::default());
    /// let winning = hint.moves.iter().filter(|(_, verdict)| verdict.is_solvable());
    /// assert_eq!((hint.moves.len(), winning.count()), (3, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, limits: &Limits) -> Hint<crate::chess::Move> {
        hint(self, limits)
    }
}

impl crate::cards::Layout {
    /// Whether the layout can be won, and by which first moves. The limits are for all of that. In
    /// mid-game, call it on [`Position::to_layout`](crate::cards::Position::to_layout).
    pub fn hint(&self, limits: &Limits) -> Hint<crate::cards::Move> {
        hint(self, limits)
    }
}
