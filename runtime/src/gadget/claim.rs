//! A `check` block as plain data, for the macro to write out. Not a stable interface.

use super::instance::{Name, Part, Pile, sealed::Sealed};
use crate::cards::Card;
use crate::chess::Piece;
use alloc::vec::Vec;

pub enum AnyCheck {
    Chess(Check<Piece>),
    Cards(Check<Pile>),
}

pub struct Check<E: Sealed> {
    pub rules: E::Rules,
    pub budget: u64,
    pub start: Vec<Card>,
    /// The parts that probes and inputs add.
    pub added: Vec<Part<E>>,
    /// The names among those that may be absent.
    pub inputs: Vec<Name>,
    pub claims: Vec<Claim>,
}

pub struct Claim {
    /// As it was written.
    pub text: Name,
    /// All must hold in one position.
    pub goals: Vec<Goal>,
    /// For each subset of the inputs, as a bit mask, whether the goals must be reachable.
    pub reachable: Vec<bool>,
}

#[derive(Clone, Debug)]
pub enum Goal {
    Clear(Name),
    Move(Name),
    Home(Card),
}
