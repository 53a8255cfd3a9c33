//! `lonehand decode`

use crate::console::Console;
use crate::construction::{Audited, Construction, Game, Make, Task};
use crate::moves::Moves;
use crate::search::{Countdown, Memory, parse_seconds};
use crate::source::Source;
use crate::status::Status;
use clap::Args;
use lonehand::Game as _;
use lonehand::formula::Assignment;
use lonehand::notation::Entry;
use lonehand::reductions::{Error, Reduction};
use serde::Serialize;
use std::io;
use std::time::Duration;

const AFTER_HELP: &str = "\
Example:
  lonehand reduce chess formula.cnf | lonehand solve - | lonehand decode chess formula.cnf -";

/// Turn any moves that win a formula's puzzle into a satisfying assignment
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Decode {
    #[command(flatten)]
    construction: Construction,
    /// Moves as `solve` prints them, in text or JSON
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Source,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    memory: Memory,
}

/// An object with one key, `assignment` or `error`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum DecodeJson {
    Assignment(Vec<i32>),
    Error(String),
}

impl Decode {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let limits = self.memory.limits().timeout(self.timeout);
        self.construction.run(&self, &limits, console)
    }
}

impl Task for Decode {
    fn run_with<R: Audited>(&self, make: Make<R>, console: &mut Console) -> io::Result<()> {
        let Some(file) = Moves::open(Some(&self.moves), &self.construction.file, console)? else {
            return Ok(());
        };
        let Some(dimacs) = self.construction.read(console)? else {
            return Ok(());
        };
        let countdown = Countdown::of(self.timeout, &self.memory);
        let Some(reduction) = Construction::build(make, &dimacs.formula, &countdown, console)?
        else {
            return Ok(());
        };
        let replay = |console: &mut Console| Self::replay(&reduction, &file, console);
        match countdown.within("replaying the moves", None, console, replay)?? {
            Some(Ok(assignment)) => print_assignment(&assignment, dimacs.variables, console),
            Some(Err(error)) => self.print_error(&error, console),
            None => Ok(()),
        }
    }
}

impl Decode {
    /// What the moves decode to, or `None` after reporting why they cannot be read.
    fn replay<R: Reduction>(
        reduction: &R,
        file: &Moves,
        console: &mut Console,
    ) -> io::Result<Option<Result<Assignment, Error>>> {
        let entry = Entry::new(console.numbered(reduction.puzzle().clone()));
        let Some(moves) = file.of(0, &entry, console)? else {
            return Ok(None);
        };
        file.finish(1, console);
        Ok(Some(match moves.replay(&entry.puzzle) {
            Ok(end) if end.is_won() => reduction.decode(moves.moves()),
            Ok(_) => Err(Error::Unfinished),
            Err(illegal) => Err(Error::Illegal(Box::new(illegal.in_words()))),
        }))
    }

    fn print_error(&self, error: &Error, console: &mut Console) -> io::Result<()> {
        let mut message = error.to_string();
        // The moves may be right, but for the other form of the puzzle.
        if matches!(error, Error::Illegal(_))
            && self.construction.has_two_forms()
            && !self.construction.as_published
        {
            message.push_str(" (for a puzzle built with --as-published, pass that here too)");
        }
        if matches!(error, Error::Leak { .. }) && matches!(self.construction.game, Game::Cards) {
            message.push_str(", as rebuilt from the text");
        }
        console.record(Status::Refuted);
        if console.json {
            console.json_result(&DecodeJson::Error(message))
        } else {
            console.result(&message)
        }
    }
}

/// Gives a value to each of the file's variables. Those that no clause uses are false.
fn print_assignment(found: &Assignment, variables: u32, console: &mut Console) -> io::Result<()> {
    let assignment: Assignment = (1..=variables)
        .map(|variable| found.value(variable))
        .collect();
    if console.json {
        console.json_result(&DecodeJson::Assignment(assignment.literals().collect()))
    } else {
        console.result(&assignment.to_string())
    }
}
