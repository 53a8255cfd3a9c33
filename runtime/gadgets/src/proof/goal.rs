//! What a claim says: a goal, and the inputs for which it must be reachable.

use lonehand_runtime::cards::Card;
use lonehand_runtime::chess::Kind;
use std::ops::{BitAnd, BitOr, Not, RangeInclusive};

/// Something that is true or false of one position. Goals combine with `!`, `&` and `|`.
///
/// A goal names a part, a probe, an input or an output by its path. A path also covers the parts
/// below it: `upper` covers `upper.rook`, and `chain` covers `chain[0].rook`. A part's *squares* are
/// those where its pieces began, also when it is an input that is absent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every piece of the part has been captured, as an absent input's has.
    Clear(String),
    /// No piece stands on the part's squares, or its piles hold nothing but `_`.
    Empty(String),
    /// Every square is empty, except perhaps those of these parts.
    Only(Vec<String>),
    /// A piece of this kind stands on each of the part's squares.
    Has {
        /// The piece's kind.
        kind: Kind,
        /// It has at least this many captures left.
        captures: u32,
        /// The part.
        on: String,
    },
    /// The card that began on top of each of the part's piles is elsewhere.
    Move(String),
    /// A copy of the card is on top of a pile.
    Shows(Card),
    /// A foundation has reached the card.
    Home(Card),
    /// Both foundations of its suit have reached the card.
    HomeTwice(Card),
    /// The goal of a tile, which only [`Claim::behaves`] has.
    Behaves,
    /// The goal does not hold.
    Not(Box<Goal>),
    /// All of the goals hold.
    All(Vec<Goal>),
    /// One of the goals holds, or more.
    Any(Vec<Goal>),
}

impl Goal {
    /// `clear part`.
    pub fn clear(part: &str) -> Self {
        Self::Clear(part.to_owned())
    }

    /// `empty part`.
    pub fn empty(part: &str) -> Self {
        Self::Empty(part.to_owned())
    }

    /// `only [parts]`.
    pub fn only(parts: &[&str]) -> Self {
        Self::Only(parts.iter().map(|&part| part.to_owned()).collect())
    }

    /// `has K1 on part`. With no captures, any piece of the kind will do.
    pub fn has(kind: Kind, captures: u32, part: &str) -> Self {
        let on = part.to_owned();
        Self::Has { kind, captures, on }
    }

    /// `move part`.
    pub fn moved(part: &str) -> Self {
        Self::Move(part.to_owned())
    }

    /// The goals in this one that are not made of others.
    pub(crate) fn atoms(&self) -> Vec<&Self> {
        let mut atoms = Vec::new();
        let mut pending = vec![self];
        while let Some(goal) = pending.pop() {
            match goal {
                Self::Not(inner) => pending.push(inner),
                Self::All(terms) | Self::Any(terms) => pending.extend(terms),
                atom => atoms.push(atom),
            }
        }
        atoms
    }

    /// The paths that this goal names itself, leaving out those of goals inside it.
    pub(crate) fn paths(&self) -> &[String] {
        match self {
            Self::Clear(path)
            | Self::Empty(path)
            | Self::Move(path)
            | Self::Has { on: path, .. } => std::slice::from_ref(path),
            Self::Only(paths) => paths,
            _ => &[],
        }
    }
}

/// Something that is true or false of one choice of inputs. Conditions combine with `!`, `&` and `|`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// The input is present, or the port is true.
    Present(String),
    /// The input is present, with a value in this range.
    Within(String, RangeInclusive<u32>),
    /// The condition does not hold.
    Not(Box<Condition>),
    /// All of the conditions hold. With none, this is always true.
    All(Vec<Condition>),
    /// One of the conditions holds, or more. With none, this is never true.
    Any(Vec<Condition>),
}

impl Condition {
    /// `self -> other`.
    pub fn implies(self, other: Self) -> Self {
        !self | other
    }

    /// The input is present, or the port is true.
    pub fn present(input: &str) -> Self {
        Self::Present(input.to_owned())
    }

    /// The input is present, with a value in this range.
    pub fn within(input: &str, values: RangeInclusive<u32>) -> Self {
        Self::Within(input.to_owned(), values)
    }
}

macro_rules! operators {
    ($logic:ty) => {
        impl Not for $logic {
            type Output = Self;

            fn not(self) -> Self {
                Self::Not(Box::new(self))
            }
        }

        impl BitAnd for $logic {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self::All(vec![self, other])
            }
        }

        impl BitOr for $logic {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self::Any(vec![self, other])
            }
        }
    };
}

operators!(Goal);
operators!(Condition);

/// A goal can be reached for exactly the inputs that meet a condition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// What messages call it.
    pub text: String,
    /// It must hold in one position.
    pub goal: Goal,
    /// For which inputs the goal must be reachable. For the others it must not be.
    pub reachable: Condition,
}

impl Claim {
    /// The goal can be reached for all inputs.
    pub fn can(text: &str, goal: Goal) -> Self {
        Self::iff(text, goal, Condition::All(Vec::new()))
    }

    /// A tile can be cleared with exactly the values of its ports that meet the condition, whatever
    /// its neighbours do.
    pub fn behaves(text: &str, allowed: Condition) -> Self {
        Self::iff(text, Goal::Behaves, allowed)
    }

    /// The goal can be reached for no inputs.
    pub fn never(text: &str, goal: Goal) -> Self {
        Self::iff(text, goal, Condition::Any(Vec::new()))
    }

    /// The goal can be reached for exactly the inputs that meet the condition.
    pub fn iff(text: &str, goal: Goal, reachable: Condition) -> Self {
        Self {
            text: text.to_owned(),
            goal,
            reachable,
        }
    }
}
