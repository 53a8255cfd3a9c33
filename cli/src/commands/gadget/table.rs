//! `lonehand gadget table`

use crate::console::{Console, note};
use crate::progress::while_showing;
use crate::rust::{Entry, Templates};
use crate::source::Source;
use clap::Args;
use lonehand::gadget::{AnyCheck, Occupant, Table, Value};
use lonehand_codegen::gadget::{Level, Message};
use serde::{Serialize, Serializer};
use std::convert::identity;
use std::io;

/// Print what each chess check can leave on its outputs, for each choice of its inputs
#[derive(Args)]
pub struct Tabulate {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Only the template of this name
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
}

#[derive(Serialize)]
struct Line<'a> {
    template: &'a str,
    at: Object<'a, Argument>,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Argument {
    Integer(i128),
    /// A card, a kind or a suit, as a template writes it.
    Other(String),
}

#[derive(Serialize)]
struct Row<'a> {
    inputs: Object<'a, Option<String>>,
    ends: Vec<Object<'a, Option<String>>>,
}

/// A JSON object whose keys keep their order.
struct Object<'a, T>(Vec<(&'a String, T)>);

impl<T: Serialize> Serialize for Object<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Tabulate {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(templates) = Templates::read(&self.file, identity, console)? else {
            return Ok(());
        };
        for entry in templates.named(self.template.as_deref(), console)? {
            if let Err(message) = tabulate(&entry, console)? {
                templates.report(Some(&entry.name), &message, console)?;
            }
        }
        Ok(())
    }
}

/// Prints a template's tables, as far as the first that cannot be made.
fn tabulate(entry: &Entry, console: &mut Console) -> io::Result<Result<(), Message>> {
    let name = &entry.name;
    if entry.sheet.is_unfinished(name) {
        let text = format!(
            "`{name}` has no table until its hole is filled\nhelp: run `lonehand gadget find`"
        );
        return Ok(Err(entry.message(Level::Error, text)));
    }
    let samples = match entry.sheet.samples(name) {
        Ok(samples) => samples,
        Err(message) => return Ok(Err(message)),
    };
    let mut has_table = false;
    for sample in &samples {
        let AnyCheck::Chess(check) = &sample.check else {
            continue;
        };
        has_table = true;
        if console.interrupt.is_cancelled() {
            break;
        }
        let table = match while_showing(&check.title, || check.table()) {
            Ok(table) => table,
            Err(error) => return Ok(Err(entry.failure(&error))),
        };
        if console.json {
            console.json_result(&Line {
                template: name,
                at: arguments(&sample.arguments),
                rows: rows(&table),
            })?;
        } else {
            console.result(&table.to_string())?;
        }
    }
    if !has_table {
        note(format_args!("`{name}` has no chess check, so no table"));
    }
    Ok(Ok(()))
}

fn arguments(values: &[(String, Value)]) -> Object<'_, Argument> {
    let mut object = Vec::new();
    for (name, value) in values {
        let argument = match value {
            Value::Integer(number) => Argument::Integer(*number),
            other => Argument::Other(other.to_string()),
        };
        object.push((name, argument));
    }
    Object(object)
}

fn rows(table: &Table) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for row in &table.rows {
        let inputs = row.inputs.iter().map(|input| input.as_deref().map(joined));
        let mut ends = Vec::new();
        for end in &row.ends {
            let outputs = end
                .iter()
                .map(|output| output.map(|piece| piece.to_string()));
            ends.push(Object(table.outputs.iter().zip(outputs).collect()));
        }
        rows.push(Row {
            inputs: Object(table.inputs.iter().zip(inputs).collect()),
            ends,
        });
    }
    rows
}

/// `K2`, or `K2+R1` for an input of several pieces.
fn joined(pieces: &[Occupant]) -> String {
    let names: Vec<String> = pieces.iter().map(Occupant::to_string).collect();
    names.join("+")
}
