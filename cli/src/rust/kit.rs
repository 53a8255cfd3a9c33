//! The kit that the tiles of a file make.

use super::templates::{Templates, advice_for, status_of};
use crate::console::{Console, note};
use crate::source::Source;
use crate::status::Status;
use lonehand::Limits;
use lonehand::gadget::{Cause, CircuitError, Kit, Prover};
use lonehand_codegen::gadget::{Level, Message};
use std::convert::identity;
use std::io;

/// Why a file has no kit, in a line or more. It has been shown to the user, and has set the status.
pub struct NoKit(pub Vec<String>);

/// `None` if the file cannot be read, which has been reported.
pub fn read_kit(
    file: &Source,
    prover: &mut Prover,
    console: &mut Console,
) -> io::Result<Option<Result<Kit, NoKit>>> {
    let Some(templates) = Templates::read(file, identity, prover, console)? else {
        return Ok(None);
    };
    if !templates.is_sound() {
        return Ok(None);
    }
    let mut checks = Vec::new();
    let mut messages = Vec::new();
    for entry in templates.entries() {
        let (sheet, name) = (entry.sheet, &entry.name);
        let mut blocks = sheet.blocks(name);
        blocks.retain(|block| block.has_ports() && !block.is_turned());
        if blocks.is_empty() {
            continue;
        }
        if sheet.is_unfinished(name) {
            let text = format!(
                "`{name}` is no tile until its hole is filled\nhelp: run `lonehand gadget find`"
            );
            messages.push(entry.message(Level::FalseClaim, text));
            continue;
        }
        // This says where a claim is false, and in the words of the compiler.
        messages.extend(sheet.prove(name, prover, &Limits::default()));
        for block in blocks {
            match block.checks(prover) {
                Ok(samples) => checks.extend(samples.into_iter().map(|(_, check)| check)),
                Err(message) => messages.push(message),
            }
        }
    }
    messages.retain(|message: &Message| message.level != Level::Warning);
    if !messages.is_empty() {
        for message in &messages {
            templates.show(message, console);
        }
        return Ok(Some(Err(NoKit(
            messages
                .iter()
                .map(|message| templates.located(message))
                .collect(),
        ))));
    }
    Ok(Some(
        Kit::proved_by(&checks, prover).map_err(|error| report(&error, console)),
    ))
}

fn report(error: &CircuitError, console: &mut Console) -> NoKit {
    let mut text = error.to_string();
    let mut status = Status::Refuted;
    if let CircuitError::Unproved(error) = error {
        let cause = &error.failures()[0].cause;
        status = status_of(Level::from(cause));
        if let Cause::Stopped(stop) = cause {
            text += advice_for(*stop);
        }
    }
    console.record(status);
    note(format_args!("error: {text}"));
    NoKit(vec![text])
}
