//! The arguments that `reduce` and `decode` share, and the reduction that they name.

use crate::console::Console;
use crate::progress::while_showing;
use crate::source::Source;
use clap::{Args, ValueEnum};
use lonehand::Formula;
use lonehand::reductions::{Form, Reduction};
use std::io;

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
    /// The formula and its puzzle, or `None` after reporting why there is none.
    pub fn build<R: Reduction>(&self, console: &mut Console) -> io::Result<Option<(Formula, R)>> {
        let Some((formula, warnings)) = self.file.read(console, Formula::read_dimacs)? else {
            return Ok(None);
        };
        console.warn(&self.file.name(), &warnings);
        let form = if self.as_published {
            Form::AsPublished
        } else {
            Form::Repaired
        };
        match while_showing("building the puzzle", || R::new(&formula, form)) {
            Ok(reduction) => Ok(Some((formula, reduction))),
            Err(error) => {
                console.fail(None, error)?;
                Ok(None)
            }
        }
    }
}
