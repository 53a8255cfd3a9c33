//! Proves `expect:` while compiling.

use super::declared::Declared;
use super::declared::listing;
use crate::errors::Errors;
use crate::options::Options;
use crate::source::Source;
use lonehand_runtime::notation::{Entry, Transcript};
use lonehand_runtime::{Counted, Game, Limits, Stop, Verdict};
use proc_macro2::Span;

/// Steps for each puzzle. Counting steps, not seconds, keeps builds reproducible.
const DEFAULT_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Solvable,
    Unsolvable,
    Unique,
}

const CLAIMS: [(&str, Claim); 3] = [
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

    pub fn span(&self, source: &Source) -> Span {
        self.claim.map_or_else(|| source.span(), |(_, span)| span)
    }

    /// The puzzle, carrying its solution if one came with it or was found.
    pub fn prove<P: Declared>(&self, entry: Entry<P>) -> Result<P, String> {
        let puzzle = entry.puzzle;
        let noun = P::NOUN;
        let claim = self.claim.map(|(claim, _)| claim);
        let limits = Limits::default().steps(self.budget);
        if claim == Some(Claim::Unique)
            && let Some(given) = &entry.moves
        {
            replay(given, &puzzle)?;
        }
        let verdict = match entry.moves {
            _ if claim == Some(Claim::Unique) => puzzle.only_solution(&limits)?,
            Some(given) => Verdict::Solvable(replay(&given, &puzzle)?),
            None if claim.is_none() => return Ok(puzzle),
            None => puzzle.solve(&limits),
        };
        match (claim, verdict) {
            (Some(Claim::Unsolvable), Verdict::Unsolvable) => Ok(puzzle),
            (Some(Claim::Unsolvable), Verdict::Solvable(moves)) => Err(format!(
                "this {noun} is solvable, in {}\n{}",
                Counted(moves.len(), "move"),
                listing(&puzzle, &moves)
            )),
            (_, Verdict::Solvable(moves)) => puzzle
                .with_solution(&moves)
                .ok_or_else(|| Stop::ReplayFailed.to_string()),
            (_, Verdict::Unsolvable) => {
                let obstacle = puzzle.find_obstacle().map(|why| why.to_string());
                let why = obstacle.unwrap_or_else(|| {
                    "a complete search found that every line gets stuck".to_owned()
                });
                Err(format!("this {noun} is unsolvable: {why}"))
            }
            (_, Verdict::Unknown(stop)) => Err(self.undecided(noun, stop)),
        }
    }

    fn undecided(&self, noun: &str, stop: Stop) -> String {
        if stop != Stop::Steps {
            return format!("this {noun} was not decided: {stop}");
        }
        let spent = Counted(self.budget, "step");
        let more = self.budget.saturating_mul(10).max(DEFAULT_BUDGET);
        let other_way = match self.claim {
            Some((Claim::Solvable, _)) => ", or give a win as `moves:`, which needs no search",
            _ => "",
        };
        format!(
            "this {noun} was not decided within its budget of {spent}\n\
             help: raise it with `budget: {more}`{other_way}\n\
             note: `opt-level = 3` under `[profile.dev.build-override]` in Cargo.toml \
             makes the search much faster"
        )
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
