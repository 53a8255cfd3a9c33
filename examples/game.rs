//! A small terminal game on a pack that the compiler has proved: `cargo run --example game`.

use lonehand::chess::{Move, Position};
use lonehand::{Board, Game, Limits, Verdict, include_boards};
use std::io::{self, Write};

static LEVELS: &[Board] = include_boards!("examples/puzzles/levels.txt", expect: unique);

const HELP: &str = "Every move is a capture; leave one piece. Type a move such as `d4 d1`, or undo, hint, skip or quit.";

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
            return println!("There is nothing to undo.");
        };
        (self.position, self.hints) = (earlier, 0);
        self.show();
    }

    /// Each hint in a row gives more away.
    fn hint(&mut self) {
        let board = self.position.to_board();
        let verdict = board.solve(&Limits::default());
        let Some((moves, clues)) = verdict
            .moves()
            .and_then(|moves| Some((moves, board.clues(moves)?)))
        else {
            return println!("No move wins from here. Try undo.");
        };
        match self.hints {
            0 => println!(
                "The {} on {} is left at the end.",
                clues.survivor.kind.name(),
                clues.survivor.square
            ),
            1 => println!(
                "The {} on {} moves next.",
                clues.first_mover.kind.name(),
                clues.first_mover.square
            ),
            _ => println!("Play {}.", self.position.describe(moves[0])),
        }
        self.hints += 1;
    }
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
                Some(line) => line
                    .replace(' ', "x")
                    .parse()
                    .map_or_else(|_| println!("{HELP}"), |step| level.play(step)),
            }
        }
        if level.position.is_won() {
            println!("Solved!");
        }
    }
    println!("That was the last level.");
    Ok(())
}
