//! Template arithmetic, and its one evaluator.
//!
//! An expression is a first value and the steps that are applied to it in turn, so `2 * (i + 1) - 3`
//! is 2, times the expression `i + 1`, minus 3. Evaluation then recurses only into brackets, which
//! keeps it within the compiler's limit on the depth of a `const fn`.
//!
//! It is exact: every step is a checked `i128`, and a result is checked again where it is used.

use super::fault::{Fault, FaultKind, Site, attempt};
use super::integer_type::IntegerType;
use super::list::List;
use crate::instance::Value;
use lonehand_runtime::cards::{Card, Suit};
use lonehand_runtime::chess::Kind;

/// Where a named value lies. Values are numbered as they come into scope: the parameters, the
/// template's `let`s, the check's `let`s, and then the variables of the loops around the expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

/// Its types have been checked, so each step finds the kind of value that it needs.
#[derive(Clone)]
pub struct Expression {
    pub first: Operand,
    pub steps: List<Step>,
}

#[derive(Clone, Copy)]
pub enum Operand {
    Constant(Value),
    Named(Slot),
}

#[derive(Clone)]
pub enum Step {
    /// From a number to a number.
    Apply(Operator, Expression, Site),
    /// The same number, which must fit the type.
    Fit(IntegerType, Site),
    /// From a card to its rank.
    Rank,
    /// From a card to its suit.
    Suit,
    /// From a suit to its card of this rank. `lowest` is 0 where that means an empty foundation.
    WithRank {
        rank: Expression,
        lowest: u32,
        site: Site,
    },
    /// From a card to the one of its suit that is so many ranks higher.
    Raise {
        by: Expression,
        lowest: u32,
        site: Site,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// # Errors
    /// It divides by zero or overflows.
    pub const fn apply(self, left: i128, right: i128, site: Site) -> Result<i128, Fault> {
        let result = match self {
            Self::Divide | Self::Remainder if right == 0 => {
                return Err(FaultKind::DivisionByZero.at(site));
            }
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => left.checked_rem(right),
        };
        match result {
            Some(value) => Ok(value),
            None => Err(FaultKind::Overflow.at(site)),
        }
    }
}

impl Expression {
    pub const fn constant(value: Value) -> Self {
        Self {
            first: Operand::Constant(value),
            steps: List::Static(&[]),
        }
    }

    /// # Errors
    /// A step divides by zero, or gives a value that does not fit.
    pub const fn value(&self, values: &[Value]) -> Result<Value, Fault> {
        let mut value = match self.first {
            Operand::Constant(value) => value,
            Operand::Named(slot) => values[slot.0],
        };
        let mut steps = self.steps.as_slice();
        while let [step, rest @ ..] = steps {
            value = attempt!(step.applied_to(value, values));
            steps = rest;
        }
        Ok(value)
    }

    pub(crate) const fn integer(&self, values: &[Value]) -> Result<i128, Fault> {
        Ok(integer(attempt!(self.value(values))))
    }

    /// For an expression that ends by fitting a `u32`.
    #[expect(
        clippy::cast_sign_loss,
        reason = "the expression has checked its range"
    )]
    pub(crate) const fn count(&self, values: &[Value]) -> Result<u32, Fault> {
        Ok(attempt!(self.integer(values)) as u32)
    }

    pub(crate) const fn card(&self, values: &[Value]) -> Result<Card, Fault> {
        Ok(card(attempt!(self.value(values))))
    }

    pub(crate) const fn kind(&self, values: &[Value]) -> Result<Kind, Fault> {
        match attempt!(self.value(values)) {
            Value::Kind(kind) => Ok(kind),
            _ => panic!("a description's types are checked"),
        }
    }
}

impl Step {
    const fn applied_to(&self, value: Value, values: &[Value]) -> Result<Value, Fault> {
        match self {
            Self::Apply(operator, right, site) => {
                let right = attempt!(right.integer(values));
                Ok(Value::Integer(attempt!(operator.apply(
                    integer(value),
                    right,
                    *site
                ))))
            }
            Self::Fit(integer_type, _) if integer_type.holds(integer(value)) => Ok(value),
            Self::Fit(integer_type, site) => {
                Err(FaultKind::DoesNotFit(integer(value), *integer_type).at(*site))
            }
            Self::Rank => Ok(Value::Integer(card(value).rank as i128)),
            Self::Suit => Ok(Value::Suit(card(value).suit)),
            Self::WithRank { rank, lowest, site } => {
                let Value::Suit(suit) = value else {
                    panic!("a description's types are checked");
                };
                new_card(suit, attempt!(rank.integer(values)), *lowest, *site)
            }
            Self::Raise { by, lowest, site } => {
                let Card { suit, rank } = card(value);
                let by = attempt!(by.integer(values));
                let rank = attempt!(Operator::Add.apply(rank as i128, by, *site));
                new_card(suit, rank, *lowest, *site)
            }
        }
    }
}

#[expect(clippy::cast_sign_loss, reason = "the rank is checked first")]
const fn new_card(suit: Suit, rank: i128, lowest: u32, site: Site) -> Result<Value, Fault> {
    if rank < lowest as i128 || rank > u32::MAX as i128 {
        return Err(FaultKind::RankOutOfRange { rank, lowest }.at(site));
    }
    Ok(Value::Card(Card::new(suit, rank as u32)))
}

pub(super) const fn integer(value: Value) -> i128 {
    match value {
        Value::Integer(number) => number,
        _ => panic!("a description's types are checked"),
    }
}

const fn card(value: Value) -> Card {
    match value {
        Value::Card(card) => card,
        _ => panic!("a description's types are checked"),
    }
}
