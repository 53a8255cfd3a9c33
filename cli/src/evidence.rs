//! Files of evidence, which appear whole or not at all.

use crate::console::Console;
use crate::input::Puzzles;
use crate::source::Source;
use crate::start::Start;
use crate::text::printable;
use crate::verdict::with_advice;
use lonehand::certificate::NoCertificate;
use lonehand::notation::AnyEntry;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, is_separator};
use tempfile::Builder;

/// Where certificates are kept: a file for one puzzle, or a folder for any number.
pub struct Destination<'a> {
    path: &'a Path,
}

impl<'a> Destination<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path }
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir() || self.path.to_string_lossy().ends_with(is_separator)
    }

    /// Hands over each puzzle with the path of its certificate. In a folder, that is named for the
    /// puzzle's place in its file, from `1.cert` on.
    pub fn each(
        &self,
        puzzles: &Puzzles,
        start: &Start,
        moves: Option<&Source>,
        console: &mut Console,
        mut handle: impl FnMut(&mut Console, &Path, AnyEntry) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.is_folder() {
            start.each(puzzles, moves, console, |console, index, entry| {
                handle(
                    console,
                    &self.path.join(format!("{}.cert", index + 1)),
                    entry,
                )
            })?;
            return Ok(());
        }
        let mut only = None;
        let count = start.each(puzzles, moves, console, |_, _, entry| {
            only = Some(entry);
            Ok(())
        })?;
        if count > 1 {
            let message = format!(
                "a certificate is for one puzzle, and {} has {count}; name a folder for them, such as `certificates/`",
                puzzles.file.name()
            );
            return console.fail(None, message);
        }
        only.map_or(Ok(()), |entry| handle(console, self.path, entry))
    }
}

/// Why a certificate must not be written there, if so.
pub fn objection(path: &Path, input: &Source) -> Option<&'static str> {
    if path.as_os_str() == "-" {
        return Some("--certificate needs a file, since the standard output has the answer");
    }
    let input = fs::canonicalize(input.path()?).ok()?;
    let is_input = fs::canonicalize(path).is_ok_and(|path| path == input);
    is_input.then_some("--certificate names the input file, which it would replace")
}

/// Lets `write` fill a file beside `path`, and moves it there only if that succeeds. So a failure
/// leaves an older file as it was.
pub fn save<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut builder = Builder::new();
    builder.prefix(".lonehand-");
    if path.exists() && !path.is_file() {
        // A pipe or a device cannot be replaced, so it is given a copy.
        let mut target = File::options().write(true).open(&path)?;
        let draft = builder.tempfile()?;
        fill(draft.as_file(), write)?;
        io::copy(&mut draft.reopen()?, &mut target)?;
        return Ok(());
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    // A temporary file would be private to its owner, unlike any other output.
    let create = |name: &Path| File::create_new(name);
    let draft = builder.make_in(folder.unwrap_or(Path::new(".")), create)?;
    fill(draft.as_file(), write)?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

fn fill<E: From<io::Error>>(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut out = BufWriter::new(file);
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Why no file was written, and which option might help.
pub fn why_none(path: &Path, error: &NoCertificate) -> String {
    match error {
        NoCertificate::Stopped(stop) => {
            format!("the search for evidence stopped, as {}", with_advice(*stop))
        }
        NoCertificate::Io(error) => format!(
            "cannot write {}: {error}",
            printable(&path.to_string_lossy())
        ),
        _ => error.to_string(),
    }
}
