//! A file named on the command line.

use crate::console::Console;
use crate::text::printable;
use lonehand::cards::{DealNumber, Variant};
use lonehand::notation::{Diagnostic, ReadError};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::{Path, PathBuf};

const BUFFER_BYTES: usize = 1 << 16;

/// A file, `-` for the standard input, or a numbered deal such as `deal:24`.
#[derive(Clone)]
pub struct Source {
    path: PathBuf,
}

impl From<OsString> for Source {
    fn from(path: OsString) -> Self {
        Self { path: path.into() }
    }
}

impl Source {
    pub fn is_stdin(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    /// `None` for the standard input.
    pub fn path(&self) -> Option<&Path> {
        (!self.is_stdin()).then_some(&self.path)
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        if self.is_stdin() {
            "<stdin>".to_owned()
        } else {
            printable(&self.path.to_string_lossy())
        }
    }

    /// What `read` makes of the file, or `None` after reporting why it cannot be opened or read.
    pub fn read<T>(
        &self,
        console: &mut Console,
        read: impl FnOnce(Box<dyn BufRead>) -> Result<T, ReadError>,
    ) -> io::Result<Option<T>> {
        match self.open().and_then(read) {
            Ok(value) => Ok(Some(value)),
            Err(error) => {
                console.reject(&self.name(), &error)?;
                Ok(None)
            }
        }
    }

    /// The numbered deal of this game, or `None` after reporting that this is a file instead.
    pub fn deal_of(
        &self,
        game: Variant,
        console: &mut Console,
    ) -> io::Result<Option<Box<dyn BufRead>>> {
        if let Some(deal) = self.deal() {
            return Ok(Some(Box::new(Cursor::new(format!("{deal}\ngame: {game}")))));
        }
        let mut diagnostic = Diagnostic::new("--game is for a numbered deal, such as `deal:24`");
        diagnostic.help = Some(format!(
            "in a file, write `game: {game}` beside each `deal:`"
        ));
        console.reject(&self.name(), &diagnostic.into())?;
        Ok(None)
    }

    /// `deal:24` is itself a puzzle in the text notation.
    fn deal(&self) -> Option<&str> {
        let name = self.path.to_str()?;
        (name.starts_with("deal:") && !self.path.exists()).then_some(name)
    }

    fn open(&self) -> Result<Box<dyn BufRead>, ReadError> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin().lock()));
        }
        if let Some(deal) = self.deal() {
            return Ok(Box::new(Cursor::new(deal.to_owned())));
        }
        if self.path.is_dir() {
            return Err(self.cannot_open(&io::ErrorKind::IsADirectory.into()));
        }
        match File::open(&self.path) {
            Ok(file) => Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, file))),
            Err(error) => Err(self.cannot_open(&error)),
        }
    }

    fn cannot_open(&self, error: &io::Error) -> ReadError {
        let mut diagnostic = Diagnostic::new(format_args!("cannot open the file: {error}"));
        if let Ok(number) = self.name().parse::<DealNumber>() {
            diagnostic.help = Some(format!("for the numbered deal, write `deal:{number}`"));
        }
        diagnostic.into()
    }
}
