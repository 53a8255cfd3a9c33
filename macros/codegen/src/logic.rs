//! Expressions in `!`, `&` and `|`, for `formula!`.

use proc_macro2::{Ident, Span};
use syn::parse::{Parse, ParseStream};
use syn::{Token, parenthesized, token};

pub enum Logic {
    /// A name, and whether it is negated.
    Literal(Ident, bool),
    /// A group, after the `!` at this place.
    Not(Span),
    /// With the span of its first `&`.
    All(Vec<Logic>, Span),
    Any(Vec<Logic>),
}

impl Parse for Logic {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut options = vec![Self::conjunction(input)?];
        while input.parse::<Option<Token![|]>>()?.is_some() {
            options.push(Self::conjunction(input)?);
        }
        Ok(if options.len() == 1 {
            options.remove(0)
        } else {
            Self::Any(options)
        })
    }
}

impl Logic {
    fn conjunction(input: ParseStream) -> syn::Result<Self> {
        let mut terms = vec![Self::operand(input)?];
        let span = input.span();
        while input.parse::<Option<Token![&]>>()?.is_some() {
            terms.push(Self::operand(input)?);
        }
        if !(input.is_empty() || input.peek(Token![|]) || input.peek(Token![;])) {
            return Err(input.error("expected `&` or `|`"));
        }
        Ok(if terms.len() == 1 {
            terms.remove(0)
        } else {
            Self::All(terms, span)
        })
    }

    fn operand(input: ParseStream) -> syn::Result<Self> {
        let span = input.span();
        let mut negated = false;
        while input.parse::<Option<Token![!]>>()?.is_some() {
            negated = !negated;
        }
        if !input.peek(token::Paren) {
            let name = input.parse().map_err(|error| {
                syn::Error::new(
                    error.span(),
                    "expected a name, `!` or `(`\nnote: the operators are single: `&` and `|`",
                )
            })?;
            return Ok(Self::Literal(name, negated));
        }
        let inside;
        parenthesized!(inside in input);
        let inner = if inside.is_empty() {
            Self::Any(Vec::new())
        } else {
            inside.parse()?
        };
        Ok(match (inner, negated) {
            (Self::Literal(name, inner), _) => Self::Literal(name, inner != negated),
            (_, true) => Self::Not(span),
            (inner, false) => inner,
        })
    }
}
