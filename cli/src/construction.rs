//! The arguments that `reduce` and `decode` share, and the reduction that they name.

use crate::console::Console;
use crate::search::Countdown;
use crate::source::Source;
use clap::{Args, ValueEnum};
use lonehand::Formula;
use lonehand::notation::{Diagnostic, Dimacs};
use lonehand::reductions::{Error, Form, Reduction};
use std::io;

/// Fewer unused variables than this are ordinary in DIMACS, and cost little.
const MANY_UNUSED: usize = 100;

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    Chess,
    Cards,
}

#[derive(Args)]
pub struct Construction {
    pub game: Game,
    /// A formula in DIMACS CNF; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub file: Source,
    /// Build the paper's construction (for cards, as rebuilt from the text), which can turn an
    /// unsatisfiable formula into a solvable puzzle
    #[arg(long)]
    pub as_published: bool,
}

impl Construction {
    /// The file, or `None` after reporting why it cannot be read.
    pub fn read(&self, console: &mut Console) -> io::Result<Option<Dimacs>> {
        let Some(file) = self
            .file
            .read(console, |mut input| Dimacs::read(&mut input))?
        else {
            return Ok(None);
        };
        console.warn(&self.file.name(), &file.warnings);
        if let Game::Chess = self.game
            && let Some(warning) = unused_variables(&file.formula)
        {
            console.warn(&self.file.name(), &[warning]);
        }
        Ok(Some(file))
    }

    /// The formula's puzzle, or `None` after reporting why there is none.
    pub fn build<R: Reduction>(
        &self,
        formula: &Formula,
        countdown: &Countdown,
        console: &mut Console,
    ) -> io::Result<Option<R>> {
        let form = if self.as_published {
            Form::AsPublished
        } else {
            Form::Repaired
        };
        let build = |_: &mut Console| R::new_within(formula, form, &countdown.untimed());
        match countdown.within("building the puzzle", None, console, build)? {
            Ok(reduction) => return Ok(Some(reduction)),
            Err(error @ Error::Memory(bytes)) => {
                let size = bytes.div_ceil(1 << 20);
                console.fail(None, format!("{error}; pass --memory {size}M to build it"))?;
            }
            Err(error) => console.fail(None, error)?,
        }
        Ok(None)
    }
}

/// A warning if many variables below the highest are in no clause, since each still gets its pieces.
fn unused_variables(formula: &Formula) -> Option<Diagnostic> {
    let highest = formula.variables() as usize;
    let mut is_used = vec![false; highest];
    for literal in formula.clauses().flatten() {
        is_used[literal.unsigned_abs() as usize - 1] = true;
    }
    let unused = is_used.iter().filter(|&&is_used| !is_used).count();
    if unused < MANY_UNUSED {
        return None;
    }
    let mut warning = Diagnostic::new(format_args!(
        "{unused} of the variables up to {highest} are unused, and each still takes 6 pieces"
    ));
    warning.help = Some("number the variables from 1 without gaps for a smaller board".to_owned());
    Some(warning)
}
