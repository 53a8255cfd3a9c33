//! `lonehand reduce`

use crate::console::{Console, note};
use crate::construction::{Audited, Construction, Make, Task};
use crate::picture::PictureFormat;
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use crate::text::with_advice;
use clap::Args;
use lonehand::formula::Assignment;
use lonehand::notation::Dimacs;
use lonehand::reductions::Reduction;
use lonehand::{Formula, Limits};
use serde::Serialize;
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand reduce chess formula.cnf --svg > board.svg
  lonehand reduce cards formula.cnf --witness --json | lonehand check -
  lonehand reduce chess formula.cnf --tiles kit.rs
  lonehand reduce chess formula.cnf --as-published --audit";

/// Turn a formula into a puzzle that can be won exactly when it can be satisfied
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Reduce {
    #[command(flatten)]
    construction: Construction,
    /// Add winning moves, if the formula is satisfiable
    #[arg(long)]
    witness: bool,
    /// Print no puzzle, but each way in which its gadgets meet and have not said so
    #[arg(long, conflicts_with_all = ["witness", "picture"])]
    audit: bool,
    #[command(flatten)]
    format: PictureFormat,
    #[command(flatten)]
    search: Search,
}

impl Reduce {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        self.construction
            .run(&self, &self.search.limits(console), console)
    }
}

impl Task for Reduce {
    fn run_with<R: Audited>(&self, make: Make<R>, console: &mut Console) -> io::Result<()> {
        let Some(Dimacs { formula, .. }) = self.construction.read(console)? else {
            return Ok(());
        };
        let mut countdown = self.search.countdown(console);
        let Some(reduction) = Construction::build(make, &formula, &countdown, console)? else {
            return Ok(());
        };
        if self.audit {
            let leaks =
                countdown.within("auditing the puzzle", None, console, |_| reduction.leaks())?;
            return print_leaks(&leaks, console);
        }
        let mut assignment = None;
        if self.witness {
            assignment = satisfy(&formula, &countdown.remaining(), console);
            countdown.note_a_search();
        }
        let activity = if self.format.is_chosen() {
            "drawing the puzzle"
        } else {
            "writing the puzzle out"
        };
        let render = |console: &mut Console| self.render(&formula, &reduction, assignment, console);
        match countdown.within(activity, None, console, render)? {
            Ok(text) => console.result(&text),
            Err(why) => console.fail(None, why),
        }
    }
}

impl Reduce {
    /// The puzzle as it is printed, with the win that the assignment gives, or why it cannot be.
    fn render<R: Reduction>(
        &self,
        formula: &Formula,
        reduction: &R,
        assignment: Option<Assignment>,
        console: &Console,
    ) -> Result<String, String> {
        let witness = assignment.map(|assignment| reduction.witness(&assignment));
        let moves = witness.transpose().map_err(|error| error.to_string())?;
        if self.format.is_chosen() {
            let moves = moves.unwrap_or_default();
            self.search
                .memory
                .check_picture(reduction.puzzle(), moves.len())?;
            return Ok(self.format.write(&reduction.picture(&moves)));
        }
        let printout = Printout {
            formula: Some(formula),
            moves: moves.as_deref(),
            ..Printout::of(reduction.puzzle())
        };
        Ok(printout.render(console))
    }
}

/// A satisfying assignment, or `None` after reporting why there is none.
fn satisfy(formula: &Formula, limits: &Limits, console: &mut Console) -> Option<Assignment> {
    match while_showing("solving the formula", || formula.solve(limits)) {
        Ok(Some(assignment)) => Some(assignment),
        Ok(None) => {
            note("the formula is unsatisfiable, so there is no witness");
            console.record(Status::Refuted);
            None
        }
        Err(stop) => {
            let why = with_advice(stop);
            note(format_args!(
                "no witness, since the formula is undecided: {why}"
            ));
            console.record(Status::Undecided);
            None
        }
    }
}

#[derive(Serialize)]
struct AuditJson<'a> {
    leaks: &'a [String],
}

fn print_leaks(leaks: &[String], console: &mut Console) -> io::Result<()> {
    if !leaks.is_empty() {
        console.record(Status::Refuted);
    }
    if console.json {
        return console.json_result(&AuditJson { leaks });
    }
    let count = match leaks.len() {
        0 => "no leaks".to_owned(),
        1 => "1 leak".to_owned(),
        count => format!("{count} leaks"),
    };
    console.result(&format!("{count}\n{}", leaks.join("\n")))
}
