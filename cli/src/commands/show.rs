//! `lonehand show`

use crate::console::Console;
use crate::input::Puzzles;
use crate::search::{Search, decide};
use clap::{Args, ValueEnum};
use lonehand::__private::Printable;
use lonehand::chess::Style;
use lonehand::notation::{AnyEntry, Entry, Json};
use lonehand::reductions::{Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Game, Puzzle};
use std::io;

/// Draw each puzzle, or convert it to another notation
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand show level.txt --solution --svg > level.svg\n  lonehand show level.txt --to fen"
)]
pub struct Show {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Print boards in this notation
    #[arg(long, value_name = "NOTATION", conflicts_with_all = ["json", "svg"])]
    to: Option<Notation>,
    /// Draw a picture as SVG. The JSON that `reduce` prints gets colours and labels by gadget
    #[arg(long, conflicts_with = "json")]
    svg: bool,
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
        self.puzzles
            .each(console, |console, index, entry| match (entry, self.to) {
                (_, _) if self.svg && index > 0 => {
                    if index == 1 {
                        console.fail(
                            None,
                            "an SVG file holds one puzzle, so only the first is drawn",
                        )?;
                    }
                    Ok(())
                }
                (AnyEntry::Chess(entry), to) => {
                    match to
                        .map(|notation| entry.puzzle.to_text(notation.into()))
                        .transpose()
                    {
                        Ok(text) => self.show::<ChessReduction>(&entry, text, console),
                        Err(why) => console.fail(entry.id.as_deref(), why),
                    }
                }
                (AnyEntry::Cards(entry), None) => self.show::<CardReduction>(&entry, None, console),
                (AnyEntry::Cards(entry), Some(_)) => console.fail(
                    entry.id.as_deref(),
                    "this notation is for boards, and cannot hold a card layout",
                ),
            })?;
        Ok(())
    }

    fn show<R: Reduction<Puzzle: PartialEq>>(
        &self,
        entry: &Entry<R::Puzzle>,
        text: Option<String>,
        console: &mut Console,
    ) -> io::Result<()> {
        let moves = if self.solution {
            let verdict = decide(entry, &self.search.limits(console), console);
            console.record((&verdict).into());
            if !verdict.is_solvable() {
                console.note(format_args!(
                    "no solution to show: the verdict is {verdict}"
                ));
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
        if self.svg {
            let moves = moves.filter(|_| self.solution).unwrap_or_default();
            return console.result(
                super::reduce::picture::<R>(entry, &moves)
                    .unwrap_or_else(|| entry.puzzle.to_svg(&moves)),
            );
        }
        print(
            &entry.puzzle,
            text,
            entry.id.as_deref(),
            moves.as_deref(),
            console,
        )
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
    let id = id
        .map(|id| {
            format!(
                "id: {}\n",
                Printable(
                    id.strip_prefix('"')
                        .and_then(|id| id.strip_suffix('"'))
                        .filter(|id| id.chars().all(char::is_alphanumeric))
                        .unwrap_or(id)
                )
            )
        })
        .unwrap_or_default();
    let moves = moves
        .map(|moves| format!("moves:\n{}", puzzle.position().transcribe(moves)))
        .unwrap_or_default();
    console.result(format_args!(
        "{id}{}{moves}",
        text.unwrap_or_else(|| format!("{puzzle:#}"))
    ))
}
