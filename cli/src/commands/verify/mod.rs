//! `lonehand verify`

mod claims;
mod coverage;
mod puzzles;
mod reading;

use crate::console::Console;
use crate::input::Puzzles;
use crate::search::Search;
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
The status is 0 if the loss or every claim is proved, 1 if the certificate fails or a claim is
false, and 3 if a limit is reached or a claim is not covered.";

/// Check the certificate of a loss, without trusting any solver
#[derive(Args)]
#[command(
    after_help = AFTER_HELP,
    mut_arg("timeout", |timeout| timeout.help("Give up on a certificate after this long [default: none, but 60 for the searches that gadget claims need]")),
    mut_arg("steps", |steps| steps.help("Give up on the searches that gadget claims need after this many steps")),
    mut_arg("threads", |threads| threads.hide(true))
)]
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
    limits: Search,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        if self.puzzles.file.is_stdin() && self.certificate.is_stdin() {
            return console.fail(None, "only one of the two files can be the standard input");
        }
        if self.certificate.is_stdin() && self.moves.as_ref().is_some_and(Source::is_stdin) {
            return console.fail(None, "only one of the files can be the standard input");
        }
        if claims::is_rust(&self.puzzles.file) {
            if self.puzzles.has_options() || self.start.after_moves || self.moves.is_some() {
                let message = "--game, --rules, --format, --moves and --after-moves are for puzzles, not gadgets";
                return console.fail(None, message);
            }
            return claims::verify(&self.puzzles.file, &self.certificate, &self.limits, console);
        }
        puzzles::verify(
            &self.puzzles,
            &self.start,
            self.moves.as_ref(),
            &self.certificate,
            &self.limits,
            console,
        )
    }
}
