//! The first stage of reading: bytes to lines of text, whatever the line ends.

use super::diagnostic::{Diagnostic, DiagnosticKind};
use super::problem::Problem;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, BufRead, BufReader, Read};

/// The most text that one puzzle, one list of moves or one formula may take: 512 MiB.
pub const MAX_BYTES: usize = 1 << 29;

pub(super) type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// The input as UTF-8. It may be UTF-16 if it starts with a byte-order mark.
pub(super) fn decoded<R: Read>(input: R) -> Decoded<R> {
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(input);
    BufReader::new(decoder)
}

pub(super) struct DecodedLine {
    pub text: String,
    /// From 1.
    pub number: usize,
    /// Set if some bytes were not text. Then `text` has `\u{fffd}` in their place.
    pub damage: Option<Diagnostic>,
}

impl DecodedLine {
    fn new(bytes: &[u8], number: usize) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let mut damage = None;
        if let Err(error) = str::from_utf8(bytes) {
            let place = &text[error.valid_up_to()..][..char::REPLACEMENT_CHARACTER.len_utf8()];
            let problem = Problem::at(place, "these bytes are not UTF-8 or UTF-16 text")
                .kind(DiagnosticKind::Encoding)
                .help("save the file as UTF-8");
            damage = Some(problem.locate(&text, number));
        }
        Self {
            // Joining files puts byte-order marks at the start of later lines too.
            text: text.trim_start_matches('\u{feff}').to_owned(),
            number,
            damage,
        }
    }
}

/// The whole input as one text. Every line that had an end ends in `\n`.
///
/// # Errors
/// It cannot be read, or is longer than [`MAX_BYTES`].
pub fn read_all(input: &mut dyn BufRead) -> Result<String, Diagnostic> {
    let mut input = decoded(input);
    let mut lines = LineReader::default();
    let mut text = String::new();
    while let Some(line) = lines.next(&mut input)? {
        text += &line.text;
        if lines.last_end.is_some() {
            text.push('\n');
        }
        if text.len() > MAX_BYTES {
            let message = "the input is longer than the limit of 512 MiB";
            return Err(Diagnostic::of_kind(DiagnosticKind::TooLarge, &message));
        }
    }
    Ok(text)
}

/// How far an input has been read. Each call must be given the same input.
#[derive(Default)]
pub(super) struct LineReader {
    count: usize,
    /// The byte that ended the last line, unless the input did.
    last_end: Option<u8>,
    finished: bool,
}

impl LineReader {
    /// The next line, or `None` at the end. An error ends the stream.
    pub fn next(&mut self, input: &mut dyn BufRead) -> Result<Option<DecodedLine>, Diagnostic> {
        if self.finished {
            return Ok(None);
        }
        self.count += 1;
        self.finished = true;
        let mut bytes = Vec::new();
        let mut end = self.read_to_line_end(input, &mut bytes)?;
        if self.last_end == Some(b'\r') && end == Some(b'\n') && bytes.is_empty() {
            end = self.read_to_line_end(input, &mut bytes)?;
        }
        if self.count == 1
            && let Some(diagnostic) = foreign_file(&bytes)
        {
            return Err(diagnostic);
        }
        if end == Some(0) {
            let cause = "it has a zero byte, so it is not UTF-8, or UTF-16 with a byte-order mark";
            return Err(self.failure(DiagnosticKind::Encoding, cause));
        }
        self.last_end = end;
        self.finished = end.is_none();
        let is_line = end.is_some() || !bytes.is_empty();
        Ok(is_line.then(|| DecodedLine::new(&bytes, self.count)))
    }

    /// Appends the bytes before the next line end or zero, and gives that byte.
    fn read_to_line_end(
        &self,
        input: &mut dyn BufRead,
        bytes: &mut Vec<u8>,
    ) -> Result<Option<u8>, Diagnostic> {
        loop {
            let buffer = match input.fill_buf() {
                Ok([]) => return Ok(None),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => {
                    return Err(self.failure(DiagnosticKind::Io(error.kind()), &error.to_string()));
                }
            };
            let end = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let length = end.unwrap_or(buffer.len());
            if bytes.len() + length > MAX_BYTES {
                let cause = "a line is longer than the limit of 512 MiB";
                return Err(self.failure(DiagnosticKind::TooLarge, cause));
            }
            bytes.extend_from_slice(&buffer[..length]);
            let end = end.map(|at| buffer[at]);
            input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(end);
            }
        }
    }

    fn failure(&self, kind: DiagnosticKind, cause: &str) -> Diagnostic {
        Diagnostic::of_kind(kind, &format!("cannot read line {}: {cause}", self.count))
    }
}

const UNPACK: &str = "unpack it first";
const TYPE: &str = "pictures and documents are not read: write what it shows as plain text";
const EXPORT: &str = "export what it holds as plain text or JSON";
const GUNZIP: &str = "unpack it first, as in `gzip -dc FILE | lonehand … -`";
const UNXZ: &str = "unpack it first, as in `xz -dc FILE | lonehand … -`";
const UNPICKLE: &str = "load it in Python, and write it out with `json.dump`";

/// The first bytes, what they show, and what to do. None holds a zero or the end of a line.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"\x1f\x8b", "a gzip file", GUNZIP),
    (b"\xfd7zXZ", "an xz file", UNXZ),
    (b"BZh91AY", "a bzip2 file", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard file", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (
        b"PK\x03\x04",
        "a zip archive or an office document",
        "unpack an archive first, and save a spreadsheet as CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "an office document", EXPORT),
    (b"\x89PNG", "a PNG picture", TYPE),
    (b"\xff\xd8\xff", "a JPEG picture", TYPE),
    (b"GIF87a", "a GIF picture", TYPE),
    (b"GIF89a", "a GIF picture", TYPE),
    (b"%PDF-", "a PDF document", TYPE),
    (b"{\\rtf", "an RTF document", "save it as plain text"),
    (b"<?xml", "an XML file", EXPORT),
    (b"<svg", "an SVG picture, which is XML", TYPE),
    (b"<!DOCTYPE", "an HTML or XML file", EXPORT),
    (b"<!doctype", "an HTML or XML file", EXPORT),
    (b"<html", "an HTML file", EXPORT),
    (b"\x80\x02", "a Python pickle", UNPICKLE),
    (b"\x80\x03", "a Python pickle", UNPICKLE),
    (b"\x80\x04", "a Python pickle", UNPICKLE),
    (b"\x80\x05", "a Python pickle", UNPICKLE),
    (b"(lp0", "a Python pickle", UNPICKLE),
    (b"(dp0", "a Python pickle", UNPICKLE),
    (b"]q", "a Python pickle", UNPICKLE),
    (b"}q", "a Python pickle", UNPICKLE),
    (b"\x93NUMPY", "a NumPy array", EXPORT),
    (b"SQLite format 3", "an SQLite database", EXPORT),
    (b"\x7fELF", "a program", "name the file to read instead"),
];

/// The error for an input whose first line shows it to be another kind of file.
fn foreign_file(first_line: &[u8]) -> Option<Diagnostic> {
    let start = first_line.strip_prefix("\u{feff}".as_bytes());
    let start = start.unwrap_or(first_line);
    for &(signature, name, help) in SIGNATURES {
        if start.starts_with(signature) {
            let message = format!("this is {name}");
            let mut diagnostic = Diagnostic::of_kind(DiagnosticKind::Encoding, &message);
            diagnostic.help = Some(help.to_owned());
            return Some(diagnostic);
        }
    }
    None
}
