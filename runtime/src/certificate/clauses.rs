//! Streams a refutation by the SAT solver.

use crate::search::{Log, Meter, NoCertificate, Stop};
use std::io::Write;

/// The solver pauses after so many steps, for its log to be written out. A pause makes it forget
/// some of what it has learnt, so each run is half as long again, up to what the log can hold.
const FIRST_RUN: u64 = 200_000;
/// About the most that one step adds to the log.
const BYTES_FOR_A_STEP: usize = 32;

/// `solve` goes on with the problem that the log records, and tells whether it has a model.
pub(super) fn write_refutation(
    log: &Log,
    solve: &mut dyn FnMut(&mut Meter) -> Result<bool, Stop>,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), NoCertificate> {
    let log_memory = meter.memory / 4;
    meter.memory -= log_memory;
    let longest_run = ((log_memory / BYTES_FOR_A_STEP) as u64).max(1_000);
    let mut run = FIRST_RUN.min(longest_run);
    loop {
        let has_model = meter.for_at_most(run, &mut *solve)?;
        out.write_all(log.take().as_bytes())?;
        match has_model {
            Some(true) => return Err(NoCertificate::NotLost),
            Some(false) => return Ok(writeln!(out, "0")?),
            None => run = longest_run.min(run + run / 2),
        }
    }
}
