//! Hints for a board that give less than a move away.

use super::advice::WON;
use crate::console::Console;
use crate::progress::while_showing;
use crate::status::Status;
use crate::text::{Caveats, headline};
use clap::ValueEnum;
use lonehand::chess::{Move, Piece};
use lonehand::notation::Entry;
use lonehand::{Board, Game, Limits, Verdict};
use serde::Serialize;
use std::io;

#[derive(Clone, Copy, ValueEnum)]
pub enum Clue {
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

    fn sentence(self, piece: Piece, board: &Board) -> String {
        let fate = match self {
            Self::Mover => "moves first",
            Self::Taken => "is taken first",
            Self::Survivor => "is left at the end",
        };
        format!(
            "the {} on {} {fate}",
            piece.kind.name(),
            board.name(&piece.square)
        )
    }
}

#[derive(Serialize)]
struct ClueJson {
    verdict: String,
    /// The piece's letter, `x` and `y`.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<(String, i64, i64)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    won: bool,
}

/// `board` is the entry's puzzle after the moves so far.
pub fn give_clue(
    entry: &Entry<Board>,
    board: &Board,
    clue: Clue,
    limits: &Limits,
    console: &mut Console,
) -> io::Result<()> {
    let verdict = while_showing("solving", || board.solve(limits));
    console.record(Status::from(&verdict));
    let piece = clue.piece(board, &verdict);
    let won = board.position().is_won();
    if console.json {
        let answer = ClueJson {
            verdict: verdict.to_string(),
            clue: piece.map(|piece| (piece.kind.to_string(), piece.square.x, piece.square.y)),
            won,
        };
        return console.json_answer(entry, &answer);
    }
    let text = match piece {
        Some(piece) => format!("solvable: {}", clue.sentence(piece, board)),
        None if won => format!("{}\n{WON}", headline(board, &verdict, Caveats::default())),
        None => headline(board, &verdict, Caveats::default()),
    };
    console.text_answer(entry, &text)
}
