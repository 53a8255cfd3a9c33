//! The `lonehand` command. It uses only the library's public interface.

mod cnf;
mod commands;
mod console;
mod construction;
mod evidence;
mod input;
mod json;
mod moves;
mod output;
mod pack;
mod page;
mod picture;
mod print;
mod progress;
mod rust;
mod search;
mod signals;
mod snippet;
mod source;
mod start;
mod status;
mod summary;
mod text;
mod unseen;
mod watch;

use commands::Arguments;
use console::{Console, note};
use status::Status;
use std::io::ErrorKind;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Arguments::read();
    let mut console = Console::new(arguments.json, arguments.piles_from);
    // A closed pipe is no error: its reader, such as `head`, has all that it wants.
    if let Err(error) = arguments.command.run(&mut console)
        && error.kind() != ErrorKind::BrokenPipe
    {
        note(format_args!("error: cannot write the output: {error}"));
        console.record(Status::BadInput);
    }
    console.exit_code()
}
