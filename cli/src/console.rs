//! Everything that reaches the user: results, diagnostics, progress and the exit status.

use crate::snippet::render;
use crate::status::{INTERRUPTED, Status};
use annotate_snippets::Level;
use indicatif::{ProgressBar, ProgressStyle};
use lonehand::__private::{Printable, Quoted};
use lonehand::notation::{Diagnostic, Entry, ReadError};
use lonehand::{Cancel, Puzzle};
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::{process, thread, time::Duration};

/// How long Ctrl-C waits for a search to stop and a result to be written whole.
const GRACE: Duration = Duration::from_secs(1);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub struct Console {
    pub json: bool,
    pub interrupt: Cancel,
    status: Status,
    results: usize,
    warned: HashSet<String>,
}

impl Console {
    pub fn new(json: bool) -> Self {
        let interrupt = Cancel::new();
        let handle = interrupt.clone();
        // Without a handler Ctrl-C still ends the program, and each result is already flushed.
        _ = ctrlc::set_handler(move || {
            handle.cancel();
            thread::sleep(GRACE);
            process::exit(INTERRUPTED.into());
        });
        Self {
            json,
            interrupt,
            status: Status::Done,
            results: 0,
            warned: HashSet::new(),
        }
    }

    pub fn record(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn exit_code(&self) -> process::ExitCode {
        if self.interrupt.is_cancelled() {
            INTERRUPTED
        } else {
            self.status.code()
        }
        .into()
    }

    /// Writes and flushes one result. Text results are parted by `---`, so that they read back.
    pub fn result(&mut self, text: impl Display) -> io::Result<()> {
        let separator = if !self.json && self.results > 0 {
            "---\n"
        } else {
            ""
        };
        self.results += 1;
        let text = format!("{separator}{}\n", text.to_string().trim_end_matches('\n'));
        let mut stdout = io::stdout().lock();
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    }

    /// A result about an entry: the JSON keys after its `id`, or the text after its name.
    pub fn answer<P: Puzzle>(&mut self, entry: &Entry<P>, body: impl Display) -> io::Result<()> {
        let id = entry.id.as_deref();
        if self.json {
            return self.result(json_object(id, body));
        }
        match entry.puzzle.title().or(id.map(|id| id.trim_matches('"'))) {
            Some(name) => self.result(format_args!("# {}\n{body}", Printable(name))),
            None => self.result(body),
        }
    }

    /// A line for people, beside the results.
    pub fn note(&self, text: impl Display) {
        _ = writeln!(anstream::stderr(), "{text}");
    }

    /// Each message is shown once, however many puzzles of a batch earn it.
    pub fn warn(&mut self, file: &str, warnings: &[Diagnostic]) {
        for warning in warnings {
            if self.warned.insert(warning.message.clone()) {
                self.note(render(Level::WARNING, file, warning));
            }
        }
    }

    /// Reports bad input in its place among the results.
    pub fn reject(&mut self, file: &str, error: &ReadError) -> io::Result<()> {
        self.record(Status::BadInput);
        if self.json {
            let id = error.id.as_deref().unwrap_or("null");
            self.result(json_object(
                Some(id),
                format_args!(r#""error":{}"#, Quoted(&error.to_string())),
            ))?;
        }
        error
            .diagnostics
            .iter()
            .for_each(|diagnostic| self.note(render(Level::ERROR, file, diagnostic)));
        Ok(())
    }

    /// Reports an error that has no place in a file.
    pub fn fail(&mut self, id: Option<&str>, message: impl Display) -> io::Result<()> {
        let mut error = ReadError::from(Diagnostic::new(message));
        error.id = id.map(str::to_owned);
        self.reject("", &error)
    }

    /// Shows a spinner while slow work runs, on a terminal only.
    pub fn while_showing<T>(&self, activity: impl Display, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let message = activity.to_string();
        let (done, waiting) = std::sync::mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed}")
                    .expect("the template is valid");
                let spinner = ProgressBar::new_spinner()
                    .with_style(style)
                    .with_message(message);
                while waiting.recv_timeout(PROGRESS_INTERVAL)
                    == Err(std::sync::mpsc::RecvTimeoutError::Timeout)
                {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            });
            let _closes_when_done = done;
            work()
        })
    }
}

fn json_object(id: Option<&str>, keys: impl Display) -> impl Display {
    fmt::from_fn(move |f| match id {
        Some(id) => write!(f, r#"{{"id":{id},{keys}}}"#),
        None => write!(f, "{{{keys}}}"),
    })
}
