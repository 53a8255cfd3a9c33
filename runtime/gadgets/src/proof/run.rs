//! Proves or refutes a check: each claim, in each row of inputs.

use super::budget::{Budget, Halt};
use super::check::{AnyCheck, Check};
use super::failure::{Cause, CheckError, Failure, Moves, Warning};
use super::goal::{Claim, Goal};
use super::row_search::{RowSearch, Witness, rows_of};
use super::rows::{Choice, Row};
use super::tile::model::Tile;
use super::validate::{GameName, validate};
use crate::instance::{Element, Pile};
use lonehand_runtime::Limits;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Meter;

impl Check<Piece> {
    /// Proves every claim, and gives a warning for each that says less than it seems to.
    ///
    /// # Errors
    ///
    /// A counterexample to each false claim, or why the check could not run.
    pub fn run(&self) -> Result<Vec<Warning>, CheckError> {
        self.run_within(&mut Meter::new(&Limits::default()))
    }

    pub(crate) fn run_within(&self, meter: &mut Meter) -> Result<Vec<Warning>, CheckError> {
        if self.ports.is_empty() {
            return Proof::of_pieces(self)?.run(meter);
        }
        Tile::new(self)?.prove(meter).map(|()| Vec::new())
    }
}

impl Check<Pile> {
    /// Proves every claim, and gives a warning for each that says less than it seems to.
    ///
    /// # Errors
    ///
    /// A counterexample to each false claim, or why the check could not run.
    pub fn run(&self) -> Result<Vec<Warning>, CheckError> {
        Proof::of_piles(self)?.run(&mut Meter::new(&Limits::default()))
    }
}

impl AnyCheck {
    /// Proves every claim, and gives a warning for each that says less than it seems to.
    ///
    /// # Errors
    ///
    /// A counterexample to each false claim, or why the check could not run.
    pub fn run(&self) -> Result<Vec<Warning>, CheckError> {
        self.run_within(&mut Meter::new(&Limits::default()))
    }

    pub(super) fn run_within(&self, meter: &mut Meter) -> Result<Vec<Warning>, CheckError> {
        match self {
            Self::Chess(check) => check.run_within(meter),
            Self::Cards(check) => Proof::of_piles(check)?.run(meter),
        }
    }
}

/// A well-formed check of either game, with what is known of its claims so far.
pub(super) struct Proof<'a> {
    game: &'a dyn RowSearch,
    title: &'a str,
    claims: &'a [Claim],
    budget: Option<u64>,
    rows: Vec<Row<'a>>,
    /// For each claim, its first counterexample.
    refutations: Vec<Option<Failure>>,
}

/// The claims that one search is for.
#[derive(Clone, Copy)]
enum Sought {
    All,
    /// Those that must reach their goals in the row.
    Reachable,
    /// The others, with filler free to leave.
    BarredWithFiller,
}

/// Is shown a claim's number and a line that reaches its goal, as the claim says that one does.
type Reached<'a> = &'a mut dyn FnMut(usize, Witness);

impl<'a> Proof<'a> {
    pub fn of(check: &'a AnyCheck) -> Result<Self, CheckError> {
        match check {
            AnyCheck::Chess(check) => Self::of_pieces(check),
            AnyCheck::Cards(check) => Self::of_piles(check),
        }
    }

    pub fn of_pieces(check: &'a Check<Piece>) -> Result<Self, CheckError> {
        Self::new(check, check, GameName::Chess)
    }

    fn of_piles(check: &'a Check<Pile>) -> Result<Self, CheckError> {
        Self::new(check, check, GameName::Cards)
    }

    fn new<E: Element>(
        check: &'a Check<E>,
        game: &'a dyn RowSearch,
        name: GameName,
    ) -> Result<Self, CheckError> {
        let rows = validate(check, name).and_then(|()| rows_of(check));
        Ok(Self {
            game,
            title: &check.title,
            claims: &check.claims,
            budget: check.budget,
            rows: rows.map_err(|halt| halt.into_error(&check.title))?,
            refutations: vec![None; check.claims.len()],
        })
    }

    pub fn run(mut self, meter: &mut Meter) -> Result<Vec<Warning>, CheckError> {
        let mut budget = Budget::new(self.budget, meter);
        // For each claim whose goal was reached in some row, whether that ever took a move.
        let mut took_moves = vec![None; self.claims.len()];
        self.search(Sought::All, &mut budget, &mut |claim, line| {
            *took_moves[claim].get_or_insert(false) |= !line.text.is_empty();
        })?;
        self.search(
            Sought::BarredWithFiller,
            &mut budget.renewed(),
            &mut |_, _| {},
        )?;

        let mut warnings = self.game.warnings(&self.rows, &mut budget.renewed());
        for (index, claim) in self.claims.iter().enumerate() {
            if took_moves[index] == Some(false) {
                warnings.push(Warning {
                    claim: Some(index),
                    message: format!(
                        "`{}` needs no move in {}: the goal holds at the start",
                        claim.text, self.title
                    ),
                });
            }
        }
        Ok(warnings)
    }

    /// Row by row, moves for each claim that must reach its goal there.
    pub fn witnesses(mut self, meter: &mut Meter) -> Result<Vec<Moves>, CheckError> {
        let mut budget = Budget::new(self.budget, meter);
        let mut witnesses = Vec::new();
        self.search(Sought::Reachable, &mut budget, &mut |_, line| {
            witnesses.push(line.moves);
        })?;
        Ok(witnesses)
    }

    /// Searches every row. A claim that is refuted stays false even if a later row has no answer.
    fn search(
        &mut self,
        sought: Sought,
        budget: &mut Budget<'_>,
        reached: Reached<'_>,
    ) -> Result<(), CheckError> {
        let mut halt = None;
        for row in 0..self.rows.len() {
            halt = self.search_row(row, sought, budget, reached).err();
            if halt.is_some() {
                break;
            }
        }
        let failures: Vec<Failure> = self.refutations.iter().flatten().cloned().collect();
        match (halt, sought) {
            (Some(halt @ Halt::Setup(_)), _) => Err(halt.into_error(self.title)),
            _ if !failures.is_empty() => Err(CheckError(failures)),
            (Some(halt), Sought::BarredWithFiller) => {
                Err(halt.into_error(&format!("{} with filler that leaves", self.title)))
            }
            (Some(halt), _) => Err(halt.into_error(self.title)),
            (None, _) => Ok(()),
        }
    }

    fn search_row(
        &mut self,
        row: usize,
        sought: Sought,
        budget: &mut Budget<'_>,
        reached: Reached<'_>,
    ) -> Result<(), Halt> {
        let row = &self.rows[row];
        let mut open = Vec::new();
        let mut goals: Vec<&Goal> = Vec::new();
        for (index, claim) in self.claims.iter().enumerate() {
            let is_sought = match sought {
                Sought::All => true,
                Sought::Reachable => row.meets(&claim.reachable),
                Sought::BarredWithFiller => !row.meets(&claim.reachable),
            };
            if is_sought && self.refutations[index].is_none() {
                open.push(index);
                goals.push(&claim.goal);
            }
        }
        // A row with no goal is still set up, since its pieces may not make a position.
        let lines = match sought {
            Sought::All | Sought::Reachable => self.game.search(row, &goals, budget)?,
            Sought::BarredWithFiller => self.game.search_with_filler(row, &goals, budget)?,
        };
        for (index, line) in open.into_iter().zip(lines) {
            let claim = &self.claims[index];
            if line.is_some() != row.meets(&claim.reachable) {
                self.refutations[index] = Some(refutation(self.title, index, claim, row, line));
            } else if let Some(line) = line {
                reached(index, line);
            }
        }
        Ok(())
    }
}

fn refutation(
    title: &str,
    index: usize,
    claim: &Claim,
    row: &Row<'_>,
    line: Option<Witness>,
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
