//! How Ctrl-C and `kill` end the program: at any moment, except while a file is put in its place.

use crate::status::INTERRUPTED;
use lonehand::Cancel;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

/// How long Ctrl-C waits for a search to stop and a result to be written whole.
const GRACE: Duration = Duration::from_secs(1);

/// Held by whoever ends the program, and by work that must not be cut short.
static EXIT: Mutex<()> = Mutex::new(());

/// No signal ends the program until the result is dropped, so the work must not wait for anyone.
pub fn postpone_exit() -> MutexGuard<'static, ()> {
    EXIT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives what Ctrl-C cancels. To be called once, before any other thread starts.
pub fn listen() -> Cancel {
    #[cfg(unix)]
    relay_fatal_signals();

    let interrupt = Cancel::new();
    let handle = interrupt.clone();
    // Without a handler Ctrl-C still ends the program, and each result is already flushed.
    _ = ctrlc::set_handler(move || {
        handle.cancel();
        thread::sleep(GRACE);
        let _exit = postpone_exit();
        process::exit(INTERRUPTED.into());
    });
    interrupt
}

/// Every thread blocks these signals, and one lets each through when the time is right. Unlike a
/// handler, that leaves a signal its meaning: the parent sees what killed us, and `nohup` works.
#[cfg(unix)]
fn relay_fatal_signals() {
    use nix::sys::signal::Signal::{SIGHUP, SIGQUIT, SIGTERM, SIGXCPU};
    use nix::sys::signal::{SigSet, raise};

    let fatal = SIGTERM | SIGHUP | SIGQUIT | SIGXCPU;
    let relay = move || -> nix::Result<()> {
        loop {
            let signal = fatal.wait()?;
            let _exit = postpone_exit();
            let only = SigSet::from(signal);
            only.thread_unblock()?;
            raise(signal)?;
            only.thread_block()?;
        }
    };
    // Threads inherit the mask. If there can be no thread, the signals must still get through.
    _ = fatal.thread_block();
    if thread::Builder::new().spawn(relay).is_err() {
        _ = fatal.thread_unblock();
    }
}
