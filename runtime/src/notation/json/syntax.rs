//! The grammar of JSON, over the tokens of `hifijson`.
//!
//! A value is a slice of the text, so that an error can point at one and a large puzzle needs no
//! tree. Open brackets are kept on the heap, so no depth of nesting can overflow the stack.

use hifijson::num::Lex as _;
use hifijson::str::{Lex as _, LexAlloc as _};
use hifijson::token::Lex as _;
use hifijson::{Read as _, SliceLexer, escape};

const ENDS_IN_VALUE: &str = "it ends while parsing a value";
const ENDS_IN_STRING: &str = "it ends while parsing a string";
const ENDS_IN_LIST: &str = "it ends while parsing a list";
const ENDS_IN_OBJECT: &str = "it ends while parsing an object";

/// Why a text is not JSON.
#[derive(Debug)]
pub(in crate::notation) struct SyntaxError<'a> {
    pub cause: &'static str,
    /// The character to point at. It is empty on an empty line.
    pub place: &'a str,
}

type Scanned<'a, T> = Result<T, SyntaxError<'a>>;

/// Checks a whole text, and gives its one value without the spaces around it.
pub(in crate::notation) fn document(text: &str) -> Scanned<'_, &str> {
    let mut scanner = Scanner::new(text);
    let value = scanner.value()?;
    match scanner.lexer.ws_peek() {
        None => Ok(value),
        Some(_) => Err(scanner.error_at_next("trailing characters")),
    }
}

/// The string that the text starts with, without its escapes, and the rest of the text.
pub(in crate::notation) fn leading_string(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut lexer = SliceLexer::new(inside.as_bytes());
    let string = lexer.str_string().ok()?.into_owned();
    let rest = &text[text.len() - lexer.as_slice().len()..];
    Some((string, rest))
}

/// The items of an array, or the keys and values of an object in turn.
pub(super) struct Items<'a>(Scanner<'a>);

impl<'a> Items<'a> {
    /// `value` is an array or an object that has passed [`document`].
    pub fn new(value: &'a str) -> Self {
        debug_assert!(value.starts_with(['[', '{']));
        Self(Scanner::new(value))
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let lexer = &mut self.0.lexer;
        // Before each item stands the opening bracket, a comma or a colon.
        lexer.eat_whitespace();
        if matches!(lexer.take_next()?, b']' | b'}') {
            return None;
        }
        match lexer.ws_peek()? {
            b']' | b'}' => None,
            _ => self.0.value().ok(),
        }
    }
}

#[derive(Clone, Copy)]
enum Bracket {
    List,
    Object,
}

struct Scanner<'a> {
    text: &'a str,
    lexer: SliceLexer<'a>,
    /// The brackets that are open, the innermost last.
    open: Vec<Bracket>,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            lexer: SliceLexer::new(text.as_bytes()),
            open: Vec::new(),
        }
    }

    /// How many bytes have been read.
    fn offset(&self) -> usize {
        self.text.len() - self.lexer.as_slice().len()
    }

    /// Reads one value with all that it holds.
    fn value(&mut self) -> Scanned<'a, &'a str> {
        self.lexer.eat_whitespace();
        let start = self.offset();
        loop {
            let opened = self.scalar_or_opening()?;
            self.open.extend(opened);
            self.go_to_next_item(opened.is_some())?;
            if self.open.is_empty() {
                return Ok(&self.text[start..self.offset()]);
            }
        }
    }

    /// Reads a value that holds no others, or else the bracket that opens one.
    fn scalar_or_opening(&mut self) -> Scanned<'a, Option<Bracket>> {
        match self.lexer.ws_peek() {
            Some(b'[') => {
                self.lexer.take_next();
                return Ok(Some(Bracket::List));
            }
            Some(b'{') => {
                self.lexer.take_next();
                return Ok(Some(Bracket::Object));
            }
            Some(b'"') => self.string()?,
            Some(b'-' | b'0'..=b'9') => self.number()?,
            Some(b'n') => self.keyword("null")?,
            Some(b't') => self.keyword("true")?,
            Some(b'f') => self.keyword("false")?,
            Some(_) => return Err(self.error_at_next("expected value")),
            None => return Err(self.error_at_next(ENDS_IN_VALUE)),
        }
        Ok(None)
    }

    /// Reads closing brackets, until none is open or another item must follow. Then it reads what
    /// stands before that item: a comma unless it is the first, and in an object its key.
    fn go_to_next_item(&mut self, mut is_first: bool) -> Scanned<'a, ()> {
        while let Some(&bracket) = self.open.last() {
            let (closing, expected, cut_short) = match bracket {
                Bracket::List => (b']', "expected `,` or `]`", ENDS_IN_LIST),
                Bracket::Object => (b'}', "expected `,` or `}`", ENDS_IN_OBJECT),
            };
            let Some(next) = self.lexer.ws_peek() else {
                return Err(self.error_at_next(cut_short));
            };
            if next == closing {
                self.lexer.take_next();
                self.open.pop();
                is_first = false;
                continue;
            }
            if !is_first {
                if next != b',' {
                    return Err(self.error_at_next(expected));
                }
                self.lexer.take_next();
            }
            return match bracket {
                Bracket::List => Ok(()),
                Bracket::Object => self.key_and_colon(),
            };
        }
        Ok(())
    }

    fn key_and_colon(&mut self) -> Scanned<'a, ()> {
        match self.lexer.ws_peek() {
            Some(b'"') => self.string()?,
            Some(_) => return Err(self.error_at_next("key must be a string")),
            None => return Err(self.error_at_next(ENDS_IN_OBJECT)),
        }
        match self.lexer.ws_peek() {
            Some(b':') => self.lexer.take_next(),
            Some(_) => return Err(self.error_at_next("expected `:`")),
            None => return Err(self.error_at_next(ENDS_IN_OBJECT)),
        };
        Ok(())
    }

    fn keyword(&mut self, keyword: &str) -> Scanned<'a, ()> {
        for letter in keyword.bytes() {
            match self.lexer.peek_next() {
                Some(next) if next == letter => self.lexer.take_next(),
                Some(_) => return Err(self.error_at_next("expected ident")),
                None => return Err(self.error_at_next(ENDS_IN_VALUE)),
            };
        }
        Ok(())
    }

    /// Checks only the form, so a number may be of any size.
    fn number(&mut self) -> Scanned<'a, ()> {
        let is_complete = self.lexer.num_ignore().validate().is_ok();
        // The lexer stops before a digit only after a leading zero.
        let has_leading_zero = matches!(self.lexer.peek_next(), Some(b'0'..=b'9'));
        if !is_complete || has_leading_zero {
            return Err(self.error_at_next("invalid number"));
        }
        Ok(())
    }

    /// Checks only the form of escapes, so half a surrogate pair passes until it is decoded.
    fn string(&mut self) -> Scanned<'a, ()> {
        use hifijson::str::Error::{Control, Escape};

        let Err(error) = self.lexer.discarded().str_ignore() else {
            return Ok(());
        };
        Err(match error {
            Control => self.error_before(
                self.offset(),
                "control character (\\u0000-\\u001F) found while parsing a string",
            ),
            Escape(escape::Error::InvalidKind(_)) => self.error_at_next("invalid escape"),
            Escape(escape::Error::InvalidHex(_)) => self.bad_unicode_escape(),
            _ => self.error_at_next(ENDS_IN_STRING),
        })
    }

    /// Points at the end of the `\u0000` in which the lexer has stopped.
    fn bad_unicode_escape(&self) -> SyntaxError<'a> {
        let start = self.text[..self.offset()].rfind('\\').unwrap_or(0);
        let end = start + r"\u0000".len();
        if end > self.text.len() {
            self.error_before(self.text.len(), ENDS_IN_STRING)
        } else {
            self.error_before(end, "invalid escape")
        }
    }

    /// Points at the next character, or at the last one if the text has ended.
    fn error_at_next(&self, cause: &'static str) -> SyntaxError<'a> {
        self.error_before(self.text.len().min(self.offset() + 1), cause)
    }

    /// Points at the character that holds the byte before `end`. A line end cannot be shown, so
    /// the start of the next line stands for it.
    fn error_before(&self, end: usize, cause: &'static str) -> SyntaxError<'a> {
        let mut start = match self.text.as_bytes()[..end].last() {
            None | Some(b'\n') => end,
            Some(_) => end - 1,
        };
        while !self.text.is_char_boundary(start) {
            start -= 1;
        }
        let rest = &self.text[start..];
        let length = match rest.chars().next() {
            None | Some('\n') => 0,
            Some(c) => c.len_utf8(),
        };
        SyntaxError {
            cause,
            place: &rest[..length],
        }
    }
}
