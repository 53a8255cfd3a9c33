//! Arithmetic, calls, lists and ranges.

use super::statement::{keyword, separated, take_word};
use crate::gadget::syntax::{Call, Form, List, Path, Range, Term, Values};
use lonehand_gadgets::description::{IntegerType, Operator};
use proc_macro2::{Ident, Punct, Span, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, parenthesized, token};

/// Keeps every walk of a term shallow.
const MAX_OPERATORS: usize = 200;

const SUMS: &[(char, Operator)] = &[('+', Operator::Add), ('-', Operator::Subtract)];
const PRODUCTS: &[(char, Operator)] = &[
    ('*', Operator::Multiply),
    ('/', Operator::Divide),
    ('%', Operator::Remainder),
];

pub fn term(input: ParseStream) -> Result<Term> {
    Parser { operators: 0 }.sum(input)
}

/// One term, or a range.
pub fn values(input: ParseStream) -> Result<Values> {
    let mut start = input.cursor();
    let first = term(input)?;
    if !input.peek(Token![..]) {
        return Ok(Values::Term(first));
    }
    let mut first_tokens: Vec<TokenTree> = Vec::new();
    while start != input.cursor()
        && let Some((token, rest)) = start.token_tree()
    {
        first_tokens.push(token);
        start = rest;
    }

    let includes_end = input.parse::<Option<Token![..=]>>()?.is_some();
    if !includes_end {
        input.parse::<Token![..]>()?;
    }
    let is_endless =
        !includes_end && (input.is_empty() || input.peek(Token![,]) || starts_step(input));
    let end = if is_endless { None } else { Some(term(input)?) };
    let step = if take_word(input, "step")? {
        Some(term(input)?)
    } else {
        None
    };
    Ok(Values::Range(Box::new(Range {
        first,
        first_tokens,
        end,
        includes_end,
        step,
    })))
}

/// In `0..step` the word is a name, and in `1.. step 2` it is not.
fn starts_step(input: ParseStream) -> bool {
    let Some((word, rest)) = input.cursor().ident() else {
        return false;
    };
    word == "step" && rest.literal().is_some()
}

pub fn range(input: ParseStream) -> Result<Range> {
    match values(input)? {
        Values::Range(range) => Ok(*range),
        Values::Term(term) => Err(Error::new(
            term.span,
            "expected a range, such as `0..n` or `1..=4`",
        )),
    }
}

/// What is inside a list's brackets.
pub fn list(input: ParseStream) -> Result<List> {
    let mut items = Vec::new();
    while !input.is_empty() && !input.peek(Token![for]) {
        items.push(term(input)?);
        if !input.is_empty() && !input.peek(Token![for]) {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(List {
        items,
        loops: loops(input)?,
    })
}

/// `for i in 0..n for j in 0..2`, up to the end of the brackets.
pub fn loops(input: ParseStream) -> Result<Vec<(Ident, Range)>> {
    const MAX_LOOPS: usize = 16;
    let mut loops = Vec::new();
    while !input.is_empty() {
        if loops.len() == MAX_LOOPS {
            return Err(input.error(format!("a list takes at most {MAX_LOOPS} loops")));
        }
        input.parse::<Token![for]>()?;
        let name = if input.peek(Token![_]) {
            input.call(Ident::parse_any)?
        } else {
            input.parse()?
        };
        input.parse::<Token![in]>()?;
        loops.push((name, range(input)?));
    }
    Ok(loops)
}

pub fn path(input: ParseStream) -> Result<Path> {
    let is_global = input.parse::<Option<Token![::]>>()?.is_some();
    let mut segments = Vec::new();
    while input.peek(Ident::peek_any) && input.peek2(Token![::]) {
        segments.push(input.call(Ident::parse_any)?);
        input.parse::<Token![::]>()?;
    }
    segments.push(input.parse()?);
    Ok(Path {
        is_global,
        segments,
    })
}

struct Parser {
    /// How many the term has so far.
    operators: usize,
}

impl Parser {
    fn count(&mut self, span: Span) -> Result<()> {
        self.operators += 1;
        if self.operators > MAX_OPERATORS {
            return Err(Error::new(
                span,
                "this expression is too long\nhelp: name part of it with `let`",
            ));
        }
        Ok(())
    }

    fn sum(&mut self, input: ParseStream) -> Result<Term> {
        let mut left = self.product(input)?;
        while let Some((operator, at)) = operator(input, SUMS) {
            left = binary(left, operator, self.product(input)?, at);
        }
        Ok(left)
    }

    fn product(&mut self, input: ParseStream) -> Result<Term> {
        let mut left = self.cast(input)?;
        while let Some((operator, at)) = operator(input, PRODUCTS) {
            left = binary(left, operator, self.cast(input)?, at);
        }
        Ok(left)
    }

    fn cast(&mut self, input: ParseStream) -> Result<Term> {
        let mut value = self.operand(input)?;
        let span = value.span;
        while input.parse::<Option<Token![as]>>()?.is_some() {
            self.count(span)?;
            value = Term {
                span,
                form: Form::Cast(Box::new(value), input.parse()?),
            };
        }
        Ok(value)
    }

    fn operand(&mut self, input: ParseStream) -> Result<Term> {
        let span = input.span();
        self.count(span)?;
        if input.parse::<Option<Token![-]>>()?.is_some() {
            let form = Form::Negated(Box::new(self.operand(input)?));
            return Ok(Term { span, form });
        }
        let mut form = self.atom(input)?;
        while input.peek(Token![.]) && !input.peek(Token![..]) {
            input.parse::<Token![.]>()?;
            let name: Ident = input.parse()?;
            let owner = Box::new(Term { span, form });
            // The commonest field is part of its operand, and does not count as an operator.
            if name != "rank" || !matches!(owner.form, Form::Name(_) | Form::Call(_)) {
                self.count(span)?;
            }
            form = if input.peek(token::Paren) {
                let inside;
                parenthesized!(inside in input);
                Form::Method(owner, name, separated(&inside, term)?)
            } else {
                Form::Field(owner, name)
            };
        }
        Ok(Term { span, form })
    }

    fn atom(&mut self, input: ParseStream) -> Result<Form> {
        let inside;
        if input.peek(token::Paren) {
            parenthesized!(inside in input);
            return Ok(self.sum(&inside)?.form);
        }
        if input.peek(token::Bracket) {
            bracketed!(inside in input);
            return list(&inside).map(Form::List);
        }
        if input.parse::<Option<Token![_]>>()?.is_some() {
            return Ok(Form::Slot);
        }
        if input.peek(LitInt) {
            return literal(&input.parse()?);
        }
        let expected =
            "expected a number, a name, a piece such as `R(x, y)` or a card such as `S(9)`";
        let path = path(input).map_err(|error| Error::new(error.span(), expected))?;
        if !input.peek(token::Paren) {
            return Ok(Form::Name(path));
        }
        parenthesized!(inside in input);
        call(path, &inside).map(Form::Call)
    }
}

fn operator(input: ParseStream, choices: &[(char, Operator)]) -> Option<(Operator, Span)> {
    let (punct, _) = input.cursor().punct()?;
    let &(_, operator) = choices.iter().find(|(sign, _)| *sign == punct.as_char())?;
    Some((operator, input.parse::<Punct>().ok()?.span()))
}

fn binary(left: Term, operator: Operator, right: Term, at: Span) -> Term {
    Term {
        span: left.span,
        form: Form::Binary(Box::new(left), operator, Box::new(right), at),
    }
}

fn literal(literal: &LitInt) -> Result<Form> {
    let suffix = literal.suffix();
    if suffix.is_empty()
        || IntegerType::ALL
            .iter()
            .any(|integer| integer.name() == suffix)
    {
        literal.base10_parse().map(Form::Number)
    } else {
        Ok(Form::DigitCard(literal.to_string()))
    }
}

fn call(path: Path, input: ParseStream) -> Result<Call> {
    let mut call = Call {
        path,
        arguments: Vec::new(),
        captures: None,
    };
    while !input.is_empty() && call.captures.is_none() {
        if input.peek2(Token![:]) && !input.peek2(Token![::]) {
            keyword(input, "setting", &["captures"])?;
            input.parse::<Token![:]>()?;
            call.captures = Some(Box::new(values(input)?));
        } else {
            call.arguments.push(term(input)?);
        }
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(call)
}
