//! One module for each command.

mod check;
mod completions;
mod count;
mod deal;
mod generate;
mod hint;
mod reduce;
mod show;
mod solve;

use crate::console::Console;
use clap::Subcommand;
use std::io;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Show(show::Show),
    Deal(deal::Deal),
    Hint(hint::Hint),
    Count(count::Count),
    Generate(generate::Generate),
    Reduce(reduce::Reduce),
    Decode(reduce::Decode),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::Solve(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Show(command) => command.run(console),
            Self::Deal(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Count(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Completions(command) => command.run(console),
            Self::Reduce(command) => command.run(console),
            Self::Decode(command) => command.run(console),
        }
    }
}
