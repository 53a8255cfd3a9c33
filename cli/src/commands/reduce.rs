//! `lonehand reduce`

use crate::console::{Console, note};
use crate::construction::{Construction, Game};
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use crate::verdict::with_advice;
use clap::Args;
use lonehand::Formula;
use lonehand::formula::Assignment;
use lonehand::reductions::{Reduction, cards::CardReduction, chess::ChessReduction};
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand reduce chess formula.cnf --svg > board.svg
  lonehand reduce cards formula.cnf --witness --json | lonehand check -";

/// Turn a formula into a puzzle that can be won exactly when it can be satisfied
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Reduce {
    #[command(flatten)]
    construction: Construction,
    /// Add winning moves, if the formula is satisfiable
    #[arg(long)]
    witness: bool,
    /// Draw the puzzle as SVG, with colours and labels by gadget
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    search: Search,
}

impl Reduce {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self.construction.game {
            Game::Chess => self.reduce::<ChessReduction>(console),
            Game::Cards => self.reduce::<CardReduction>(console),
        }
    }

    fn reduce<R: Reduction>(&self, console: &mut Console) -> io::Result<()> {
        let memory = &self.search.memory;
        let Some((file, reduction)) = self.construction.build::<R>(memory, console)? else {
            return Ok(());
        };
        let formula = file.formula;
        let mut moves = None;
        if self.witness
            && let Some(assignment) = self.satisfy(&formula, console)
        {
            match reduction.witness(&assignment) {
                Ok(witness) => moves = Some(witness),
                Err(error) => return console.fail(None, error),
            }
        }
        if self.svg {
            let moves = moves.unwrap_or_default();
            return match memory.check_picture(reduction.puzzle(), moves.len()) {
                Ok(()) => console.result(&reduction.to_svg(&moves)),
                Err(why) => console.fail(None, why),
            };
        }
        let printout = Printout {
            formula: Some(&formula),
            moves: moves.as_deref(),
            ..Printout::of(reduction.puzzle())
        };
        printout.print(console)
    }

    /// A satisfying assignment, or `None` after reporting why there is none.
    fn satisfy(&self, formula: &Formula, console: &mut Console) -> Option<Assignment> {
        let limits = self.search.limits(console);
        match while_showing("solving the formula", || formula.solve(&limits)) {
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
}
