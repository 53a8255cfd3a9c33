//! The rules of either game.

use crate::{cards, chess};
use std::fmt;

/// The rules of either game. It parses from the name of a preset or a game, from settings such as
/// `captures=3, survivor=K`, or from both, as in `josephine, passes=2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyRules {
    /// Rules for boards.
    Chess(chess::Rules),
    /// Rules for layouts.
    Cards(cards::Rules),
}

impl fmt::Display for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chess(rules) => rules.fmt(f),
            Self::Cards(rules) => rules.fmt(f),
        }
    }
}
