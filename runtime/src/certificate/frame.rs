//! What every kind of certificate shares.

use std::io::{self, Write};

/// The first line of every certificate.
pub fn write_header(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "lonehand certificate 1")
}
