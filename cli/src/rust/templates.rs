//! The templates of the file that was named, and messages about them.

use super::file::File;
use super::outline::{Call, CallId};
use super::project::Project;
use super::report::{Place, render};
use super::sheets::Sheets;
use crate::console::{Console, note};
use crate::source::Source;
use crate::status::Status;
use annotate_snippets::Level as Heading;
use lonehand::gadget::{Cause, CheckError};
use lonehand::notation::Diagnostic;
use lonehand_codegen::gadget::{Level, Message, Sheet};
use proc_macro2::{Span, TokenStream};
use serde::Serialize;
use std::io;

pub struct Templates {
    sheets: Sheets,
    /// The file's calls that were read without an error.
    sound: Vec<CallId>,
}

/// One template.
pub struct Entry<'a> {
    pub name: String,
    /// The span of its name.
    pub span: Span,
    pub call: &'a Call,
    pub sheet: &'a Sheet,
}

/// An error in the place of a result.
#[derive(Serialize)]
struct Failure<'a> {
    template: Option<&'a str>,
    error: String,
}

impl Entry<'_> {
    /// A message that points at the template's name.
    pub fn message(&self, level: Level, text: String) -> Message {
        let span = self.span;
        Message { level, span, text }
    }

    pub fn failure(&self, error: &CheckError) -> Message {
        self.message(level_of_check(error), error.to_string())
    }
}

/// For a check that could not run to its end.
pub fn level_of_check(error: &CheckError) -> Level {
    let failures = error.failures();
    if failures
        .iter()
        .all(|failure| failure.cause == Cause::Budget)
    {
        Level::Undecided
    } else {
        Level::Error
    }
}

pub fn status_of(level: Level) -> Status {
    match level {
        Level::Warning => Status::Done,
        Level::FalseClaim => Status::Refuted,
        Level::Undecided => Status::Undecided,
        Level::Error => Status::BadInput,
    }
}

impl Templates {
    /// Reads each call, after `prepare` has rewritten its tokens, and reports what is wrong.
    /// `None` if the file as a whole is of no use.
    pub fn read(
        source: &Source,
        prepare: fn(TokenStream) -> TokenStream,
        console: &mut Console,
    ) -> io::Result<Option<Self>> {
        let file = source.read(console, |input| {
            File::read(source.name(), input).map_err(|why| Diagnostic::new(why).into())
        })?;
        let Some(file) = file else {
            return Ok(None);
        };
        if let Some(problem) = &file.problem {
            let range = problem.range.clone();
            let place = Place { file: &file, range };
            show(Level::Error, &problem.message, Some(&place), console);
            json_failure(None, &problem.message, Some(&place), console)?;
            return Ok(None);
        }

        let mut templates = Self {
            sheets: Sheets::new(Project::new(file, source.path()), prepare),
            sound: Vec::new(),
        };
        for &span in &templates.sheets.project.findings.skipped {
            templates.warn(
                span,
                "this `gadget!` is inside `macro_rules!`, so it is skipped",
                console,
            );
        }
        if templates.sheets.project.findings.calls.is_empty() {
            let error = Diagnostic::new("the file has no `gadget!` call").into();
            console.reject(&source.name(), &error)?;
            return Ok(None);
        }
        templates.read_calls(console)?;
        Ok(Some(templates))
    }

    /// The files that were read beside the named one.
    pub fn modules(&self) -> &[Source] {
        &self.sheets.project.modules
    }

    fn read_calls(&mut self, console: &mut Console) -> io::Result<()> {
        let own = self.sheets.project.findings.calls.clone();
        for &call in &own {
            self.sheets.read(call);
        }
        // The errors of a call in another file explain those of the calls that use it.
        for (call, sheet) in &self.sheets.read {
            let is_own = own.binary_search(call).is_ok();
            let mut is_sound = true;
            for message in sheet.messages() {
                let is_error = message.level != Level::Warning;
                is_sound &= !is_error;
                if is_own || is_error {
                    self.report(None, &message, console)?;
                }
            }
            if is_own && is_sound {
                self.sound.push(*call);
            }
        }
        Ok(())
    }

    /// The text of the file that was named.
    pub fn text(&self) -> &str {
        &self.sheets.project.files[0].text
    }

    /// The calls that were read without an error.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sound.iter().map(|call| &self.sheets.read[call])
    }

    /// Their templates, or only those of one name. It is an error if none has that name.
    pub fn named(&self, wanted: Option<&str>, console: &mut Console) -> io::Result<Vec<Entry<'_>>> {
        let mut entries = Vec::new();
        for &call in &self.sound {
            let sheet = &self.sheets.read[&call];
            for name in sheet.templates() {
                entries.push(Entry {
                    name: name.to_string(),
                    span: name.span(),
                    call: self.sheets.project.outline.call(call),
                    sheet,
                });
            }
        }
        let Some(wanted) = wanted else {
            return Ok(entries);
        };
        let names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
        if !names.contains(&wanted) && self.is_sound() {
            let names = names.join("`, `");
            let message = format!("no template is named {wanted:?}; the file has `{names}`");
            console.fail(None, message)?;
        }
        entries.retain(|entry| entry.name == wanted);
        Ok(entries)
    }

    /// Whether every call of the file was read without an error.
    pub fn is_sound(&self) -> bool {
        self.sound.len() == self.sheets.project.findings.calls.len()
    }

    /// Shows a message over its source, and records its status.
    pub fn show(&self, message: &Message, console: &mut Console) {
        let place = self.place(message.span);
        show(message.level, &message.text, place.as_ref(), console);
    }

    pub fn warn(&self, span: Span, text: &str, console: &mut Console) {
        show(Level::Warning, text, self.place(span).as_ref(), console);
    }

    /// Shows a message. Under `--json`, an error also gets a line among the results.
    pub fn report(
        &self,
        template: Option<&str>,
        message: &Message,
        console: &mut Console,
    ) -> io::Result<()> {
        self.show(message, console);
        if message.level == Level::Warning {
            return Ok(());
        }
        let place = self.place(message.span);
        json_failure(template, &message.text, place.as_ref(), console)
    }

    /// The message after its file, line and column.
    pub fn located(&self, message: &Message) -> String {
        located(&message.text, self.place(message.span).as_ref())
    }

    fn place(&self, span: Span) -> Option<Place<'_>> {
        self.sheets.project.files.iter().find_map(|file| {
            let range = file.range_of(span)?;
            Some(Place { file, range })
        })
    }
}

fn show(level: Level, text: &str, place: Option<&Place>, console: &mut Console) {
    console.record(status_of(level));
    let heading = match level {
        Level::Warning => Heading::WARNING,
        _ => Heading::ERROR,
    };
    note(render(heading, text, place));
}

fn json_failure(
    template: Option<&str>,
    text: &str,
    place: Option<&Place>,
    console: &mut Console,
) -> io::Result<()> {
    if !console.json {
        return Ok(());
    }
    let error = located(text, place);
    console.json_result(&Failure { template, error })
}

fn located(text: &str, place: Option<&Place>) -> String {
    match place {
        Some(place) => format!("{}: {text}", place.name()),
        None => text.to_owned(),
    }
}
