//! `lonehand gadget check`

use crate::console::{Console, note};
use crate::evidence::{Destination, why_none};
use crate::output::{Kind, Output};
use crate::progress::while_showing;
use crate::rust::{Claims, Entry, TRUSTED, Templates, status_of};
use crate::search::{Countdown, Search};
use crate::source::Source;
use crate::status::Status;
use crate::text::printable;
use crate::text::with_advice;
use clap::Args;
use lonehand::certificate::{NoCertificate, Uncertified, write_checks};
use lonehand::gadget::Prover;
use lonehand_codegen::gadget::{Level, Message};
use serde::Serialize;
use std::convert::identity;
use std::io;
use std::path::{Path, PathBuf};

/// Prove every claim, with the errors that the compiler gives
#[derive(Args)]
pub struct Check {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Write the evidence that `verify` needs to this file; it gets the limits again
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::FilePath)]
    certificate: Option<PathBuf>,
    /// Let the certificate replace a file that is not one, or that is read-only
    #[arg(long, requires = "certificate")]
    force: bool,
    #[command(flatten)]
    search: Search,
}

/// What came of `--certificate`.
#[derive(Serialize)]
enum Evidence {
    /// The file's name.
    #[serde(rename = "certificate")]
    Written(String),
    /// The reason.
    #[serde(rename = "no_certificate")]
    Lacking(String),
}

/// What became of one `gadget!` call.
#[derive(Serialize)]
struct Outcome {
    templates: Vec<String>,
    status: &'static str,
    errors: Vec<String>,
}

impl Check {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let countdown = self.search.countdown(console);
        let prover = &mut Prover::new(&countdown.remaining());
        let Some(templates) = Templates::read(&self.file, identity, prover, console)? else {
            return Ok(());
        };
        let inputs = [&self.file].into_iter().chain(templates.modules());
        let output = Output::new(Kind::Certificate, self.force, inputs);
        if let Some(out) = &self.certificate {
            let destination = Destination::new(out);
            if destination.is_folder() {
                let message = "the claims have one certificate, so name a file and not a folder";
                return console.fail(None, message);
            }
            if let Some(message) = destination.objection(&output) {
                return console.fail(None, message);
            }
        }
        prove(&templates, prover, &countdown, console)?;
        let Some(out) = &self.certificate else {
            return Ok(());
        };
        if console.status() == Status::Done
            && let Some(claims) = Claims::of(&templates, prover, console)?
        {
            return self.certify(&claims, &output, out, console);
        }
        let reason = match console.status() {
            Status::Refuted => "a claim is false",
            Status::Undecided => "a claim is undecided",
            Status::Done | Status::BadInput => "the file has errors",
        };
        report_lack(reason.to_owned(), console)
    }

    fn certify(
        &self,
        claims: &Claims,
        output: &Output,
        path: &Path,
        console: &mut Console,
    ) -> io::Result<()> {
        let limits = self.search.limits(console);
        let result = while_showing("writing the certificate", || {
            output.save(path, |out| write_checks(&claims.own, out, &limits))
        });
        if let Err(error) = result {
            let (status, reason) = explain(error, path);
            console.record(status);
            return report_lack(reason, console);
        }
        let name = printable(&path.to_string_lossy());
        note(format_args!("the certificate is in {name}"));
        note(format_args!(
            "  `lonehand verify` checks it, and takes on trust {TRUSTED}"
        ));
        if console.json {
            console.json_result(&Evidence::Written(name))?;
        }
        Ok(())
    }
}

/// Proves each call and prints what became of it.
fn prove(
    templates: &Templates,
    prover: &mut Prover,
    countdown: &Countdown,
    console: &mut Console,
) -> io::Result<()> {
    for message in templates.unread() {
        report(&[], &[message], templates, console)?;
    }
    for entries in templates.by_call() {
        let mut messages = Vec::new();
        while_showing("proving the claims", || {
            for entry in &entries {
                if let Err(stop) = prover.spend(0) {
                    let name = &entry.name;
                    let text = format!("this call was not checked from `{name}` on: {stop}");
                    messages.push(entry.message(Level::Stopped(stop), text));
                    break;
                }
                messages.extend(prove_template(entry, prover, countdown));
            }
        });
        report(&entries, &messages, templates, console)?;
        if console.interrupt.is_cancelled() {
            console.record(Status::Undecided);
            break;
        }
    }
    Ok(())
}

fn prove_template(entry: &Entry, prover: &mut Prover, countdown: &Countdown) -> Vec<Message> {
    let Entry { name, sheet, .. } = entry;
    // That hole may be in another file, whose errors are not shown.
    if sheet.is_unfinished(name) && !sheet.has_hole(name) {
        let text = format!("`{name}` is not proved, since it uses a template with a hole");
        return vec![entry.message(Level::Undecided, text)];
    }
    sheet.prove(name, prover, &countdown.remaining())
}

/// Prints what became of the templates of one call.
fn report(
    entries: &[Entry],
    messages: &[Message],
    templates: &Templates,
    console: &mut Console,
) -> io::Result<()> {
    let mut status = Status::Done;
    let mut errors = Vec::new();
    for message in messages {
        templates.show(message, console);
        status = status.max(status_of(message.level));
        if message.level != Level::Warning {
            errors.push(templates.located(message));
        }
    }
    if console.json {
        console.json_result(&Outcome {
            templates: entries.iter().map(|entry| entry.name.clone()).collect(),
            status: word_for(status),
            errors,
        })?;
    } else if status == Status::Done {
        for entry in entries {
            console.continue_result(&format!("{}: {}", entry.name, proved(entry)))?;
        }
    }
    Ok(())
}

/// Why claims that were all proved have no certificate.
fn explain(error: Uncertified, path: &Path) -> (Status, String) {
    match error {
        Uncertified::Stopped { case, stop } => {
            let why = with_advice(stop);
            let reason = format!("the positions of {case} were not all listed, as {why}");
            (Status::Undecided, reason)
        }
        Uncertified::Io(error) => (Status::BadInput, why_none(path, &NoCertificate::Io(error))),
        other => (Status::BadInput, other.to_string()),
    }
}

fn report_lack(reason: String, console: &mut Console) -> io::Result<()> {
    note(format_args!("no certificate was written: {reason}"));
    if console.json {
        console.json_result(&Evidence::Lacking(reason))?;
    }
    Ok(())
}

fn word_for(status: Status) -> &'static str {
    match status {
        Status::Done => "proved",
        Status::Refuted => "false",
        Status::Undecided => "undecided",
        Status::BadInput => "invalid",
    }
}

/// What a template that gave no error has to its credit.
fn proved(entry: &Entry) -> String {
    let mut claims = 0;
    for block in entry.sheet.blocks(&entry.name) {
        if !block.is_turned() {
            claims += block.claims();
        }
    }
    match claims {
        0 => "no claims".to_owned(),
        1 => "1 claim proved".to_owned(),
        _ => format!("{claims} claims proved"),
    }
}
