//! `lonehand show`

use crate::console::Console;
use crate::input::{Puzzles, either_game};
use crate::search::{Search, decide};
use clap::{Args, ValueEnum};
use lonehand::__private::Printable;
use lonehand::chess::Style;
use lonehand::notation::{AnyEntry, Entry, Json};
use lonehand::{Game, Puzzle};
use std::io;

/// Draw each puzzle, or convert it to another notation
#[derive(Args)]
#[command(after_help = "Examples:\n  lonehand show level.txt --solution\n  lonehand show level.txt --to fen")]
pub struct Show {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Print boards in this notation
    #[arg(long, value_name = "NOTATION")]
    to: Option<Notation>,
    /// Solve the puzzle, and show the moves too
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone, Copy, ValueEnum)]
enum Notation {
    Grid,
    Labelled,
    Fen,
    Flat,
    List,
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Grid => Self::Grid,
            Notation::Labelled => Self::Labelled,
            Notation::Fen => Self::Fen,
            Notation::Flat => Self::Flat,
            Notation::List => Self::List,
        }
    }
}

impl Show {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        self.puzzles.each(console, |console, _, entry| {
            let text = match (&entry, self.to.filter(|_| !console.json)) {
                (AnyEntry::Chess(entry), Some(notation)) => {
                    entry.puzzle.to_text(notation.into()).map(Some).map_err(|error| error.to_string())
                }
                (AnyEntry::Cards(_), Some(_)) => {
                    Err("this notation is for boards, and cannot hold a card layout".to_owned())
                }
                (_, None) => Ok(None),
            };
            either_game!(entry, entry => match text {
                Ok(text) => self.show(&entry, text, console),
                Err(why) => console.fail(entry.id.as_deref(), why),
            })
        })?;
        Ok(())
    }

    fn show<P: Puzzle>(&self, entry: &Entry<P>, text: Option<String>, console: &mut Console) -> io::Result<()> {
        let moves = if self.solution {
            let verdict = decide(entry, &self.search.limits(console), console);
            console.record((&verdict).into());
            if !verdict.is_solvable() {
                console.note(format_args!("no solution to show: the verdict is {verdict}"));
            }
            verdict.moves().map(<[_]>::to_vec)
        } else if let Some(given) = &entry.moves {
            if let Err(illegal) = given.replay(&entry.puzzle) {
                return console.fail(entry.id.as_deref(), illegal);
            }
            Some(given.moves().to_vec())
        } else {
            None
        };
        print(&entry.puzzle, text, entry.id.as_deref(), moves.as_deref(), console)
    }
}

/// Prints a puzzle so that it reads back with its `id` and its moves.
pub fn print<P: Puzzle>(
    puzzle: &P,
    text: Option<String>,
    id: Option<&str>,
    moves: Option<&[P::Move]>,
    console: &mut Console,
) -> io::Result<()> {
    if console.json {
        return console.result(Json::new(puzzle).id(id).moves(moves));
    }
    let id = id.map(|id| format!("id: {}\n", Printable(id))).unwrap_or_default();
    let moves = moves.map(|moves| format!("moves:\n{}", puzzle.position().transcribe(moves))).unwrap_or_default();
    console.result(format_args!("{id}{}{moves}", text.unwrap_or_else(|| format!("{puzzle:#}"))))
}
