//! `formula!` and `include_formula!`.

use crate::errors::Errors;
use crate::file;
use crate::literal::bytes;
use crate::logic::Logic;
use lonehand_runtime::formula::Formula;
use lonehand_runtime::raw::RawFormula;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use std::collections::HashMap;

const SHAPE: &str = "help: a formula is clauses joined by `&`, as in `(a | !b) & (b | c)`";

type Clause<'a> = Vec<(&'a Ident, bool)>;

pub fn expand(root: &TokenStream, tokens: &[TokenTree]) -> TokenStream {
    let mut errors = Errors::default();
    let parsed = if tokens.is_empty() {
        Ok(Logic::All(Vec::new(), Span::call_site()))
    } else {
        syn::parse2(quote!(#(#tokens)*))
    };
    let formula = errors.take(parsed).and_then(|logic| {
        let mut clauses = Vec::new();
        gather_clauses(&logic, &mut clauses, &mut errors);
        errors.take(numbered(&clauses))
    });
    literal(root, formula, errors.into_items())
}

pub fn expand_file(root: &TokenStream, tokens: &[TokenTree]) -> TokenStream {
    let (mut errors, mut tracker) = (Errors::default(), TokenStream::new());
    let body: Vec<&TokenTree> = tokens
        .iter()
        .filter(|token| !crate::tokens::is_punct(token, ','))
        .collect();
    let formula = file::open(&body, &mut errors).and_then(|included| {
        tracker = included.tracker;
        let read = Formula::read_dimacs(included.input);
        let report = |error: lonehand_runtime::notation::ReadError| {
            error
                .diagnostics
                .iter()
                .for_each(|diagnostic| included.source.report(diagnostic, "", &mut errors))
        };
        let (formula, warnings) = read.map_err(report).ok()?;
        warnings
            .iter()
            .for_each(|warning| included.source.warn(warning, &mut errors));
        Some(formula)
    });
    tracker.extend(errors.into_items());
    literal(root, formula, tracker)
}

fn gather_clauses<'a>(logic: &'a Logic, clauses: &mut Vec<Clause<'a>>, errors: &mut Errors) {
    if let Logic::All(terms, _) = logic {
        return terms
            .iter()
            .for_each(|term| gather_clauses(term, clauses, errors));
    }
    let mut clause = Vec::new();
    gather_literals(logic, &mut clause, errors);
    clauses.push(clause);
}

fn gather_literals<'a>(logic: &'a Logic, clause: &mut Clause<'a>, errors: &mut Errors) {
    match logic {
        Logic::Literal(name, negated) => clause.push((name, *negated)),
        Logic::Any(terms) => terms
            .iter()
            .for_each(|term| gather_literals(term, clause, errors)),
        Logic::All(_, span) => errors.at(
            *span,
            format_args!("this `&` is inside a clause, since it binds tighter than `|`\n{SHAPE}"),
        ),
        Logic::Not(_, span) => errors.at(
            *span,
            format_args!("`!` goes before a variable, not before a group\n{SHAPE}"),
        ),
    }
}

/// Names that are all like `x3` keep their numbers. Others count from 1 as they first appear.
fn numbered(clauses: &[Clause]) -> syn::Result<Formula> {
    let own_number = |name: &Ident| {
        name.to_string()
            .strip_prefix('x')
            .filter(|digits| !digits.starts_with('0'))?
            .parse::<i32>()
            .ok()
    };
    let keeps_numbers = clauses
        .iter()
        .flatten()
        .all(|(name, _)| own_number(name).is_some());
    let mut seen = HashMap::new();
    let mut literal = |&(name, negated): &(&Ident, bool)| {
        let next = seen.len() as i32 + 1;
        let variable = own_number(name)
            .filter(|_| keeps_numbers)
            .unwrap_or_else(|| *seen.entry(name.to_string()).or_insert(next));
        if negated { -variable } else { variable }
    };
    let clauses = clauses
        .iter()
        .map(|clause| clause.iter().map(&mut literal).collect::<Vec<_>>());
    Formula::new(clauses).map_err(|bad| syn::Error::new(Span::call_site(), bad))
}

fn literal(root: &TokenStream, formula: Option<Formula>, items: TokenStream) -> TokenStream {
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
    let (literals, ends) = (bytes(root, &literals), bytes(root, &ends));
    let value = quote!(#root::Formula { raw: #root::__private::RawFormula { literals: #literals, ends: #ends, variables: #variables } });
    if items.is_empty() {
        value
    } else {
        quote!({ #items #value })
    }
}
