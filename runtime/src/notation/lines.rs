//! The first stage of reading: bytes to lines of text, whatever the line ends.

use super::diagnostic::{Diagnostic, DiagnosticKind};
use super::foreign;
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

pub(super) struct Line {
    pub text: String,
    /// From 1.
    pub number: usize,
    /// Set if some bytes were not text. Then `text` has `\u{fffd}` in their place.
    pub damage: Option<Diagnostic>,
}

impl Line {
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
pub(super) fn read_all(input: &mut dyn BufRead) -> Result<String, Diagnostic> {
    let mut input = decoded(input);
    let mut lines = Lines::default();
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
pub(super) struct Lines {
    count: usize,
    /// The byte that ended the last line, unless the input did.
    last_end: Option<u8>,
    finished: bool,
}

impl Lines {
    /// The next line, or `None` at the end. An error ends the stream.
    pub fn next(&mut self, input: &mut dyn BufRead) -> Result<Option<Line>, Diagnostic> {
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
            && let Some(diagnostic) = foreign::recognise(&bytes)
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
        Ok(is_line.then(|| Line::new(&bytes, self.count)))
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
