//! `gadget!`: parse the templates, prove their checks, and expand them.

mod ast;
mod evaluate;
mod expand;
mod parse;
mod parse_check;
mod parse_expression;
mod prove;

use crate::errors::Errors;
use proc_macro2::{TokenStream, TokenTree};

pub fn expand(root: &TokenStream, tokens: &[TokenTree]) -> TokenStream {
    let mut errors = Errors::default();
    let templates = parse::templates(tokens, &mut errors);
    if errors.clean().is_some() {
        templates
            .iter()
            .for_each(|template| prove::template(template, &mut errors));
    }
    let mut items = errors.into_items();
    items.extend(
        templates
            .iter()
            .map(|template| expand::template(root, template)),
    );
    items
}
