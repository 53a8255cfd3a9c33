//! From an assignment to a winning line, and back.

use super::gadgets::Gate;
use super::plan::{Plan, column};
use crate::chess::{Move, Square};
use crate::formula::Assignment;
use std::{collections::HashMap, vec, vec::Vec};

/// The square on which a rook leaves its gate.
#[derive(Clone, Copy)]
enum Exit {
    UpperLeft,
    LowerRight,
}

/// A line that is being written, one piece's captures after another's.
struct WinInProgress {
    moves: Vec<Move>,
    /// Where the piece that is moving stands.
    mover: Square,
}

impl WinInProgress {
    fn pick_up(&mut self, square: Square) {
        self.mover = square;
    }

    fn capture(&mut self, square: Square) {
        self.moves.push(Move::new(self.mover, square));
        self.mover = square;
    }

    /// Picks up a gate's rook, and lets it take the gate's pawns.
    fn leave(&mut self, gate: &Gate, exit: Exit) {
        let mut pawns = gate.pawns;
        if let Exit::UpperLeft = exit {
            pawns.reverse();
        }
        self.pick_up(gate.rook.square);
        for pawn in pawns {
            self.capture(pawn.square);
        }
    }
}

/// The bishops that are left once one of each link has taken the other.
#[derive(Default)]
struct Bishops {
    by_column: HashMap<i64, Vec<Square>>,
    /// For each clause, those on two of its rows, the lower first.
    by_clause: Vec<[Square; 2]>,
}

/// The assignment must satisfy every clause of the plan.
pub(super) fn moves(plan: &Plan, assignment: &Assignment) -> Vec<Move> {
    let mut line = WinInProgress {
        moves: Vec::new(),
        mover: plan.cleaner.bishop.square,
    };
    let bishops = play_links(&mut line, plan, assignment);
    play_variables(&mut line, plan, assignment, bishops.by_column);
    play_clauses(&mut line, plan, &bishops.by_clause);
    play_cleaner(&mut line, plan);
    line.moves
}

/// One true literal of each clause leaves a bishop on its column, and the other two on their rows.
fn play_links(line: &mut WinInProgress, plan: &Plan, assignment: &Assignment) -> Bishops {
    let mut bishops = Bishops::default();
    for clause in &plan.clauses {
        let mut literals = clause.literals.iter();
        let chosen = literals.position(|placed| assignment.satisfies(placed.literal));
        let mut on_rows = Vec::new();
        for (index, placed) in clause.literals.iter().enumerate() {
            let on_row = placed.on_row();
            let on_column = placed.on_column();
            if chosen == Some(index) {
                line.pick_up(on_row);
                line.capture(on_column);
                let column = bishops.by_column.entry(on_column.x).or_default();
                column.push(on_column);
            } else {
                line.pick_up(on_column);
                line.capture(on_row);
                on_rows.push(on_row);
            }
        }
        let on_rows = on_rows.try_into().expect("the clause is satisfied");
        bishops.by_clause.push(on_rows);
    }
    bishops
}

/// Each variable's rook sweeps the column of its true literal.
fn play_variables(
    line: &mut WinInProgress,
    plan: &Plan,
    assignment: &Assignment,
    mut by_column: HashMap<i64, Vec<Square>>,
) {
    for (number, variable) in (1..).zip(&plan.variables) {
        let value = assignment.value(number);
        let exit = if value {
            Exit::UpperLeft
        } else {
            Exit::LowerRight
        };
        line.leave(&variable.gate, exit);

        let x = column(variable, value);
        let height = variable.gate.rook.square.y;
        let mut bishops = by_column.remove(&x).unwrap_or_default();
        // Only a published board has bishops above a gate. They go first, from the nearest up.
        bishops.sort_by_key(|bishop| (bishop.y < height, bishop.y.abs_diff(height)));
        for bishop in bishops {
            line.capture(bishop);
        }
        line.capture(plan.column_end(x));
    }
}

/// The upper rook goes first, since its gate stands in the way of the lower one.
fn play_clauses(line: &mut WinInProgress, plan: &Plan, by_clause: &[[Square; 2]]) {
    for (clause, &[lower, upper]) in plan.clauses.iter().zip(by_clause) {
        for (gate, bishop) in [(&clause.gates.upper, upper), (&clause.gates.lower, lower)] {
            let exit = if bishop.y == gate.rook.square.y {
                Exit::UpperLeft
            } else {
                Exit::LowerRight
            };
            line.leave(gate, exit);
            line.capture(bishop);
            line.capture(plan.row_end(bishop.y));
        }
    }
}

/// Up the cleaning line through the ends of the rows, then down through the ends of the columns.
fn play_cleaner(line: &mut WinInProgress, plan: &Plan) {
    line.pick_up(plan.cleaner.bishop.square);
    for clause in &plan.clauses {
        for placed in &clause.literals {
            line.capture(plan.row_end(placed.on_row().y));
        }
    }
    for variable in &plan.variables {
        for value in [true, false] {
            line.capture(plan.column_end(column(variable, value)));
        }
    }
}

/// The value that legal moves give each variable: true if its rook captures in the left column,
/// below its gate.
pub(super) fn values(plan: &Plan, moves: &[Move]) -> Vec<bool> {
    let mut values = vec![false; plan.variables.len()];
    // Where each variable's rook stands, until it is captured.
    let mut rooks: HashMap<Square, usize> = HashMap::with_capacity(values.len());
    for (index, variable) in plan.variables.iter().enumerate() {
        rooks.insert(variable.gate.rook.square, index);
    }
    for step in moves {
        rooks.remove(&step.to);
        let Some(index) = rooks.remove(&step.from) else {
            continue;
        };
        rooks.insert(step.to, index);
        let variable = &plan.variables[index];
        let bottom_of_gate = variable.gate.rook.square.y - 2;
        if step.to.x == column(variable, true) && step.to.y < bottom_of_gate {
            values[index] = true;
        }
    }
    values
}
