//! Moves and messages with their piles numbered as `--piles-from` asks.

use crate::console::Console;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lonehand::Game;
use lonehand::cards::Numbering;

/// Heads a list of moves, so that it reads back rightly without the option.
const FROM_ONE: &str = "piles count from 1";

pub fn parser() -> impl TypedValueParser<Value = Numbering> {
    PossibleValuesParser::new(["0", "1"]).map(|first| match first.as_str() {
        "0" => Numbering::FromZero,
        _ => Numbering::FromOne,
    })
}

impl Console {
    /// How results number the piles. JSON always counts from 0.
    pub fn printed_numbering(&self) -> Numbering {
        if self.json {
            Numbering::FromZero
        } else {
            self.numbering
        }
    }

    /// A message of the library, such as why a move is illegal. It must hold no title.
    pub fn restate(&self, text: &str) -> String {
        self.printed_numbering().restate(text)
    }

    /// One move, in the place of [`Game::describe`].
    pub fn describe<G: Game>(&self, position: &G, step: G::Move) -> String {
        self.restate(&position.describe(step))
    }

    /// Numbered lines that read back, in the place of [`Game::transcribe`].
    pub fn transcribe<G: Game>(&self, position: &G, moves: &[G::Move]) -> String {
        let lines = position.transcribe(moves);
        if self.printed_numbering() == Numbering::FromZero || !lines.contains("pile") {
            return lines;
        }
        format!("{FROM_ONE}\n{}", self.restate(&lines))
    }

    /// A puzzle as `{:#}` writes it, with a comment that numbers each pile.
    pub fn restate_comments(&self, puzzle: String) -> String {
        if self.printed_numbering() == Numbering::FromZero {
            return puzzle;
        }
        let mut restated = String::new();
        for line in puzzle.split_inclusive('\n') {
            if line.starts_with("title:") {
                restated.push_str(line);
            } else {
                restated.push_str(&self.restate(line));
            }
        }
        restated
    }
}
