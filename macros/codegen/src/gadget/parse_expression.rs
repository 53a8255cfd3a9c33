//! Template arithmetic, cards, pieces and piles.

use super::ast::{Card, Element, Expression, Game, Integer, Parameter, Range, Shape, Template};
use super::statement::{keyword, separated};
use crate::errors::unknown;
use lonehand_runtime::Counted;
use lonehand_runtime::cards::Suit;
use lonehand_runtime::chess::Kind;
use lonehand_runtime::gadget::arithmetic::{Operator, try_apply};
use proc_macro2::{Ident, Span};
use std::rc::Rc;
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, parenthesized, token};

/// Keeps every walk of an expression shallow.
const MAX_OPERATORS: usize = 200;

/// What the statements so far have named.
#[derive(Clone)]
pub struct Scope<'a> {
    pub game: Game,
    pub templates: &'a [Rc<Template>],
    /// Each value, and whether it is a card.
    pub values: Vec<(Ident, bool)>,
}

fn as_integer(expression: Expression, span: Span) -> Result<Integer> {
    match expression {
        Expression::Integer(integer) => Ok(integer),
        Expression::Card(_) => Err(Error::new(
            span,
            "expected a number, found a card\nhelp: `card.rank` is its rank",
        )),
    }
}

/// Works out what is already known, so that `1 / 0` is an error even without a check.
fn binary(left: Integer, operator: Operator, right: Integer, span: Span) -> Result<Integer> {
    match (&left, &right) {
        (Integer::Literal(a), Integer::Literal(b)) => {
            try_apply(*a, operator, *b).map(Integer::Literal)
        }
        (_, Integer::Literal(0)) => try_apply(0, operator, 0)
            .map(|_| Integer::Binary(Box::new(left), operator, Box::new(right), span)),
        _ => Ok(Integer::Binary(
            Box::new(left),
            operator,
            Box::new(right),
            span,
        )),
    }
    .map_err(|message| Error::new(span, message))
}

fn fitted(integer: Integer, range: Range, span: Span) -> Result<Integer> {
    if let Integer::Literal(value) = integer {
        super::evaluate::fit(value, range, span)?;
    }
    Ok(Integer::Fitted(Box::new(integer), range, span))
}

pub fn integer_type(name: &Ident, others: &[&str]) -> Result<Range> {
    let choices = [others, &Range::ALL.map(|range| range.name)].concat();
    Range::ALL
        .into_iter()
        .find(|range| name == range.name)
        .ok_or_else(|| unknown(name.span(), "type", &name.to_string(), &choices))
}

fn operator(input: ParseStream, choices: &[(char, Operator)]) -> Option<(Operator, Span)> {
    let (punct, _) = input.cursor().punct()?;
    let &(_, operator) = choices.iter().find(|(sign, _)| *sign == punct.as_char())?;
    Some((operator, input.parse::<proc_macro2::Punct>().ok()?.span()))
}

impl Scope<'_> {
    pub fn expression(&self, input: ParseStream) -> Result<Expression> {
        self.sum(input, &mut 0)
    }

    fn sum(&self, input: ParseStream, count: &mut usize) -> Result<Expression> {
        let product = |input: ParseStream, count: &mut usize| {
            let signs = [
                ('*', Operator::Multiply),
                ('/', Operator::Divide),
                ('%', Operator::Remainder),
            ];
            chain(input, count, &signs, |input, count| self.cast(input, count))
        };
        chain(
            input,
            count,
            &[('+', Operator::Add), ('-', Operator::Subtract)],
            product,
        )
    }

    fn cast(&self, input: ParseStream, count: &mut usize) -> Result<Expression> {
        let span = input.span();
        let mut value = self.operand(input, count)?;
        while input.parse::<Option<Token![as]>>()?.is_some() {
            tally(count, span)?;
            value = Expression::Integer(fitted(
                as_integer(value, span)?,
                integer_type(&input.parse()?, &[])?,
                span,
            )?);
        }
        Ok(value)
    }

    fn operand(&self, input: ParseStream, count: &mut usize) -> Result<Expression> {
        let span = input.span();
        tally(count, span)?;
        if input.parse::<Option<Token![-]>>()?.is_some() {
            let negated = as_integer(self.operand(input, count)?, span)?;
            return binary(Integer::Literal(0), Operator::Subtract, negated, span)
                .map(Expression::Integer);
        }
        match self.atom(input, count)? {
            Expression::Card(card) if input.parse::<Option<Token![.]>>()?.is_some() => {
                match input.parse::<Ident>()? {
                    field if field == "rank" => {
                        Ok(Expression::Integer(Integer::RankOf(Box::new(card))))
                    }
                    field => Err(unknown(
                        field.span(),
                        "field",
                        &field.to_string(),
                        &["rank"],
                    )),
                }
            }
            value => Ok(value),
        }
    }

    fn atom(&self, input: ParseStream, count: &mut usize) -> Result<Expression> {
        let span = input.span();
        let written = |text: &str| {
            let card = text
                .parse::<lonehand_runtime::cards::Card>()
                .ok()
                .filter(|card| card.rank > 0 && self.game == Game::Cards)?;
            Some(Expression::Card(Card::New {
                suit: card.suit,
                rank: Integer::Literal(card.rank.into()),
                lowest: 1,
                span,
            }))
        };
        let mut inside_brackets = || {
            let inside;
            parenthesized!(inside in input);
            self.sum(&inside, count)
        };
        if input.peek(token::Paren) {
            return inside_brackets();
        }
        if input.peek(LitInt) {
            let literal: LitInt = input.parse()?;
            let is_plain = literal.suffix().is_empty()
                || Range::ALL
                    .iter()
                    .any(|range| range.name == literal.suffix());
            let plain = || {
                Ok(Expression::Integer(Integer::Literal(
                    literal.base10_parse()?,
                )))
            };
            return if is_plain {
                plain()
            } else {
                written(&literal.to_string())
                    .ok_or_else(|| Error::new(span, "expected a number or a card"))
            };
        }
        let name: Ident = input.parse::<syn::Ident>().map_err(|error| {
            Error::new(
                error.span(),
                "expected a number, a name or a card such as `S(9)`",
            )
        })?;
        let text = name.to_string();
        if input.peek(token::Paren) {
            let suit = Suit::ALL
                .into_iter()
                .find(|suit| suit.to_string() == text)
                .ok_or_else(|| unknown(span, "suit", &text, &["S", "H", "D", "C"]))?;
            return Ok(Expression::Card(Card::New {
                suit,
                rank: as_integer(inside_brackets()?, span)?,
                lowest: 1,
                span,
            }));
        }
        match self.values.iter().find(|(known, _)| *known == name) {
            Some((_, true)) => Ok(Expression::Card(Card::Name(name))),
            Some((_, false)) => Ok(Expression::Integer(Integer::Name(name))),
            None => written(&text)
                .filter(|_| text == text.to_uppercase())
                .ok_or_else(|| self.unknown_value(&name)),
        }
    }

    fn unknown_value(&self, name: &Ident) -> Error {
        let known: Vec<String> = self
            .values
            .iter()
            .map(|(known, _)| known.to_string())
            .collect();
        if known.is_empty() {
            return Error::new(
                name.span(),
                format!(
                    "unknown name `{name}`\nnote: the macro evaluates this itself, so it cannot see constants or functions"
                ),
            );
        }
        unknown(
            name.span(),
            "name",
            &name.to_string(),
            &known.iter().map(String::as_str).collect::<Vec<_>>(),
        )
    }

    pub fn integer(&self, input: ParseStream, range: Range) -> Result<Integer> {
        let span = input.span();
        fitted(as_integer(self.expression(input)?, span)?, range, span)
    }

    pub fn card(&self, input: ParseStream) -> Result<Card> {
        let span = input.span();
        match self.expression(input)? {
            Expression::Card(card) => Ok(card),
            Expression::Integer(_) => Err(Error::new(
                span,
                "expected a card, found a number\nhelp: a card is a suit with its rank, as in `S(9)`",
            )),
        }
    }

    pub fn argument(&self, input: ParseStream, parameter: &Parameter) -> Result<Expression> {
        match parameter.range {
            Some(range) => self.integer(input, range).map(Expression::Integer),
            None => self.card(input).map(Expression::Card),
        }
    }

    pub fn shape(&self, input: ParseStream) -> Result<Shape> {
        if input.peek(token::Bracket) {
            let inside;
            bracketed!(inside in input);
            if inside.peek(token::Bracket) {
                return Err(
                    inside.error("lists do not nest; give each pile or list a name of its own")
                );
            }
            let slot = |input: ParseStream| {
                if input.parse::<Option<Token![_]>>()?.is_some() {
                    Ok(None)
                } else {
                    self.card(input).map(Some)
                }
            };
            return match self.game {
                Game::Chess if inside.is_empty() => {
                    Err(inside.error("a part needs at least one piece"))
                }
                Game::Chess => separated(&inside, |input| self.piece(input)).map(Shape::Many),
                Game::Cards => {
                    separated(&inside, slot).map(|slots| Shape::One(Element::Pile(slots)))
                }
            };
        }
        let name = input.cursor().ident().map(|(name, _)| name);
        let mut templates = self.templates.iter();
        if let Some(template) = templates.find(|template| Some(&template.name) == name.as_ref()) {
            return self.call(input, template);
        }
        match name {
            Some(name) if name.to_string().len() > 1 => {
                let note =
                    "note: a template may use only the templates before it in the same `gadget!`";
                Err(Error::new(
                    name.span(),
                    format!("unknown template `{name}`\n{note}"),
                ))
            }
            _ if self.game == Game::Chess => self.piece(input).map(Shape::One),
            _ => Err(input.error("expected a pile in brackets, such as `[_, S(2)]`")),
        }
    }

    fn call(&self, input: ParseStream, template: &Rc<Template>) -> Result<Shape> {
        let name: Ident = input.parse()?;
        let inside;
        parenthesized!(inside in input);
        if self.values.iter().any(|(value, _)| *value == name) {
            return Err(Error::new(
                name.span(),
                format!("`{name}` is both a template and a value here\nhelp: rename one of them"),
            ));
        }
        if template.game != self.game {
            return Err(Error::new(
                name.span(),
                format!("`{name}` is a template of the other game"),
            ));
        }
        let miscount = || {
            Error::new(
                name.span(),
                format!(
                    "`{name}` takes {}",
                    Counted(template.parameters.len(), "argument")
                ),
            )
        };
        let mut parameters = template.parameters.iter();
        let arguments = separated(&inside, |input| {
            self.argument(input, parameters.next().ok_or_else(miscount)?)
        })?;
        parameters.next().map_or_else(
            || Ok(Shape::Call(template.clone(), arguments)),
            |_| Err(miscount()),
        )
    }

    fn piece(&self, input: ParseStream) -> Result<Element> {
        let name = input
            .parse::<syn::Ident>()
            .map_err(|error| Error::new(error.span(), "expected a piece, such as `R(x, y)`"))?;
        if name.to_string().starts_with(char::is_lowercase) {
            return Err(Error::new(
                name.span(),
                format!(
                    "expected a piece, found `{name}`\nnote: a template is a part of its own, and must come earlier in the same `gadget!`"
                ),
            ));
        }
        let kind = Kind::ALL.into_iter().find(|kind| name == kind.to_string());
        let kind = kind.ok_or_else(|| {
            Error::new(
                name.span(),
                format!(
                    "unknown piece `{name}`\nhelp: the pieces are K, Q, R, B, N (the knight) and P"
                ),
            )
        })?;
        let inside;
        parenthesized!(inside in input);
        let x = self.integer(&inside, Range::I64)?;
        inside.parse::<Token![,]>()?;
        let y = self.integer(&inside, Range::I64)?;
        let mut captures = None;
        if inside.parse::<Option<Token![,]>>()?.is_some() && !inside.is_empty() {
            keyword(&inside, "setting", &["captures"])?;
            inside.parse::<Token![:]>()?;
            captures = Some(self.integer(&inside, Range::U32)?);
        }
        Ok(Element::Piece {
            kind,
            x,
            y,
            captures,
        })
    }
}

fn tally(count: &mut usize, span: Span) -> Result<()> {
    *count += 1;
    if *count > MAX_OPERATORS {
        Err(Error::new(
            span,
            "this expression is too long\nhelp: name part of it with `let`",
        ))
    } else {
        Ok(())
    }
}

/// Operands joined by operators of one precedence, from left to right.
fn chain(
    input: ParseStream,
    count: &mut usize,
    signs: &[(char, Operator)],
    operand: impl Fn(ParseStream, &mut usize) -> Result<Expression>,
) -> Result<Expression> {
    let first = input.span();
    let mut left = operand(input, count)?;
    while let Some((operator, span)) = operator(input, signs) {
        let second = input.span();
        left = Expression::Integer(binary(
            as_integer(left, first)?,
            operator,
            as_integer(operand(input, count)?, second)?,
            span,
        )?);
    }
    Ok(left)
}
