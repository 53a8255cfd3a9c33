//! A spinner for slow work.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Work that ends sooner than this shows no spinner.
const INTERVAL: Duration = Duration::from_millis(200);

/// Shows a spinner while the work runs, on a terminal only.
pub fn while_showing<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when the work returns or panics.
        let (_working, channel) = mpsc::channel();
        scope.spawn(move || spin_until_closed(activity, &channel));
        work()
    })
}

fn spin_until_closed(activity: &str, channel: &Receiver<()>) {
    let style =
        ProgressStyle::with_template("{spinner} {msg}, {elapsed}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(activity.to_owned());
    while channel.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        spinner.tick();
    }
    spinner.finish_and_clear();
}
