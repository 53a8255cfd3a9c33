//! Where each gadget goes, repaired or as published.

use super::gadgets::{Clause, Cleaner, Link, Variable, clause, cleaner, link, terminal, variable};
use crate::chess::{Rules, Square};
use crate::gadget::{BoardBuilder, BuildError, BuiltBoard, Line};
use crate::reductions::Form;
use std::{collections::HashSet, format, string::String, vec::Vec};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub variables: Vec<Variable>,
    /// Each clause, with its literals and their links from the lowest row up.
    pub clauses: Vec<(Clause, [(i32, Link); 3])>,
    pub cleaner: Cleaner,
}

/// The lines that earlier links use.
#[derive(Default)]
struct Lanes {
    used: HashSet<Line>,
    reach: i64,
}

impl Lanes {
    /// The next odd distance at which a link shares no line with an earlier one.
    fn claim(&mut self, x: i64, y: i64) -> i64 {
        let lines = |d: i64| {
            [
                Line::column(x - d),
                Line::row(y + d),
                Line::diagonal(x - y - d),
                Line::anti_diagonal(x + y - d),
                Line::anti_diagonal(x + y + d),
            ]
        };
        self.reach |= 1;
        while lines(self.reach)
            .iter()
            .any(|line| self.used.contains(line))
        {
            self.reach += 2;
        }
        self.used.extend(lines(self.reach));
        self.reach
    }
}

impl Plan {
    /// Short clauses are filled by repeating their last literal.
    pub fn new(literals: &[Vec<i32>], variables: u32, form: Form) -> Self {
        let (n, m, published) = (
            i64::from(variables),
            literals.len() as i64,
            form == Form::AsPublished,
        );
        let spacing = if published { 8 * m * m } else { 4 };
        let mut lanes = Lanes::default();
        let place_clause = |(j, literals): (i64, &Vec<i32>)| {
            let (x, base) = if published {
                (spacing * n + 10 * j, 6 * m * j)
            } else {
                (4 * n + 8 * j + 2, 6 * (j - 1))
            };
            let links = [1, 2, 3].map(|k: i64| {
                let literal = literals[literals.len().min(k as usize) - 1];
                let (i, negation) = (i64::from(literal.abs()), if literal < 0 { 2 } else { 0 });
                let (x, y) = (i * spacing + negation, base + 2 * k);
                (
                    literal,
                    link(
                        x,
                        y,
                        if published {
                            7 + 2 * ((i + j) % m) - 2 * k + negation
                        } else {
                            lanes.claim(x, y)
                        },
                    ),
                )
            });
            (clause(x, base + 4), links)
        };
        let clauses: Vec<_> = (1..).zip(literals).map(place_clause).collect();

        let bishops = || {
            clauses
                .iter()
                .flat_map(|(_, links)| links)
                .flat_map(|(_, link)| link.bishops)
        };
        let top = bishops()
            .map(|bishop| bishop.square.y + 1)
            .fold(6 * m + 6, i64::max);
        let height = |i: i64| {
            if published {
                5 * m * m + 8 * i
            } else {
                top + top % 2 + 4 * i
            }
        };
        let variables: Vec<_> = (1..=n)
            .map(|i| variable(i * spacing + 2, height(i)))
            .collect();

        // Far enough out that the cleaner sees nothing off its own line.
        let gates = variables.iter().map(|variable| variable.gate).chain(
            clauses
                .iter()
                .flat_map(|(clause, _)| [clause.lower, clause.upper]),
        );
        let pieces = gates
            .flat_map(|gate| gate.pawns.into_iter().chain([gate.rook]))
            .chain(bishops());
        let farthest = pieces
            .map(|piece| piece.square.x.abs() + piece.square.y.abs())
            .max()
            .unwrap_or(0);
        Self {
            variables,
            clauses,
            cleaner: cleaner(if published {
                0
            } else {
                -2 - farthest - farthest % 2
            }),
        }
    }

    pub fn row_end(&self, y: i64) -> Square {
        Square::new(self.cleaner.bishop.square.x - y, y)
    }

    pub fn column_end(&self, x: i64) -> Square {
        Square::new(x, self.cleaner.bishop.square.x - x)
    }

    pub fn build(&self) -> Result<BuiltBoard, BuildError> {
        let mut builder = BoardBuilder::new(Rules::SOLITAIRE);
        let mut ends: Vec<(String, Line, Square)> = Vec::new();
        for (i, variable) in (1..).zip(&self.variables) {
            builder.add(name(i), *variable)?;
            let x = variable.gate.rook.square.x;
            ends.extend(
                [(i, x - 2), (-i, x)]
                    .map(|(literal, x)| (name(literal), Line::column(x), self.column_end(x))),
            );
        }
        for (j, (clause, links)) in (1..).zip(&self.clauses) {
            builder.add(format!("C{j}"), *clause)?;
            for (k, (literal, link)) in (1..).zip(links) {
                builder.add(format!("{} in C{j}", name(*literal)), *link)?;
                let y = link.bishops[0].square.y;
                ends.push((format!("C{j}.{k}"), Line::row(y), self.row_end(y)));
            }
        }
        for (label, wire, end) in ends {
            builder.wire(wire);
            builder.add(label, terminal(end.x, end.y))?;
        }
        builder.wire(Line::anti_diagonal(self.cleaner.bishop.square.x));
        builder.add("cleaner", self.cleaner)?;
        builder.build()
    }
}

fn name(literal: i32) -> String {
    format!("{}x{}", if literal < 0 { "!" } else { "" }, literal.abs())
}
