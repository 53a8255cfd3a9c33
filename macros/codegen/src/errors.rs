//! Gathers the errors of a phase, so that the compiler shows them all at once.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use std::fmt::Display;

#[derive(Default)]
pub struct Errors {
    errors: Vec<syn::Error>,
    warnings: Vec<(Span, String)>,
}

impl Errors {
    pub fn add(&mut self, error: syn::Error) {
        self.errors.push(error);
    }

    pub fn at(&mut self, span: Span, message: impl Display) {
        self.add(syn::Error::new(span, message));
    }

    /// An error that underlines from one token to another.
    pub fn between(&mut self, first: Span, last: Span, message: impl Display) {
        let ends = [first, last].map(|span| Ident::new("_", span));
        self.add(syn::Error::new_spanned(quote!(#(#ends)*), message));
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

    /// Items that make the compiler report everything gathered. On stable Rust, using something
    /// deprecated is the only way for a macro to warn.
    pub fn into_items(self) -> TokenStream {
        let errors = self.errors.into_iter().map(syn::Error::into_compile_error);
        let warnings = self.warnings.into_iter().map(|(span, note)| {
            let used = quote_spanned!(span=> LONEHAND_WARNING);
            quote!(const _: () = { #[deprecated(note = #note)] const #used: () = (); #used };)
        });
        quote!(#(#errors)* #(#warnings)*)
    }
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
