//! `check` blocks.

use super::claim::claim;
use super::part::{binding, part};
use super::statement::{block, keyword, next_word, run, separated, statements, undocumented};
use super::term::{loops, term, values};
use crate::errors::Errors;
use crate::gadget::syntax::{Check, List, Setup, Term, Values};
use crate::options::Setting;
use lonehand_gadgets::Flow;
use lonehand_gadgets::description::Game;
use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, parenthesized, token};

const STATEMENTS: &[&str] = &[
    "probe", "input", "output", "start", "stock", "can", "never", "let", "rules", "captures",
    "survivor", "budget", "port", "signal", "behaves",
];

pub fn check(input: ParseStream, game: Game, errors: &mut Errors) -> Result<Check> {
    let span = input.span();
    if input.peek2(Token![=]) || input.peek(Token![let]) {
        return Err(Error::new(
            span,
            "this statement needs a `;` before the `check`",
        ));
    }
    keyword(input, "block", &["check"])?;
    let mut check = Check {
        span,
        samples: samples(input)?,
        bindings: Vec::new(),
        statements: Vec::new(),
        claims: Vec::new(),
        has_gaps: false,
        lacks_claims: false,
    };
    for statement in statements(&block(input)?).map(undocumented) {
        if matches!(&statement[0], TokenTree::Ident(word) if word == "can" || word == "never" || word == "behaves")
        {
            match errors.take(run(statement, |input| claim(input, statement, game))) {
                Some(claim) => check.claims.push(claim),
                None => check.lacks_claims = true,
            }
        } else {
            let parsed = run(statement, |input| setup_statement(input, &mut check));
            check.has_gaps |= errors.take(parsed).is_none();
        }
    }
    Ok(check)
}

/// `at (x = 0, n = 1..=4)`, which a template with no parameters may leave out.
fn samples(input: ParseStream) -> Result<Vec<(Ident, Values)>> {
    if input.peek(token::Brace) {
        return Ok(Vec::new());
    }
    keyword(input, "word", &["at"])?;
    let inside;
    parenthesized!(inside in input);
    separated(&inside, |input| {
        let name = input.parse()?;
        input.parse::<Token![=]>()?;
        Ok((name, values(input)?))
    })
}

fn setup_statement(input: ParseStream, check: &mut Check) -> Result<()> {
    let first = next_word(input);
    let word = keyword(input, "statement", STATEMENTS)?;
    let first = first.expect("a keyword is a word");
    if word == "let" {
        check.bindings.push(binding(input)?);
    } else {
        let setup = setup(input, word, &first)?;
        check.statements.push((first, setup));
    }
    input.parse::<Token![;]>()?;
    Ok(())
}

fn setup(input: ParseStream, word: &str, first: &Ident) -> Result<Setup> {
    if matches!(
        word,
        "rules" | "captures" | "survivor" | "budget" | "signal"
    ) {
        input.parse::<Token![:]>()?;
    }
    Ok(match word {
        "probe" => Setup::Probe(part(input, TokenStream::new())?),
        "input" => Setup::Input(part(input, TokenStream::new())?),
        "output" => Setup::Output(part(input, TokenStream::new())?),
        "port" => port(input)?,
        "signal" => Setup::Signal(term(input)?),
        "start" => Setup::Start(cards(input)?),
        "stock" => Setup::Stock(stock(input)?),
        "captures" => Setup::Captures(term(input)?),
        "survivor" => Setup::Survivor(term(input)?),
        "budget" => Setup::Budget(input.parse::<LitInt>()?.base10_parse()?),
        _ => {
            let mut value = vec![input.parse()?];
            while !input.is_empty() && !input.peek(Token![;]) {
                value.push(input.parse()?);
            }
            let setting = Setting {
                name: first,
                value: &value,
            };
            Setup::Rules(setting.rules()?, setting.span())
        }
    })
}

/// `in a = K(0, 2), landed`
fn port(input: ParseStream) -> Result<Setup> {
    let is_input = keyword(input, "direction", &["in", "out"])? == "in";
    let part = part(input, TokenStream::new())?;
    let mut flow = if is_input { Flow::In } else { Flow::Out };
    if input.parse::<Option<Token![,]>>()?.is_some() {
        let span = input.span();
        keyword(input, "assumption", &["landed"])?;
        if !is_input {
            return Err(Error::new(
                span,
                "`landed` is what an input assumes of its neighbour, so an output cannot have it",
            ));
        }
        flow = Flow::Landed;
    }
    Ok(Setup::Port(flow, part))
}

fn cards(input: ParseStream) -> Result<Vec<Term>> {
    let mut cards = vec![term(input)?];
    while input.parse::<Option<Token![,]>>()?.is_some() {
        cards.push(term(input)?);
    }
    Ok(cards)
}

/// Its cards may be written as those of `start`, of a pile, or of the stock in `layout!`.
fn stock(input: ParseStream) -> Result<List> {
    input.parse::<Option<Token![:]>>()?;
    input.parse::<Option<Token![=]>>()?;
    if !input.peek(token::Bracket) {
        return Ok(List {
            items: cards(input)?,
            loops: Vec::new(),
        });
    }
    let inside;
    bracketed!(inside in input);
    let mut items = Vec::new();
    while !inside.is_empty() && !inside.peek(Token![for]) {
        items.push(term(&inside)?);
        inside.parse::<Option<Token![,]>>()?;
    }
    Ok(List {
        items,
        loops: loops(&inside)?,
    })
}
