//! Proves or refutes a check: each claim, in each row of inputs.

use super::check::{AnyCheck, Check};
use super::failure::{Cause, CheckError, Failure, Warning};
use super::goal::Claim;
use super::prover::{Budget, Halt, Line, Prover, rows_of};
use super::rows::{Choice, Row};
use super::validate::{GameName, validate};
use crate::chess::Piece;
use crate::gadget::instance::Pile;

impl Check<Piece> {
    /// Proves every claim, and gives a warning for each that says less than it seems to.
    ///
    /// # Errors
    ///
    /// A counterexample to each false claim, or why the check could not run.
    pub fn run(&self) -> Result<Vec<Warning>, CheckError> {
        let rows = validate(self, GameName::Chess).and_then(|()| rows_of(self));
        run(self, &self.title, &self.claims, rows, self.budget)
    }
}

impl Check<Pile> {
    /// Proves every claim, and gives a warning for each that says less than it seems to.
    ///
    /// # Errors
    ///
    /// A counterexample to each false claim, or why the check could not run.
    pub fn run(&self) -> Result<Vec<Warning>, CheckError> {
        let rows = validate(self, GameName::Cards).and_then(|()| rows_of(self));
        run(self, &self.title, &self.claims, rows, self.budget)
    }
}

impl AnyCheck {
    /// Proves every claim, and gives a warning for each that says less than it seems to.
    ///
    /// # Errors
    ///
    /// A counterexample to each false claim, or why the check could not run.
    pub fn run(&self) -> Result<Vec<Warning>, CheckError> {
        match self {
            Self::Chess(check) => check.run(),
            Self::Cards(check) => check.run(),
        }
    }
}

fn run(
    prover: &dyn Prover,
    title: &str,
    claims: &[Claim],
    rows: Result<Vec<Row<'_>>, Halt>,
    budget: Option<u64>,
) -> Result<Vec<Warning>, CheckError> {
    let mut budget = Budget::new(budget);
    let rows = rows.map_err(|halt| halt.into_error(title, &budget))?;
    let mut failures: Vec<Option<Failure>> = vec![None; claims.len()];
    // For each claim, whether its goal was reached in some row, and whether that ever took a move.
    let mut was_reached = vec![false; claims.len()];
    let mut took_moves = vec![false; claims.len()];
    for row in &rows {
        let mut open = Vec::new();
        let mut goals = Vec::new();
        for (index, claim) in claims.iter().enumerate() {
            if failures[index].is_none() {
                open.push(index);
                goals.push(&claim.goal);
            }
        }
        let lines = prover
            .search(row, &goals, &mut budget)
            .map_err(|halt| halt.into_error(title, &budget))?;
        for (index, line) in open.into_iter().zip(lines) {
            if let Some(line) = &line {
                was_reached[index] = true;
                took_moves[index] |= !line.text.is_empty();
            }
            let claim = &claims[index];
            if line.is_some() != row.meets(&claim.reachable) {
                failures[index] = Some(refutation(title, index, claim, row, line));
            }
        }
    }
    if failures.iter().all(Option::is_none) {
        let mut budget = budget.renewed();
        for row in &rows {
            let mut barred = Vec::new();
            let mut goals = Vec::new();
            for (index, claim) in claims.iter().enumerate() {
                if failures[index].is_none() && !row.meets(&claim.reachable) {
                    barred.push(index);
                    goals.push(&claim.goal);
                }
            }
            if barred.is_empty() {
                continue;
            }
            let lines = prover
                .search_with_filler(row, &goals, &mut budget)
                .map_err(|halt| halt.into_error(&format!("{title} with filler"), &budget))?;
            for (index, line) in barred.into_iter().zip(lines) {
                if line.is_some() {
                    failures[index] = Some(refutation(title, index, &claims[index], row, line));
                }
            }
        }
    }
    let failures: Vec<Failure> = failures.into_iter().flatten().collect();
    if !failures.is_empty() {
        return Err(CheckError(failures));
    }
    let mut warnings = prover.warnings(&rows, &mut budget.renewed());
    for (index, claim) in claims.iter().enumerate() {
        let is_warned = warnings.iter().any(|warning| warning.claim == Some(index));
        if was_reached[index] && !took_moves[index] && !is_warned {
            warnings.push(Warning {
                claim: Some(index),
                message: format!(
                    "`{}` needs no move in {title}: the goal holds at the start",
                    claim.text
                ),
            });
        }
    }
    Ok(warnings)
}

fn refutation(
    title: &str,
    index: usize,
    claim: &Claim,
    row: &Row<'_>,
    line: Option<Line>,
) -> Failure {
    let mut inputs = Vec::new();
    let mut values = Vec::new();
    let mut labels = Vec::new();
    for &(name, choice) in &row.0 {
        match choice {
            Choice::Absent => continue,
            Choice::Present => labels.push(name.to_owned()),
            Choice::Valued(value) => {
                labels.push(format!("{name} = {value}"));
                values.push((name.to_owned(), value));
            }
        }
        inputs.push(name.to_owned());
    }
    let setting = match &labels[..] {
        [] if row.0.is_empty() => String::new(),
        [] => "with no input present, ".to_owned(),
        [label] => format!("with the input `{label}` present, "),
        labels => format!("with the inputs `{}` present, ", labels.join("` and `")),
    };
    let evidence = match &line {
        Some(line) if line.text.is_empty() => "the goal holds before any move".to_owned(),
        Some(line) => format!("these moves reach the goal:\n{}", line.text.trim_end()),
        None => "no moves reach the goal".to_owned(),
    };
    Failure {
        claim: Some(index),
        message: format!("`{}` is false for {title}\n{setting}{evidence}", claim.text),
        cause: Cause::False {
            inputs,
            values,
            moves: line.map(|line| line.moves),
        },
    }
}
