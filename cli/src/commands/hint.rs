//! `lonehand hint`

use crate::console::Console;
use crate::input::Puzzles;
use crate::json::Raw;
use crate::moves::{Moves, report_illegal};
use crate::progress::while_showing;
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use crate::verdict::{caveat, headline};
use clap::{Args, ValueEnum};
use lonehand::chess::{Move, Piece};
use lonehand::notation::{AnyEntry, Entry};
use lonehand::{Board, Game, Puzzle, Verdict};
use serde::Serialize;
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand hint level.txt --clue mover
  lonehand hint deal:24 moves.txt --timeout 10";

const ABRIDGED: &str = "the legal moves are too many to list; raise --memory to judge each";

/// After some moves, tell whether the puzzle can still be won, and by which next moves
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Hint {
    #[command(flatten)]
    puzzles: Puzzles,
    /// The moves so far, each draw included [default: the puzzle's own `moves`, unless they win]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    /// For a board, give only this much away
    #[arg(long)]
    clue: Option<Clue>,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone, Copy, ValueEnum)]
enum Clue {
    /// The piece that moves first
    Mover,
    /// The piece that is taken first
    Taken,
    /// The piece that is left at the end
    Survivor,
}

impl Clue {
    /// The piece that the clue is about, unless there is no win or it takes no moves.
    fn piece(self, board: &Board, verdict: &Verdict<Move>) -> Option<Piece> {
        let clues = board.clues(verdict.moves()?)?;
        Some(match self {
            Self::Mover => clues.first_mover,
            Self::Taken => clues.first_taken,
            Self::Survivor => clues.survivor,
        })
    }

    fn sentence(self, piece: Piece) -> String {
        let fate = match self {
            Self::Mover => "moves first",
            Self::Taken => "is taken first",
            Self::Survivor => "is left at the end",
        };
        format!("the {} on {} {fate}", piece.kind.name(), piece.square)
    }
}

#[derive(Serialize)]
struct FullAnswer {
    verdict: String,
    next: Vec<NextMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Raw>,
    /// Whether `next` leaves legal moves out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    abridged: bool,
}

#[derive(Serialize)]
struct NextMove {
    #[serde(rename = "move")]
    step: Raw,
    verdict: String,
}

#[derive(Serialize)]
struct ClueAnswer {
    verdict: String,
    /// The piece's letter, `x` and `y`.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<(String, i64, i64)>,
}

impl Hint {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(moves) = Moves::open(self.moves.as_ref(), &self.puzzles.file, console)? else {
            return Ok(());
        };
        let count = self.puzzles.each(console, |console, index, entry| {
            self.hint(entry, index, &moves, console)
        })?;
        moves.finish(count, console);
        Ok(())
    }

    fn hint(
        &self,
        entry: AnyEntry,
        index: usize,
        moves: &Moves,
        console: &mut Console,
    ) -> io::Result<()> {
        match entry {
            AnyEntry::Chess(entry) => {
                let Some(entry) = self.advance(entry, index, moves, console)? else {
                    return Ok(());
                };
                match self.clue {
                    Some(clue) => self.give_clue(&entry, clue, console),
                    None => self.judge_moves(&entry, "", console),
                }
            }
            AnyEntry::Cards(entry) => {
                if self.clue.is_some() {
                    return console.fail(entry.id.as_deref(), "--clue is for boards");
                }
                let Some(entry) = self.advance(entry, index, moves, console)? else {
                    return Ok(());
                };
                self.judge_moves(&entry, caveat(&entry.puzzle), console)
            }
        }
    }

    /// The entry after the moves so far, or `None` after reporting why they cannot be played.
    fn advance<P: Puzzle>(
        &self,
        mut entry: Entry<P>,
        index: usize,
        moves: &Moves,
        console: &mut Console,
    ) -> io::Result<Option<Entry<P>>> {
        let Some(played) = moves.of(index, &entry, console)? else {
            return Ok(None);
        };
        let position = match played.replay(&entry.puzzle) {
            Ok(position) => position,
            Err(illegal) => {
                report_illegal(&entry, &illegal, console)?;
                return Ok(None);
            }
        };
        // A puzzle that comes with its solution is a level to play, not a game in progress.
        if position.is_won() && self.moves.is_none() {
            return Ok(Some(entry));
        }
        let mut rest = P::at(&position);
        if let Some(title) = entry.puzzle.title() {
            rest = rest.with_title(title);
        }
        entry.puzzle = rest;
        Ok(Some(entry))
    }

    fn judge_moves<P: Puzzle>(
        &self,
        entry: &Entry<P>,
        caveat: &str,
        console: &mut Console,
    ) -> io::Result<()> {
        let limits = self.search.limits(console);
        let hint = while_showing("trying each move", || entry.puzzle.hint(&limits));
        console.record(Status::from(&hint.verdict));
        if console.json {
            let next = hint.moves.iter().map(|(step, verdict)| NextMove {
                step: Raw::of_move::<P>(*step),
                verdict: verdict.to_string(),
            });
            let answer = FullAnswer {
                verdict: hint.verdict.to_string(),
                next: next.collect(),
                moves: hint.verdict.moves().map(Raw::of_moves::<P>),
                abridged: hint.is_abridged,
            };
            return console.json_answer(entry, &answer);
        }
        let position = entry.puzzle.position();
        let mut lines = vec![headline(&entry.puzzle, &hint.verdict, caveat)];
        for (step, verdict) in &hint.moves {
            lines.push(format!(
                "{verdict:10}  after {}",
                console.describe(&position, *step)
            ));
        }
        if hint.is_abridged {
            lines.push(ABRIDGED.to_owned());
        }
        console.text_answer(entry, &lines.join("\n"))
    }

    fn give_clue(&self, entry: &Entry<Board>, clue: Clue, console: &mut Console) -> io::Result<()> {
        let limits = self.search.limits(console);
        let verdict = while_showing("solving", || entry.puzzle.solve(&limits));
        console.record(Status::from(&verdict));
        let piece = clue.piece(&entry.puzzle, &verdict);
        if console.json {
            let answer = ClueAnswer {
                verdict: verdict.to_string(),
                clue: piece.map(|piece| (piece.kind.to_string(), piece.square.x, piece.square.y)),
            };
            return console.json_answer(entry, &answer);
        }
        let text = match piece {
            Some(piece) => format!("solvable: {}", clue.sentence(piece)),
            None => headline(&entry.puzzle, &verdict, ""),
        };
        console.text_answer(entry, &text)
    }
}
