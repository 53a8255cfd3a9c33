//! Small questions about token trees.

use proc_macro2::{Delimiter, Group, Span, TokenTree, token_stream};

/// The parsers recurse into brackets, so this bounds their stack.
const MAX_NESTING: usize = 64;

pub fn check_nesting(tokens: token_stream::IntoIter) -> syn::Result<()> {
    match too_deep(tokens, MAX_NESTING) {
        Some(span) => Err(syn::Error::new(
            span,
            format!("brackets may nest {MAX_NESTING} deep"),
        )),
        None => Ok(()),
    }
}

/// The first bracket that nests deeper than `most`, found without recursion.
pub fn too_deep(tokens: token_stream::IntoIter, most: usize) -> Option<Span> {
    let mut open = vec![tokens];
    while let Some(tokens) = open.last_mut() {
        match tokens.next() {
            Some(TokenTree::Group(group)) if open.len() > most => {
                return Some(group.span_open());
            }
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(_) => {}
            None => _ = open.pop(),
        }
    }
    None
}

/// Opens the invisible groups that `macro_rules!` puts around its arguments.
pub fn flatten(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<TokenTree> {
    let mut flat = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                flat.extend(flatten(group.stream()));
            }
            token => flat.push(token),
        }
    }
    flat
}

/// Like `flatten`, at every depth, but an expression keeps its grouping: `x * $sum` is `x * (a + b)`.
pub fn regroup(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<TokenTree> {
    let mut regrouped = Vec::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            regrouped.push(token);
            continue;
        };
        let inside = regroup(group.stream());
        let has = |signs: &str| {
            inside
                .iter()
                .any(|token| signs.chars().any(|sign| is_punct(token, sign)))
        };
        let delimiter = match group.delimiter() {
            Delimiter::None if has("+-*/%&|") && !has("=;") => Delimiter::Parenthesis,
            Delimiter::None => {
                regrouped.extend(inside);
                continue;
            }
            visible => visible,
        };
        let mut rebuilt = Group::new(delimiter, inside.into_iter().collect());
        rebuilt.set_span(group.span());
        regrouped.push(rebuilt.into());
    }
    regrouped
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// Square brackets hold a row of a board, or a pile.
pub fn is_row(token: &TokenTree) -> bool {
    group(token, Delimiter::Bracket).is_some()
}

pub fn group(token: &TokenTree, delimiter: Delimiter) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

pub fn string(token: &TokenTree) -> Option<syn::LitStr> {
    match token {
        TokenTree::Literal(literal) if literal.to_string().starts_with(['"', 'r']) => {
            syn::parse2(token.clone().into()).ok()
        }
        _ => None,
    }
}
