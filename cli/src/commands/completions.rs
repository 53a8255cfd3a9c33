//! `lonehand completions`

use crate::console::Console;
use clap::Args;
use std::io;

/// Print a script that completes commands and options in a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(lonehand completions bash)")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command, console: &mut Console) -> io::Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "lonehand", &mut script);
        console.result(&String::from_utf8_lossy(&script))
    }
}
