//! `lonehand gadget`

mod check;
mod find;
mod limits;
mod show;
mod table;
mod theorem;

use crate::console::Console;
use clap::{Args, Subcommand};
use std::io;

const AFTER_HELP: &str = "\
Examples:
  lonehand gadget check src/gates.rs
  lonehand gadget find or.rs | lonehand gadget table -
  lonehand gadget show src/gates.rs --template or_gate --tikz > or.tex
  lonehand gadget theorem kit.rs

Exit status:
  0 done, 1 a false claim, a hole with no filling or a missing tile, 2 bad input or usage, 3 undecided.";

/// Prove, tabulate, complete or draw the `gadget!` templates in Rust source, without compiling it
#[derive(Args)]
#[command(
    after_help = AFTER_HELP,
    mut_subcommand("check", limits::for_the_file),
    mut_subcommand("table", limits::for_the_file),
    mut_subcommand("show", limits::for_the_file),
    mut_subcommand("theorem", limits::for_the_file)
)]
pub struct Gadget {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    Check(check::Check),
    Table(table::Tabulate),
    Find(find::Find),
    Show(show::Show),
    Theorem(theorem::Theorem),
}

impl Gadget {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self.action {
            Action::Check(action) => action.run(console),
            Action::Table(action) => action.run(console),
            Action::Find(action) => action.run(console),
            Action::Show(action) => action.run(console),
            Action::Theorem(action) => action.run(console),
        }
    }
}
