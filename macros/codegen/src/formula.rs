//! `formula!` and `include_formula!`.

use crate::errors::Errors;
use crate::file::Named;
use crate::literal::bytes;
use crate::logic::Logic;
use crate::tokens::is_punct;
use lonehand_runtime::formula::Formula;
use lonehand_runtime::raw::RawFormula;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use std::collections::HashMap;

const SHAPE: &str = "help: a formula is clauses joined by `&`, as in `(a | !b) & (b | c)`";

struct Literal<'a> {
    name: &'a Ident,
    negated: bool,
}

type Clause<'a> = Vec<Literal<'a>>;

pub fn expand(root: &TokenStream, tokens: &[TokenTree]) -> TokenStream {
    let mut errors = Errors::default();
    let formula = parse(tokens, &mut errors);
    literal(root, formula, &errors.into_items())
}

pub fn expand_file(root: &TokenStream, tokens: &[TokenTree]) -> TokenStream {
    let mut errors = Errors::default();
    let mut body = tokens.to_vec();
    body.retain(|token| !is_punct(token, ','));
    let mut items = TokenStream::new();
    let read = Named::parse(&body).and_then(|file| Ok((file.read(&mut items)?, file)));
    let Some((bytes, file)) = errors.take(read) else {
        return literal(root, None, &errors.into_items());
    };
    let formula = match Formula::read_dimacs(&bytes[..]) {
        Ok((formula, _harmless)) => Some(formula),
        Err(error) => {
            for diagnostic in &error.diagnostics {
                file.source().report(diagnostic, "", &mut errors);
            }
            None
        }
    };
    items.extend(errors.into_items());
    literal(root, formula, &items)
}

fn parse(tokens: &[TokenTree], errors: &mut Errors) -> Option<Formula> {
    if tokens.is_empty() {
        return errors.take(numbered(&[]));
    }
    let logic: Logic = errors.take(syn::parse2(quote!(#(#tokens)*)))?;
    let mut clauses = Vec::new();
    gather_clauses(&logic, &mut clauses, errors);
    errors.take(numbered(&clauses))
}

fn gather_clauses<'a>(logic: &'a Logic, clauses: &mut Vec<Clause<'a>>, errors: &mut Errors) {
    if let Logic::All(terms, _) = logic {
        for term in terms {
            gather_clauses(term, clauses, errors);
        }
    } else {
        let mut clause = Vec::new();
        gather_literals(logic, &mut clause, errors);
        clauses.push(clause);
    }
}

fn gather_literals<'a>(logic: &'a Logic, clause: &mut Clause<'a>, errors: &mut Errors) {
    match logic {
        Logic::Literal(name, negated) => clause.push(Literal {
            name,
            negated: *negated,
        }),
        Logic::Any(terms) => {
            for term in terms {
                gather_literals(term, clause, errors);
            }
        }
        Logic::All(_, span) => errors.at(
            *span,
            format_args!("this `&` is inside a clause, since it binds tighter than `|`\n{SHAPE}"),
        ),
        Logic::Not(span) => errors.at(
            *span,
            format_args!("`!` goes before a variable, not before a group\n{SHAPE}"),
        ),
    }
}

/// Names that are all like `x3` keep their numbers. Others count from 1 as they first appear.
fn numbered(clauses: &[Clause]) -> syn::Result<Formula> {
    let mut literals = clauses.iter().flatten();
    let keeps_numbers = literals.all(|literal| own_number(literal.name).is_some());
    let mut numbers: HashMap<&Ident, i32> = HashMap::new();
    let mut last_number = 0;
    let mut numbered = Vec::new();
    for clause in clauses {
        let mut literals = Vec::new();
        for literal in clause {
            let variable = match own_number(literal.name) {
                Some(number) if keeps_numbers => number,
                _ => *numbers.entry(literal.name).or_insert_with(|| {
                    last_number += 1;
                    last_number
                }),
            };
            literals.push(if literal.negated { -variable } else { variable });
        }
        numbered.push(literals);
    }
    Formula::new(numbered).map_err(|bad| syn::Error::new(Span::call_site(), bad))
}

/// The 3 of `x3`.
fn own_number(name: &Ident) -> Option<i32> {
    let name = name.to_string();
    let digits = name.strip_prefix('x')?;
    if digits.starts_with('0') {
        return None;
    }
    digits.parse().ok()
}

fn literal(root: &TokenStream, formula: Option<Formula>, items: &TokenStream) -> TokenStream {
    let empty = RawFormula {
        literals: Vec::new().into(),
        ends: Vec::new().into(),
        variables: 0,
    };
    let RawFormula {
        literals,
        ends,
        variables,
    } = formula.map_or(empty, |formula| formula.raw);
    let literals = bytes(root, &literals);
    let ends = bytes(root, &ends);
    let value = quote!(#root::Formula {
        raw: #root::__private::RawFormula {
            literals: #literals,
            ends: #ends,
            variables: #variables
        }
    });
    if items.is_empty() {
        value
    } else {
        quote!({ #items #value })
    }
}
