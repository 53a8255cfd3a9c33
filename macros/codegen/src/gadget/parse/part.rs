//! The statements that templates and checks share: `let`, and parts.

use super::statement::{keyword, separated};
use super::term::{path, range, term};
use crate::gadget::syntax::{Binding, Form, GridRow, Hole, Part, Shape, Term};
use proc_macro2::{Ident, Punct, TokenStream};
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, parenthesized, token};

/// What follows `let`.
pub fn binding(input: ParseStream) -> Result<Binding> {
    let name = input.parse()?;
    let mut declared = None;
    if input.parse::<Option<Token![:]>>()?.is_some() {
        declared = Some(type_name(input)?);
    }
    input.parse::<Token![=]>()?;
    Ok(Binding {
        name,
        type_name: declared,
        value: term(input)?,
    })
}

/// The last word of a type's path.
pub fn type_name(input: ParseStream) -> Result<Ident> {
    Ok(path(input)?.last().clone())
}

/// `name = shape`, up to the `;`.
pub fn part(input: ParseStream, attributes: TokenStream) -> Result<Part> {
    let name: Ident = input.parse()?;
    input.parse::<Token![=]>()?;
    let shape = shape(input)?;
    let ends = [name.span(), input.span()];
    Ok(Part {
        attributes,
        name,
        shape,
        ends,
    })
}

fn shape(input: ParseStream) -> Result<Shape> {
    if let Some((word, rest)) = input.cursor().ident()
        && word == "find"
        && rest.literal().is_some()
    {
        return Ok(Shape::Hole(Box::new(hole(input)?)));
    }
    let term = term(input)?;
    match term.form {
        Form::Call(call) if *call.path.last() == "grid" && input.peek(token::Bracket) => {
            grid(input, call.arguments, call.path.last())
        }
        _ => Ok(Shape::Term(term)),
    }
}

fn grid(input: ParseStream, arguments: Vec<Term>, word: &Ident) -> Result<Shape> {
    let Ok(corner) = <[Term; 2]>::try_from(arguments) else {
        let message = "a grid takes the coordinates of its bottom left square, as in `grid(x, y)`";
        return Err(Error::new(word.span(), message));
    };
    let mut rows = Vec::new();
    while input.peek(token::Bracket) {
        let inside;
        let span = bracketed!(inside in input).span.join();
        let mut cells = Vec::new();
        while !inside.is_empty() {
            cells.push(cell(&inside)?);
        }
        rows.push(GridRow { cells, span });
    }
    Ok(Shape::Grid { corner, rows })
}

fn cell(input: ParseStream) -> Result<Option<Ident>> {
    if input.peek(Token![.]) {
        input.parse::<Punct>()?;
        return Ok(None);
    }
    let expected = "expected a cell: a piece such as `K` or `K1`, or `.` for an empty square";
    input
        .parse()
        .map(Some)
        .map_err(|error| Error::new(error.span(), expected))
}

fn hole(input: ParseStream) -> Result<Hole> {
    let span = input.parse::<Ident>()?.span();
    let most = input.parse::<LitInt>()?.base10_parse()?;
    keyword(input, "word", &["of"])?;
    let listed;
    let brackets = bracketed!(listed in input);
    let pool = separated(&listed, <Ident as syn::parse::Parse>::parse)?;
    if pool.is_empty() {
        return Err(Error::new(
            brackets.span.join(),
            "a hole needs pieces to choose from, as in `[R, P, K1]`",
        ));
    }
    input.parse::<Token![in]>()?;
    let region;
    parenthesized!(region in input);
    let columns = range(&region)?;
    region.parse::<Token![,]>()?;
    let rows = range(&region)?;
    region.parse::<Option<Token![,]>>()?;
    Ok(Hole {
        span,
        most,
        pool,
        columns,
        rows,
    })
}
