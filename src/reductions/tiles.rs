//! SAT to Solitaire Chess by a [`Kit`] of tiles. Nothing about it is left to argue: see `docs/proofs/tiles.md`.
//!
//! Each variable is a choice between its two literals. Fan-outs copy a literal to its clauses, each clause
//! is a chain of ORs, and a chain of ANDs leads all clauses to the goal.

use super::error::Error;
use super::kings;
use super::reduction::{Form, Reduction, check_win};
use crate::chess::Move;
use crate::formula::Assignment;
use crate::gadget::{Circuit, CircuitBuilder, CircuitError, Gate, Kit};
use crate::{Board, Formula, Limits, Picture};
use std::collections::BTreeMap;
use std::{fmt, format, string::String, vec::Vec};

/// The peak for each piece, with its tile, its move in a witness and its text.
const BYTES_FOR_A_PIECE: usize = 512;

/// The board that a kit makes of a formula. [`Reduction::new`] takes the kit of [`kings`], and ignores
/// the form.
#[derive(Clone, Debug)]
pub struct TileReduction {
    formula: Formula,
    /// For each variable that is used, the literal's sign if it has only one, so that it needs no choice.
    variables: BTreeMap<u32, Option<bool>>,
    circuit: Circuit,
}

impl TileReduction {
    /// Builds the board from any kit.
    ///
    /// # Errors
    /// The board would be too large, or [`Error::Memory`]. Either comes before anything is built.
    pub fn with_kit(kit: &Kit, formula: &Formula, limits: &Limits) -> Result<Self, Error> {
        let plan = Plan::of(kit, formula)?;
        let bytes = plan.memory()?;
        if limits.check_memory(bytes).is_err() {
            return Err(Error::Memory(bytes));
        }
        let only_sign = |uses: &Variable| match uses.occurs {
            [true, true] => None,
            [is_positive, _] => Some(is_positive),
        };
        Ok(Self {
            formula: formula.clone(),
            variables: plan
                .variables
                .iter()
                .map(|(&number, uses)| (number, only_sign(uses)))
                .collect(),
            circuit: plan.builder.build()?,
        })
    }

    /// The board with its tiles.
    pub fn circuit(&self) -> &Circuit {
        &self.circuit
    }

    /// The first clause that is false, counting from 1.
    fn false_clause(&self, assignment: &Assignment) -> Option<usize> {
        let mut clauses = self.formula.clauses();
        clauses
            .position(|mut clause| !clause.any(|literal| assignment.satisfies(literal)))
            .map(|index| index + 1)
    }
}

impl Reduction for TileReduction {
    type Puzzle = Board;

    fn new(formula: &Formula, _: Form) -> Result<Self, Error> {
        Self::with_kit(kings::kit(), formula, &Limits::default().memory(usize::MAX))
    }

    fn memory_to_build(formula: &Formula, _: Form) -> Result<usize, Error> {
        Plan::of(kings::kit(), formula)?.memory()
    }

    fn puzzle(&self) -> &Board {
        self.circuit.board()
    }

    fn witness(&self, assignment: &Assignment) -> Result<Vec<Move>, Error> {
        if let Some(clause) = self.false_clause(assignment) {
            return Err(Error::NotSatisfying { clause });
        }
        let mut chosen = Vec::new();
        for (&variable, only_sign) in &self.variables {
            if only_sign.is_none() {
                chosen.push((
                    choice_of(variable),
                    if assignment.value(variable) { "o" } else { "p" },
                ));
            }
        }
        let outputs: Vec<_> = chosen
            .iter()
            .map(|(label, port)| (label.as_str(), *port))
            .collect();
        Ok(self.circuit.win(&outputs)?)
    }

    /// A variable is true when the first output of its choice is.
    fn decode(&self, moves: &[Move]) -> Result<Assignment, Error> {
        let Some(mut outputs) = self.circuit.true_outputs(moves) else {
            check_win(self.puzzle().position(), moves)?;
            return Err(Error::Unfinished);
        };
        outputs.sort_unstable();
        let value = |variable| match self.variables.get(&variable) {
            Some(None) => outputs.binary_search(&(&choice_of(variable), "o")).is_ok(),
            Some(&Some(sign)) => sign,
            None => false,
        };
        let assignment: Assignment = (1..=self.formula.variables()).map(value).collect();
        match self.false_clause(&assignment) {
            Some(clause) => Err(Error::Leak { assignment, clause }),
            None => Ok(assignment),
        }
    }

    fn picture(&self, moves: &[Move]) -> Picture {
        self.circuit.picture(moves)
    }
}

impl fmt::Display for TileReduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.circuit.fmt(f)
    }
}

fn choice_of(variable: u32) -> String {
    format!("x{variable}")
}

/// A tile's label, and one of its outputs.
type Output = (String, &'static str);

/// Each list has the positive literal first.
#[derive(Default)]
struct Variable {
    /// How many variables are used before it. Their wires lie on the left of its own.
    rank: usize,
    occurs: [bool; 2],
    uses_left: [usize; 2],
    /// Where each literal can be had, once the variable has its tile.
    outputs: [Option<Output>; 2],
}

/// The circuit for a formula, not yet laid out.
struct Plan {
    builder: CircuitBuilder,
    variables: BTreeMap<u32, Variable>,
}

impl Plan {
    fn of(kit: &Kit, formula: &Formula) -> Result<Self, CircuitError> {
        let mut plan = Self {
            builder: CircuitBuilder::new(kit),
            variables: BTreeMap::new(),
        };
        let mut clauses = Vec::new();
        for clause in formula.clauses() {
            let mut literals: Vec<i32> = clause.collect();
            literals.sort_unstable_by_key(|&literal| (literal.abs(), literal < 0));
            literals.dedup();
            for &literal in &literals {
                let rank = plan.variables.len();
                let new = || Variable {
                    rank,
                    ..Variable::default()
                };
                let variable = plan
                    .variables
                    .entry(literal.unsigned_abs())
                    .or_insert_with(new);
                variable.occurs[usize::from(literal < 0)] = true;
                variable.uses_left[usize::from(literal < 0)] += 1;
            }
            // A clause's wire then passes the literals' wires once, from left to right.
            literals.sort_by_key(|literal| plan.variables[&literal.unsigned_abs()].rank);
            clauses.push(literals);
        }
        let mut all = None;
        for (index, literals) in clauses.iter().enumerate() {
            let name = format!("C{}", index + 1);
            let clause = plan.clause(&name, literals)?;
            all = Some(match all {
                Some(earlier) => plan.gate(format!("C1..{name}"), Gate::And, &[earlier, clause])?,
                None => clause,
            });
        }
        let all = match all {
            Some(all) => all,
            None => plan.constant("true", Gate::Or)?,
        };
        plan.gate("goal".into(), Gate::Goal, &[all])?;
        Ok(plan)
    }

    fn memory(&self) -> Result<usize, Error> {
        Ok(self
            .builder
            .piece_count()?
            .saturating_mul(BYTES_FOR_A_PIECE))
    }

    /// Adds a gate with these inputs, and gives its first output.
    fn gate(
        &mut self,
        label: String,
        gate: Gate,
        inputs: &[Output],
    ) -> Result<Output, CircuitError> {
        self.builder.add_gate(&label, gate)?;
        for ((source, output), input) in inputs.iter().zip(["a", "b"]) {
            self.builder.join((source, output), (&label, input))?;
        }
        Ok((label, "o"))
    }

    /// One output of a choice can be true, and both cannot. So their OR is true, and their AND is false.
    fn constant(&mut self, label: &str, gate: Gate) -> Result<Output, CircuitError> {
        let (choice, _) = self.gate(format!("{label}?"), Gate::Choice, &[])?;
        self.gate(label.into(), gate, &[(choice.clone(), "o"), (choice, "p")])
    }

    fn clause(&mut self, name: &str, literals: &[i32]) -> Result<Output, CircuitError> {
        let mut any = None;
        for (index, &literal) in literals.iter().enumerate() {
            let copy = self.literal(literal, name)?;
            any = Some(match any {
                Some(earlier) => {
                    self.gate(format!("{name}.{index}"), Gate::Or, &[earlier, copy])?
                }
                None => copy,
            });
        }
        any.map_or_else(|| self.constant(name, Gate::And), Ok)
    }

    /// The literal's own wire for its last use, and before that a copy.
    fn literal(&mut self, literal: i32, clause: &str) -> Result<Output, CircuitError> {
        let number = literal.unsigned_abs();
        let sign = usize::from(literal < 0);
        let mut variable = self.variables.remove(&number).unwrap_or_default();
        if variable.outputs[sign].is_none() {
            let label = choice_of(number);
            if variable.occurs == [true; 2] {
                variable.outputs = [
                    Some(self.gate(label.clone(), Gate::Choice, &[])?),
                    Some((label, "p")),
                ];
            } else {
                variable.outputs[sign] = Some(self.constant(&label, Gate::Or)?);
            }
        }
        let mut output = variable.outputs[sign]
            .take()
            .expect("the variable has its tile");
        variable.uses_left[sign] -= 1;
        if variable.uses_left[sign] > 0 {
            let label = format!("{}x{number} for {clause}", ["", "!"][sign]);
            variable.outputs[sign] = Some(self.gate(label.clone(), Gate::FanOut, &[output])?);
            output = (label, "p");
        }
        self.variables.insert(number, variable);
        Ok(output)
    }
}
