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
    let expected = |span| Error::new(span, format!("expected `{}`", choices.join("` or `")));
    let word = input
        .call(Ident::parse_any)
        .map_err(|error| expected(error.span()))?;
    match choices.iter().find(|&choice| word == choice) {
        Some(choice) => Ok(choice),
        None if choices.len() == 1 => Err(expected(word.span())),
        None => Err(unknown(word.span(), what, &word.to_string(), choices)),
    }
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

/// The next token, if it is a word.
pub fn next_word(input: ParseStream) -> Option<Ident> {
    input.cursor().ident().map(|(word, _)| word)
}

/// Takes the word if it comes next.
pub fn take_word(input: ParseStream, wanted: &str) -> Result<bool> {
    let is_next = next_word(input).is_some_and(|word| word == wanted);
    if is_next {
        input.call(Ident::parse_any)?;
    }
    Ok(is_next)
}

/// Tokens as a person spaces them, the same on every compiler.
pub fn spelled(tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    let mut previous: Option<&TokenTree> = None;
    let mut joins_next = true;
    for token in tokens {
        if !joins_next && !joins_previous(token, previous) {
            text.push(' ');
        }
        if let TokenTree::Group(group) = token {
            let is_list = group.delimiter() == Delimiter::Bracket;
            text.push(if is_list { '[' } else { '(' });
            text += &spelled(&Vec::from_iter(group.stream()));
            text.push(if is_list { ']' } else { ')' });
        } else {
            text += &token.to_string();
        }
        let follows_value = previous.is_some_and(|before| !matches!(before, TokenTree::Punct(_)));
        let is_sign = is_punct(token, '-') && !follows_value;
        joins_next = is_sign || is_punct(token, '.') || is_punct(token, '!');
        previous = Some(token);
    }
    text
}

/// Words after which a bracket opens a group, and not a call or an index.
const WORDS_BEFORE_GROUPS: [&str; 10] = [
    "behaves", "can", "never", "iff", "clear", "empty", "only", "move", "home", "shows",
];

fn joins_previous(token: &TokenTree, previous: Option<&TokenTree>) -> bool {
    match (previous, token) {
        (Some(TokenTree::Ident(word)), TokenTree::Group(_)) => {
            !WORDS_BEFORE_GROUPS.iter().any(|other| word == other)
        }
        (Some(dash), arrow) if is_punct(dash, '-') && is_punct(arrow, '>') => true,
        (_, TokenTree::Punct(punct)) => {
            ".,:=".contains(punct.as_char()) && !starts_equals(token, previous)
        }
        _ => false,
    }
}

/// The first `=` of `==`. Any other `=` ends a comparison that has begun.
fn starts_equals(token: &TokenTree, previous: Option<&TokenTree>) -> bool {
    is_punct(token, '=') && !matches!(previous, Some(TokenTree::Punct(_)))
}
