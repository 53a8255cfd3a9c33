//! Verifies every claim in a file of Rust source.

use super::coverage::Coverage;
use super::reading::check;
use crate::console::Console;
use crate::progress::while_showing;
use crate::rust::{Claims, TRUSTED, Templates};
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use lonehand::certificate::verify_checks;
use lonehand::gadget::Prover;
use serde::Serialize;
use std::convert::identity;
use std::io;

#[derive(Serialize)]
struct ClaimsJson<'a> {
    status: &'static str,
    #[serde(flatten)]
    coverage: &'a Coverage,
    trusted: &'static str,
}

pub fn is_rust(file: &Source) -> bool {
    let extension = file.path().and_then(|path| path.extension());
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case("rs"))
}

pub fn verify(
    file: &Source,
    certificate: &Source,
    limits: &Search,
    console: &mut Console,
) -> io::Result<()> {
    let reading = &mut Prover::new(&limits.limits(console));
    let Some(templates) = Templates::read(file, identity, reading, console)? else {
        return Ok(());
    };
    let Some(claims) = Claims::of(&templates, reading, console)? else {
        return Ok(());
    };
    let Some(input) = certificate.read(console, Ok)? else {
        return Ok(());
    };
    if let Err(unverified) = check(input, limits, |input, memory| {
        verify_checks(&claims.own, input, memory)
    }) {
        console.record(unverified.status);
        if console.json {
            return console.json_result(&unverified);
        }
        return console.result(&unverified.text());
    }

    // The searches start their clock now, since a long certificate may have outlasted the default.
    let countdown = limits.countdown(console);
    let mut prover = Prover::new(&countdown.remaining());
    let mut coverage = Coverage::default();
    while_showing("replaying the claims", || {
        for checks in claims.blocks() {
            coverage.add(&checks, &mut prover, &countdown);
        }
    });
    for message in templates.unread() {
        coverage.add_unread(templates.located(&message));
    }
    print(&coverage, console)
}

fn print(coverage: &Coverage, console: &mut Console) -> io::Result<()> {
    let (status, word, headline) = if coverage.has_a_false_claim {
        (Status::Refuted, "false", "not verified: a claim is false")
    } else if coverage.is_whole() {
        (
            Status::Done,
            "verified",
            "verified: every claim in the file",
        )
    } else {
        (
            Status::Undecided,
            "undecided",
            "undecided: not every claim is covered",
        )
    };
    console.record(status);
    if console.json {
        return console.json_result(&ClaimsJson {
            status: word,
            coverage,
            trusted: TRUSTED,
        });
    }
    let listing = coverage.listing();
    console.result(&format!("{headline}\n{listing}trusted: {TRUSTED}"))
}
