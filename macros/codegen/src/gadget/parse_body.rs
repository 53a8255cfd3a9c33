//! The statements that templates and checks share: `let`, and parts.

use super::ast::{Body, Expression, Parameter, Part, Range};
use super::parse_expression::{Scope, integer_type};
use proc_macro2::{Ident, TokenStream};
use syn::parse::ParseStream;
use syn::{Error, Result, Token, ext::IdentExt};

pub fn fresh_name<'a>(
    input: ParseStream,
    mut taken: impl Iterator<Item = &'a Ident>,
) -> Result<Ident> {
    let name: Ident = input.parse::<syn::Ident>()?;
    if taken.any(|other| *other == name) {
        Err(Error::new(
            name.span(),
            format!("`{name}` is already defined"),
        ))
    } else {
        Ok(name)
    }
}

/// An integer type, or `None` for `Card`.
pub fn value_type(input: ParseStream) -> Result<Option<Range>> {
    let mut kind = input.call(Ident::parse_any)?;
    while input.parse::<Option<Token![::]>>()?.is_some() {
        kind = input.parse()?;
    }
    if kind == "Card" {
        Ok(None)
    } else {
        integer_type(&kind, &["Card"]).map(Some)
    }
}

/// What follows `let`.
pub fn binding(input: ParseStream, scope: &mut Scope, body: &mut Body) -> Result<()> {
    let name = fresh_name(input, scope.values.iter().map(|(name, _)| name))?;
    let value = if input.parse::<Option<Token![:]>>()?.is_some() {
        let declared = Parameter {
            name: name.clone(),
            range: value_type(input)?,
        };
        input.parse::<Token![=]>()?;
        scope.argument(input, &declared)?
    } else {
        input.parse::<Token![=]>()?;
        scope.expression(input)?
    };
    scope
        .values
        .push((name.clone(), matches!(value, Expression::Card(_))));
    body.bindings.push((name, value));
    Ok(())
}

pub fn part(input: ParseStream, scope: &Scope, taken: &[&[Part]]) -> Result<Part> {
    let name = fresh_name(
        input,
        taken.iter().copied().flatten().map(|part| &part.name),
    )?;
    input.parse::<Token![=]>()?;
    Ok(Part {
        attributes: TokenStream::new(),
        name,
        shape: scope.shape(input)?,
    })
}
