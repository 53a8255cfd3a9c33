//! The limits, as the subcommands that work through a whole file describe them.

use clap::Command;

/// Checks search on one thread, so `--threads` is accepted and not shown.
pub fn for_the_file(command: Command) -> Command {
    command
        .mut_arg("timeout", |timeout| {
            timeout.help("Give up on the file after this long [default: 60, or none with --steps]")
        })
        .mut_arg("steps", |steps| {
            steps.help("Give up on the file after this many steps")
        })
        .mut_arg("threads", |threads| threads.hide(true))
}
