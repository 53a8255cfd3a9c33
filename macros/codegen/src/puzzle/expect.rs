//! Proves `expect:` while compiling.

use super::declared::Declared;
use super::declared::listing;
use super::proof::{Command, Proof, Unproved};
use crate::errors::Errors;
use crate::options::Options;
use lonehand_runtime::notation::{Entry, Transcript};
use lonehand_runtime::{Counted, Game, Limits, Stop, Verdict};
use proc_macro2::Span;

/// Steps for each puzzle. Counting steps, not seconds, keeps builds reproducible.
const DEFAULT_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Solvable,
    Unsolvable,
    Unique,
}

pub const CLAIMS: [(&str, Claim); 3] = [
    ("unique", Claim::Unique),
    ("solvable", Claim::Solvable),
    ("unsolvable", Claim::Unsolvable),
];

pub struct Expectation {
    claim: Option<(Claim, Span)>,
    budget: u64,
}

impl Expectation {
    pub fn parse(options: &mut Options, errors: &mut Errors) -> Self {
        let mut expectation = Self {
            claim: None,
            budget: DEFAULT_BUDGET,
        };
        if let Some(setting) = options.take("expect")
            && let Some(claim) = errors.take(setting.choice("expectation", &CLAIMS))
        {
            expectation.claim = Some((claim, setting.span()));
        }
        if let Some(setting) = options.take("budget")
            && let Some(budget) = errors.take(setting.number())
        {
            expectation.budget = budget;
        }
        expectation
    }

    pub fn span(&self) -> Option<Span> {
        Some(self.claim?.1)
    }

    /// The puzzle, carrying its solution if one came with it or was found.
    pub fn prove<P: Declared>(
        &self,
        entry: Entry<P>,
        proof: Option<(&Proof<P>, usize)>,
        command: &Command,
    ) -> Result<P, String> {
        let puzzle = entry.puzzle;
        let noun = P::NOUN;
        let claim = self.claim.map(|(claim, _)| claim);
        let limits = Limits::default().steps(self.budget);
        let mut known = match &entry.moves {
            Some(given) => Some(Verdict::Solvable(replay(given, &puzzle)?)),
            None => None,
        };
        if let Some((proof, index)) = proof {
            known = Some(proof.verdict(&puzzle, index).map_err(|unproved| match unproved {
                Unproved::Stale(why) => format!("{why}\nhelp: to renew it, run this in the crate's folder:\n{}", command.for_puzzle(&puzzle)),
                Unproved::NeedsCertificates => format!("the proof says that this {noun} is unsolvable, and checking that needs the feature `certificates`\nhelp: add it to the `features` of `lonehand` in Cargo.toml"),
            })?);
        }
        let verdict = match known {
            Some(Verdict::Solvable(_)) | None if claim == Some(Claim::Unique) => {
                puzzle.only_solution(&limits)?
            }
            Some(verdict) => verdict,
            None if claim.is_none() => return Ok(puzzle),
            None => puzzle.solve(&limits),
        };
        match (claim, verdict) {
            (Some(Claim::Unsolvable) | None, Verdict::Unsolvable) => Ok(puzzle),
            (Some(Claim::Unsolvable), Verdict::Solvable(moves)) => Err(format!(
                "this {noun} is solvable, in {}\n{}",
                Counted(moves.len(), "move"),
                listing(&puzzle, &moves)
            )),
            (_, Verdict::Solvable(moves)) => puzzle
                .with_solution(&moves)
                .ok_or_else(|| Stop::ReplayFailed.to_string()),
            (_, Verdict::Unsolvable) => {
                let obstacle = puzzle.obstacle_in_words();
                let why = obstacle.unwrap_or_else(|| {
                    "a complete search found that every line gets stuck".to_owned()
                });
                Err(format!("this {noun} is unsolvable: {why}"))
            }
            (_, Verdict::Unknown(stop)) => Err(self.undecided(&puzzle, stop, command)),
        }
    }

    fn undecided<P: Declared>(&self, puzzle: &P, stop: Stop, command: &Command) -> String {
        let noun = P::NOUN;
        let what = match stop {
            Stop::Steps | Stop::LostWithoutTakeBack => {
                format!(" within its budget of {}", Counted(self.budget, "step"))
            }
            _ => format!(": {stop}"),
        };
        let more = self.budget.saturating_mul(10).max(DEFAULT_BUDGET);
        let help = match self.claim {
            // A proof has one win, and does not show that there is no other.
            Some((Claim::Unique, _)) => format!(
                "help: raise the budget with `budget: {more}`\n\
                 note: `opt-level = 3` under `[profile.dev.build-override]` in Cargo.toml makes the search much faster"
            ),
            _ => format!(
                "help: prove it once, by running this in the crate's folder:\n{}\n\
                 help: and then add the option `proof: {:?};`, which needs no search\n\
                 note: or search longer at each build, with `budget: {more}`",
                command.for_puzzle(puzzle),
                command.out
            ),
        };
        format!("this {noun} was not decided{what}\n{help}")
    }
}

fn replay<P: Declared>(given: &Transcript<P::Move>, puzzle: &P) -> Result<Vec<P::Move>, String> {
    let end = given
        .replay(puzzle)
        .map_err(|illegal| illegal.to_string())?;
    if !end.is_won() {
        let noun = P::NOUN;
        return Err(format!(
            "the moves that come with this {noun} are legal, but do not win it"
        ));
    }
    Ok(given.moves().to_vec())
}
