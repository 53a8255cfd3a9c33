//! A small terminal game on a pack that the compiler has proved: `cargo run --example game`.

use lonehand::chess::{Move, Piece};
use lonehand::{Board, Game, Playthrough, Status, include_boards};
use std::io::{self, Write};

static LEVELS: &[Board] = include_boards!("examples/puzzles/levels.txt", expect: unique);

const HELP: &str = "Every move is a capture; leave one piece. \
    Type a move such as `d4 d1`, or undo, hint, skip or quit.";

struct Level {
    game: Playthrough<Board>,
    /// How many hints this position has had.
    hints: usize,
}

impl Level {
    fn new(board: &Board) -> Self {
        Self {
            game: Playthrough::new(board.clone()),
            hints: 0,
        }
    }

    fn show(&mut self) {
        self.hints = 0;
        println!("\n{:#}", self.game.position().to_board());
        // Nothing else has to run between slices here, so they follow at once.
        while self.game.think(100_000) {}
        if self.game.status() == Status::Lost {
            println!("This position cannot be won. Try undo.");
        }
    }

    fn play(&mut self, step: Move) {
        match self.game.play(step) {
            Ok(()) => self.show(),
            Err(why) => println!("No: {why}."),
        }
    }

    fn undo(&mut self) {
        match self.game.undo() {
            Some(_) => self.show(),
            None => println!("There is nothing to undo."),
        }
    }

    /// Each hint in a row gives more away.
    fn hint(&mut self) {
        let Some(moves) = self.game.winning_line() else {
            let undo = self.game.moves_to_undo().expect("each level carries a win");
            println!("Moves to undo: {undo}.");
            return;
        };
        let position = self.game.position();
        let clues = position.to_board().clues(moves).expect("the line wins");
        match self.hints {
            0 => println!("The {} is left at the end.", in_words(clues.survivor)),
            1 => println!("The {} moves next.", in_words(clues.first_mover)),
            _ => println!("Play {}.", position.describe(moves[0])),
        }
        self.hints += 1;
    }
}

fn in_words(piece: Piece) -> String {
    format!("{} on {}", piece.kind.name(), piece.square)
}

fn main() -> io::Result<()> {
    println!("{HELP}");
    let mut lines = io::stdin().lines();
    for board in LEVELS {
        let mut level = Level::new(board);
        println!("\n== {} ==", board.title().unwrap_or("Untitled"));
        level.show();
        while !level.game.is_won() {
            print!("> ");
            io::stdout().flush()?;
            match lines.next().transpose()?.as_deref().map(str::trim) {
                None | Some("quit") => return Ok(()),
                Some("skip") => break,
                Some("undo") => level.undo(),
                Some("hint") => level.hint(),
                Some(line) => match line.replace(' ', "x").parse() {
                    Ok(step) => level.play(step),
                    Err(_) => println!("{HELP}"),
                },
            }
        }
        if level.game.is_won() {
            println!("Solved!");
        }
    }
    println!("That was the last level.");
    Ok(())
}
