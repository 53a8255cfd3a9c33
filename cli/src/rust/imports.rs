//! Reads `use` items.

use proc_macro2::{Ident, TokenTree};
use std::collections::HashMap;

/// The names between the `::`s. A path that starts with `::` has an empty first name.
pub type Path = Vec<String>;

/// What the `use` items of one scope bring in.
#[derive(Default)]
pub struct Imports {
    /// By the new name.
    pub named: HashMap<String, Vec<Import>>,
    /// The paths before a `*`.
    pub globs: Vec<Import>,
}

#[derive(Clone)]
pub struct Import {
    pub path: Path,
    /// It has a `cfg`, so it may not be there.
    pub is_conditional: bool,
}

impl Imports {
    /// Adds the tree between `use` and `;`, or one between two commas in its braces.
    pub fn add(&mut self, prefix: &[String], tree: &[TokenTree], is_conditional: bool) {
        let mut path = prefix.to_vec();
        let mut rename = None;
        let mut tokens = tree.iter();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Ident(word) if word == "as" => {
                    if let Some(TokenTree::Ident(name)) = tokens.next() {
                        rename = Some(plain_name(name));
                    }
                }
                TokenTree::Ident(word) if word == "self" && !path.is_empty() => {}
                TokenTree::Ident(name) => path.push(plain_name(name)),
                TokenTree::Group(braces) => {
                    let inner: Vec<TokenTree> = braces.stream().into_iter().collect();
                    for branch in inner.split(|token| is_punct(token, ',')) {
                        if !branch.is_empty() {
                            self.add(&path, branch, is_conditional);
                        }
                    }
                    return;
                }
                _ if is_punct(token, '*') => {
                    return self.globs.push(Import {
                        path,
                        is_conditional,
                    });
                }
                _ if path.is_empty() => path.push(String::new()),
                _ => {}
            }
        }
        if let Some(last) = path.last() {
            let known = self
                .named
                .entry(rename.unwrap_or(last.clone()))
                .or_default();
            known.push(Import {
                path,
                is_conditional,
            });
        }
    }
}

/// `type` for `r#type`.
pub fn plain_name(name: &Ident) -> String {
    name.to_string().trim_start_matches("r#").to_owned()
}

pub fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
