//! Text for the runtime's reader, with the way back from each place in it to a token.
//!
//! Tokens are written out as text so that `rustc` and the command line share one reader, and so
//! give the same messages.

use crate::errors::Errors;
use crate::tokens::flatten;
use lonehand_runtime::notation::{Diagnostic, Label};
use proc_macro2::{Delimiter, Group, Spacing, Span, TokenTree};

/// No puzzle nests brackets deeper.
const MAX_DEPTH: usize = 4;

/// A place in the text, counted from 1 as the reader counts it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    const START: Self = Self { line: 1, column: 1 };

    fn first_of(label: &Label) -> Self {
        Self {
            line: label.line,
            column: label.column,
        }
    }

    fn last_of(label: &Label) -> Self {
        let width = label.excerpt[label.range.clone()]
            .trim_end()
            .chars()
            .count();
        Self {
            line: label.line,
            column: label.column + width.saturating_sub(1),
        }
    }
}

/// Where a stretch of the text came from. It runs up to the next mark.
struct Mark {
    start: Place,
    span: Span,
    written_as: Written,
}

#[derive(PartialEq, Eq)]
enum Written {
    Token,
    /// A string literal, which has lines of its own.
    String,
    /// The file of this name.
    File(String),
}

pub struct Source {
    pub text: String,
    /// In the order of the text.
    marks: Vec<Mark>,
    next: Place,
}

impl Source {
    pub fn new() -> Self {
        Self {
            text: String::new(),
            marks: Vec::new(),
            next: Place::START,
        }
    }

    pub fn file(name: String, span: Span) -> Self {
        let mut source = Self::new();
        source.push_mark(span, Written::File(name));
        source
    }

    fn push_mark(&mut self, span: Span, written_as: Written) {
        self.marks.push(Mark {
            start: self.next,
            span,
            written_as,
        });
    }

    pub fn push_str(&mut self, text: &str) {
        for c in text.chars() {
            if c == '\n' {
                self.next.line += 1;
                self.next.column = 1;
            } else {
                self.next.column += 1;
            }
        }
        self.text += text;
    }

    pub fn push_word(&mut self, word: &str, span: Span) {
        self.push_mark(span, Written::Token);
        self.push_str(word);
    }

    /// A string's text, on lines of its own.
    pub fn push_text(&mut self, literal: &syn::LitStr) {
        self.push_mark(literal.span(), Written::String);
        self.push_str(&literal.value().replace("\r\n", "\n").replace('\r', "\n"));
        self.push_str("\n");
    }

    pub fn push_token(&mut self, token: &TokenTree, errors: &mut Errors) {
        self.push_nested(token, 0, errors);
    }

    fn push_nested(&mut self, token: &TokenTree, depth: usize, errors: &mut Errors) {
        if let TokenTree::Group(group) = token {
            self.push_group(group, depth, errors);
            return;
        }
        let mut text = token.to_string();
        if text.contains(['#', '"', '\'']) {
            let message = "unexpected token\n\
                           help: a string goes alone in the macro, and holds the whole puzzle";
            errors.at(token.span(), message);
            return;
        }
        // Rust lets digits be grouped, as in `4_000`.
        let unsigned = text.trim_start_matches('-');
        if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            text = text.replace('_', "");
        }
        self.push_word(&text, token.span());

        // The sign of a coordinate and the first half of `->` stay joined to what follows.
        let joins_next = match token {
            TokenTree::Punct(punct) if punct.as_char() == '-' => {
                depth > 0 || punct.spacing() == Spacing::Joint
            }
            _ => false,
        };
        if !joins_next {
            self.push_str(" ");
        }
    }

    fn push_group(&mut self, group: &Group, depth: usize, errors: &mut Errors) {
        if depth >= MAX_DEPTH || group.delimiter() == Delimiter::Brace {
            errors.at(group.span_open(), "unexpected bracket");
            return;
        }
        let [open, close] = match group.delimiter() {
            Delimiter::Bracket => ["[", "]"],
            _ => ["(", ")"],
        };
        self.push_word(open, group.span_open());
        for token in flatten(group.stream()) {
            self.push_nested(&token, depth + 1, errors);
        }
        self.push_word(close, group.span_close());
        self.push_str(" ");
    }

    fn mark(&self, place: Place) -> Option<&Mark> {
        let after = self.marks.partition_point(|mark| mark.start <= place);
        self.marks[..after].last()
    }

    /// The token at a place, unless the place is inside a string or a file.
    fn token(&self, place: Place) -> Option<Span> {
        let mark = self.mark(place)?;
        (mark.written_as == Written::Token).then_some(mark.span)
    }

    /// Where errors about the whole input go.
    pub fn span(&self) -> Span {
        match self.marks.first() {
            Some(mark) if mark.written_as != Written::Token => mark.span,
            _ => Span::call_site(),
        }
    }

    /// "levels.txt:12", for text from a file.
    pub fn location(&self, line: usize) -> Option<String> {
        match &self.marks.first()?.written_as {
            Written::File(name) => Some(format!("{name}:{line}")),
            Written::Token | Written::String => None,
        }
    }

    /// The message with a picture of each place that is inside a string or a file.
    fn compose(&self, diagnostic: &Diagnostic, context: &str) -> String {
        let mut lines = vec![format!("{context}{}", diagnostic.message)];
        for label in &diagnostic.labels {
            let Some(mark) = self.mark(Place::first_of(label)) else {
                continue;
            };
            let line = label.line + 1 - mark.start.line;
            let column = label.column;
            lines.push(match &mark.written_as {
                Written::Token => continue,
                Written::String => format!("at line {line}, column {column} of the string"),
                Written::File(name) => format!("at {name}:{line}:{column}"),
            });
            lines.push(underlined(label));
        }
        if let Some(help) = &diagnostic.help {
            lines.push(format!("help: {help}"));
        }
        lines.join("\n")
    }

    /// One error on each token that the diagnostic points at, since stable Rust has no notes.
    pub fn report(&self, diagnostic: &Diagnostic, context: &str, errors: &mut Errors) {
        let message = self.compose(diagnostic, context);
        let Some((main, others)) = diagnostic.labels.split_first() else {
            errors.at(self.span(), message);
            return;
        };
        match (self.tokens_of(main), self.mark(Place::first_of(main))) {
            (Some([first, last]), _) => errors.between(first, last, message),
            (None, Some(mark)) if mark.written_as != Written::Token => {
                errors.at(mark.span, message);
            }
            (None, _) => errors.at(self.span(), message),
        }
        for label in others {
            if let Some([first, last]) = self.tokens_of(label) {
                errors.between(first, last, &label.note);
            }
        }
    }

    /// The first and the last token that a label covers.
    fn tokens_of(&self, label: &Label) -> Option<[Span; 2]> {
        let first = self.token(Place::first_of(label))?;
        let last = self.token(Place::last_of(label))?;
        Some([first, last])
    }
}

fn underlined(label: &Label) -> String {
    let indent = " ".repeat(label.excerpt[..label.range.start].chars().count());
    let carets = "^".repeat(label.excerpt[label.range.clone()].chars().count().max(1));
    let picture = format!("  | {}\n  | {indent}{carets} {}", label.excerpt, label.note);
    picture.trim_end().to_owned()
}
