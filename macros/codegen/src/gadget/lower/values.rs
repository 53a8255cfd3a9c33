//! Gives each expression its type, and works out what is constant.

use super::names::{self, Meaning, Scope, unknown_among};
use crate::gadget::syntax::{self, Form, Term};
use lonehand_gadgets::Value;
use lonehand_gadgets::description::{
    Expression, Fault, FaultKind, IntegerType, List, Operand, Operator, Range, Site, Step, Type,
};
use proc_macro2::{Ident, Span};
use syn::{Error, Result};

/// The type of a number that has not been fitted to any. Only a `Fit` step makes a type binding.
pub const NUMBER: Type = Type::Integer(IntegerType::I64);
pub const COORDINATE: Type = Type::Integer(IntegerType::I64);
pub const COUNT: Type = Type::Integer(IntegerType::U32);

/// The source of each [`Site`] of a description.
#[derive(Default)]
pub struct Sites {
    spans: Vec<Span>,
    /// While a template from elsewhere is read, the place that names it stands for all of it.
    pub(super) import: Option<Span>,
}

impl Sites {
    pub(super) fn at(&mut self, span: Span) -> Site {
        self.spans.push(self.import.unwrap_or(span));
        Site(self.spans.len() as u32 - 1)
    }

    pub fn span(&self, site: Site) -> Span {
        self.spans[site.0 as usize]
    }

    fn error(&self, fault: Fault) -> Error {
        Error::new(self.span(fault.site), fault.kind)
    }
}

pub fn number(value: i128) -> Expression {
    Expression::constant(Value::Integer(value))
}

pub fn constant(expression: &Expression) -> Option<Value> {
    match expression.first {
        Operand::Constant(value) if expression.steps.is_empty() => Some(value),
        _ => None,
    }
}

/// Types the expressions of one scope.
pub struct Typer<'a> {
    pub scope: Scope,
    pub sites: &'a mut Sites,
}

impl Typer<'_> {
    /// A value of this type. A number is fitted to it.
    pub fn typed(&mut self, term: &Term, wanted: Type) -> Result<Expression> {
        let expression = self.expect(term, wanted, 1)?;
        self.fitted(expression, wanted, term.span)
    }

    /// A foundation's top card, where rank 0 means an empty one.
    pub fn foundation(&mut self, term: &Term) -> Result<Expression> {
        self.expect(term, Type::Card, 0)
    }

    pub fn integer(&mut self, term: &Term) -> Result<Expression> {
        self.expect(term, NUMBER, 1)
    }

    pub fn fitted(
        &mut self,
        expression: Expression,
        wanted: Type,
        span: Span,
    ) -> Result<Expression> {
        let Type::Integer(integer_type) = wanted else {
            return Ok(expression);
        };
        let site = self.sites.at(span);
        self.then(expression, Step::Fit(integer_type, site))
    }

    pub fn plus(&mut self, expression: Expression, offset: i128, span: Span) -> Result<Expression> {
        let site = self.sites.at(span);
        self.then(expression, Step::Apply(Operator::Add, number(offset), site))
    }

    pub fn bind(&mut self, binding: &syntax::Binding) -> Result<Expression> {
        let (expression, value_type) = match &binding.type_name {
            Some(name) => {
                let declared = names::value_type(name)?;
                (self.typed(&binding.value, declared)?, declared)
            }
            None => self.infer(&binding.value, 1)?,
        };
        self.scope.define(&binding.name, value_type)?;
        Ok(expression)
    }

    pub fn step(&mut self, range: &syntax::Range) -> Result<Expression> {
        match &range.step {
            Some(step) => self.integer(step),
            None => Ok(number(1)),
        }
    }

    /// A range that has an end.
    pub fn range(&mut self, range: &syntax::Range) -> Result<Range> {
        let span = range.first.span;
        let Some(end) = &range.end else {
            let message = "this range needs an end\nnote: only a parameter in `check at (…)` may go on for ever";
            return Err(Error::new(span, message));
        };
        let first = self.integer(&range.first)?;
        let mut last = self.integer(end)?;
        if !range.includes_end {
            last = self.plus(last, -1, end.span)?;
        }
        Ok(Range {
            first,
            last,
            step: self.step(range)?,
            site: self.sites.at(span),
        })
    }

    /// `lowest` is the least rank that the term may have if it is a card.
    fn expect(&mut self, term: &Term, wanted: Type, lowest: u32) -> Result<Expression> {
        let (expression, found) = self.infer(term, lowest)?;
        if noun(found) == noun(wanted) {
            return Ok(expression);
        }
        let help = match (wanted, found) {
            (Type::Integer(_), Type::Card) => "\nhelp: `card.rank` is its rank",
            (Type::Suit, Type::Card) => "\nhelp: `card.suit` is its suit",
            (Type::Card, _) => "\nhelp: a card is a suit with its rank, as in `S(9)`",
            (Type::Kind, _) => "\nhelp: the kinds are K, Q, R, B, N (the knight) and P",
            (Type::Suit, _) => "\nhelp: the suits are S, H, D and C",
            (Type::Integer(_), _) => "",
        };
        Err(Error::new(
            term.span,
            format!("expected {}, found {}{help}", noun(wanted), noun(found)),
        ))
    }

    fn infer(&mut self, term: &Term, lowest: u32) -> Result<(Expression, Type)> {
        let span = term.span;
        match &term.form {
            Form::Number(value) => Ok((number(*value), NUMBER)),
            Form::DigitCard(text) => match self.scope.card(text) {
                Some(card) => Ok((Expression::constant(Value::Card(card)), Type::Card)),
                None => Err(Error::new(span, "expected a number or a card")),
            },
            Form::Name(path) => Ok(match self.scope.value(path)? {
                Meaning::Named(slot, value_type) => (named(Operand::Named(slot)), value_type),
                Meaning::Constant(value) => (Expression::constant(value), type_of(value)),
            }),
            Form::Negated(inner) => {
                let step = Step::Apply(Operator::Multiply, number(-1), self.sites.at(span));
                let inner = self.integer(inner)?;
                Ok((self.then(inner, step)?, NUMBER))
            }
            Form::Binary(left, operator, right, at) => {
                self.binary(left, *operator, right, *at, lowest)
            }
            Form::Cast(inner, name) => match names::value_type(name)? {
                target @ Type::Integer(_) => Ok((self.typed(inner, target)?, NUMBER)),
                _ => Err(Error::new(name.span(), "`as` takes an integer type")),
            },
            Form::Field(owner, name) => self.field(owner, name),
            Form::Method(owner, name, arguments) => {
                let (suit, Type::Suit) = self.field(owner, name)? else {
                    return Err(Error::new(
                        name.span(),
                        format!("`{name}` is a field, and takes no brackets"),
                    ));
                };
                self.card(suit, arguments, span, lowest)
            }
            Form::Call(call) => {
                let suit = self.suit(call.path.last())?;
                if let Some(captures) = &call.captures {
                    return Err(Error::new(captures.span(), "only a piece has captures"));
                }
                self.card(suit, &call.arguments, span, lowest)
            }
            Form::List(_) => Err(Error::new(span, "expected one value, found a list")),
            Form::Slot => Err(Error::new(span, "`_` stands only in a pile")),
        }
    }

    fn binary(
        &mut self,
        left: &Term,
        operator: Operator,
        right: &Term,
        at: Span,
        lowest: u32,
    ) -> Result<(Expression, Type)> {
        let site = self.sites.at(at);
        let (expression, left_type) = self.infer(left, 1)?;
        let operand = self.integer(right)?;
        let by = match (left_type, operator) {
            (Type::Integer(_), _) => {
                let divides = matches!(operator, Operator::Divide | Operator::Remainder);
                if divides && constant(&operand) == Some(Value::Integer(0)) {
                    return Err(self.sites.error(FaultKind::DivisionByZero.at(site)));
                }
                return Ok((
                    self.then(expression, Step::Apply(operator, operand, site))?,
                    NUMBER,
                ));
            }
            (Type::Card, Operator::Add) => operand,
            (Type::Card, Operator::Subtract) => {
                self.then(operand, Step::Apply(Operator::Multiply, number(-1), site))?
            }
            // Asking for a number gives the message that names the type.
            _ => return Ok((self.integer(left)?, NUMBER)),
        };
        Ok((
            self.then(expression, Step::Raise { by, lowest, site })?,
            Type::Card,
        ))
    }

    fn field(&mut self, owner: &Term, name: &Ident) -> Result<(Expression, Type)> {
        let (step, value_type) = match name.to_string().as_str() {
            "rank" => (Step::Rank, NUMBER),
            "suit" => (Step::Suit, Type::Suit),
            _ => return Err(unknown_among(name, "field", &["rank", "suit"])),
        };
        let card = self.expect(owner, Type::Card, 1)?;
        Ok((self.then(card, step)?, value_type))
    }

    /// The suit that a name before brackets stands for, if it stands for one.
    pub fn as_suit(&self, name: &Ident) -> Option<Expression> {
        if let Some((slot, Type::Suit)) = self.scope.find(name) {
            return Some(named(Operand::Named(slot)));
        }
        let suit = names::suit(&name.to_string())?;
        Some(Expression::constant(Value::Suit(suit)))
    }

    /// The kind that a name before brackets stands for, if it stands for one.
    pub fn as_kind(&self, name: &Ident) -> Option<Expression> {
        if let Some((slot, Type::Kind)) = self.scope.find(name) {
            return Some(named(Operand::Named(slot)));
        }
        let kind = names::kind(&name.to_string())?;
        Some(Expression::constant(Value::Kind(kind)))
    }

    fn suit(&self, name: &Ident) -> Result<Expression> {
        self.as_suit(name)
            .ok_or_else(|| unknown_among(name, "suit", &["S", "H", "D", "C"]))
    }

    fn card(
        &mut self,
        suit: Expression,
        arguments: &[Term],
        span: Span,
        lowest: u32,
    ) -> Result<(Expression, Type)> {
        let [rank] = arguments else {
            return Err(Error::new(span, "a card takes one rank, as in `S(9)`"));
        };
        let step = Step::WithRank {
            rank: self.integer(rank)?,
            lowest,
            site: self.sites.at(span),
        };
        Ok((self.then(suit, step)?, Type::Card))
    }

    /// Adds a step. What is constant is evaluated at once, so `1 / 0` is an error without a check.
    fn then(&self, expression: Expression, step: Step) -> Result<Expression> {
        let is_constant = constant(&expression).is_some()
            && match &step {
                Step::Apply(_, operand, _)
                | Step::WithRank { rank: operand, .. }
                | Step::Raise { by: operand, .. } => constant(operand).is_some(),
                Step::Fit(..) | Step::Rank | Step::Suit => true,
            };
        let mut steps = match expression.steps {
            List::Owned(steps) => steps,
            List::Static(steps) => steps.to_vec(),
        };
        steps.push(step);
        let longer = Expression {
            first: expression.first,
            steps: steps.into(),
        };
        if !is_constant {
            return Ok(longer);
        }
        let value = longer.value(&[]).map_err(|fault| self.sites.error(fault))?;
        Ok(Expression::constant(value))
    }
}

fn named(first: Operand) -> Expression {
    Expression {
        first,
        steps: List::EMPTY,
    }
}

fn type_of(value: Value) -> Type {
    match value {
        Value::Card(_) => Type::Card,
        Value::Kind(_) => Type::Kind,
        Value::Suit(_) => Type::Suit,
        _ => NUMBER,
    }
}

fn noun(value_type: Type) -> &'static str {
    match value_type {
        Type::Integer(_) => "a number",
        Type::Card => "a card",
        Type::Kind => "a kind of piece",
        Type::Suit => "a suit",
    }
}
