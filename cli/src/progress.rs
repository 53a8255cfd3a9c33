//! A spinner for slow work.

use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows no spinner.
const INTERVAL: Duration = Duration::from_millis(200);

/// Off a terminal, progress is told no more often than this.
const BETWEEN_LINES: Duration = Duration::from_secs(5);

/// Shows a spinner while the work runs, on a terminal only.
pub fn while_showing<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    while_telling(activity, |_| work())
}

/// The same for work that tells how far it has come. Off a terminal, that is a line now and then.
pub fn while_telling<T>(activity: &str, work: impl FnOnce(&mut dyn FnMut(&dyn Display)) -> T) -> T {
    if !io::stderr().is_terminal() {
        let mut last = Instant::now();
        return work(&mut |progress| {
            if last.elapsed() >= BETWEEN_LINES {
                last = Instant::now();
                _ = writeln!(io::stderr(), "{activity}: {progress}");
            }
        });
    }
    thread::scope(|scope| {
        // The channel closes when the work returns or panics.
        let (working, channel) = mpsc::channel();
        scope.spawn(move || spin_until_closed(activity, &channel));
        work(&mut |progress| _ = working.send(format!("{activity}: {progress}")))
    })
}

fn spin_until_closed(activity: &str, channel: &Receiver<String>) {
    let style =
        ProgressStyle::with_template("{spinner} {msg}, {elapsed}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(activity.to_owned());
    loop {
        match channel.recv_timeout(INTERVAL) {
            Ok(message) => spinner.set_message(message),
            Err(RecvTimeoutError::Timeout) => spinner.tick(),
            Err(RecvTimeoutError::Disconnected) => return spinner.finish_and_clear(),
        }
    }
}
