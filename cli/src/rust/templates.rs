//! The templates of the file that was named, and messages about them.

use super::file::File;
use super::outline::{Call, CallId, Unread};
use super::project::Project;
use super::report::{Place, render};
use super::sheets::Sheets;
use crate::console::{Console, note};
use crate::source::Source;
use crate::status::Status;
use annotate_snippets::Level as Heading;
use lonehand::Stop;
use lonehand::gadget::{CheckError, Prover};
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
struct FailureJson<'a> {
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
        self.message(Level::from(&error.failures()[0].cause), error.to_string())
    }
}

pub fn status_of(level: Level) -> Status {
    match level {
        Level::Warning => Status::Done,
        Level::FalseClaim => Status::Refuted,
        Level::Undecided | Level::Stopped(_) => Status::Undecided,
        Level::Error => Status::BadInput,
    }
}

/// A line to put after the message that a limit was reached.
pub fn advice_for(stop: Stop) -> &'static str {
    match stop {
        Stop::Timeout => "\nhelp: raise --timeout",
        Stop::Steps => "\nhelp: raise --steps",
        Stop::Memory => "\nhelp: raise --memory",
        _ => "",
    }
}

impl Templates {
    /// Reads each call, after `prepare` has rewritten its tokens, and reports what is wrong.
    /// `None` if the file as a whole is of no use.
    pub fn read(
        source: &Source,
        prepare: fn(TokenStream) -> TokenStream,
        prover: &mut Prover,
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
        let has_unread = !templates.sheets.project.findings.unread.is_empty();
        let calls = templates.sheets.project.findings.calls.clone();
        for &call in &calls {
            if let Err(stop) = prover.spend(0) {
                let text = format!("{} was not read to its end: {stop}", source.name());
                show(Level::Stopped(stop), &text, None, console);
                json_failure(None, &text, None, console)?;
                return Ok(None);
            }
            templates.sheets.read(call);
        }
        templates.report_calls(&calls, console)?;
        if templates.is_sound() && !has_unread && templates.entries().is_empty() {
            let why = if calls.is_empty() {
                "the file has no `gadget!` call"
            } else {
                "the file has no template"
            };
            console.reject(&source.name(), &Diagnostic::new(why).into())?;
            return Ok(None);
        }
        Ok(Some(templates))
    }

    /// The files that were read beside the named one.
    pub fn modules(&self) -> &[Source] {
        &self.sheets.project.modules
    }

    fn report_calls(&mut self, own: &[CallId], console: &mut Console) -> io::Result<()> {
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

    /// Why each place that may make claims was not read.
    pub fn unread(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        for unread in &self.sheets.project.findings.unread {
            let (span, text) = match *unread {
                Unread::Call(span) => (
                    span,
                    "this `gadget!` is inside `macro_rules!`, so only the compiler can read it",
                ),
                Unread::Template(span) => (
                    span,
                    "this template is not in a call of `gadget!` by that name, so only the compiler can read it",
                ),
            };
            messages.push(Message {
                level: Level::Undecided,
                span,
                text: text.to_owned(),
            });
        }
        messages
    }

    /// The templates of the calls that were read without an error.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.by_call().into_iter().flatten().collect()
    }

    /// The same, in a list for each call.
    pub fn by_call(&self) -> Vec<Vec<Entry<'_>>> {
        let mut lists = Vec::new();
        for &call in &self.sound {
            let sheet = &self.sheets.read[&call];
            let mut entries = Vec::new();
            for name in sheet.templates() {
                entries.push(Entry {
                    name: name.to_string(),
                    span: name.span(),
                    call: self.sheets.project.outline.call(call),
                    sheet,
                });
            }
            lists.push(entries);
        }
        lists
    }

    /// The templates of one name, or else all. It reports any that may be wanted and are not there.
    pub fn named(&self, wanted: Option<&str>, console: &mut Console) -> io::Result<Vec<Entry<'_>>> {
        let mut entries = self.entries();
        let unread = self.unread();
        if !entries.iter().any(|entry| wanted == Some(&entry.name)) {
            for message in &unread {
                self.report(None, message, console)?;
            }
        }
        let Some(wanted) = wanted else {
            return Ok(entries);
        };
        let names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
        if !names.contains(&wanted) && self.is_sound() && unread.is_empty() {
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
    let text = match level {
        Level::Stopped(stop) => &format!("{text}{}", advice_for(stop)),
        _ => text,
    };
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
    console.json_result(&FailureJson { template, error })
}

fn located(text: &str, place: Option<&Place>) -> String {
    match place {
        Some(place) => format!("{}: {text}", place.name()),
        None => text.to_owned(),
    }
}
