//! Cuts tokens into statements, and the small parsers that every kind of statement needs.

use crate::errors::unknown;
use crate::tokens::{self, is_punct};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token, ext::IdentExt};

pub fn is_block(token: &TokenTree) -> bool {
    tokens::group(token, Delimiter::Brace).is_some()
}

/// Each run of tokens up to and with a `;` or a block.
pub fn statements(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    tokens
        .split_inclusive(|token| is_punct(token, ';') || is_block(token))
        .filter(|statement| !is_punct(&statement[0], ';'))
}

/// Parses a statement. Running out of tokens is reported at its last one.
pub fn run<T>(statement: &[TokenTree], parser: impl FnOnce(ParseStream) -> Result<T>) -> Result<T> {
    parser
        .parse2(quote!(#(#statement)*))
        .map_err(|error| match statement.last() {
            Some(last) if error.to_string() == "expected `;`" && !is_punct(last, ';') => {
                Error::new(last.span(), "expected `;` after this")
            }
            _ => error,
        })
}

/// The statements of the block that ends a template or a check.
pub fn block(input: ParseStream) -> Result<Vec<TokenTree>> {
    let inside;
    syn::braced!(inside in input);
    Ok(inside.parse::<TokenStream>()?.into_iter().collect())
}

pub fn keyword<'a>(input: ParseStream, what: &str, choices: &[&'a str]) -> Result<&'a str> {
    let word = input.call(Ident::parse_any).map_err(|error| {
        Error::new(
            error.span(),
            format!("expected `{}`", choices.join("` or `")),
        )
    })?;
    choices
        .iter()
        .copied()
        .find(|choice| word == choice)
        .ok_or_else(|| unknown(word.span(), what, &word.to_string(), choices))
}

/// A statement without the doc comments before it, for places where they document nothing.
pub fn undocumented(mut statement: &[TokenTree]) -> &[TokenTree] {
    let is_doc = |token| {
        tokens::group(token, Delimiter::Bracket)
            .and_then(|group| group.stream().into_iter().next())
            .is_some_and(|name| name.to_string() == "doc")
    };
    while let [pound, attribute, _, ..] = statement
        && is_punct(pound, '#')
        && is_doc(attribute)
    {
        statement = &statement[2..];
    }
    statement
}

/// Items with commas between them, up to the end of the brackets.
pub fn separated<T>(
    input: ParseStream,
    mut item: impl FnMut(ParseStream) -> Result<T>,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    while !input.is_empty() {
        items.push(item(input)?);
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(items)
}
