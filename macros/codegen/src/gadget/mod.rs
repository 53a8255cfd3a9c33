//! `gadget!`: parse the templates, prove their checks, and expand them.

mod ast;
mod evaluate;
mod expand;
mod parse;
mod parse_body;
mod parse_check;
mod parse_expression;
mod prove;
mod statement;

use crate::errors::Errors;
use proc_macro2::{TokenStream, TokenTree};

/// Whether the macro runs the templates' checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proofs {
    Run,
    /// For templates whose crate proves them in its own tests, so that its users need not.
    Skipped,
}

pub fn expand(root: &TokenStream, tokens: &[TokenTree], proofs: Proofs) -> TokenStream {
    let mut errors = Errors::default();
    let templates = parse::templates(tokens, &mut errors);
    if errors.is_clean() && proofs == Proofs::Run {
        for template in &templates {
            prove::template(template, &mut errors);
        }
    }
    let mut items = errors.into_items();
    for template in &templates {
        items.extend(expand::template(root, template));
    }
    items
}
