//! Where each gadget goes, repaired or as published.
//!
//! As in the paper, there are `n` variables and `m` clauses, `i` numbers a variable, `j` a clause and
//! `k` a literal within its clause, all from 1.
//!
//! The paper's links share rows and columns, along which a rook can change to another literal's line.
//! The repaired form gives each link lines of its own, and moves the cleaning line away from all else.

use super::gadgets::{
    Clause, Cleaner, Gate, Link, Variable, clause, cleaner, link, terminal, variable,
};
use crate::chess::{Piece, Rules, Square};
use crate::gadget::{BoardBuilder, BuildError, BuiltBoard, Line};
use crate::reductions::reduction::Form;
use crate::reductions::three_sat::ThreeSat;
use std::{collections::HashSet, format, string::String, vec::Vec};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub variables: Vec<Variable>,
    pub clauses: Vec<PlacedClause>,
    pub cleaner: Cleaner,
}

#[derive(Clone, Debug)]
pub(super) struct PlacedClause {
    pub gates: Clause,
    /// From the lowest row up.
    pub literals: [PlacedLiteral; 3],
}

#[derive(Clone, Debug)]
pub(super) struct PlacedLiteral {
    pub literal: i32,
    link: Link,
}

impl PlacedLiteral {
    /// The bishop that the clause's rooks can take.
    pub fn on_row(&self) -> Square {
        self.link.bishops[0].square
    }

    /// The bishop that the variable's rook can take.
    pub fn on_column(&self) -> Square {
        self.link.bishops[1].square
    }
}

/// The column along which a variable's rook gives it this value.
pub(super) fn column(variable: &Variable, value: bool) -> i64 {
    let right = variable.gate.rook.square.x;
    if value { right - 2 } else { right }
}

/// The lines that earlier links use.
#[derive(Default)]
struct Lanes {
    used: HashSet<Line>,
    /// The last link's distance from its crossing. The scan goes on from there, to stay short.
    distance: i64,
}

impl Lanes {
    /// The next odd distance at which a link shares no line with an earlier one.
    fn claim(&mut self, x: i64, y: i64) -> i64 {
        let mut distance = self.distance.max(1);
        loop {
            let lines = [
                Line::column(x - distance),
                Line::row(y + distance),
                Line::diagonal(x - y - distance),
                Line::anti_diagonal(x + y - distance),
                Line::anti_diagonal(x + y + distance),
            ];
            if !lines.iter().any(|line| self.used.contains(line)) {
                self.used.extend(lines);
                self.distance = distance;
                return distance;
            }
            distance += 2;
        }
    }
}

/// The coordinates of one form, for a formula of one size.
struct Grid {
    form: Form,
    n: i64,
    m: i64,
    lanes: Lanes,
}

impl Grid {
    /// The left column of variable `i`. The other lies two to the right.
    fn left_column(&self, i: i64) -> i64 {
        match self.form {
            Form::Repaired => 4 * i,
            Form::AsPublished => 8 * self.m * self.m * i,
        }
    }

    fn row(&self, j: i64, k: i64) -> i64 {
        match self.form {
            Form::Repaired => 6 * (j - 1) + 2 * k,
            Form::AsPublished => 6 * self.m * j + 2 * k,
        }
    }

    /// A short clause is filled by repeating its last literal.
    fn place_clause(&mut self, j: i64, literals: &[i32]) -> PlacedClause {
        let last = literals[literals.len() - 1];
        let literal = |index: usize| literals.get(index).copied().unwrap_or(last);
        let past_the_variables = match self.form {
            Form::Repaired => 8 * j + 2,
            Form::AsPublished => 10 * j,
        };
        let x = self.left_column(self.n) + past_the_variables;
        PlacedClause {
            gates: clause(x, self.row(j, 2)),
            literals: [
                self.place_literal(j, 1, literal(0)),
                self.place_literal(j, 2, literal(1)),
                self.place_literal(j, 3, literal(2)),
            ],
        }
    }

    fn place_literal(&mut self, j: i64, k: i64, literal: i32) -> PlacedLiteral {
        let i = i64::from(literal.abs());
        let shift = if literal < 0 { 2 } else { 0 };
        let column = self.left_column(i) + shift;
        let row = self.row(j, k);
        let distance = match self.form {
            Form::Repaired => self.lanes.claim(column, row),
            Form::AsPublished => 7 + 2 * ((i + j) % self.m) - 2 * k + shift,
        };
        PlacedLiteral {
            literal,
            link: link(column, row, distance),
        }
    }

    /// The repaired gates stand above every bishop and every clause.
    fn place_variables(&self, clauses: &[PlacedClause]) -> Vec<Variable> {
        let mut top = 6 * self.m + 6;
        for literal in clauses.iter().flat_map(|clause| &clause.literals) {
            top = top.max(even_at_least(literal.on_column().y + 1));
        }
        let mut variables = Vec::new();
        for i in 1..=self.n {
            let y = match self.form {
                Form::Repaired => top + 4 * i,
                Form::AsPublished => 5 * self.m * self.m + 8 * i,
            };
            variables.push(variable(self.left_column(i) + 2, y));
        }
        variables
    }

    /// The repaired cleaner is so far out that it sees nothing off its own line.
    fn place_cleaner(&self, variables: &[Variable], clauses: &[PlacedClause]) -> Cleaner {
        match self.form {
            Form::Repaired => cleaner(-2 - even_at_least(radius(variables, clauses))),
            Form::AsPublished => cleaner(0),
        }
    }
}

fn even_at_least(number: i64) -> i64 {
    number + number.rem_euclid(2)
}

/// The largest |x| + |y| of any piece of these gadgets.
fn radius(variables: &[Variable], clauses: &[PlacedClause]) -> i64 {
    let of_pieces = |pieces: &[Piece]| {
        let distance = |piece: &Piece| piece.square.x.abs() + piece.square.y.abs();
        pieces.iter().map(distance).max().unwrap_or(0)
    };
    let of_gate = |gate: &Gate| of_pieces(&gate.pawns).max(of_pieces(&[gate.rook]));
    let mut radius = 0;
    for variable in variables {
        radius = radius.max(of_gate(&variable.gate));
    }
    for clause in clauses {
        radius = radius.max(of_gate(&clause.gates.lower));
        radius = radius.max(of_gate(&clause.gates.upper));
        for literal in &clause.literals {
            radius = radius.max(of_pieces(&literal.link.bishops));
        }
    }
    radius
}

/// A line that a rook sweeps, and the pawn that ends it on the cleaning line.
struct Wire {
    label: String,
    line: Line,
    end: Square,
}

impl Plan {
    pub fn new(formula: &ThreeSat, form: Form) -> Self {
        let mut grid = Grid {
            form,
            n: i64::from(formula.variables),
            m: i64::try_from(formula.clauses.len()).expect("`ThreeSat` limits the clauses"),
            lanes: Lanes::default(),
        };
        let mut clauses = Vec::with_capacity(formula.clauses.len());
        for (j, literals) in (1..).zip(&formula.clauses) {
            clauses.push(grid.place_clause(j, literals));
        }
        let variables = grid.place_variables(&clauses);
        let cleaner = grid.place_cleaner(&variables, &clauses);
        Self {
            variables,
            clauses,
            cleaner,
        }
    }

    /// The value of x + y on the cleaning line.
    fn cleaning_line(&self) -> i64 {
        self.cleaner.bishop.square.x
    }

    /// Where a row meets the cleaning line.
    pub fn row_end(&self, y: i64) -> Square {
        Square::new(self.cleaning_line() - y, y)
    }

    /// Where a column meets the cleaning line.
    pub fn column_end(&self, x: i64) -> Square {
        Square::new(x, self.cleaning_line() - x)
    }

    pub fn build(&self) -> Result<BuiltBoard, BuildError> {
        let mut builder = BoardBuilder::new(Rules::SOLITAIRE);
        let mut wires = Vec::new();
        for (i, variable) in (1..).zip(&self.variables) {
            builder.add(name(i), *variable)?;
            for literal in [i, -i] {
                let x = column(variable, literal > 0);
                wires.push(Wire {
                    label: name(literal),
                    line: Line::column(x),
                    end: self.column_end(x),
                });
            }
        }
        for (j, clause) in (1..).zip(&self.clauses) {
            builder.add(format!("C{j}"), clause.gates)?;
            for (k, placed) in (1..).zip(&clause.literals) {
                builder.add(format!("{} in C{j}", name(placed.literal)), placed.link)?;
                let y = placed.on_row().y;
                wires.push(Wire {
                    label: format!("C{j}.{k}"),
                    line: Line::row(y),
                    end: self.row_end(y),
                });
            }
        }
        for wire in wires {
            builder.wire(wire.line);
            builder.add(wire.label, terminal(wire.end.x, wire.end.y))?;
        }
        builder.wire(Line::anti_diagonal(self.cleaning_line()));
        builder.add("cleaner", self.cleaner)?;
        builder.build()
    }
}

fn name(literal: i32) -> String {
    let sign = if literal < 0 { "!" } else { "" };
    format!("{sign}x{}", literal.abs())
}
