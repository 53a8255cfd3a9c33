//! From an assignment to a winning line.

use super::gadgets::Gate;
use super::plan::Plan;
use crate::chess::{Move, Square};
use crate::formula::Assignment;
use std::{collections::HashMap, vec::Vec};

#[derive(Default)]
struct Line(Vec<Move>);

impl Line {
    fn walk(&mut self, squares: impl IntoIterator<Item = Square>) {
        let squares: Vec<Square> = squares.into_iter().collect();
        self.0.extend(
            squares
                .array_windows()
                .map(|&[from, to]| Move::new(from, to)),
        );
    }

    /// A gate's rook takes its pawns, ending on its upper left or its lower right square, and goes on.
    fn leave(&mut self, gate: Gate, upper_left: bool, onward: impl IntoIterator<Item = Square>) {
        let mut pawns = gate.pawns.map(|pawn| pawn.square);
        if upper_left {
            pawns.reverse();
        }
        self.walk([gate.rook.square].into_iter().chain(pawns).chain(onward));
    }
}

/// The assignment must satisfy every clause of the plan.
pub(super) fn moves(plan: &Plan, assignment: &Assignment) -> Vec<Move> {
    let mut line = Line::default();
    let mut in_column: HashMap<i64, Vec<Square>> = HashMap::new();
    let mut in_rows: Vec<Vec<Square>> = Vec::new();
    for (_, links) in &plan.clauses {
        let chosen = links
            .iter()
            .position(|&(literal, _)| assignment.satisfies(literal));
        let mut left_in_rows = Vec::new();
        for (k, (_, link)) in links.iter().enumerate() {
            let [on_row, on_column] = link.bishops.map(|bishop| bishop.square);
            if Some(k) == chosen {
                line.walk([on_row, on_column]);
                in_column.entry(on_column.x).or_default().push(on_column);
            } else {
                line.walk([on_column, on_row]);
                left_in_rows.push(on_row);
            }
        }
        in_rows.push(left_in_rows);
    }

    for (i, variable) in (1..).zip(&plan.variables) {
        let (rook, value) = (variable.gate.rook.square, assignment.value(i));
        let x = if value { rook.x - 2 } else { rook.x };
        let mut bishops = in_column.remove(&x).unwrap_or_default();
        // Only a published board has bishops above a gate. They go first, from the nearest up.
        bishops.sort_by_key(|bishop| (bishop.y < rook.y, bishop.y.abs_diff(rook.y)));
        line.leave(
            variable.gate,
            value,
            bishops.into_iter().chain([plan.column_end(x)]),
        );
    }
    for ((clause, _), bishops) in plan.clauses.iter().zip(in_rows) {
        for (gate, bishop) in [clause.upper, clause.lower]
            .into_iter()
            .zip(bishops.into_iter().rev())
        {
            line.leave(
                gate,
                bishop.y == gate.rook.square.y,
                [bishop, plan.row_end(bishop.y)],
            );
        }
    }

    let rows = plan
        .clauses
        .iter()
        .flat_map(|(_, links)| links)
        .map(|(_, link)| plan.row_end(link.bishops[0].square.y));
    let columns = plan.variables.iter().flat_map(|variable| {
        [-2, 0].map(|shift| plan.column_end(variable.gate.rook.square.x + shift))
    });
    line.walk(
        [plan.cleaner.bishop.square]
            .into_iter()
            .chain(rows)
            .chain(columns),
    );
    line.0
}
