//! Doc comments and `cfg` inside the macros.
//!
//! A macro cannot ask whether a `cfg` holds. So it expands to two calls of itself, one under that `cfg`
//! and one under its opposite, and the compiler keeps one of them.

use crate::options::{starts_setting, value_length};
use crate::tokens::{self, is_punct};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// The tokens after the name of the attribute that these tokens start with, if it has that name.
fn attribute(tokens: &[TokenTree], name: &str) -> Option<Vec<TokenTree>> {
    let [pound, brackets, ..] = tokens else {
        return None;
    };
    let brackets = tokens::group(brackets, Delimiter::Bracket).filter(|_| is_punct(pound, '#'))?;
    let mut inside = tokens::flatten(brackets.stream());
    (inside.first()?.to_string() == name).then(|| inside.split_off(1))
}

fn with_inside(group: &Group, change: &dyn Fn(&[TokenTree]) -> Vec<TokenTree>) -> TokenTree {
    let inside: Vec<TokenTree> = group.stream().into_iter().collect();
    let mut changed = Group::new(group.delimiter(), change(&inside).into_iter().collect());
    changed.set_span(group.span());
    changed.into()
}

/// Without the doc comments, at any depth.
pub fn undocumented(mut tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    while let [first, rest @ ..] = tokens {
        // The `!` of `//!`.
        let is_inner = is_punct(first, '#') && rest.first().is_some_and(|next| is_punct(next, '!'));
        let start = [
            &tokens[..1],
            &rest[usize::from(is_inner)..rest.len().min(1 + usize::from(is_inner))],
        ]
        .concat();
        if attribute(&start, "doc").is_some() {
            tokens = &tokens[2 + usize::from(is_inner)..];
            continue;
        }
        kept.push(match first {
            TokenTree::Group(group)
                if group
                    .stream()
                    .into_iter()
                    .any(|token| is_punct(&token, '#')) =>
            {
                with_inside(group, &undocumented)
            }
            other => other.clone(),
        });
        tokens = rest;
    }
    kept
}

/// The condition of the first `cfg`, in its brackets.
pub fn first_condition(tokens: &[TokenTree]) -> Option<TokenStream> {
    for (index, token) in tokens.iter().enumerate() {
        if let Some(condition) = attribute(&tokens[index..], "cfg") {
            return Some(condition.into_iter().collect());
        }
        if let TokenTree::Group(group) = token
            && let Some(condition) = first_condition(&tokens::flatten(group.stream()))
        {
            return Some(condition);
        }
    }
    None
}

/// The tokens if the condition holds, or if it does not. Everything that it is on stays or goes.
pub fn assuming(mut tokens: &[TokenTree], condition: &str, holds: bool) -> Vec<TokenTree> {
    let mut kept: Vec<TokenTree> = Vec::new();
    while let [first, rest @ ..] = tokens {
        let own = attribute(tokens, "cfg").map(|own| own.into_iter().collect::<TokenStream>());
        if own.is_none_or(|own| own.to_string() != condition) {
            kept.push(match first {
                TokenTree::Group(group) => {
                    with_inside(group, &|inside| assuming(inside, condition, holds))
                }
                other => other.clone(),
            });
            tokens = rest;
            continue;
        }
        tokens = &tokens[2..];
        if !holds {
            while kept.len() >= 2
                && is_punct(&kept[kept.len() - 2], '#')
                && tokens::is_row(&kept[kept.len() - 1])
            {
                kept.truncate(kept.len() - 2);
            }
            tokens = &tokens[item_length(tokens)..];
            if tokens.is_empty() {
                kept.pop_if(|last| is_punct(last, '&'));
            }
        }
    }
    kept
}

/// Without the `cfg`s on whole items, for a tool that reads all of them.
#[cfg(feature = "gadgets")]
pub fn with_every_item(mut tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    while let [first, rest @ ..] = tokens {
        if attribute(tokens, "cfg").is_some() {
            tokens = &rest[1..];
        } else {
            kept.push(first.clone());
            tokens = rest;
        }
    }
    kept
}

/// How many tokens an attribute covers, with the mark that ends them.
fn item_length(tokens: &[TokenTree]) -> usize {
    let is_mark = |token: &TokenTree| [';', ',', '&'].iter().any(|&mark| is_punct(token, mark));
    let length = match tokens {
        [pound, _, rest @ ..] if is_punct(pound, '#') => return 2 + item_length(rest),
        // A row, a pile, a string or a clause.
        [TokenTree::Group(_) | TokenTree::Literal(_), ..] => 1,
        // A piece or a card.
        [TokenTree::Ident(name), TokenTree::Group(_), ..] if name.to_string().len() == 1 => 2,
        _ => {
            if let Some((_, value)) = starts_setting(tokens) {
                2 + value_length(value)
            } else {
                let is_block = |token: &TokenTree| tokens::group(token, Delimiter::Brace).is_some();
                let end = tokens
                    .iter()
                    .position(|token| is_punct(token, ';') || is_block(token));
                // Without either, it is in a list or a formula.
                return end
                    .or_else(|| tokens.iter().position(is_mark))
                    .map_or(tokens.len(), |end| end + 1);
            }
        }
    };
    length + usize::from(tokens.get(length).is_some_and(is_mark))
}
