//! Template arithmetic, the same in the macro and in the code that it writes. Not a stable
//! interface.
//!
//! It is exact: every step is a checked `i128`, and a result is checked again where it is used.

use crate::cards::{Card, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

pub const fn try_apply(left: i128, operator: Operator, right: i128) -> Result<i128, &'static str> {
    let result = match operator {
        Operator::Divide | Operator::Remainder if right == 0 => {
            return Err("template arithmetic divides by zero");
        }
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => left.checked_rem(right),
    };
    match result {
        Some(value) => Ok(value),
        None => Err("template arithmetic overflows"),
    }
}

#[track_caller]
pub const fn apply(left: i128, operator: Operator, right: i128) -> i128 {
    match try_apply(left, operator, right) {
        Ok(value) => value,
        Err(message) => panic!("{}", message),
    }
}

#[track_caller]
pub const fn within(value: i128, least: i128, most: i128, message: &'static str) -> i128 {
    assert!(least <= value && value <= most, "{}", message);
    value
}

#[track_caller]
#[expect(clippy::cast_sign_loss, reason = "the rank is checked first")]
pub const fn card(suit: Suit, rank: i128, lowest: u32) -> Card {
    Card::new(
        suit,
        within(
            rank,
            lowest as i128,
            u32::MAX as i128,
            "a template's card has a rank out of range",
        ) as u32,
    )
}
