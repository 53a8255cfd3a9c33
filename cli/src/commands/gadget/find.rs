//! `lonehand gadget find`

use crate::console::{Console, note};
use crate::progress::while_telling;
use crate::rust::{Entry, Templates, harmless};
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use clap::Args;
use lonehand::chess::Piece;
use lonehand::gadget::{FindError, Prover};
use lonehand_codegen::gadget::{Filled, Level, Message};
use serde::Serialize;
use std::convert::identity;
use std::io;
use std::ops::Range;

/// Fill each hole with the fewest pieces, and print its `gadget!` call
#[derive(Args)]
pub struct Find {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Only the template of this name
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
    /// Take the first filling that a local search finds, and shrink it; it may not be the smallest
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct FillingJson<'a> {
    template: &'a str,
    part: &'a str,
    pieces: Option<Vec<(String, i64, i64)>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    may_not_be_smallest: bool,
}

/// Text to put in the place of some bytes of the file.
struct Edit {
    range: Range<usize>,
    text: String,
}

impl Find {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let reading = &mut Prover::new(&self.search.limits(console));
        let Some(templates) = Templates::read(&self.file, identity, reading, console)? else {
            return Ok(());
        };
        let entries = templates.named(self.template.as_deref(), console)?;
        let mut has_holes = false;
        for of_call in entries.chunk_by(|first, second| first.call.range == second.call.range) {
            let mut edits = Vec::new();
            for entry in of_call {
                if entry.sheet.has_hole(&entry.name) && !console.interrupt.is_cancelled() {
                    has_holes = true;
                    edits.extend(self.fill(entry, &templates, console)?);
                }
            }
            if !edits.is_empty() && !console.json {
                let call = of_call[0].call.range.clone();
                console.continue_result(&edited(templates.text(), call, &edits))?;
            }
        }
        if !has_holes && console.status() == Status::Done && !console.interrupt.is_cancelled() {
            return console.fail(None, "there is no hole to fill");
        }
        Ok(())
    }

    /// Reports on the template's hole, and gives the edit that fills it.
    fn fill(
        &self,
        entry: &Entry,
        templates: &Templates,
        console: &mut Console,
    ) -> io::Result<Option<Edit>> {
        let template = &entry.name;
        let limits = self.search.limits(console);
        let activity = format!("filling the hole of `{template}`");
        let filled = match while_telling(&activity, |tell| {
            entry
                .sheet
                .fill(template, &limits, self.any, &mut |progress| tell(&progress))
        }) {
            Ok(Some(filled)) => filled,
            Ok(None) => return Ok(None),
            Err(message) => {
                templates.report(Some(template), &message, console)?;
                return Ok(None);
            }
        };
        let part = &filled.part;
        let filling = match &filled.outcome {
            Ok(filling) => filling.as_ref(),
            Err(error) => {
                let mut text = format!("cannot fill the hole `{part}`: {error}");
                if matches!(error, FindError::Stopped(_)) {
                    text = format!("{text}\nnote: {}", filled.progress);
                    if !self.any {
                        text += "\nnote: `--any` is often quicker, but may not find the smallest";
                    }
                }
                let message = about_hole(&filled, Level::from(error), text);
                templates.report(Some(template), &message, console)?;
                return Ok(None);
            }
        };
        let found = filling.map_or(0, |filling| filling.pieces.len());
        let may_not_be_smallest = found > filled.progress.at_least;
        if may_not_be_smallest {
            let at_least = filled.progress.at_least;
            note(format_args!(
                "note: the filling of `{template}` has {found} pieces, and may not be the smallest; none has fewer than {at_least}"
            ));
        } else if self.any {
            note(format_args!(
                "note: with `--any` a filling may not be the smallest, but that of `{template}` is"
            ));
        }
        if console.json {
            console.json_result(&FillingJson {
                template,
                part,
                pieces: filling.map(|filling| filling.pieces.iter().map(triple).collect()),
                may_not_be_smallest,
            })?;
        }
        let Some(filling) = filling else {
            let text = format!(
                "the hole `{part}` has no filling of size {} or less that passes every check",
                filled.most
            );
            templates.show(&about_hole(&filled, Level::FalseClaim, text), console);
            return Ok(None);
        };
        let [first, last] = filled.ends;
        Ok(Some(Edit {
            range: first.byte_range().start..last.byte_range().end,
            text: filling.statement.clone(),
        }))
    }
}

fn about_hole(filled: &Filled, level: Level, text: String) -> Message {
    let [first, last] = filled.ends;
    let span = first.join(last).unwrap_or(first);
    Message { level, span, text }
}

/// `["K1", x, y]`, with a number only if the piece has captures of its own.
fn triple(piece: &Piece) -> (String, i64, i64) {
    let name = match piece.captures {
        Some(captures) => format!("{}{captures}", piece.kind),
        None => piece.kind.to_string(),
    };
    (name, piece.square.x, piece.square.y)
}

/// A call with these edits, which come in order, as an item of its own.
fn edited(source: &str, call: Range<usize>, edits: &[Edit]) -> String {
    let mut text = String::new();
    let mut copied = call.start;
    for edit in edits {
        text.push_str(&source[copied..edit.range.start]);
        text.push_str(&edit.text);
        copied = edit.range.end;
    }
    text.push_str(&source[copied..call.end]);
    if !text.ends_with('}') {
        text.push(';');
    }
    harmless(&text)
}
