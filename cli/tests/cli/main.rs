//! The `lonehand` binary, run as a user runs it.

mod certificates;
mod claims;
mod echoes;
#[cfg(unix)]
mod files;
mod gadgets;
mod hints;
mod layouts;
mod limits;
mod making;
mod named_moves;
mod packs;
mod pages;
mod proofs;
mod puzzles;
mod reductions;
mod relatives;
mod settings;
mod tally;
mod tiles;
mod unseen;

use std::io::Write;
use std::process::{Child, Command, Stdio};

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lonehand"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &str, input: &str) -> Run {
    let mut child = spawn(arguments);
    // A usage error may end the program before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs a command whose second file holds these moves.
fn run_with_moves(arguments: &str, input: &str, moves: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, moves).unwrap();
    run(&format!("{arguments} {}", file.path().display()), input)
}
