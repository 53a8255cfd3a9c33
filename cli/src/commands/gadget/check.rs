//! `lonehand gadget check`

use crate::console::{Console, note};
use crate::evidence::{Destination, why_none};
use crate::output::{Kind, Output};
use crate::progress::while_showing;
use crate::rust::{Claims, TRUSTED, Templates, claims_of, status_of};
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use crate::text::printable;
use crate::verdict::with_advice;
use clap::{Arg, Args};
use lonehand::certificate::{NoCertificate, Uncertified, write_checks};
use lonehand_codegen::gadget::{Level, Sheet};
use serde::Serialize;
use std::convert::identity;
use std::io;
use std::path::{Path, PathBuf};

/// Prove every claim, with the errors that the compiler gives
#[derive(Args)]
#[command(
    mut_arg("timeout", limit("Give up on the certificate after this long [default: 60, or none with --steps]")),
    mut_arg("steps", limit("Give up on the certificate after this many steps")),
    mut_arg("memory", limit("Keep each list of positions within this size, such as 512M or 4G")),
    mut_arg("threads", |threads| threads.requires("certificate").hide(true))
)]
pub struct Check {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Write the evidence for each `never`, and the false half of each `iff`, to this file, for `verify`
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::FilePath)]
    certificate: Option<PathBuf>,
    /// Let the certificate replace a file that is not one, or that is read-only
    #[arg(long, requires = "certificate")]
    force: bool,
    #[command(flatten)]
    search: Search,
}

/// The proofs keep to each check's `budget`, so a limit holds only for the certificate.
fn limit(help: &'static str) -> impl FnOnce(Arg) -> Arg {
    move |argument| argument.requires("certificate").help(help)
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
        let Some(templates) = Templates::read(&self.file, identity, console)? else {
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
        let status = prove(&templates, console)?;
        let Some(out) = &self.certificate else {
            return Ok(());
        };
        if status == Status::Done
            && let Some(claims) = Claims::of(&templates, console)?
        {
            return self.certify(&claims, &output, out, console);
        }
        let reason = match status {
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
            output.save(path, |out| write_checks(&claims.checks, out, &limits))
        });
        if let Err(error) = result {
            let (status, reason) = explain(error, path);
            console.record(status);
            return report_lack(reason, console);
        }
        let name = printable(&path.to_string_lossy());
        note(format_args!("the certificate is in {name}"));
        note(format_args!("  it covers {}", claims.total()));
        note(format_args!("  it takes on trust {TRUSTED}"));
        if console.json {
            console.json_result(&Evidence::Written(name))?;
        }
        Ok(())
    }
}

/// Proves each call and prints what became of it. Gives the gravest status of any.
fn prove(templates: &Templates, console: &mut Console) -> io::Result<Status> {
    let mut gravest = Status::Done;
    for sheet in templates.sheets() {
        let mut status = Status::Done;
        let mut errors = Vec::new();
        for message in while_showing("proving the claims", || sheet.prove()) {
            templates.show(&message, console);
            status = status.max(status_of(message.level));
            if message.level != Level::Warning {
                errors.push(templates.located(&message));
            }
        }
        let outcome = Outcome {
            templates: sheet.templates().iter().map(ToString::to_string).collect(),
            status: word_for(status),
            errors,
        };
        if console.json {
            console.json_result(&outcome)?;
        } else if status == Status::Done {
            for name in &outcome.templates {
                console.continue_result(&format!("{name}: {}", proved(sheet, name)))?;
            }
        }
        if console.interrupt.is_cancelled() {
            return Ok(Status::Undecided);
        }
        gravest = gravest.max(status);
    }
    Ok(gravest)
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
fn proved(sheet: &Sheet, template: &str) -> String {
    if sheet.is_unfinished(template) {
        return "not proved, since it uses a template with a hole".to_owned();
    }
    let samples = sheet.samples(template).unwrap_or_default();
    let mut claims = 0;
    for block in samples.chunk_by(|first, second| first.block == second.block) {
        claims += claims_of(&block[0].check).len();
    }
    match claims {
        0 => "no claims".to_owned(),
        1 => "1 claim proved".to_owned(),
        _ => format!("{claims} claims proved"),
    }
}
