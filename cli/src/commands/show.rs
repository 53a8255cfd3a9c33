//! `lonehand show`

use crate::cnf;
use crate::console::{Console, note};
use crate::input::{Puzzles, Unseen};
use crate::page::{self, Staged};
use crate::picture::PictureFormat;
use crate::print::Printout;
use crate::search::{Countdown, Search, decide};
use crate::source::Source;
use crate::start::Start;
use crate::status::Status;
use crate::unseen::{self, WHAT_TO_DO, WHY_NO_VERDICT};
use clap::{Args, ValueEnum};
use lonehand::chess;
use lonehand::chess::Style;
use lonehand::notation::{AnyEntry, Entry, Reading};
use lonehand::reductions::{
    Form, Reduction, TileReduction, cards::CardReduction, chess::ChessReduction,
};
use lonehand::{Board, Layout, Limits, Picture, Puzzle, Verdict};
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand show level.txt --solution --svg > level.svg
  lonehand show deal:24 moves.txt
  lonehand show deal:2 --html > deal.html
  lonehand show level.txt --to fen";

/// A picture of more moves than this is hard to follow, and earns a pointer to `--html`.
const MANY_MOVES: usize = 12;

/// Draw each puzzle, or convert it to another notation
///
/// A picture of the JSON that `reduce` prints has colours and labels by gadget.
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Show {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Moves to play first, in text or JSON; the answer is for the position after them
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    #[command(flatten)]
    start: Start,
    /// Print boards in this notation
    #[arg(long, value_name = "NOTATION", conflicts_with_all = ["json", "picture"])]
    to: Option<Notation>,
    #[command(flatten)]
    picture: PictureFormat,
    /// Write one self-contained web page that steps through a solution
    #[arg(long, conflicts_with_all = ["json", "picture", "to"])]
    html: bool,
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
    /// A DIMACS formula that is satisfiable exactly when the board can be won
    Cnf,
}

impl Notation {
    /// `None` for the formula, which is no way to write a board.
    fn style(self) -> Option<Style> {
        match self {
            Self::Grid => Some(Style::Grid),
            Self::Labelled => Some(Style::Labelled),
            Self::Fen => Some(Style::Fen),
            Self::Flat => Some(Style::Flat),
            Self::List => Some(Style::List),
            Self::Cnf => None,
        }
    }
}

impl Show {
    pub fn run(mut self, console: &mut Console) -> io::Result<()> {
        self.start.keeps_a_win = self.html || self.picture.is_chosen() && self.solution;
        self.start.read(
            &self.puzzles,
            self.moves.as_ref(),
            Unseen::Allowed,
            console,
            |console, index, reading| {
                if self.picture.is_chosen() && index > 0 {
                    let why = "a picture holds one puzzle, so only the first is drawn";
                    return skip(index, why, console);
                }
                if self.html && index > 0 {
                    let why = "a page holds one puzzle, so only the first is shown";
                    return skip(index, why, console);
                }
                if matches!(self.to, Some(Notation::Cnf)) && index > 0 {
                    let why = "a DIMACS file holds one formula, so only the first is written";
                    return skip(index, why, console);
                }
                match reading {
                    Reading::Known(AnyEntry::Chess(entry)) => self.show_board(&entry, console),
                    Reading::Known(AnyEntry::Cards(entry)) => self.show_layout(&entry, console),
                    Reading::Unseen(entry) => self.show_unseen(&entry, console),
                }
            },
        )?;
        Ok(())
    }

    fn show_board(&self, entry: &Entry<Board>, console: &mut Console) -> io::Result<()> {
        let Some(notation) = self.to else {
            return self.show(entry, None, board_picture, console);
        };
        let Some(style) = notation.style() else {
            return self.show_formula(entry, console);
        };
        match entry.puzzle.to_text(style) {
            Ok(converted) => self.show(entry, Some(&converted), board_picture, console),
            Err(why) => console.fail(entry.id.as_deref(), why),
        }
    }

    fn show_formula(&self, entry: &Entry<Board>, console: &mut Console) -> io::Result<()> {
        if self.solution {
            return console.fail(
                None,
                "a formula cannot hold a solution, so leave out --solution",
            );
        }
        let id = entry.id.as_deref();
        let encode = |_: &mut Console| cnf::encode(&entry.puzzle, self.search.memory.bytes());
        let countdown = self.search.countdown(console);
        match countdown.within("writing the formula", id, console, encode)? {
            Ok(text) => console.result(&text),
            Err(why) => console.fail(id, why),
        }
    }

    fn show_layout(&self, entry: &Entry<Layout>, console: &mut Console) -> io::Result<()> {
        if self.to.is_some() {
            let message = "this notation is for boards, and cannot hold a card layout";
            return console.fail(entry.id.as_deref(), message);
        }
        self.show(entry, None, by_gadget::<CardReduction>, console)
    }

    fn show_unseen(&self, entry: &Entry<Layout>, console: &mut Console) -> io::Result<()> {
        if self.to.is_some() {
            return self.show_layout(entry, console);
        }
        if self.picture.is_chosen() || self.html {
            let message =
                format!("a picture shows every card, but the stock is unseen; {WHAT_TO_DO}");
            return console.fail(entry.id.as_deref(), message);
        }
        if self.solution {
            console.record(Status::Undecided);
            note(format_args!(
                "no solution to show: {WHY_NO_VERDICT}; {WHAT_TO_DO}"
            ));
        }
        unseen::print(entry, console)
    }

    fn show<P: Staged>(
        &self,
        entry: &Entry<P>,
        converted: Option<&str>,
        by_gadget: fn(&Entry<P>, &[P::Move]) -> Option<Picture>,
        console: &mut Console,
    ) -> io::Result<()> {
        if self.html {
            return self.show_page(entry, console);
        }
        let mut countdown = self.search.countdown(console);
        let mut solution = None;
        let mut given = None;
        if self.solution {
            if let Verdict::Solvable(moves) = solve(entry, &mut countdown, console) {
                solution = Some(moves);
            }
        } else if let Some(transcript) = &entry.moves {
            if let Err(illegal) = transcript.replay(&entry.puzzle) {
                return console.fail(entry.id.as_deref(), illegal);
            }
            given = Some(transcript.moves());
        }
        if self.picture.is_chosen() {
            let moves = solution.unwrap_or_default();
            if moves.len() > MANY_MOVES {
                note("note: `--html` steps through a long solution one move at a time");
            }
            let id = entry.id.as_deref();
            if let Err(why) = self.search.memory.check_picture(&entry.puzzle, moves.len()) {
                return console.fail(id, why);
            }
            let draw = |_: &mut Console| {
                let picture = by_gadget(entry, &moves);
                self.picture
                    .write(&picture.unwrap_or_else(|| entry.puzzle.picture(&moves)))
            };
            let text = countdown.within("drawing the puzzle", id, console, draw)?;
            return console.result(&text);
        }
        let printout = Printout {
            id: entry.id.as_deref(),
            moves: solution.as_deref().or(given),
            converted,
            ..Printout::of(&entry.puzzle)
        };
        printout.print(console)
    }

    fn show_page<P: Staged>(&self, entry: &Entry<P>, console: &mut Console) -> io::Result<()> {
        // A page takes less memory than the picture of the same puzzle and moves.
        let fits = |moves| self.search.memory.check_picture(&entry.puzzle, moves);
        if let Err(why) = page::check_size(&entry.puzzle).and_then(|()| fits(0)) {
            return console.fail(entry.id.as_deref(), why);
        }
        let mut countdown = self.search.countdown(console);
        let verdict = solve(entry, &mut countdown, console);
        if let Verdict::Solvable(moves) = &verdict
            && let Err(why) = fits(moves.len())
        {
            return console.fail(entry.id.as_deref(), why);
        }
        let render = |_: &mut Console| page::render(entry, &verdict);
        let page = countdown.within("making the page", entry.id.as_deref(), console, render)??;
        console.result(&page)
    }
}

/// The verdict, which is also reported unless it is a win.
fn solve<P: Puzzle>(
    entry: &Entry<P>,
    countdown: &mut Countdown,
    console: &mut Console,
) -> Verdict<P::Move> {
    let verdict = decide(entry, &countdown.remaining());
    countdown.note_a_search();
    console.record(Status::from(&verdict));
    if !verdict.is_solvable() {
        note(format_args!(
            "no solution to show: the verdict is {verdict}"
        ));
    }
    verdict
}

/// Complains once, at the second puzzle.
fn skip(index: usize, why: &str, console: &mut Console) -> io::Result<()> {
    if index == 1 {
        console.fail(None, why)?;
    }
    Ok(())
}

fn board_picture(entry: &Entry<Board>, moves: &[chess::Move]) -> Option<Picture> {
    by_gadget::<ChessReduction>(entry, moves).or_else(|| by_gadget::<TileReduction>(entry, moves))
}

/// A picture by gadget, if the puzzle is what its `formula` reduces to.
fn by_gadget<R: Reduction<Puzzle: PartialEq + Staged>>(
    entry: &Entry<R::Puzzle>,
    moves: &[<R::Puzzle as Puzzle>::Move],
) -> Option<Picture> {
    let formula = entry.formula.as_ref()?;
    // A puzzle costs less to build than to draw, so a formula that costs more is not its own.
    let limits = Limits::default().memory(entry.puzzle.memory_to_draw(0));
    for form in [Form::Repaired, Form::AsPublished] {
        if let Ok(reduction) = R::new_within(formula, form, &limits)
            && *reduction.puzzle() == entry.puzzle
        {
            return Some(reduction.picture(moves));
        }
    }
    None
}
