//! `lonehand reduce` and `lonehand decode`

use super::solve::advice;
use crate::console::Console;
use crate::input::Source;
use crate::moves::Moves;
use crate::search::Search;
use crate::status::Status;
use clap::{Args, ValueEnum};
use lonehand::__private::Quoted;
use lonehand::notation::{Entry, Json};
use lonehand::reductions::{Error, Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Formula, Game as _, Puzzle};
use std::io;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Chess,
    Cards,
}

#[derive(Args)]
struct Construction {
    game: Game,
    /// A formula in DIMACS CNF; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Build the paper's construction (for cards, as rebuilt from the text), which can turn an
    /// unsatisfiable formula into a solvable puzzle
    #[arg(long)]
    as_published: bool,
}

impl Construction {
    /// The formula and its puzzle, or `None` after reporting why there is none.
    fn build<R: Reduction>(&self, console: &mut Console) -> io::Result<Option<(Formula, R)>> {
        let Some((formula, warnings)) = self.file.read(console, Formula::read_dimacs)? else {
            return Ok(None);
        };
        console.warn(&self.file.name(), &warnings);
        let form = if self.as_published {
            Form::AsPublished
        } else {
            Form::Repaired
        };
        match console.while_showing("building the puzzle", || R::new(&formula, form)) {
            Ok(reduction) => Ok(Some((formula, reduction))),
            Err(error) => console.fail(None, error).map(|()| None),
        }
    }
}

/// Turn a formula into a puzzle that can be won exactly when it can be satisfied
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand reduce chess formula.cnf --svg > board.svg\n  lonehand reduce cards formula.cnf --witness --json | lonehand check -"
)]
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
        let Some((formula, reduction)) = self.construction.build::<R>(console)? else {
            return Ok(());
        };
        let solved = self.witness.then(|| {
            console.while_showing("solving the formula", || {
                formula.solve(&self.search.limits(console))
            })
        });
        let moves = match solved {
            Some(Ok(Some(assignment))) => match reduction.witness(&assignment) {
                Ok(moves) => Some(moves),
                Err(error) => return console.fail(None, error),
            },
            Some(Ok(None)) => {
                console.note("the formula is unsatisfiable, so there is no witness");
                console.record(Status::Refuted);
                None
            }
            Some(Err(stop)) => {
                console.note(format_args!(
                    "no witness, since the formula is undecided: {stop}{}",
                    advice(stop)
                ));
                console.record(Status::Undecided);
                None
            }
            None => None,
        };
        if self.svg {
            console.result(reduction.to_svg(moves.as_deref().unwrap_or_default()))
        } else if console.json {
            console.result(
                Json::new(reduction.puzzle())
                    .formula(Some(&formula))
                    .moves(moves.as_deref()),
            )
        } else {
            super::show::print(reduction.puzzle(), None, None, moves.as_deref(), console)
        }
    }
}

/// Turn any moves that win a formula's puzzle into a satisfying assignment
#[derive(Args)]
#[command(
    after_help = "Example:\n  lonehand reduce chess formula.cnf | lonehand solve - | lonehand decode chess formula.cnf -"
)]
pub struct Decode {
    #[command(flatten)]
    construction: Construction,
    /// Moves as `solve` prints them, in text or JSON
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Source,
}

impl Decode {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self.construction.game {
            Game::Chess => self.decode::<ChessReduction>(console),
            Game::Cards => self.decode::<CardReduction>(console),
        }
    }

    fn decode<R: Reduction>(&self, console: &mut Console) -> io::Result<()> {
        let Some(file) = Moves::open(Some(&self.moves), &self.construction.file, console)? else {
            return Ok(());
        };
        let Some((_, reduction)) = self.construction.build::<R>(console)? else {
            return Ok(());
        };
        let entry = Entry::new(reduction.puzzle().clone());
        let Some(moves) = file.of(0, &entry, console)? else {
            return Ok(());
        };
        file.finish(1, console);
        let decoded = match moves.replay(&entry.puzzle) {
            Ok(end) if end.is_won() => reduction.decode(moves.moves()),
            Ok(_) => Err(Error::Unfinished),
            Err(illegal) if self.construction.as_published => {
                Err(Error::Illegal(illegal.to_string()))
            }
            Err(illegal) => Err(Error::Illegal(format!(
                "{illegal} (for a puzzle built with --as-published, pass that here too)"
            ))),
        };
        match decoded {
            Ok(assignment) if console.json => console.result(format_args!(
                r#"{{"assignment":[{}]}}"#,
                assignment.to_string().replace(' ', ",")
            )),
            Ok(assignment) => console.result(assignment),
            Err(error) => {
                let rebuilt = matches!(
                    (&error, self.construction.game),
                    (Error::Leak(_), Game::Cards)
                );
                let message = format!(
                    "{error}{}",
                    if rebuilt {
                        ", as rebuilt from the text"
                    } else {
                        ""
                    }
                );
                console.record(Status::Refuted);
                console.result(if console.json {
                    format!(r#"{{"error":{}}}"#, Quoted(&message))
                } else {
                    message
                })
            }
        }
    }
}

/// A picture by gadget, if the puzzle is what its `formula` reduces to.
pub fn picture<R: Reduction<Puzzle: PartialEq>>(
    entry: &Entry<R::Puzzle>,
    moves: &[<R::Puzzle as Puzzle>::Move],
) -> Option<String> {
    let formula = entry.formula.as_ref()?;
    let mut reductions = [Form::Repaired, Form::AsPublished]
        .into_iter()
        .filter_map(|form| R::new(formula, form).ok());
    reductions
        .find(|reduction| *reduction.puzzle() == entry.puzzle)
        .map(|reduction| reduction.to_svg(moves))
}
