//! `lonehand gadget check`

use crate::console::Console;
use crate::progress::while_showing;
use crate::rust::{Templates, status_of};
use crate::source::Source;
use crate::status::Status;
use clap::Args;
use lonehand::gadget::AnyCheck;
use lonehand_codegen::gadget::{Level, Sheet};
use serde::Serialize;
use std::convert::identity;
use std::io;

/// Prove every claim, with the errors that the compiler gives
#[derive(Args)]
pub struct Check {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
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
                break;
            }
        }
        Ok(())
    }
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
        claims += match &block[0].check {
            AnyCheck::Chess(check) => check.claims.len(),
            AnyCheck::Cards(check) => check.claims.len(),
        };
    }
    match claims {
        0 => "no claims".to_owned(),
        1 => "1 claim proved".to_owned(),
        _ => format!("{claims} claims proved"),
    }
}
