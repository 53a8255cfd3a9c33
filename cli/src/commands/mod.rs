//! The arguments, and one module for each command. No command imports another.

mod check;
mod completions;
mod count;
mod deal;
mod decode;
mod gadget;
mod generate;
mod hint;
mod prove;
mod reduce;
mod show;
mod solve;
mod tally;
mod verify;

use crate::console::Console;
use crate::text::printable;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use lonehand::cards::Numbering;
use std::{env, io};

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
#[command(name = "lonehand", bin_name = "lonehand", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one line of JSON for each puzzle
    #[arg(long, global = true)]
    pub json: bool,
    /// The number of the leftmost pile, in text that is read or printed; JSON always counts from 0
    #[arg(long, global = true, value_name = "N", default_value = "0", value_parser = numbering_parser())]
    pub piles_from: Numbering,
}

impl Arguments {
    /// The program's arguments, or else it ends with the help or the error that they earn.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap echoes arguments as they are, among its own colour codes, where nothing can tell the
            // two apart. So the error to show is the one for arguments that were escaped beforehand.
            let escaped = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
            Self::try_parse_from(escaped).err().unwrap_or(error).exit()
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Verify(verify::Verify),
    Prove(prove::Prove),
    Show(show::Show),
    Deal(deal::Deal),
    Tally(tally::Tally),
    Hint(hint::Hint),
    Count(count::Count),
    Generate(generate::Generate),
    Reduce(reduce::Reduce),
    Decode(decode::Decode),
    Gadget(gadget::Gadget),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::Solve(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Verify(command) => command.run(console),
            Self::Prove(command) => command.run(console),
            Self::Show(command) => command.run(console),
            Self::Deal(command) => command.run(console),
            Self::Tally(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Count(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Reduce(command) => command.run(console),
            Self::Decode(command) => command.run(console),
            Self::Gadget(command) => command.run(console),
            Self::Completions(command) => command.run(Arguments::command(), console),
        }
    }
}

fn numbering_parser() -> impl TypedValueParser<Value = Numbering> {
    PossibleValuesParser::new(["0", "1"]).map(|first| match first.as_str() {
        "0" => Numbering::FromZero,
        _ => Numbering::FromOne,
    })
}
