//! Templates and their statements. Each statement is parsed alone, so that all errors show at once.

use super::ast::{Body, Game, Parameter, Part, Shape, Template, type_name};
use super::parse_body::{binding, fresh_name, part, value_type};
use super::parse_check;
use super::parse_expression::Scope;
use super::statement::{block, is_block, keyword, run, separated, statements, undocumented};
use crate::errors::Errors;
use crate::tokens;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;
use std::rc::Rc;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, ext::IdentExt, parenthesized, token};

/// Templates that each use the one before twice grow exponentially.
const MAX_WEIGHT: usize = 10_000;
const MAX_DEPTH: usize = 32;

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
    let attributes = attributes(input)?;
    let visibility = visibility(input)?;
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
    let returned = type_name(&name);
    if let Some(other) = earlier
        .iter()
        .find(|other| type_name(&other.name) == returned)
    {
        return Err(Error::new(
            name.span(),
            format!("this and `{}` would both return a `{returned}`", other.name),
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

    let mut body = Body::default();
    let mut failed = Errors::default();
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
    for statement in checks.into_iter().filter(|_| failed.is_clean()) {
        let parsed = run(undocumented(statement), |input| {
            parse_check::check(input, &template, scope.clone(), errors)
        });
        template.checks.extend(errors.take(parsed));
    }
    errors.absorb(failed);
    Ok(template)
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
