//! `check` blocks.

use super::ast::{Body, Card, Check, Claim, Expression, Game, Goal, Part, Template};
use super::parse_body::{binding, part};
use super::parse_expression::Scope;
use super::statement::{block, keyword, run, separated, statements, undocumented};
use crate::errors::{Errors, unknown};
use crate::logic::Logic;
use crate::options::Setting;
use lonehand_runtime::notation::AnyRules;
use lonehand_runtime::{cards, chess};
use proc_macro2::{Ident, Span, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, ext::IdentExt, parenthesized};

/// Positions for all subsets of the inputs together.
const DEFAULT_BUDGET: u64 = 50_000;
const MAX_INPUTS: usize = 10;
const STATEMENTS: [&str; 8] = [
    "probe", "input", "start", "can", "never", "let", "rules", "budget",
];

pub fn check(
    input: ParseStream,
    template: &Template,
    mut scope: Scope,
    errors: &mut Errors,
) -> Result<Check> {
    let span = input.span();
    if input.peek2(Token![=]) || input.peek(Token![let]) {
        return Err(Error::new(
            span,
            "this statement needs a `;` before the `check`",
        ));
    }
    keyword(input, "block", &["check"])?;
    let samples = samples(input, template, &scope, span)?;
    let rules = if template.game == Game::Chess {
        AnyRules::Chess(chess::Rules::SOLITAIRE)
    } else {
        AnyRules::Cards(cards::Rules::Generalized)
    };
    let mut check = Check {
        span,
        samples,
        rules,
        budget: DEFAULT_BUDGET,
        start: Vec::new(),
        body: Body::default(),
        inputs: Vec::new(),
        claims: Vec::new(),
    };

    let tokens = block(input)?;
    let is_claim = |statement: &&[TokenTree]| matches!(&statement[0], TokenTree::Ident(word) if word == "can" || word == "never");
    let (claims, setup): (Vec<_>, Vec<_>) =
        statements(&tokens).map(undocumented).partition(is_claim);
    let mut failed = Errors::default();
    for statement in setup {
        failed.take(run(statement, |input| {
            setup_statement(input, statement, template, &mut scope, &mut check)
        }));
    }
    if failed.is_clean() {
        if claims.is_empty() {
            failed.at(
                span,
                "this check claims nothing\nhelp: add a `can …;` or a `never …;`",
            );
        }
        for statement in claims {
            let parsed = run(statement, |input| {
                claim(input, statement, template, &scope, &check)
            });
            check.claims.extend(failed.take(parsed));
        }
    }
    errors.absorb(failed);
    Ok(check)
}

/// `at (x = 0, y = 0)`, which a template with no parameters may leave out.
fn samples(
    input: ParseStream,
    template: &Template,
    scope: &Scope,
    span: Span,
) -> Result<Vec<Expression>> {
    let names: Vec<String> = template
        .parameters
        .iter()
        .map(|parameter| parameter.name.to_string())
        .collect();
    let mut samples: Vec<Option<Expression>> = names.iter().map(|_| None).collect();
    if !input.peek(syn::token::Brace) {
        keyword(input, "word", &["at"])?;
        let constants = Scope {
            values: Vec::new(),
            ..scope.clone()
        };
        let inside;
        parenthesized!(inside in input);
        separated(&inside, |input| {
            let (span, choices) = (
                input.span(),
                names.iter().map(String::as_str).collect::<Vec<_>>(),
            );
            let name = keyword(input, "parameter", &choices)?;
            let index = choices
                .iter()
                .position(|&choice| choice == name)
                .unwrap_or_default();
            input.parse::<Token![=]>()?;
            let earlier =
                samples[index].replace(constants.argument(input, &template.parameters[index])?);
            earlier.map_or(Ok(()), |_| {
                Err(Error::new(span, format!("`{name}` is given twice")))
            })
        })?;
    }
    let missing = |name| {
        Error::new(
            span,
            format!("this check gives no value for `{name}`\nhelp: write `check at ({name} = …)`"),
        )
    };
    samples
        .into_iter()
        .zip(&names)
        .map(|(sample, name)| sample.ok_or_else(|| missing(name)))
        .collect()
}

/// A foundation's top card, where rank 0 means an empty one.
fn foundation(input: ParseStream, scope: &Scope) -> Result<Card> {
    Ok(match scope.card(input)? {
        Card::New {
            suit, rank, span, ..
        } => Card::New {
            suit,
            rank,
            lowest: 0,
            span,
        },
        named @ Card::Name(_) => named,
    })
}

fn setup_statement(
    input: ParseStream,
    statement: &[TokenTree],
    template: &Template,
    scope: &mut Scope,
    check: &mut Check,
) -> Result<()> {
    let span = input.span();
    match keyword(input, "statement", &STATEMENTS)? {
        "let" => binding(input, scope, &mut check.body)?,
        "input" if check.inputs.len() == MAX_INPUTS => {
            return Err(Error::new(
                span,
                format!("a check takes at most {MAX_INPUTS} inputs"),
            ));
        }
        word @ ("probe" | "input") => {
            let part = part(input, scope, &[&template.body.parts, &check.body.parts])?;
            check
                .inputs
                .extend((word == "input").then(|| part.name.clone()));
            check.body.parts.push(part);
        }
        "start" if template.game == Game::Chess => {
            return Err(Error::new(
                span,
                "`start` sets foundations, so it is only for cards",
            ));
        }
        "start" => loop {
            check.start.push(foundation(input, scope)?);
            if input.parse::<Option<Token![,]>>()?.is_none() {
                break;
            }
        },
        "budget" => {
            input.parse::<Token![:]>()?;
            check.budget = input.parse::<LitInt>()?.base10_parse()?;
        }
        _ => {
            input.parse::<Token![:]>()?;
            let mut value = Vec::new();
            while value.is_empty() || !(input.is_empty() || input.peek(Token![;])) {
                value.push(input.parse()?);
            }
            check.rules = Setting {
                name: &Ident::new("rules", span),
                value: &value,
            }
            .rules()?;
            if matches!(check.rules, AnyRules::Chess(_)) != (template.game == Game::Chess) {
                return Err(Error::new(
                    statement[2].span(),
                    "these rules are for the other game",
                ));
            }
        }
    }
    input.parse::<Token![;]>().map(drop)
}

fn claim(
    input: ParseStream,
    statement: &[TokenTree],
    template: &Template,
    scope: &Scope,
    check: &Check,
) -> Result<Claim> {
    let can = keyword(input, "claim", &["can", "never"])? == "can";
    let verbs: &[&str] = if template.game == Game::Chess {
        &["clear"]
    } else {
        &["move", "home"]
    };
    let mut verb = keyword(input, "goal", verbs)?;
    let mut goals = Vec::new();
    loop {
        goals.push(match verb {
            "home" => Goal::Home(scope.card(input)?),
            "move" => Goal::Move(path(input, template, check)?),
            _ => Goal::Clear(path(input, template, check)?),
        });
        if input.parse::<Option<Token![&]>>()?.is_none() {
            break;
        }
        // After `&` a goal keeps the verb before it, unless it brings its own.
        if input.peek2(Ident::peek_any)
            && input.cursor().ident().is_some_and(|(word, rest)| {
                ["clear", "move", "home"].iter().any(|verb| word == verb)
                    && rest.ident().is_none_or(|(next, _)| next != "iff")
            })
        {
            verb = keyword(input, "goal", verbs)?;
        }
    }
    let subsets = 0..1usize << check.inputs.len();
    let reachable = match (input.is_empty() || input.peek(Token![;]), can) {
        (true, _) => subsets.map(|_| can).collect(),
        (false, false) => return Err(input.error("expected `;`\nnote: only `can` takes an `iff`")),
        (false, true) => {
            let expected =
                "expected `&`, `iff` or `;`\nnote: a goal names whole parts, and has no `|`";
            keyword(input, "word", &["iff"]).map_err(|error| Error::new(error.span(), expected))?;
            let condition: Logic = input.parse()?;
            subsets
                .map(|subset| {
                    condition.evaluate(&|name| Ok(subset >> input_index(name, check)? & 1 == 1))
                })
                .collect::<Result<_>>()?
        }
    };
    input.parse::<Token![;]>()?;
    let words = &statement[..statement.len() - 1];
    Ok(Claim {
        text: spelled(words),
        ends: (words[0].span(), words[words.len() - 1].span()),
        goals,
        reachable,
    })
}

fn input_index(name: &Ident, check: &Check) -> Result<usize> {
    check.inputs.iter().position(|input| input == name).ok_or_else(|| {
        Error::new(
            name.span(),
            format!("`{name}` is not an input of this check\nhelp: `iff` speaks of what `input {name} = …;` adds"),
        )
    })
}

/// The name of a part, a probe or an input, or a path into a nested template.
fn path(input: ParseStream, template: &Template, check: &Check) -> Result<String> {
    let span = input.span();
    let mut path = input.parse::<syn::Ident>()?.to_string();
    while input.parse::<Option<Token![.]>>()?.is_some() {
        path.push('.');
        path += &input.parse::<syn::Ident>()?.to_string();
    }
    let leaves: Vec<String> = template
        .body
        .parts
        .iter()
        .chain(&check.body.parts)
        .flat_map(Part::leaves)
        .map(|leaf| leaf.name())
        .collect();
    if leaves
        .iter()
        .any(|leaf| *leaf == path || leaf.starts_with(&format!("{path}.")))
    {
        return Ok(path);
    }
    Err(unknown(
        span,
        "part",
        &path,
        &leaves.iter().map(String::as_str).collect::<Vec<_>>(),
    ))
}

/// Tokens as a person spaces them, the same on every compiler.
fn spelled(tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    for token in tokens {
        let word = match token {
            TokenTree::Group(group) => format!("({})", spelled(&Vec::from_iter(group.stream()))),
            token => token.to_string(),
        };
        let is_call = word.starts_with('(') && text.ends_with(['S', 'H', 'D', 'C']);
        if !(text.is_empty() || is_call || word == "." || text.ends_with(['.', '!'])) {
            text.push(' ');
        }
        text += &word;
    }
    text
}
