//! A template's heading and its statements.

use super::check::check;
use super::part::{binding, part, type_name};
use super::statement::{block, is_block, keyword, run, separated, statements, undocumented};
use crate::errors::Errors;
use crate::gadget::syntax::{Parameter, Template};
use crate::tokens;
use lonehand_gadgets::description::Game;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, parenthesized, token};

pub fn templates(tokens: &[TokenTree], errors: &mut Errors) -> Vec<Template> {
    let mut templates = Vec::new();
    for statement in statements(tokens) {
        let parsed = run(statement, |input| template(input, statement, errors));
        templates.extend(errors.take(parsed));
    }
    templates
}

fn template(input: ParseStream, source: &[TokenTree], errors: &mut Errors) -> Result<Template> {
    let mut template = Template {
        attributes: attributes(input)?,
        visibility: visibility(input)?,
        game: game(input)?,
        name: input.parse()?,
        parameters: parameters(input)?,
        bindings: Vec::new(),
        parts: Vec::new(),
        checks: Vec::new(),
        has_gaps: false,
        source: source.to_vec(),
    };
    for statement in statements(&block(input)?) {
        if statement.last().is_some_and(is_block) {
            let parsed = run(undocumented(statement), |input| {
                check(input, template.game, errors)
            });
            template.checks.extend(errors.take(parsed));
        } else {
            let parsed = run(statement, |input| body_statement(input, &mut template));
            template.has_gaps |= errors.take(parsed).is_none();
        }
    }
    Ok(template)
}

fn attributes(input: ParseStream) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while input.peek(Token![#]) && input.peek2(token::Bracket) {
        let pound: TokenTree = input.parse()?;
        let attribute: TokenTree = input.parse()?;
        let name = tokens::group(&attribute, Delimiter::Bracket)
            .and_then(|group| group.stream().into_iter().next());
        let refusal = match name.map(|name| name.to_string()).as_deref() {
            Some("doc" | "allow") => None,
            // The macro has dealt with these by now, so this is the command reading a file.
            Some("cfg") => Some("only the compiler can evaluate a `cfg` inside a template"),
            _ => Some("only doc comments, `allow` and `cfg` go here"),
        };
        if let Some(message) = refusal {
            return Err(Error::new(attribute.span(), message));
        }
        tokens.extend([pound, attribute]);
    }
    Ok(tokens)
}

fn visibility(input: ParseStream) -> Result<TokenStream> {
    let public: Option<Token![pub]> = input.parse()?;
    let mut scope: Option<TokenTree> = None;
    if public.is_some() && input.peek(token::Paren) {
        scope = Some(input.parse()?);
    }
    Ok(quote!(#public #scope))
}

fn game(input: ParseStream) -> Result<Game> {
    match keyword(input, "game", &["chess", "cards"])? {
        "chess" => Ok(Game::Chess),
        _ => Ok(Game::Cards),
    }
}

fn parameters(input: ParseStream) -> Result<Vec<Parameter>> {
    let inside;
    parenthesized!(inside in input);
    separated(&inside, |input| {
        let name = input.parse()?;
        input.parse::<Token![:]>()?;
        Ok(Parameter {
            name,
            type_name: type_name(input)?,
        })
    })
}

fn body_statement(input: ParseStream, template: &mut Template) -> Result<()> {
    let attributes = attributes(input)?;
    if input.parse::<Option<Token![let]>>()?.is_some() {
        template.bindings.push(binding(input)?);
    } else if input.peek2(Token![=]) {
        template.parts.push(part(input, attributes)?);
    } else {
        return Err(
            input.error("expected a part such as `rook = R(x, y);`, a `let`, or a `check` block")
        );
    }
    input.parse::<Token![;]>()?;
    Ok(())
}
