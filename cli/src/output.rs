//! The only place that writes a file. A file appears whole or not at all, and without `--force` it
//! replaces only what Lonehand wrote.
//!
//! A command calls [`Output::check`] before its work, and [`Output::save`] to do it. The work goes
//! into a draft that has no name, so that nothing is left however the program ends. Only a finished
//! draft is copied beside its place and renamed, and signals wait for that.

use crate::signals::postpone_exit;
use crate::source::Source;
use crate::text::printable;
use same_file::Handle;
use std::fmt;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Kind {
    Certificate,
    Proof,
    SvgFigure,
    TikzFigure,
}

impl Kind {
    /// The text as it is to be written. A figure gets a mark as its second line, with a checksum,
    /// so that one which was edited or made part of a paper is no longer ours.
    pub fn marked(self, text: &str) -> String {
        let (open, close) = match self {
            Self::Certificate | Self::Proof => return text.to_owned(),
            Self::SvgFigure => ("<!-- ", " -->"),
            Self::TikzFigure => ("  % ", ""),
        };
        let checksum = crc32fast::hash(text.as_bytes());
        let mark = format!("\n{open}Written by Lonehand, checksum {checksum:08x}{close}\n");
        text.replacen('\n', &mark, 1)
    }

    /// Whether Lonehand wrote the file as one of this kind. Git may have changed its line ends.
    fn recognises(self, path: &Path) -> io::Result<bool> {
        match self {
            Self::Certificate | Self::Proof => {
                let mut start = Vec::new();
                File::open(path)?.take(64).read_to_end(&mut start)?;
                let start = String::from_utf8_lossy(&start);
                let header = start.lines().next().unwrap_or_default();
                let version = header.strip_prefix(match self {
                    Self::Proof => "lonehand proof ",
                    _ => "lonehand certificate ",
                });
                Ok(version.is_some_and(|version| version.parse::<u32>().is_ok()))
            }
            Self::SvgFigure | Self::TikzFigure => {
                let text = fs::read_to_string(path)?.replace("\r\n", "\n");
                let [first, _mark, rest] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else {
                    return Ok(false);
                };
                Ok(self.marked(&format!("{first}\n{rest}")) == text)
            }
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Certificate => "a certificate that Lonehand wrote",
            Self::Proof => "a proof that Lonehand wrote",
            Self::SvgFigure => "an SVG figure as Lonehand wrote it",
            Self::TikzFigure => "a TikZ figure as Lonehand wrote it",
        }
    }
}

/// A file that is to stay as it is.
pub struct KeptFile {
    path: PathBuf,
    reason: Reason,
}

enum Reason {
    Folder,
    Input,
    ReadOnly,
    NotOurs(Kind),
}

impl fmt::Display for KeptFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = printable(&self.path.to_string_lossy());
        write!(f, "cannot write {name}: {}", self.reason)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let advice = "write elsewhere, or pass --force to replace it";
        match self {
            Self::Folder => write!(f, "it is a folder"),
            Self::Input => write!(f, "it is an input file, which is never replaced"),
            Self::ReadOnly => write!(f, "it is read-only; {advice}"),
            Self::NotOurs(kind) => write!(f, "it is not {}; {advice}", kind.description()),
        }
    }
}

impl From<Reason> for io::Error {
    fn from(reason: Reason) -> Self {
        Self::new(ErrorKind::AlreadyExists, reason.to_string())
    }
}

/// What a path leads to, through any symbolic links.
enum Target {
    Vacant,
    Replaceable(Metadata),
    /// A pipe or a device.
    Special,
    /// The file that the shell sends our standard output or error to, as `/dev/stdout` may be.
    /// Replacing it, or opening it afresh, would lose what else is written there.
    Redirected(Handle),
}

/// Writes the files of one command.
pub struct Output {
    kind: Kind,
    force: bool,
    /// Files rather than paths, since links give a file any number of names.
    inputs: Vec<Handle>,
}

impl Output {
    pub fn new<'a>(kind: Kind, force: bool, sources: impl IntoIterator<Item = &'a Source>) -> Self {
        let mut inputs = Vec::new();
        for source in sources {
            match source.path() {
                None => inputs.extend(Handle::stdin()),
                Some(path) if path.is_file() => inputs.extend(Handle::from_path(path)),
                // Opening a pipe would disturb its writer, and no pipe is ever replaced.
                Some(_) => {}
            }
        }
        Self {
            kind,
            force,
            inputs,
        }
    }

    /// Whether saving there would lose anything.
    pub fn check(&self, path: &Path) -> Result<(), KeptFile> {
        match self.target(path) {
            Ok(_) => Ok(()),
            Err(reason) => Err(KeptFile {
                path: path.to_owned(),
                reason,
            }),
        }
    }

    /// Writes what `write` gives, if it succeeds. Otherwise an older file stays as it was.
    pub fn save<E: From<io::Error>>(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<(), E> {
        match self.target(path).map_err(io::Error::from)? {
            Target::Special => write_through(&File::options().write(true).open(path)?, write),
            Target::Redirected(stream) => write_through(stream.as_file(), write),
            Target::Vacant | Target::Replaceable(_) => {
                let place = follow_links(path)?;
                let draft = fill(tempfile::tempfile_in(folder_of(&place))?, write)?;
                Ok(self.publish(draft, &place)?)
            }
        }
    }

    fn target(&self, path: &Path) -> Result<Target, Reason> {
        // A path that cannot be looked at cannot be written either, and saving will say why.
        let Ok(metadata) = fs::metadata(path) else {
            return Ok(Target::Vacant);
        };
        if metadata.is_dir() {
            return Err(Reason::Folder);
        }
        if !metadata.is_file() {
            return Ok(Target::Special);
        }
        if let Ok(file) = Handle::from_path(path) {
            if self.inputs.contains(&file) {
                return Err(Reason::Input);
            }
            for stream in [Handle::stdout(), Handle::stderr()].into_iter().flatten() {
                if stream == file {
                    return Ok(Target::Redirected(stream));
                }
            }
        }
        if !self.force {
            // An empty file, such as `mktemp` makes, has nothing to lose.
            if metadata.len() > 0 && !self.kind.recognises(path).unwrap_or(false) {
                return Err(Reason::NotOurs(self.kind));
            }
            if metadata.permissions().readonly() {
                return Err(Reason::ReadOnly);
            }
        }
        Ok(Target::Replaceable(metadata))
    }

    fn publish(&self, mut draft: File, place: &Path) -> io::Result<()> {
        // Declared first, so that it outlives the named copy on every way out.
        let _exit = postpone_exit();
        // A file may have appeared or changed during the work.
        let older = match self.target(place)? {
            Target::Vacant => None,
            Target::Replaceable(metadata) => Some(metadata),
            Target::Special | Target::Redirected(_) => return Err(ErrorKind::AlreadyExists.into()),
        };
        // A temporary file would be private to its owner, unlike any other output.
        let mut copy = tempfile::Builder::new()
            .prefix(".lonehand-")
            .make_in(folder_of(place), |name| File::create_new(name))?;
        if let Some(older) = &older {
            inherit_access(copy.as_file(), older)?;
        }
        io::copy(&mut draft, copy.as_file_mut())?;
        match older {
            Some(_) => copy.persist(place)?,
            None => copy.persist_noclobber(place)?,
        };
        Ok(())
    }
}

/// Makes the folder, and those above it, unless they exist.
pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// The reader gets all of the output or none, as the reader of a file would.
fn write_through<E: From<io::Error>>(
    mut stream: &File,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut draft = fill(tempfile::tempfile()?, write)?;
    io::copy(&mut draft, &mut stream)?;
    Ok(())
}

/// Gives the draft back, ready to be read from its start.
fn fill<E: From<io::Error>>(
    draft: File,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<File, E> {
    let mut out = BufWriter::new(draft);
    write(&mut out)?;
    let mut draft = out.into_inner().map_err(io::Error::from)?;
    draft.rewind()?;
    Ok(draft)
}

/// Where the file is or will be, so that a link to it stays a link, even one that dangles.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    if path.try_exists()? {
        return fs::canonicalize(path);
    }
    match fs::read_link(path) {
        Ok(next) => follow_links(&folder_of(path).join(next)),
        Err(_) => Ok(path.to_owned()),
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

fn inherit_access(file: &File, older: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only a member may give a file to a group, and only root may give it to another owner.
        _ = fchown(file, None, Some(older.gid()));
        _ = fchown(file, Some(older.uid()), None);
    }
    file.set_permissions(older.permissions())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let saved = Output::new(Kind::Certificate, false, []).save(&path, |out| {
            fs::write(&path, "mine")?;
            out.write_all(b"evidence")
        });
        assert!(saved.unwrap_err().to_string().contains("--force"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn the_draft_has_no_name_during_the_work() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let saved = Output::new(Kind::Certificate, false, []).save(&path, |out| {
            out.write_all(b"evidence")?;
            out.flush()?;
            assert_eq!(fs::read_dir(&folder)?.count(), 0);
            io::Result::Ok(())
        });
        saved.unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "evidence");
    }
}
