//! The arguments that `reduce` and `decode` share, and the reduction that they name.

use crate::console::Console;
use crate::rust::{NoKit, read_kit};
use crate::search::Countdown;
use crate::source::Source;
use clap::{Args, ValueEnum};
use lonehand::gadget::Prover;
use lonehand::notation::{Diagnostic, Dimacs};
use lonehand::reductions::{
    Error, Form, Reduction, TileReduction, cards::CardReduction, chess::ChessReduction, kings,
};
use lonehand::{Formula, Limits};
use std::io;

/// Fewer unused variables than this are ordinary in DIMACS, and cost little.
const MANY_UNUSED: usize = 100;

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    /// Maßberg's board, or with --tiles that of a kit
    Chess,
    /// Iwamoto and Matsui's layout
    Cards,
    /// A board of kings that capture at most twice
    Kings,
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
    /// For chess, build the board from the kit of tiles in this Rust source
    #[arg(long, value_name = "FILE", conflicts_with = "as_published", value_hint = clap::ValueHint::FilePath)]
    tiles: Option<Source>,
}

/// Builds the reduction that the arguments name.
pub type Make<'a, R> = &'a dyn Fn(&Formula, &Limits) -> Result<R, Error>;

/// What a command does with a reduction of any type.
pub trait Task {
    fn run_with<R: Audited>(&self, make: Make<R>, console: &mut Console) -> io::Result<()>;
}

pub trait Audited: Reduction {
    /// Each way in which its gadgets meet and have not said so.
    fn leaks(&self) -> Vec<String>;
}

impl Audited for ChessReduction {
    fn leaks(&self) -> Vec<String> {
        self.built()
            .audit()
            .iter()
            .map(ToString::to_string)
            .collect()
    }
}

impl Audited for CardReduction {
    fn leaks(&self) -> Vec<String> {
        self.built()
            .audit()
            .iter()
            .map(ToString::to_string)
            .collect()
    }
}

impl Audited for TileReduction {
    fn leaks(&self) -> Vec<String> {
        let captures = self.circuit().audit();
        captures
            .iter()
            .map(|capture| format!("{capture} joins two tiles off their ports"))
            .collect()
    }
}

impl Construction {
    /// Hands the task the reduction. The limits are for proving a kit.
    pub fn run(&self, task: &impl Task, limits: &Limits, console: &mut Console) -> io::Result<()> {
        let form = if self.as_published {
            Form::AsPublished
        } else {
            Form::Repaired
        };
        match (self.game, &self.tiles) {
            (Game::Chess, None) => task.run_with(
                &|formula, limits| ChessReduction::new_within(formula, form, limits),
                console,
            ),
            (Game::Cards, None) => task.run_with(
                &|formula, limits| CardReduction::new_within(formula, form, limits),
                console,
            ),
            (Game::Kings, None) if self.as_published => console.fail(
                None,
                "the kings' board follows no paper, so leave out --as-published",
            ),
            (Game::Kings, None) => task.run_with(
                &|formula, limits| TileReduction::with_kit(kings::kit(), formula, limits),
                console,
            ),
            (Game::Chess, Some(file)) if file.is_stdin() && self.file.is_stdin() => {
                console.fail(None, "only one of the files can be `-`")
            }
            (Game::Chess, Some(file)) => match read_kit(file, &mut Prover::new(limits), console)? {
                Some(Ok(kit)) => task.run_with(
                    &|formula, limits| TileReduction::with_kit(&kit, formula, limits),
                    console,
                ),
                Some(Err(NoKit(errors))) => match console.error_line(None, &errors.join("\n"))? {
                    Some(line) => console.result(&line),
                    None => Ok(()),
                },
                None => Ok(()),
            },
            (Game::Cards | Game::Kings, Some(_)) => console.fail(None, "--tiles goes with `chess`"),
        }
    }

    /// Whether it is one of the papers' constructions, which have a published form too.
    pub fn has_two_forms(&self) -> bool {
        self.tiles.is_none() && !matches!(self.game, Game::Kings)
    }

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
            && self.has_two_forms()
            && let Some(warning) = unused_variables(&file.formula)
        {
            console.warn(&self.file.name(), &[warning]);
        }
        Ok(Some(file))
    }

    /// The formula's puzzle, or `None` after reporting why there is none.
    pub fn build<R: Reduction>(
        make: Make<R>,
        formula: &Formula,
        countdown: &Countdown,
        console: &mut Console,
    ) -> io::Result<Option<R>> {
        let build = |_: &mut Console| make(formula, &countdown.untimed());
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
