//! Reads a certificate one line at a time. Each line is a *step*, made of words.

use crate::error::{Cause, Checked, Failure};
use lonehand_runtime::Quoted;
use std::io::{BufRead, Read};
use std::str::FromStr;

const HEADER: &str = "lonehand certificate";
const VERSION: u32 = 1;

pub(crate) struct Reader<'a> {
    input: &'a mut dyn BufRead,
    /// A longer line is refused before it is stored.
    longest_line: usize,
    buffer: Vec<u8>,
    line: u64,
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a mut dyn BufRead, longest_line: usize) -> Self {
        Self {
            input,
            longest_line,
            buffer: Vec::new(),
            line: 0,
        }
    }

    /// The number of the line that was read last.
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn read_header(&mut self) -> Checked {
        let first = self.read_line()?.unwrap_or_default();
        let Some(rest) = first.trim_start_matches('\u{feff}').strip_prefix(HEADER) else {
            let reason = format!("a certificate starts with `{HEADER} {VERSION}`");
            return Err(Failure::malformed(reason).at(1));
        };
        let mut words = Words { rest };
        let version: u32 = words.parse("a version")?;
        if version != VERSION {
            let reason = format!("the format is version {version}, and only {VERSION} is known");
            return Err(Failure::malformed(reason));
        }
        words.finish()
    }

    /// The next step. Every proof has a last step, so one that runs out was cut short.
    pub fn step(&mut self) -> Checked<Words<'_>> {
        match self.read_line()? {
            Some(rest) => Ok(Words { rest }),
            None => Err(Failure::unproved(
                "the certificate ends before its proof does",
            )),
        }
    }

    /// After the last step, only blank lines may follow.
    pub fn finish(&mut self) -> Checked {
        while let Some(line) = self.read_line()? {
            if !line.trim_ascii().is_empty() {
                return Err(Failure::malformed("text follows the end of the proof"));
            }
        }
        Ok(())
    }

    fn read_line(&mut self) -> Checked<Option<&str>> {
        self.buffer.clear();
        let mut bounded = (&mut self.input).take(self.longest_line as u64 + 1);
        let result = bounded.read_until(b'\n', &mut self.buffer);
        if matches!(result, Ok(0)) {
            return Ok(None);
        }
        self.line += 1;
        let length = result.map_err(|error| Failure::new(Cause::Unreadable, error.to_string()))?;
        if length > self.longest_line {
            let reason = "the line is too long for the memory limit";
            return Err(Failure::new(Cause::TooLarge, reason));
        }
        match str::from_utf8(&self.buffer) {
            Ok(text) => Ok(Some(text)),
            Err(_) => Err(Failure::malformed("a certificate is text, and this is not")),
        }
    }
}

/// What is left of a step.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    /// The next word, or "" if there is none.
    pub fn word(&mut self) -> &'a str {
        let text = self.rest.trim_ascii_start();
        let end = text.bytes().position(|byte| byte.is_ascii_whitespace());
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        self.rest = rest;
        word
    }

    /// The next word as a value. `expected` describes it for the error, as in "a rank".
    pub fn parse<T: FromStr>(&mut self, expected: &str) -> Checked<T> {
        let word = self.word();
        word.parse().map_err(|_| unexpected(word, expected))
    }

    /// Takes the next word, which must be this one.
    pub fn expect(&mut self, keyword: &str) -> Checked {
        match self.word() {
            word if word == keyword => Ok(()),
            word => Err(unexpected(word, &format!("`{keyword}`"))),
        }
    }

    pub fn rest(self) -> &'a str {
        self.rest.trim_ascii()
    }

    pub fn is_empty(self) -> bool {
        self.rest.trim_ascii_start().is_empty()
    }

    /// No word may be left.
    pub fn finish(mut self) -> Checked {
        match self.word() {
            "" => Ok(()),
            word => Err(unexpected(word, "the end of the line")),
        }
    }
}

pub(crate) fn unexpected(word: &str, expected: &str) -> Failure {
    if word.is_empty() {
        Failure::malformed(format!("expected {expected} before the end of the line"))
    } else {
        Failure::malformed(format!("expected {expected}, and found {}", Quoted(word)))
    }
}
