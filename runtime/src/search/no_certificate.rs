//! How a search for evidence fails.

use super::verdict::Stop;
use std::{error::Error, fmt, io};

/// Why no certificate was written. Discard whatever the writer has received.
#[derive(Debug)]
#[non_exhaustive]
pub enum NoCertificate {
    /// There is no loss to prove: the puzzle can be won, or the claim is false.
    NotLost,
    /// A limit stopped the search for evidence.
    Stopped(Stop),
    /// The writer failed.
    Io(io::Error),
}

impl From<Stop> for NoCertificate {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<io::Error> for NoCertificate {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for NoCertificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotLost => f.write_str("there is no loss to prove"),
            Self::Stopped(stop) => write!(f, "{stop} before the evidence was complete"),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl Error for NoCertificate {}
