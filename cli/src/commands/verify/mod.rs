//! `lonehand verify`

mod claims;
mod puzzles;

use crate::console::Console;
use crate::input::Puzzles;
use crate::search::Memory;
use crate::source::Source;
use crate::start::Start;
use clap::Args;
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand solve deal:5 --certificate 5.cert; lonehand verify deal:5 5.cert
  lonehand verify puzzles.jsonl certificates/
  lonehand gadget check gates.rs --certificate gates.cert; lonehand verify gates.rs gates.cert

A FILE that ends in `.rs` is Rust source, whose `gadget!` claims are verified.
The status is 0 if the loss is proved, and 1 if it is not.";

/// Check the certificate of a loss, without trusting any solver
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Verify {
    #[command(flatten)]
    puzzles: Puzzles,
    /// What `--certificate` wrote: a file, or a folder for several puzzles; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    certificate: Source,
    /// The moves that `solve` was given, after which the loss is proved
    #[arg(long, value_name = "MOVES", value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    memory: Memory,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        if self.puzzles.file.is_stdin() && self.certificate.is_stdin() {
            return console.fail(None, "only one of the two files can be the standard input");
        }
        if self.certificate.is_stdin() && self.moves.as_ref().is_some_and(Source::is_stdin) {
            return console.fail(None, "only one of the files can be the standard input");
        }
        let memory = self.memory.bytes();
        if claims::is_rust(&self.puzzles.file) {
            if self.puzzles.has_options() || self.start.after_moves || self.moves.is_some() {
                let message = "--game, --rules, --format, --moves and --after-moves are for puzzles, not gadgets";
                return console.fail(None, message);
            }
            return claims::verify(&self.puzzles.file, &self.certificate, memory, console);
        }
        puzzles::verify(
            &self.puzzles,
            &self.start,
            self.moves.as_ref(),
            &self.certificate,
            memory,
            console,
        )
    }
}
