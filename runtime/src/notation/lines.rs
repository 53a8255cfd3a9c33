//! The first stage of reading: bytes to lines of text, whatever the encoding and the line ends.

use super::foreign;
use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::problem::Problem;
use std::io::{self, BufRead, Read};

/// The most text that one puzzle, one list of moves or one formula may take: 512 MiB.
pub const MAX_BYTES: usize = 1 << 29;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Stands for UTF-16 that is broken, since no UTF-8 has this byte.
const NOT_UTF8: u8 = 0xff;
/// Stands for half a UTF-16 unit, since it cannot be decoded alone.
const LONE_SURROGATE: u16 = 0xd800;

pub(super) struct Line {
    pub text: String,
    /// From 1.
    pub number: usize,
    /// Set if some bytes were not text. Then `text` has `\u{fffd}` in their place.
    pub damage: Option<Diagnostic>,
}

impl Line {
    fn decode(bytes: Vec<u8>, number: usize) -> Self {
        let mut damage = None;
        let mut text = match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) if is_latin1_spaced(error.as_bytes()) => {
                String::from_utf8_lossy(error.as_bytes()).replace(char::REPLACEMENT_CHARACTER, " ")
            }
            Err(error) => {
                let text = String::from_utf8_lossy(error.as_bytes()).into_owned();
                let start = error.utf8_error().valid_up_to();
                let place = &text[start..start + char::REPLACEMENT_CHARACTER.len_utf8()];
                let problem = Problem::at(place, "these bytes are not UTF-8 or UTF-16 text")
                    .kind(DiagnosticKind::Encoding)
                    .help("save the file as UTF-8");
                damage = Some(problem.locate(&text, number));
                text
            }
        };
        // Joining files puts byte-order marks at the start of later lines too.
        let marks = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
        text.drain(..marks);
        Self {
            text,
            number,
            damage,
        }
    }
}

/// Whether the bytes are ASCII but for the no-break spaces of Latin-1, as in a saved web page.
fn is_latin1_spaced(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0)
}

/// The whole input as one text with `\n` line ends.
pub(super) fn read_all(input: &mut dyn BufRead) -> Result<String, Diagnostic> {
    let mut lines = Lines::default();
    let mut text = String::new();
    while let Some(line) = lines.next(input)? {
        text += &line.text;
        text.push('\n');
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
    encoding: Option<Encoding>,
    /// The bytes that showed the encoding, to be read again as text.
    start: io::Cursor<Vec<u8>>,
    count: usize,
    /// Whether the last line ended in `\r`, so that a `\n` next ends no line of its own.
    after_return: bool,
    finished: bool,
}

impl Lines {
    /// The next line, or `None` at the end. An error ends the stream.
    pub fn next(&mut self, input: &mut dyn BufRead) -> Result<Option<Line>, Diagnostic> {
        if self.finished {
            return Ok(None);
        }
        self.count += 1;
        match self.next_bytes(input) {
            Ok(Some(bytes)) => Ok(Some(Line::decode(bytes, self.count))),
            Ok(None) => Ok(None),
            Err(failure) => {
                self.finished = true;
                Err(failure.on_line(self.count))
            }
        }
    }

    /// The next line as bytes that are UTF-8 unless the input is damaged.
    fn next_bytes(&mut self, input: &mut dyn BufRead) -> Result<Option<Vec<u8>>, Failure> {
        let encoding = self.encoding(input)?;
        let mut input = (&mut self.start).chain(input);
        let mut bytes = Vec::new();
        loop {
            let end = match encoding {
                Encoding::Utf8 => read_utf8(&mut input, &mut bytes)?,
                Encoding::Utf16(unit_from) => read_utf16(&mut input, unit_from, &mut bytes)?,
            };
            if bytes.len() > MAX_BYTES {
                return Err(Failure::LongLine);
            }
            if self.count == 1
                && let Some(diagnostic) = foreign::recognise(&bytes)
            {
                return Err(Failure::Foreign(diagnostic));
            }
            let after_return = self.after_return;
            self.after_return = matches!(end, End::Return);
            match end {
                End::Newline if after_return && bytes.is_empty() => {}
                End::Newline | End::Return => return Ok(Some(bytes)),
                End::Zero => return Err(Failure::ZeroByte),
                End::Input => {
                    self.finished = true;
                    return Ok(if bytes.is_empty() { None } else { Some(bytes) });
                }
            }
        }
    }

    /// UTF-16 shows by its byte-order mark, or by the zero half of its first character.
    fn encoding(&mut self, input: &mut dyn BufRead) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        input.take(2).read_to_end(self.start.get_mut())?;
        let encoding = match self.start.get_ref()[..] {
            [0xff, 0xfe] | [1..=255, 0] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] | [0, 1..=255] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        self.encoding = Some(encoding);
        Ok(encoding)
    }
}

/// Joins two bytes into a UTF-16 unit, in the input's byte order.
type UnitFrom = fn([u8; 2]) -> u16;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(UnitFrom),
}

/// What ends a run of text.
enum End {
    Newline,
    Return,
    Zero,
    Input,
}

impl End {
    fn of(unit: u16) -> Option<Self> {
        match unit {
            0x0a => Some(Self::Newline),
            0x0d => Some(Self::Return),
            0 => Some(Self::Zero),
            _ => None,
        }
    }
}

/// Why no more lines can be read.
enum Failure {
    Io(io::Error),
    /// The input is another kind of file.
    Foreign(Diagnostic),
    LongLine,
    ZeroByte,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Failure {
    fn on_line(self, number: usize) -> Diagnostic {
        let (kind, cause) = match self {
            Self::Foreign(diagnostic) => return diagnostic,
            Self::Io(error) => (DiagnosticKind::Io(error.kind()), error.to_string()),
            Self::LongLine => (
                DiagnosticKind::TooLarge,
                "a line is longer than the limit of 512 MiB".to_owned(),
            ),
            Self::ZeroByte => (
                DiagnosticKind::Encoding,
                "it has a zero byte, so it is not UTF-8 or UTF-16 text".to_owned(),
            ),
        };
        Diagnostic::of_kind(kind, &format!("cannot read line {number}: {cause}"))
    }
}

/// Appends the bytes before the next end, and returns that end.
fn read_utf8(input: &mut dyn BufRead, bytes: &mut Vec<u8>) -> Result<End, Failure> {
    while bytes.len() <= MAX_BYTES {
        let buffer = match input.fill_buf() {
            Ok([]) => return Ok(End::Input),
            Ok(buffer) => buffer,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error.into()),
        };
        for (length, &byte) in buffer.iter().enumerate() {
            if let Some(end) = End::of(byte.into()) {
                bytes.extend_from_slice(&buffer[..length]);
                input.consume(length + 1);
                return Ok(end);
            }
        }
        let length = buffer.len();
        bytes.extend_from_slice(buffer);
        input.consume(length);
    }
    Err(Failure::LongLine)
}

/// The same for UTF-16, which it appends as UTF-8.
fn read_utf16(
    input: &mut dyn BufRead,
    unit_from: UnitFrom,
    bytes: &mut Vec<u8>,
) -> Result<End, Failure> {
    let mut input = input.bytes();
    let mut units = Vec::new();
    let end = loop {
        let Some(first) = input.next().transpose()? else {
            break End::Input;
        };
        let unit = match input.next().transpose()? {
            Some(second) => unit_from([first, second]),
            None => LONE_SURROGATE,
        };
        if let Some(end) = End::of(unit) {
            break end;
        }
        units.push(unit);
        if 2 * units.len() > MAX_BYTES {
            return Err(Failure::LongLine);
        }
    };
    for decoded in char::decode_utf16(units) {
        match decoded {
            Ok(c) => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            Err(_) => bytes.push(NOT_UTF8),
        }
    }
    Ok(end)
}
