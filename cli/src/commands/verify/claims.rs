//! Verifies the certificate of the claims in a file of Rust source.

use crate::console::Console;
use crate::progress::while_showing;
use crate::rust::{Claims, Covered, TRUSTED, Templates};
use crate::source::Source;
use crate::status::Status;
use crate::text::printable;
use lonehand::certificate::{Cause, verify_checks};
use serde::Serialize;
use std::convert::identity;
use std::io;

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Answer<'a> {
    Verified {
        claims: &'a [Covered],
        trusted: &'static str,
    },
    Refused {
        line: u64,
        reason: String,
    },
}

pub fn is_rust(file: &Source) -> bool {
    let extension = file.path().and_then(|path| path.extension());
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case("rs"))
}

pub fn verify(
    file: &Source,
    certificate: &Source,
    memory: usize,
    console: &mut Console,
) -> io::Result<()> {
    let Some(templates) = Templates::read(file, identity, console)? else {
        return Ok(());
    };
    let Some(claims) = Claims::of(&templates, console)? else {
        return Ok(());
    };
    let Some(input) = certificate.read(console, Ok)? else {
        return Ok(());
    };
    let result = while_showing("checking the certificate", || {
        verify_checks(&claims.checks, input, memory)
    });
    let answer = match result {
        Ok(()) => Answer::Verified {
            claims: &claims.covered,
            trusted: TRUSTED,
        },
        Err(refusal) => {
            console.record(Status::Refuted);
            let mut reason = printable(&refusal.reason);
            if refusal.cause == Cause::TooLarge {
                reason.push_str("; raise --memory to go on");
            }
            let line = refusal.line;
            Answer::Refused { line, reason }
        }
    };
    if console.json {
        return console.json_result(&answer);
    }
    console.result(&match answer {
        Answer::Verified { trusted, .. } => {
            let total = claims.total();
            format!("verified: {total}\n{}trusted: {trusted}", claims.listing())
        }
        Answer::Refused { line, reason } => {
            format!("not verified: line {line} of the certificate: {reason}")
        }
    })
}
