//! Hands a certificate to the checker, and says what an error of it means.

use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use crate::text::printable;
use lonehand::certificate::{Cause, VerifyError};
use serde::Serialize;
use std::io::{self, BufRead, ErrorKind, Read};
use std::time::{Duration, Instant};

/// A certificate that was not checked to its end.
#[derive(Serialize)]
pub struct Unverified {
    /// `refused`, or `undecided` if a limit was reached.
    #[serde(rename = "status")]
    word: &'static str,
    line: u64,
    reason: String,
    #[serde(skip)]
    pub status: Status,
}

impl Unverified {
    pub fn text(&self) -> String {
        let Self { line, reason, .. } = self;
        match self.status {
            Status::Undecided => format!("undecided: at line {line} of the certificate: {reason}"),
            _ => format!("not verified: line {line} of the certificate: {reason}"),
        }
    }
}

/// Runs a check of this input, which is given the bytes that it may use. It takes as long as the
/// certificate is, so it has no timeout by default.
pub fn check(
    input: Box<dyn BufRead>,
    limits: &Search,
    check: impl FnOnce(&mut dyn BufRead, usize) -> Result<(), VerifyError>,
) -> Result<(), Unverified> {
    let mut timed = Timed {
        input,
        start: Instant::now(),
        timeout: limits.given_timeout(),
        has_run_out: false,
    };
    let memory = limits.memory.bytes();
    let Err(error) = while_showing("checking the certificate", || check(&mut timed, memory)) else {
        return Ok(());
    };
    let (word, status, advice) = match error.cause {
        _ if timed.has_run_out => ("undecided", Status::Undecided, "; raise --timeout to go on"),
        Cause::TooLarge => ("undecided", Status::Undecided, "; raise --memory to go on"),
        Cause::WithoutTakeBack => (
            "undecided",
            Status::Undecided,
            "; `--rules classic` forbids it",
        ),
        Cause::Unreadable => ("refused", Status::BadInput, ""),
        _ => ("refused", Status::Refuted, ""),
    };
    Err(Unverified {
        word,
        line: error.line,
        reason: printable(&error.reason) + advice,
        status,
    })
}

/// Input that fails once the time has run out. So the checker needs no clock of its own.
struct Timed {
    input: Box<dyn BufRead>,
    start: Instant,
    timeout: Option<Duration>,
    has_run_out: bool,
}

impl Timed {
    fn look_at_the_clock(&mut self) -> io::Result<()> {
        self.has_run_out = self
            .timeout
            .is_some_and(|timeout| self.start.elapsed() >= timeout);
        if self.has_run_out {
            return Err(io::Error::new(ErrorKind::TimedOut, "the time ran out"));
        }
        Ok(())
    }
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.look_at_the_clock()?;
        self.input.read(buffer)
    }
}

impl BufRead for Timed {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.look_at_the_clock()?;
        self.input.fill_buf()
    }

    fn consume(&mut self, bytes: usize) {
        self.input.consume(bytes);
    }
}
