//! Finds which goals one row of a chess check can reach.

use super::ending::Ending;
use super::forest::Forest;
use super::plain::{Next, SHORT_WALK, Walk};
use super::solver::by_solver;
use super::sweep::{MAX_ROOTS, sweep_as_shortcut};
use super::target::Finding;
use super::target::Target;
use super::warnings::warnings;
use super::world::{Capture, EMPTY, Token, World};
use crate::proof::budget::{Budget, Halt};
use crate::proof::check::Check;
use crate::proof::failure::{Moves, Warning};
use crate::proof::goal::Goal;
use crate::proof::row_search::{RowSearch, Witness};
use crate::proof::rows::Row;
use lonehand_runtime::Game;
use lonehand_runtime::chess::Piece;
use std::fmt::Write;

impl RowSearch for Check<Piece> {
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Option<Witness>>, Halt> {
        let world = World::new(self, row, goals)?;
        budget.set_up(world.start.len())?;
        let mut targets = Vec::new();
        let mut answers = Vec::new();
        for goal in goals {
            targets.push(Target::new(&world, goal));
            answers.push(Finding::Open);
        }
        let mut walk = Walk::new(&world);
        let is_over = walk.breadth_first(SHORT_WALK, budget, &mut |number, cells| {
            note(&world, &targets, &mut answers, number, cells)
        })?;
        if !is_over {
            take_shortcuts(&world, &targets, &mut answers, budget);
        }
        if !is_over && answers.iter().any(|answer| matches!(answer, Finding::Open)) {
            walk.breadth_first(usize::MAX, budget, &mut |number, cells| {
                note(&world, &targets, &mut answers, number, cells)
            })?;
        }
        let mut lines = Vec::new();
        for (target, answer) in targets.iter().zip(answers) {
            lines.push(match answer {
                Finding::At(number) => Some(replay(&world, target, &walk.line_to(number))),
                Finding::After(captures) => Some(replay(&world, target, &captures)),
                Finding::Open | Finding::Unreachable => None,
            });
        }
        Ok(lines)
    }

    fn warnings(&self, rows: &[Row<'_>], budget: &mut Budget<'_>) -> Vec<Warning> {
        warnings(self, rows, budget)
    }
}

/// Answers each open goal that holds in a new position.
fn note(
    world: &World<'_>,
    targets: &[Target],
    answers: &mut [Finding],
    number: usize,
    cells: &[Token],
) -> Next {
    let mut next = Next::Stop;
    for index in 0..targets.len() {
        if !matches!(answers[index], Finding::Open) {
            continue;
        }
        if targets[index].holds(world, cells) {
            answers[index] = Finding::At(number);
        } else {
            next = Next::Expand;
        }
    }
    next
}

/// Answers what it can of the open goals that leave few pieces.
fn take_shortcuts(
    world: &World<'_>,
    targets: &[Target],
    answers: &mut [Finding],
    budget: &mut Budget<'_>,
) {
    let endings: Vec<Ending> = targets
        .iter()
        .map(|target| Ending::of(world, target))
        .collect();
    for (index, ending) in endings.iter().enumerate() {
        // On a wide board a sweep is dear, and the first line tried often works. All lines that
        // leave one piece are equally long, so any is a shortest.
        if matches!(answers[index], Finding::Open) && ending.most(world) <= 1 {
            let one_dive = 2 * world.start.len() as u64;
            answers[index] = budget.shortcut(one_dive, |budget| {
                by_pruned_walk(world, &targets[index], ending, budget)
            });
        }
    }
    let mut is_tried = vec![false; targets.len()];
    for (first, ending) in endings.iter().enumerate() {
        if is_tried[first]
            || !matches!(answers[first], Finding::Open)
            || ending.most(world) > MAX_ROOTS
        {
            continue;
        }
        // Goals with the same bounds share one sweep.
        let forests = sweep_as_shortcut(world, ending, budget);
        for index in first..targets.len() {
            if endings[index] != *ending || !matches!(answers[index], Finding::Open) {
                continue;
            }
            is_tried[index] = true;
            let target = &targets[index];
            if let Some(forests) = &forests {
                answers[index] = by_forests(world, target, forests);
            }
            if matches!(answers[index], Finding::Open) {
                answers[index] = budget.shortcut(u64::MAX, |budget| {
                    by_pruned_walk(world, target, ending, budget)
                });
            }
            if matches!(answers[index], Finding::Open) && ending.most(world) <= 1 {
                answers[index] = by_solver(world, target, budget);
            }
        }
    }
}

/// The shortest line among all the ends that a sweep found.
pub(super) fn by_forests(world: &World<'_>, target: &Target, forests: &[Forest]) -> Finding {
    let mut answer = Finding::Unreachable;
    let mut shortest = usize::MAX;
    for forest in forests {
        if forest.branches.len() >= shortest || !target.holds(world, &forest.end) {
            continue;
        }
        if let Some(line) = forest.line(world) {
            shortest = line.len();
            answer = Finding::After(line);
        } else if matches!(answer, Finding::Unreachable) {
            // This forest is blocked, but another with the same end may not be.
            answer = Finding::Open;
        }
    }
    answer
}

pub(super) fn by_pruned_walk(
    world: &World<'_>,
    target: &Target,
    ending: &Ending,
    budget: &mut Budget<'_>,
) -> Finding {
    let most = ending.most(world);
    let mut found = None;
    let mut walk = Walk::new(world);
    let outcome = walk.depth_first(&ending.distances(world), budget, &mut |number, cells| {
        if target.holds(world, cells) {
            found = Some(number);
            Next::Stop
        } else if ending.is_in_reach(world, most, cells) {
            Next::Expand
        } else {
            Next::Skip
        }
    });
    match (found, outcome) {
        (Some(number), _) => Finding::After(walk.line_to(number)),
        (None, Ok(())) => Finding::Unreachable,
        (None, Err(_)) => Finding::Open,
    }
}

/// Plays a line by the game's own rules, tests the goal at its end, and writes it in coordinates.
pub(super) fn replay(world: &World<'_>, target: &Target, captures: &[Capture]) -> Witness {
    let mut position = world.position();
    let mut cells = world.start.clone();
    let mut moves = Vec::new();
    let mut text = String::new();
    for &capture in captures {
        let step = world.to_move(capture);
        position.play(step).expect("the search plays legal moves");
        let piece = position.piece_at(step.to).expect("a capture lands");
        let token = world.after_capture(cells[capture.from]);
        assert!(
            piece.kind == world.family(token).kind && piece.captures == world.captures_left(token),
            "the search follows each piece as the rules do"
        );
        cells[capture.from] = EMPTY;
        cells[capture.to] = token;
        moves.push(step);
        let _ = writeln!(
            text,
            "{}. {}({}, {})x({}, {})",
            moves.len(),
            piece.kind,
            step.from.x,
            step.from.y,
            step.to.x,
            step.to.y
        );
    }
    assert!(target.holds(world, &cells), "a found line reaches its goal");
    Witness {
        moves: Moves::Chess(moves),
        text,
    }
}
