//! The `lonehand` command.

mod commands;
mod console;
mod input;
mod moves;
mod search;
mod snippet;
mod status;
mod summary;

use clap::Parser;
use commands::Command;
use console::Console;
use status::Status;
use std::{io::ErrorKind, process::ExitCode};

const AFTER_HELP: &str = "\
Examples:
  lonehand deal 24 | lonehand solve -
  echo '3R/N1P1/4/N2P' | lonehand solve -
  lonehand solve level.txt > moves.txt && lonehand check level.txt moves.txt

Exit status:
  0 solvable or done, 1 unsolvable or illegal, 2 bad input or usage, 3 undecided or unfinished.
  A batch exits with the first that applies of 2, 3, 1, 0.";

/// Solve, check and draw Solitaire Chess and Forty Thieves puzzles.
#[derive(Parser)]
#[command(name = "lonehand", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one line of JSON for each puzzle
    #[arg(long, global = true)]
    json: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut console = Console::new(arguments.json);
    match arguments.command.run(&mut console) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            console.note(format_args!("error: cannot write the output: {error}"));
            console.record(Status::BadInput);
        }
        _ => {}
    }
    console.exit_code()
}
