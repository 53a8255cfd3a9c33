//! Text for the runtime's reader, with the way back from each place in it to a token.
//!
//! Tokens are written out as text so that `rustc` and the command line share one reader, and so
//! give the same messages.

use crate::errors::Errors;
use crate::tokens::flatten;
use lonehand_runtime::notation::{Diagnostic, Label};
use proc_macro2::{Delimiter, Spacing, Span, TokenTree};

/// No puzzle nests brackets deeper.
const MAX_DEPTH: usize = 4;

enum Mark {
    Token(Span),
    /// Text that has lines of its own: a string, or the file that it names.
    Text {
        span: Span,
        file: Option<String>,
    },
}

pub struct Source {
    pub text: String,
    /// By line and column.
    marks: Vec<((usize, usize), Mark)>,
    next: (usize, usize),
}

impl Source {
    pub fn new() -> Self {
        Self {
            text: String::new(),
            marks: Vec::new(),
            next: (1, 1),
        }
    }

    pub fn file(name: String, span: Span) -> Self {
        Self {
            marks: vec![(
                (1, 1),
                Mark::Text {
                    span,
                    file: Some(name),
                },
            )],
            ..Self::new()
        }
    }

    pub fn push_str(&mut self, text: &str) {
        for c in text.chars() {
            self.next = if c == '\n' {
                (self.next.0 + 1, 1)
            } else {
                (self.next.0, self.next.1 + 1)
            };
        }
        self.text += text;
    }

    pub fn push_word(&mut self, word: &str, span: Span) {
        self.marks.push((self.next, Mark::Token(span)));
        self.push_str(word);
    }

    /// A string's text, on lines of its own.
    pub fn push_text(&mut self, literal: &syn::LitStr) {
        self.marks.push((
            self.next,
            Mark::Text {
                span: literal.span(),
                file: None,
            },
        ));
        self.push_str(&literal.value().replace("\r\n", "\n").replace('\r', "\n"));
        self.push_str("\n");
    }

    pub fn push_token(&mut self, token: &TokenTree, errors: &mut Errors) {
        self.push_nested(token, 0, errors);
    }

    fn push_nested(&mut self, token: &TokenTree, depth: usize, errors: &mut Errors) {
        let text = match token {
            TokenTree::Group(group)
                if depth < MAX_DEPTH && group.delimiter() != Delimiter::Brace =>
            {
                let (open, close) = if group.delimiter() == Delimiter::Bracket {
                    ("[", "]")
                } else {
                    ("(", ")")
                };
                self.push_word(open, group.span_open());
                flatten(group.stream())
                    .iter()
                    .for_each(|token| self.push_nested(token, depth + 1, errors));
                self.push_word(close, group.span_close());
                return self.push_str(" ");
            }
            TokenTree::Group(group) => return errors.at(group.span_open(), "unexpected bracket"),
            token => token.to_string(),
        };
        if text.contains(['#', '"', '\'']) {
            return errors.at(
                token.span(),
                "unexpected token\nhelp: a string goes alone in the macro, and holds the whole puzzle",
            );
        }
        // Rust lets digits be grouped, as in `4_000`.
        let is_number = text
            .trim_start_matches('-')
            .starts_with(|c: char| c.is_ascii_digit());
        self.push_word(
            &if is_number {
                text.replace('_', "")
            } else {
                text
            },
            token.span(),
        );
        if !matches!(token, TokenTree::Punct(punct) if punct.as_char() == '-' && (depth > 0 || punct.spacing() == Spacing::Joint))
        {
            self.push_str(" ");
        }
    }

    fn mark(&self, place: (usize, usize)) -> Option<&((usize, usize), Mark)> {
        self.marks[..self.marks.partition_point(|(start, _)| *start <= place)].last()
    }

    /// Where errors about the whole input go.
    pub fn span(&self) -> Span {
        match self.marks.first() {
            Some((_, Mark::Text { span, .. })) => *span,
            _ => Span::call_site(),
        }
    }

    /// "levels.txt:12", for text from a file.
    pub fn location(&self, line: usize) -> Option<String> {
        match self.marks.first() {
            Some((
                _,
                Mark::Text {
                    file: Some(name), ..
                },
            )) => Some(format!("{name}:{line}")),
            _ => None,
        }
    }

    /// The message with a picture of each place that is inside a string or a file.
    fn compose(&self, diagnostic: &Diagnostic, context: &str) -> String {
        let mut message = format!("{context}{}", diagnostic.message);
        for label in &diagnostic.labels {
            if let Some(((first_line, _), Mark::Text { file, .. })) =
                self.mark((label.line, label.column))
            {
                let (line, column) = (label.line + 1 - first_line, label.column);
                let place = file.as_ref().map_or_else(
                    || format!("line {line}, column {column} of the string"),
                    |name| format!("{name}:{line}:{column}"),
                );
                message += &format!("\nat {place}\n{}", underlined(label));
            }
        }
        message
            + &diagnostic
                .help
                .as_ref()
                .map(|help| format!("\nhelp: {help}"))
                .unwrap_or_default()
    }

    /// One error on each token that the diagnostic points at, since stable Rust has no notes.
    pub fn report(&self, diagnostic: &Diagnostic, context: &str, errors: &mut Errors) {
        let message = self.compose(diagnostic, context);
        if diagnostic.labels.is_empty() {
            errors.at(self.span(), &message);
        }
        for (index, label) in diagnostic.labels.iter().enumerate() {
            let end = label.column
                + label.excerpt[label.range.clone()]
                    .trim_end()
                    .chars()
                    .count()
                    .saturating_sub(1);
            match (
                self.mark((label.line, label.column)),
                self.mark((label.line, end)),
                index,
            ) {
                (Some((_, Mark::Token(first))), Some((_, Mark::Token(last))), 0) => {
                    errors.between(*first, *last, &message)
                }
                (Some((_, Mark::Token(first))), Some((_, Mark::Token(last))), _) => {
                    errors.between(*first, *last, &label.note)
                }
                (Some((_, Mark::Text { span, .. })), _, 0) => errors.at(*span, &message),
                (_, _, 0) => errors.at(self.span(), &message),
                _ => {}
            }
        }
    }

    /// Tokens cannot be misread the way a file can, so only text draws warnings.
    pub fn warn(&self, diagnostic: &Diagnostic, errors: &mut Errors) {
        if let Some(label) = diagnostic.labels.first()
            && let Some((_, Mark::Text { span, .. })) = self.mark((label.line, label.column))
        {
            errors.warn(*span, self.compose(diagnostic, ""));
        }
    }
}

fn underlined(label: &Label) -> String {
    let indent = " ".repeat(label.excerpt[..label.range.start].chars().count());
    let carets = "^".repeat(label.excerpt[label.range.clone()].chars().count().max(1));
    format!("  | {}\n  | {indent}{carets} {}", label.excerpt, label.note)
        .trim_end()
        .to_owned()
}
