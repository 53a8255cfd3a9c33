//! Writes the evidence `claims`: a closed list of positions for each row of inputs in which a
//! check's claims put a goal out of reach.

use crate::{AnyCheck, CheckError};
use lonehand_runtime::certificate::NoCertificate;
use lonehand_runtime::internals::Meter;
use lonehand_runtime::internals::Space;
use lonehand_runtime::internals::{list, write_header, write_list};
use lonehand_runtime::{Limits, Stop};
use std::io::{self, Write};
use std::{error::Error, fmt};

/// Why [`write_checks`] wrote no certificate. Discard whatever the writer has received.
#[derive(Debug)]
#[non_exhaustive]
pub enum Uncertified {
    /// A goal that must be out of reach is not, at least if every uncovered `_` may leave.
    Reached {
        /// The check and its inputs, as in `gate(x = 0) with a, b = 2`.
        case: String,
    },
    /// A limit was reached before all positions were listed.
    Stopped {
        /// The check and its inputs.
        case: String,
        /// Which limit.
        stop: Stop,
    },
    /// A check cannot be set up, so its `run` fails too.
    Invalid(CheckError),
    /// The writer failed.
    Io(io::Error),
}

impl From<CheckError> for Uncertified {
    fn from(error: CheckError) -> Self {
        Self::Invalid(error)
    }
}

impl From<io::Error> for Uncertified {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Uncertified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reached { case } => write!(f, "in {case}, a goal is reached that must not be"),
            Self::Stopped { case, stop } => {
                write!(f, "{stop} before the positions of {case} were all listed")
            }
            Self::Invalid(error) => error.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl Error for Uncertified {}

/// Writes one certificate for every `never` claim of these checks, and for the false half of every
/// `iff`. It does not look at what a claim puts within reach.
///
/// The limits take the place of the checks' own budgets. Memory holds one list at a time.
///
/// # Errors
/// Such a claim is false, a limit is reached, a check is ill-formed, or `out` fails.
pub fn write_checks(
    checks: &[AnyCheck],
    mut out: impl Write,
    limits: &Limits,
) -> Result<(), Uncertified> {
    write_all(checks, &mut out, &mut Meter::new(limits))
}

fn write_all(
    checks: &[AnyCheck],
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), Uncertified> {
    write_header(out)?;
    writeln!(out, "evidence claims")?;
    for check in checks {
        match check {
            // The checker has a search of its own for a tile.
            AnyCheck::Chess(check) if !check.ports.is_empty() => {
                check.run_within(meter)?;
                writeln!(out, "tile {}", check.title.replace('\n', " "))?;
            }
            AnyCheck::Chess(check) => {
                for row in check.barred_rows()? {
                    write_row(&row.space()?, row.heading(), out, meter)?;
                }
            }
            AnyCheck::Cards(check) => {
                for row in check.barred_rows()? {
                    write_row(&row.space()?, row.heading(), out, meter)?;
                }
            }
        }
    }
    writeln!(out, "end")?;
    Ok(out.flush()?)
}

fn write_row(
    space: &impl Space,
    case: String,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), Uncertified> {
    let lines = match list(space, usize::MAX, meter) {
        Ok(lines) => lines.expect("memory runs out before a list is this long"),
        Err(NoCertificate::NotLost) => return Err(Uncertified::Reached { case }),
        Err(NoCertificate::Stopped(stop)) => return Err(Uncertified::Stopped { case, stop }),
        Err(NoCertificate::Io(error)) => return Err(error.into()),
        Err(other) => return Err(io::Error::other(other).into()),
    };
    writeln!(out, "check {}", case.replace('\n', " "))?;
    Ok(write_list(&lines, out)?)
}
