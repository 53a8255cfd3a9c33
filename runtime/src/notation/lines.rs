//! Bytes to lines of text, whatever the encoding and the line ends.

use super::diagnostic::{Diagnostic, Problem};
use std::io::{self, BufRead, Read};

/// The most text that one puzzle, one list of moves or one formula may take: 512 MiB.
pub const MAX_BYTES: usize = 1 << 29;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

pub(crate) struct Line {
    pub text: String,
    pub number: usize,
    /// Set if some bytes were not text. Then `text` has `\u{fffd}` in their place.
    pub damage: Option<Diagnostic>,
}

/// An error ends the stream: the input cannot be read, is not text, or has no end of line in sight.
pub(crate) struct Lines<R> {
    input: io::Chain<io::Cursor<Vec<u8>>, R>,
    encoding: Option<Encoding>,
    number: usize,
    after_return: bool,
    finished: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: io::Cursor::default().chain(input),
            encoding: None,
            number: 0,
            after_return: false,
            finished: false,
        }
    }

    /// UTF-16 shows by its byte-order mark, or by the zero half of its first character.
    fn detect(&mut self) -> io::Result<Encoding> {
        let (start, rest) = self.input.get_mut();
        rest.take(2).read_to_end(start.get_mut())?;
        Ok(match start.get_ref()[..] {
            [0xff, 0xfe] | [1..=255, 0] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff] | [0, 1..=255] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        })
    }

    /// Appends the bytes before the next line end, and returns that end.
    fn read_utf8(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
        while bytes.len() <= MAX_BYTES {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            let length = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let (end, length) = (
                length.map(|length| buffer[length]),
                length.unwrap_or(buffer.len()),
            );
            bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                return Ok(end);
            }
        }
        Ok(None)
    }

    /// The same for UTF-16, whose broken units become bytes that are not UTF-8.
    fn read_utf16(&mut self, bytes: &mut Vec<u8>, big_endian: bool) -> io::Result<Option<u8>> {
        let (mut units, mut end) = (Vec::new(), None);
        let mut input = self.input.by_ref().bytes();
        while end.is_none() && 2 * units.len() <= MAX_BYTES {
            let Some(first) = input.next().transpose()? else {
                break;
            };
            let pair = input.next().transpose()?.map(|second| [first, second]);
            match pair.map_or(
                0xd800,
                if big_endian {
                    u16::from_be_bytes
                } else {
                    u16::from_le_bytes
                },
            ) {
                unit @ (0 | 10 | 13) => end = Some(unit as u8),
                unit => units.push(unit),
            }
        }
        if 2 * units.len() > MAX_BYTES {
            return Err(io::Error::other(
                "a line is longer than the limit of 512 MiB",
            ));
        }
        for decoded in char::decode_utf16(units) {
            match decoded {
                Ok(c) => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
                Err(_) => bytes.push(0xff),
            }
        }
        Ok(end)
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let encoding = self.encoding.map_or_else(|| self.detect(), Ok)?;
        self.encoding = Some(encoding);
        let mut bytes = Vec::new();
        loop {
            let end = match encoding {
                Encoding::Utf8 => self.read_utf8(&mut bytes)?,
                Encoding::Utf16 { big_endian } => self.read_utf16(&mut bytes, big_endian)?,
            };
            let after_return = std::mem::replace(&mut self.after_return, end == Some(b'\r'));
            match end {
                _ if bytes.len() > MAX_BYTES => {
                    return Err(io::Error::other(
                        "a line is longer than the limit of 512 MiB",
                    ));
                }
                Some(0) => {
                    return Err(io::Error::other(
                        "it has a zero byte, so it is not UTF-8 or UTF-16 text",
                    ));
                }
                Some(b'\n') if after_return && bytes.is_empty() => {}
                Some(_) => return Ok(Some(bytes)),
                None => {
                    self.finished = true;
                    return Ok((!bytes.is_empty()).then_some(bytes));
                }
            }
        }
    }

    /// All the rest as one text with `\n` line ends.
    pub fn into_text(self) -> Result<String, Diagnostic> {
        let mut text = String::new();
        for line in self {
            let line = line?;
            text += &line.text;
            text.push('\n');
            if text.len() > MAX_BYTES {
                return Err(Diagnostic::new(
                    "the input is longer than the limit of 512 MiB",
                ));
            }
        }
        Ok(text)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        self.number += 1;
        let number = self.number;
        let bytes = match self.read_line() {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.finished = true;
                return Some(Err(Diagnostic::new(format_args!(
                    "cannot read line {number}: {error}"
                ))));
            }
        };
        let (mut text, damage) = match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => {
                let text = String::from_utf8_lossy(error.as_bytes()).into_owned();
                let place = &text[error.utf8_error().valid_up_to()..][..'\u{fffd}'.len_utf8()];
                let problem = Problem::at(place, "these bytes are not UTF-8 or UTF-16 text")
                    .help("save the file as UTF-8");
                let damage = problem.locate(&text, number);
                (text, Some(damage))
            }
        };
        // Joining files puts byte-order marks at the start of later lines too.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Some(Ok(Line {
            text,
            number,
            damage,
        }))
    }
}
