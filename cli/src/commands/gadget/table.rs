//! `lonehand gadget table`

use crate::console::{Console, note};
use crate::progress::while_showing;
use crate::rust::{Entry, Templates};
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use clap::Args;
use lonehand::gadget::{AnyCheck, Occupant, Prover, Table, Value};
use lonehand_codegen::gadget::{Block, Level, Message};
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
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct TableJson<'a> {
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

/// Why a template's tables end early.
enum Halt {
    Reported(Message),
    Output(io::Error),
}

impl From<Message> for Halt {
    fn from(message: Message) -> Self {
        Self::Reported(message)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Tabulate {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let prover = &mut Prover::new(&self.search.limits(console));
        let Some(templates) = Templates::read(&self.file, identity, prover, console)? else {
            return Ok(());
        };
        let mut has_tables = false;
        for entry in templates.named(self.template.as_deref(), console)? {
            match tabulate(&entry, prover, console) {
                Ok(true) => has_tables = true,
                Ok(false) => note(format_args!(
                    "`{}` has no chess check, so no table",
                    entry.name
                )),
                Err(Halt::Output(error)) => return Err(error),
                Err(Halt::Reported(message)) => {
                    templates.report(Some(&entry.name), &message, console)?;
                    if prover.spend(0).is_err() {
                        break;
                    }
                }
            }
        }
        if !has_tables && console.status() == Status::Done {
            return console.fail(None, "there is no table to give");
        }
        Ok(())
    }
}

/// Prints a template's tables, as far as the first that cannot be made, and tells if it has any.
fn tabulate(entry: &Entry, prover: &mut Prover, console: &mut Console) -> Result<bool, Halt> {
    let name = &entry.name;
    if entry.sheet.is_unfinished(name) {
        let text = format!(
            "`{name}` has no table until its hole is filled\nhelp: run `lonehand gadget find`"
        );
        return Err(entry.message(Level::Error, text).into());
    }
    let mut has_table = false;
    for block in entry.sheet.blocks(name) {
        if !block.is_turned() {
            has_table |= tabulate_block(entry, &block, prover, console)?;
        }
    }
    Ok(has_table)
}

fn tabulate_block(
    entry: &Entry,
    block: &Block,
    prover: &mut Prover,
    console: &mut Console,
) -> Result<bool, Halt> {
    let parameters = block.parameters();
    for values in block.arguments(prover)? {
        let Some(AnyCheck::Chess(check)) = block.at(&values, prover)? else {
            return Ok(false);
        };
        let table = while_showing(&check.title, || prover.table(&check))
            .map_err(|error| entry.failure(&error))?;
        if console.json {
            console.json_result(&TableJson {
                template: &entry.name,
                at: arguments(&parameters, &values),
                rows: rows(&table),
            })?;
        } else {
            console.result(&table.to_string())?;
        }
    }
    Ok(true)
}

fn arguments<'a>(names: &'a [String], values: &[Value]) -> Object<'a, Argument> {
    let mut object = Vec::new();
    for (name, value) in names.iter().zip(values) {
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
