//! Results as lines of JSON that are safe on a terminal.

use crate::text::steers_a_terminal;
use lonehand::Puzzle;
use lonehand::notation::Json;
use serde::{Serialize, Serializer, ser::Error};
use serde_json::ser::{CharEscape, CompactFormatter, Formatter};
use serde_json::value::RawValue;
use std::io::{self, Write};

/// A value that is JSON text already, and is written as it stands.
pub struct Raw(String);

impl Raw {
    /// An entry's `id`, which keeps its spelling: `1.0` stays `1.0`, and a long number stays whole.
    pub fn id(id: &str) -> Self {
        Self(id.to_owned())
    }

    /// A finite number, with this many digits after the point.
    pub fn decimal(number: f64, places: usize) -> Self {
        Self(format!("{number:.places$}"))
    }

    pub fn of_move<P: Puzzle>(step: P::Move) -> Self {
        Self(Json::<P>::of_move(step).to_string())
    }

    pub fn of_moves<P: Puzzle>(moves: &[P::Move]) -> Self {
        Self(Json::<P>::of_moves(moves).to_string())
    }
}

impl Serialize for Raw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value: &RawValue = serde_json::from_str(&self.0).map_err(S::Error::custom)?;
        value.serialize(serializer)
    }
}

/// An entry's `id` for people: a string without its quotes and escapes, or else its JSON.
pub fn plain_id(id: &str) -> String {
    serde_json::from_str(id).unwrap_or_else(|_| id.to_owned())
}

/// A value as one line, without the line break.
pub fn line(value: &impl Serialize) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, TerminalSafe);
    value.serialize(&mut serializer)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Writes each character that would steer a terminal as `\uXXXX`. JSON itself asks for that only
/// below U+0020.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        for character in text.chars() {
            if steers_a_terminal(character) {
                write!(out, "\\u{:04x}", u32::from(character))?;
            } else {
                write!(out, "{character}")?;
            }
        }
        Ok(())
    }

    /// A line break is `\u000a` rather than `\n`, as in the puzzles that the library writes.
    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        escape: CharEscape,
    ) -> io::Result<()> {
        let escape = match escape {
            CharEscape::Backspace => CharEscape::AsciiControl(0x08),
            CharEscape::Tab => CharEscape::AsciiControl(b'\t'),
            CharEscape::LineFeed => CharEscape::AsciiControl(b'\n'),
            CharEscape::FormFeed => CharEscape::AsciiControl(0x0c),
            CharEscape::CarriageReturn => CharEscape::AsciiControl(b'\r'),
            other => other,
        };
        CompactFormatter.write_char_escape(out, escape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lonehand::Board;

    #[test]
    fn every_character_is_escaped_as_the_library_escapes_it() {
        let text: String = ('\0'..='\u{1ffff}').collect();
        let board = "R P".parse::<Board>().unwrap().with_title(&text);
        let title = format!(r#""title":{},"#, line(&text).unwrap());
        assert!(Json::new(&board).to_string().contains(&title));
    }

    #[test]
    fn raw_values_keep_their_spelling() {
        let values = [
            Raw::id("123456789012345678901234567890"),
            Raw::id(r#"{"b": 1.0, "a": "\u0041"}"#),
            Raw::decimal(0.5, 2),
        ];
        assert_eq!(
            line(&values).unwrap(),
            r#"[123456789012345678901234567890,{"b": 1.0, "a": "\u0041"},0.50]"#
        );
    }
}
