//! Evaluates templates at a check's sample arguments.

use super::ast::{self, Body, Element, Expression, Integer, Range, Shape, Template};
use lonehand_runtime::cards::Card;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::gadget::arithmetic::try_apply;
use lonehand_runtime::gadget::{Part, Pile, Value};
use proc_macro2::{Ident, Span};
use syn::{Error, Result};

pub fn fit(value: i128, range: Range, span: Span) -> Result<i128> {
    let fits = (range.least..=range.most).contains(&value);
    if fits {
        Ok(value)
    } else {
        Err(Error::new(
            span,
            format!("this is {value}, which overflows `{}`", range.name),
        ))
    }
}

/// A piece or a pile. The parser has made sure that a template holds only its own game's.
pub trait Evaluated: Sized {
    fn evaluate(element: &Element, values: &Values) -> Result<Self>;
}

impl Evaluated for Piece {
    fn evaluate(element: &Element, values: &Values) -> Result<Self> {
        let Element::Piece {
            kind,
            x,
            y,
            captures,
        } = element
        else {
            unreachable!("a pile in a chess template")
        };
        let piece = Self::new(*kind, values.integer(x)? as i64, values.integer(y)? as i64);
        let Some(captures) = captures else {
            return Ok(piece);
        };
        let captures =
            u32::try_from(values.integer(captures)?).expect("the parser fits it to `u32`");
        Ok(piece.with_captures(captures))
    }
}

impl Evaluated for Pile {
    fn evaluate(element: &Element, values: &Values) -> Result<Self> {
        let Element::Pile(slots) = element else {
            unreachable!("a piece in a card template")
        };
        slots
            .iter()
            .map(|slot| slot.as_ref().map(|card| values.card(card)).transpose())
            .collect()
    }
}

/// The parameters and bindings in scope.
#[derive(Default)]
pub struct Values(pub Vec<(Ident, Value)>);

impl Values {
    /// The parameters of a template, from arguments written in this scope.
    pub fn call(&self, template: &Template, arguments: &[Expression]) -> Result<Self> {
        let pairs = template.parameters.iter().zip(arguments);
        pairs
            .map(|(parameter, argument)| Ok((parameter.name.clone(), self.value(argument)?)))
            .collect::<Result<_>>()
            .map(Self)
    }

    fn value(&self, expression: &Expression) -> Result<Value> {
        match expression {
            Expression::Integer(integer) => self.integer(integer).map(Value::Integer),
            Expression::Card(card) => self.card(card).map(Value::Card),
        }
    }

    fn named(&self, name: &Ident) -> Option<Value> {
        self.0
            .iter()
            .find(|(known, _)| known == name)
            .map(|&(_, value)| value)
    }

    fn integer(&self, integer: &Integer) -> Result<i128> {
        match integer {
            Integer::Literal(value) => Ok(*value),
            Integer::Name(name) => match self.named(name) {
                Some(Value::Integer(value)) => Ok(value),
                _ => unreachable!("the parser resolved `{name}` as a number"),
            },
            Integer::Binary(left, operator, right, span) => {
                try_apply(self.integer(left)?, *operator, self.integer(right)?)
                    .map_err(|message| Error::new(*span, message))
            }
            Integer::Fitted(inner, range, span) => fit(self.integer(inner)?, *range, *span),
            Integer::RankOf(card) => Ok(self.card(card)?.rank.into()),
        }
    }

    pub fn card(&self, card: &ast::Card) -> Result<Card> {
        match card {
            ast::Card::Name(name) => match self.named(name) {
                Some(Value::Card(card)) => Ok(card),
                _ => unreachable!("the parser resolved `{name}` as a card"),
            },
            ast::Card::New {
                suit,
                rank,
                lowest,
                span,
            } => {
                let rank = self.integer(rank)?;
                let fitting = u32::try_from(rank).ok().filter(|rank| rank >= lowest);
                let out_of_range = || {
                    Error::new(
                        *span,
                        format!(
                            "this card's rank is {rank}, outside {lowest} to {}",
                            u32::MAX
                        ),
                    )
                };
                fitting
                    .map(|rank| Card::new(*suit, rank))
                    .ok_or_else(out_of_range)
            }
        }
    }

    /// Binds the body's names, and gives its parts with nested templates spread out.
    pub fn enter<E: Evaluated>(&mut self, body: &Body) -> Result<Vec<Part<E>>> {
        for (name, expression) in &body.bindings {
            self.0.push((name.clone(), self.value(expression)?));
        }
        let mut parts = Vec::new();
        for ast::Part { name, shape, .. } in &body.parts {
            let elements = match shape {
                Shape::One(element) => std::slice::from_ref(element),
                Shape::Many(elements) => elements,
                Shape::Call(template, arguments) => {
                    let nested = self.call(template, arguments)?.enter::<E>(&template.body)?;
                    parts.extend(
                        nested
                            .into_iter()
                            .map(|part| Part::new(format!("{name}.{}", part.name), part.elements)),
                    );
                    continue;
                }
            };
            parts.push(Part::new(
                name.to_string(),
                elements
                    .iter()
                    .map(|element| E::evaluate(element, self))
                    .collect::<Result<Vec<_>>>()?,
            ));
        }
        Ok(parts)
    }
}
