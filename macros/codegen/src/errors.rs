//! Gathers the errors of a phase, so that the compiler shows them all at once.

#![cfg_attr(
    not(feature = "gadgets"),
    expect(dead_code, reason = "only `gadget!` warns, or has tools to report to")
)]

use lonehand_runtime::Stop;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use std::fmt::Display;

/// An error or a warning, for a tool to show as the compiler would.
#[derive(Clone, Debug)]
pub struct Message {
    /// How bad it is.
    pub level: Level,
    /// The source that it is about.
    pub span: Span,
    /// Its text. Lines after the first may start with `help:` or `note:`.
    pub text: String,
}

/// What kind of message it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// The source compiles, but may mislead.
    Warning,
    /// A claim is false.
    FalseClaim,
    /// A check ran out of its budget.
    Undecided,
    /// A tool's limit was reached.
    Stopped(Stop),
    /// Any other error.
    Error,
}

impl From<syn::Error> for Message {
    fn from(error: syn::Error) -> Self {
        Self {
            level: Level::Error,
            span: error.span(),
            text: error.to_string(),
        }
    }
}

#[derive(Default)]
pub struct Errors {
    errors: Vec<(Level, syn::Error)>,
    warnings: Vec<(Span, String)>,
}

impl Errors {
    pub fn add(&mut self, error: syn::Error) {
        self.errors.push((Level::Error, error));
    }

    pub fn at(&mut self, span: Span, message: impl Display) {
        self.add(syn::Error::new(span, message));
    }

    /// An error that underlines from one token to another.
    pub fn between(&mut self, first: Span, last: Span, message: impl Display) {
        self.add(spanning([first, last], &message));
    }

    /// An error that a tool may tell from a mistake in the source.
    pub fn with_level(&mut self, level: Level, ends: [Span; 2], message: &str) {
        self.errors.push((level, spanning(ends, &message)));
    }

    pub fn report(&mut self, message: &Message) {
        self.with_level(message.level, [message.span; 2], &message.text);
    }

    pub fn absorb(&mut self, other: Self) {
        self.errors.extend(other.errors);
        self.warnings.extend(other.warnings);
    }

    pub fn warn(&mut self, span: Span, message: impl Display) {
        self.warnings.push((span, message.to_string()));
    }

    pub fn take<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.add(error);
                None
            }
        }
    }

    pub fn is_clean(&self) -> bool {
        self.errors.is_empty()
    }

    pub fn messages(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        for (level, error) in &self.errors {
            messages.push(Message {
                level: *level,
                ..error.clone().into()
            });
        }
        for (span, text) in &self.warnings {
            messages.push(Message {
                level: Level::Warning,
                span: *span,
                text: text.clone(),
            });
        }
        messages
    }

    /// Items that make the compiler report everything gathered. On stable Rust, using something
    /// deprecated is the only way for a macro to warn.
    pub fn into_items(self) -> TokenStream {
        let errors = self
            .errors
            .into_iter()
            .map(|(_, error)| error.into_compile_error());
        let warnings = self.warnings.into_iter().map(|(span, note)| {
            let used = quote_spanned!(span=> LONEHAND_WARNING);
            quote!(const _: () = { #[deprecated(note = #note)] const #used: () = (); #used };)
        });
        quote!(#(#errors)* #(#warnings)*)
    }
}

fn spanning(ends: [Span; 2], message: &dyn Display) -> syn::Error {
    let [first, last] = ends.map(|span| Ident::new("_", span));
    syn::Error::new_spanned(quote!(#first #last), message)
}

/// "did you mean …?", or else every choice.
pub fn suggestion(word: &str, choices: &[&str]) -> String {
    match lonehand_runtime::notation::nearest(word, choices) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("expected one of `{}`", choices.join("`, `")),
    }
}

pub fn unknown(span: Span, what: &str, word: &str, choices: &[&str]) -> syn::Error {
    syn::Error::new(
        span,
        format!(
            "unknown {what} `{word}`\nhelp: {}",
            suggestion(word, choices)
        ),
    )
}
