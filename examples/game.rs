//! A small terminal game on a pack that the compiler has proved: `cargo run --example game`.

use lonehand::chess::{Move, Piece, Position};
use lonehand::{Board, Game, Limits, Verdict, include_boards};
use std::io::{self, Write};

static LEVELS: &[Board] = include_boards!("examples/puzzles/levels.txt", expect: unique);

const HELP: &str = "Every move is a capture; leave one piece. \
    Type a move such as `d4 d1`, or undo, hint, skip or quit.";

struct Level {
    history: Vec<Position>,
    position: Position,
    /// How many hints this position has had.
    hints: usize,
}

impl Level {
    fn new(board: &Board) -> Self {
        Self {
            history: Vec::new(),
            position: board.position(),
            hints: 0,
        }
    }

    fn show(&self) {
        let board = self.position.to_board();
        println!("\n{board:#}");
        if board.solve(&Limits::default()) == Verdict::Unsolvable {
            println!("You are stuck: this position cannot be won. Try undo.");
        }
    }

    fn play(&mut self, step: Move) {
        let before = self.position.clone();
        match self.position.play(step) {
            Ok(()) => {
                self.history.push(before);
                self.hints = 0;
                self.show();
            }
            Err(why) => println!("No: {why}."),
        }
    }

    fn undo(&mut self) {
        let Some(earlier) = self.history.pop() else {
            println!("There is nothing to undo.");
            return;
        };
        self.position = earlier;
        self.hints = 0;
        self.show();
    }

    /// Each hint in a row gives more away.
    fn hint(&mut self) {
        let board = self.position.to_board();
        let verdict = board.solve(&Limits::default());
        let Some(moves) = verdict.moves() else {
            println!("No move wins from here. Try undo.");
            return;
        };
        let clues = board.clues(moves).expect("the solver's moves win");
        match self.hints {
            0 => println!("The {} is left at the end.", in_words(clues.survivor)),
            1 => println!("The {} moves next.", in_words(clues.first_mover)),
            _ => println!("Play {}.", self.position.describe(moves[0])),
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
        while !level.position.is_won() {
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
        if level.position.is_won() {
            println!("Solved!");
        }
    }
    println!("That was the last level.");
    Ok(())
}
