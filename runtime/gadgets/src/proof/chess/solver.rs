//! Hands a goal that leaves one piece to the puzzle solver, which copes with wide boards.
//!
//! The solver knows a piece only by its kind and captures, and not which part it came from. So it
//! may end on any piece that *could* meet the goal. If it finds no such win, the goal is out of
//! reach. If it finds one, that line counts only when the goal really holds at its end.

use super::target::Finding;
use super::target::Target;
use super::world::{Capture, EMPTY, Token, World};
use crate::proof::budget::Budget;
use lonehand_runtime::chess::Board;
use lonehand_runtime::internals::{Last, aimed_win};

pub(super) fn by_solver(world: &World<'_>, target: &Target, budget: &mut Budget<'_>) -> Finding {
    let Ok(board) = Board::new(world.pieces.iter().copied(), world.check.rules) else {
        return Finding::Open;
    };
    let is_wanted = |last| could_meet(world, target, last);
    let moves = match budget.solve(|meter| aimed_win(&board, &is_wanted, meter)) {
        Some(Some(moves)) => moves,
        Some(None) => return Finding::Unreachable,
        None => return Finding::Open,
    };
    let number = |square| {
        world
            .number(square)
            .expect("pieces stay on the first squares")
    };
    let mut cells = world.start.clone();
    let mut line = Vec::new();
    for step in moves {
        let capture = Capture {
            from: number(step.from),
            to: number(step.to),
        };
        cells[capture.to] = world.after_capture(cells[capture.from]);
        cells[capture.from] = EMPTY;
        line.push(capture);
    }
    if target.holds(world, &cells) {
        Finding::After(line)
    } else {
        Finding::Open
    }
}

/// Whether the goal holds with some piece like this one alone on the board.
fn could_meet(world: &World<'_>, target: &Target, last: Last) -> bool {
    let captures_in_a_win = world.start.len() as u32 - 1;
    let mut cells = vec![EMPTY; world.start.len()];
    let mut tried = Vec::new();
    for &first in &world.start {
        if world.family(first).kind != last.kind || tried.contains(&first) {
            continue;
        }
        tried.push(first);
        // How many captures this piece may have made, if it is the last.
        let made = match (world.captures_left(first), last.captures) {
            (None, None) => 0..=0,
            (Some(limit), None) if limit >= captures_in_a_win => 0..=captures_in_a_win,
            (Some(limit), Some(left)) if left <= limit => limit - left..=limit - left,
            _ => continue,
        };
        for made in made {
            cells[last.square] = first - Token::from(made);
            if target.holds(world, &cells) {
                return true;
            }
        }
    }
    false
}
