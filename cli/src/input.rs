//! Files of puzzles.

use crate::console::Console;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lonehand::__private::Printable;
use lonehand::notation::{AnyEntry, AnyRules, Diagnostic, Format, ReadError, Reader};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

/// A file, or `-` for the standard input.
#[derive(Clone)]
pub struct Source(PathBuf);

impl From<std::ffi::OsString> for Source {
    fn from(path: std::ffi::OsString) -> Self {
        Self(path.into())
    }
}

impl Source {
    pub fn is_stdin(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    pub fn name(&self) -> String {
        if self.is_stdin() {
            "<stdin>".to_owned()
        } else {
            Printable(&self.0.to_string_lossy()).to_string()
        }
    }

    pub fn open(&self) -> Result<Box<dyn BufRead>, ReadError> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin().lock()));
        }
        if let Some(deal) = self
            .0
            .to_str()
            .filter(|name| name.starts_with("deal:") && !self.0.exists())
        {
            return Ok(Box::new(io::Cursor::new(deal.to_owned())));
        }
        let opened = if self.0.is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else {
            File::open(&self.0)
        };
        let file = opened.map_err(|error| {
            let mut diagnostic = Diagnostic::new(format_args!("cannot open the file: {error}"));
            diagnostic.help = self
                .name()
                .parse::<u128>()
                .ok()
                .map(|number| format!("for the numbered deal, write `deal:{number}`"));
            diagnostic
        })?;
        Ok(Box::new(BufReader::with_capacity(1 << 16, file)))
    }

    /// Reads the whole file, or reports why not.
    pub fn read<T>(
        &self,
        console: &mut Console,
        read: impl FnOnce(Box<dyn BufRead>) -> Result<T, ReadError>,
    ) -> io::Result<Option<T>> {
        match self.open().and_then(read) {
            Ok(value) => Ok(Some(value)),
            Err(error) => console.reject(&self.name(), &error).map(|()| None),
        }
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| {
        Format::NAMED
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, format)| format)
            .ok_or("unknown notation")
    };
    PossibleValuesParser::new(Format::NAMED.iter().map(|&(name, _)| name)).try_map(named)
}

pub fn parse_rules(text: &str) -> Result<AnyRules, String> {
    text.parse().map_err(|mut error: ReadError| {
        error
            .diagnostics
            .iter_mut()
            .for_each(|diagnostic| diagnostic.labels.clear());
        error.to_string()
    })
}

#[derive(Args)]
pub struct Puzzles {
    /// One puzzle or many, in any notation; `-` is the standard input, and `deal:24` is that deal
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub file: Source,
    /// Play under these rules instead of the file's: solitaire, solo, classic, generalized, or
    /// settings such as `captures=3,survivor=K`
    #[arg(long, value_parser = parse_rules)]
    rules: Option<AnyRules>,
    /// Read this notation instead of detecting it
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,
}

impl Puzzles {
    /// Hands over each good puzzle with its index as soon as it is read, and reports the bad ones.
    /// Returns how many there were in all.
    pub fn each(
        &self,
        console: &mut Console,
        mut handle: impl FnMut(&mut Console, usize, AnyEntry) -> io::Result<()>,
    ) -> io::Result<usize> {
        let Some(reader) = self.file.read(console, |input| Ok(Reader::new(input)))? else {
            return Ok(0);
        };
        let reader = self.rules.into_iter().fold(reader, Reader::rules);
        let reader = self.format.into_iter().fold(reader, Reader::format);
        let (name, mut count) = (self.file.name(), 0);
        for entry in reader {
            match entry {
                Ok(entry) => {
                    console.warn(&name, entry.warnings());
                    handle(console, count, entry)?;
                }
                Err(error) => console.reject(&name, &error)?,
            }
            count += 1;
            if console.interrupt.is_cancelled() {
                break;
            }
        }
        Ok(count)
    }
}

/// Runs the same generic code on an entry of either game.
macro_rules! either_game {
    ($any:expr, $entry:ident => $body:expr) => {
        match $any {
            lonehand::notation::AnyEntry::Chess($entry) => $body,
            lonehand::notation::AnyEntry::Cards($entry) => $body,
        }
    };
}
pub(crate) use either_game;
