//! Holds work that looks at no clock, such as building and drawing, to `--timeout`.
//!
//! Such work cannot be stopped, so a second thread ends the whole program when the time is up. That suits
//! only a command with one result, which is printed after the work and so is either whole or absent.

use crate::console::{Console, note};
use crate::progress::while_showing;
use crate::search::Countdown;
use crate::status::Status;
use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{process, thread};

impl Countdown {
    /// Does the work, with a spinner, or else ends the program as undecided. `id` is that of the puzzle.
    pub fn within<T>(
        &self,
        activity: &str,
        id: Option<&str>,
        console: &mut Console,
        work: impl FnOnce(&mut Console) -> T,
    ) -> io::Result<T> {
        let Some(time_left) = self.time_left() else {
            return Ok(while_showing(activity, || work(console)));
        };
        let message = format!("the time ran out while {activity}; raise --timeout to go on");
        let result = console.error_line(id, &message)?;
        let give_up = || {
            if let Some(line) = &result {
                _ = writeln!(io::stdout(), "{line}");
            }
            note(format_args!("error: {message}"));
            process::exit(Status::Undecided.code().into())
        };
        if time_left.is_zero() {
            give_up();
        }
        thread::scope(|scope| {
            // Nothing is sent. The channel closes when the work returns or panics.
            let (_working, channel) = mpsc::channel::<()>();
            thread::Builder::new().spawn_scoped(scope, move || {
                if channel.recv_timeout(time_left) == Err(RecvTimeoutError::Timeout) {
                    give_up();
                }
            })?;
            Ok(while_showing(activity, || work(console)))
        })
    }
}
