//! Where certificates are kept.

use crate::console::Console;
use crate::input::Puzzles;
use crate::output::Output;
use crate::source::Source;
use crate::start::Start;
use crate::text::printable;
use crate::text::with_advice;
use lonehand::certificate::NoCertificate;
use lonehand::notation::AnyEntry;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf, is_separator};
use std::{fs, io};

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

    /// Why certificates must not be written here, if so. Puzzles are solved as they are read, so
    /// their number is not known yet, and every file of a folder that one could be given counts.
    pub fn objection(&self, output: &Output) -> Option<String> {
        if self.path.as_os_str() == "-" {
            let message = "--certificate needs a file, since the standard output has the answer";
            return Some(message.to_owned());
        }
        let paths = if self.is_folder() {
            self.numbered_files()
        } else {
            vec![self.path.to_owned()]
        };
        let error = paths.iter().find_map(|path| output.check(path).err())?;
        Some(error.to_string())
    }

    fn numbered_files(&self) -> Vec<PathBuf> {
        let mut places = Vec::new();
        for entry in fs::read_dir(self.path).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if let Some((stem, _)) = name.to_string_lossy().split_once('.') {
                places.extend(stem.parse::<NonZeroUsize>());
            }
        }
        places.sort_unstable();
        let path_of = |place: NonZeroUsize| self.path.join(file_name(place.get()));
        places.into_iter().map(path_of).collect()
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
                handle(console, &self.path.join(file_name(index + 1)), entry)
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

fn file_name(place: usize) -> String {
    format!("{place}.cert")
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
