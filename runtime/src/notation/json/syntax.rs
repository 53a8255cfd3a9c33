//! Finds the values of a JSON text with `hifijson`.
//!
//! A value is a slice of the text, so that an error can point at one and a large puzzle needs no
//! tree.

use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::problem::{Parsed, Problem};
use crate::words::is_control;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Error, Expect, Read as _, SliceLexer, ignore};
use std::borrow::Cow;

/// The parser recurses, and no puzzle nests anywhere near this deep.
const MAX_DEPTH: usize = 100;

/// Checks a whole text, and gives its one value without the spaces around it.
pub(crate) fn document(text: &str) -> Parsed<'_, &str> {
    let mut nesting = Nesting::default();
    nesting.pass(text);
    if nesting.deepest > MAX_DEPTH {
        let message = format!("this JSON is nested more than {MAX_DEPTH} deep");
        return Err(Problem::at(text, message).kind(DiagnosticKind::TooLarge));
    }
    let mut lexer = SliceLexer::new(text.as_bytes());
    match lexer.exactly_one(SliceLexer::ws_peek, ignore::parse) {
        Ok(()) => Ok(text.trim_ascii()),
        Err(error) => Err(explain(&error, text, text.len() - lexer.as_slice().len())),
    }
}

/// The parser stopped after `offset` bytes.
fn explain<'a>(error: &Error, text: &'a str, mut offset: usize) -> Problem<'a> {
    while !text.is_char_boundary(offset) {
        offset -= 1;
    }
    let (read, rest) = text.split_at(offset);
    let read = read.trim_end();
    let Some(next) = rest.chars().next() else {
        return Problem::at(&read[read.len()..], "invalid JSON: it ends too soon");
    };
    let place = &rest[..next.len_utf8()];
    match (next, error) {
        (']' | '}', _) if read.ends_with(',') => Problem::at(
            &read[read.len() - 1..],
            "invalid JSON: a comma may not follow the last item",
        ),
        ('/' | '#', _) => Problem::at(place, "invalid JSON: it may hold no comment")
            .help("a comment goes on a line of its own, outside the brackets"),
        (_, Error::Token(Expect::String)) => {
            Problem::at(place, "invalid JSON: a key goes in double quotes")
                .help("to list pieces, write `Ka1 Rb2` with no braces")
        }
        _ => Problem::at(place, format!("invalid JSON: {error}")),
    }
}

/// The string that the text starts with, without its escapes, and the rest of the text.
pub(in crate::notation) fn leading_string(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut lexer = SliceLexer::new(inside.as_bytes());
    let string = lexer.str_string().ok()?;
    Some((string, &text[text.len() - lexer.as_slice().len()..]))
}

/// Whether a text is an array that holds words, and no object at any depth.
pub(in crate::notation) fn is_array_of_words(text: &str) -> bool {
    let has_words = text.contains(|c: char| c.is_alphabetic() || !c.is_ascii());
    text.trim_start().starts_with('[') && has_words && !text.contains('{')
}

/// Writes out the escaped glyphs in the strings of an array, such as `"\u2656"`, so that the text
/// notations can read them.
pub(in crate::notation) fn unescape_glyphs(text: &mut String) {
    if !text.contains("\\u2") || !text.contains('[') {
        return;
    }
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some(quote) = rest.find('"')
        && let Some((string, after)) = leading_string(&rest[quote..])
    {
        let is_safe = |c: char| !is_control(c) && !matches!(c, '"' | '\\');
        if string.chars().all(is_safe) {
            plain.extend([&rest[..=quote], &string, "\""]);
        } else {
            plain += &rest[..rest.len() - after.len()];
        }
        rest = after;
    }
    *text = plain + rest;
}

/// The items of an array, or the keys and values of an object in turn.
pub(crate) struct Items<'a> {
    text: &'a str,
    lexer: SliceLexer<'a>,
}

impl<'a> Items<'a> {
    /// `value` is an array or an object that has passed [`document`].
    pub fn new(value: &'a str) -> Self {
        Self {
            text: value,
            lexer: SliceLexer::new(value.as_bytes()),
        }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.lexer.as_slice().len()
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        // Before each item stands the opening bracket, a comma or a colon.
        self.lexer.eat_whitespace();
        self.lexer.take_next()?;
        let first = self.lexer.ws_peek()?;
        let start = self.offset();
        ignore::parse(first, &mut self.lexer).ok()?;
        Some(&self.text[start..self.offset()])
    }
}

/// Counts the open brackets, to find where JSON ends even if it is broken.
#[derive(Default)]
pub(in crate::notation) struct Nesting {
    depth: usize,
    deepest: usize,
}

impl Nesting {
    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Goes over whole lines. A string ends with its line at the latest.
    pub fn pass(&mut self, lines: &str) {
        let mut in_string = false;
        let mut escaped = false;
        for byte in lines.bytes() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                b'\n' => in_string = false,
                b'{' | b'[' if !in_string => self.depth += 1,
                b'}' | b']' if !in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.deepest = self.deepest.max(self.depth);
        }
    }
}
