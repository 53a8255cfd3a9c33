//! Templates and their statements. Each statement is parsed alone, so that all errors show at once.

use super::ast::{Body, Expression, Game, Parameter, Part, Range, Shape, Template};
use super::parse_check;
use super::parse_expression::{Scope, integer_type, separated};
use crate::errors::{Errors, unknown};
use crate::tokens::{self, is_punct};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::quote;
use std::rc::Rc;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token, ext::IdentExt, parenthesized, token};

/// Templates that each use the one before twice grow exponentially.
const MAX_WEIGHT: usize = 10_000;
const MAX_DEPTH: usize = 32;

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

fn attributes(input: ParseStream) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while input.peek(Token![#]) && input.peek2(token::Bracket) {
        let [pound, attribute] = [input.parse::<TokenTree>()?, input.parse()?];
        let name = tokens::group(&attribute, Delimiter::Bracket)
            .and_then(|group| group.stream().into_iter().next());
        if !name.is_some_and(|name| ["doc", "allow"].contains(&&*name.to_string())) {
            return Err(Error::new(
                attribute.span(),
                "only doc comments and `allow` go here\nhelp: put a `cfg` on the whole `gadget!`",
            ));
        }
        tokens.extend([pound, attribute]);
    }
    Ok(tokens)
}

fn visibility(input: ParseStream) -> Result<TokenStream> {
    let public: Option<Token![pub]> = input.parse()?;
    let scope = if public.is_some() && input.peek(token::Paren) {
        Some(input.parse::<TokenTree>()?)
    } else {
        None
    };
    Ok(quote!(#public #scope))
}

pub fn templates(tokens: &[TokenTree], errors: &mut Errors) -> Vec<Rc<Template>> {
    let mut templates: Vec<Rc<Template>> = Vec::new();
    for statement in statements(tokens) {
        let parsed = run(statement, |input| template(input, &templates, errors));
        templates.extend(errors.take(parsed).map(Rc::new));
    }
    templates
}

fn template(input: ParseStream, earlier: &[Rc<Template>], errors: &mut Errors) -> Result<Template> {
    let (attributes, visibility) = (attributes(input)?, visibility(input)?);
    let game = if keyword(input, "game", &["chess", "cards"])? == "chess" {
        Game::Chess
    } else {
        Game::Cards
    };
    let name = fresh_name(input, earlier.iter().map(|template| &template.name))?;
    if !name
        .unraw()
        .to_string()
        .starts_with(|c: char| c.is_ascii_lowercase())
    {
        return Err(Error::new(
            name.span(),
            "a template's name starts with a lower-case letter, since its type gets the capital",
        ));
    }
    let type_name = super::expand::type_name(&name);
    if let Some(other) = earlier
        .iter()
        .find(|other| super::expand::type_name(&other.name) == type_name)
    {
        return Err(Error::new(
            name.span(),
            format!(
                "this and `{}` would both return a `{type_name}`",
                other.name
            ),
        ));
    }
    let mut scope = Scope {
        game,
        templates: earlier,
        values: Vec::new(),
    };
    let inside;
    parenthesized!(inside in input);
    let parameters = separated(&inside, |input| parameter(input, &mut scope))?;
    let tokens = block(input)?;

    let (mut body, mut failed) = (Body::default(), Errors::default());
    let (checks, others): (Vec<_>, Vec<_>) =
        statements(&tokens).partition(|statement| statement.last().is_some_and(is_block));
    for statement in others {
        failed.take(run(statement, |input| {
            body_statement(input, &mut scope, &mut body)
        }));
    }
    let depth = 1 + body
        .parts
        .iter()
        .map(|part| {
            if let Shape::Call(template, _) = &part.shape {
                template.depth
            } else {
                0
            }
        })
        .max()
        .unwrap_or(0);
    let weight = body.parts.iter().map(Part::weight).sum();
    if weight > MAX_WEIGHT || depth > MAX_DEPTH {
        return Err(Error::new(
            name.span(),
            format!("a template may hold {MAX_WEIGHT} pieces or piles, nested {MAX_DEPTH} deep"),
        ));
    }
    let mut template = Template {
        attributes,
        visibility,
        game,
        name,
        parameters,
        body,
        checks: Vec::new(),
        weight,
        depth,
    };
    // A check would only repeat the errors of the parts that it names.
    for statement in checks.into_iter().filter(|_| failed.clean().is_some()) {
        let parsed = run(undocumented(statement), |input| {
            parse_check::check(input, &template, scope.clone(), errors)
        });
        template.checks.extend(errors.take(parsed));
    }
    errors.absorb(failed);
    Ok(template)
}

fn fresh_name<'a>(input: ParseStream, mut taken: impl Iterator<Item = &'a Ident>) -> Result<Ident> {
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
fn value_type(input: ParseStream) -> Result<Option<Range>> {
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

fn parameter(input: ParseStream, scope: &mut Scope) -> Result<Parameter> {
    let name = fresh_name(input, scope.values.iter().map(|(name, _)| name))?;
    input.parse::<Token![:]>()?;
    let range = value_type(input)?;
    scope.values.push((name.clone(), range.is_none()));
    Ok(Parameter { name, range })
}

fn body_statement(input: ParseStream, scope: &mut Scope, body: &mut Body) -> Result<()> {
    let attributes = attributes(input)?;
    if input.parse::<Option<Token![let]>>()?.is_some() {
        binding(input, scope, body)?;
    } else if input.peek2(Token![=]) {
        let part = part(input, scope, &[&body.parts])?;
        body.parts.push(Part { attributes, ..part });
    } else {
        return Err(
            input.error("expected a part such as `rook = R(x, y);`, a `let`, or a `check` block")
        );
    }
    input.parse::<Token![;]>().map(drop)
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
