//! A gadget as plain data.

use crate::grid::grid;
use crate::turn::Turn;
use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::fmt;
use lonehand_runtime::cards::{self, Card};
use lonehand_runtime::chess::{self, Piece};

pub(crate) type Name = Cow<'static, str>;

/// A gadget's pile, bottom card first. `None` is a `_` slot, which filler takes later.
pub type Pile = Vec<Option<Card>>;

/// What a gadget's parts hold: [`Piece`]s for chess, and [`Pile`]s for cards.
pub trait Element: Clone + fmt::Debug + sealed::Sealed {}

impl Element for Piece {}
impl Element for Pile {}

pub(super) mod sealed {
    use super::Instance;
    use core::fmt;
    use lonehand_runtime::chess::Piece;

    /// An instance whose game is known.
    pub enum AnyInstance<'a> {
        Chess(&'a Instance<Piece>),
        Cards(&'a Instance<super::Pile>),
    }

    pub trait Sealed: Sized {
        type Rules: Copy + fmt::Debug + PartialEq;

        /// Writes the element as a template does.
        fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
        fn by_game(instance: &Instance<Self>) -> AnyInstance<'_>;
    }
}

impl sealed::Sealed for Piece {
    type Rules = chess::Rules;

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({}, {}", self.kind, self.square.x, self.square.y)?;
        if let Some(captures) = self.captures {
            write!(f, ", captures: {captures}")?;
        }
        f.write_str(")")
    }

    fn by_game(instance: &Instance<Self>) -> sealed::AnyInstance<'_> {
        sealed::AnyInstance::Chess(instance)
    }
}

impl sealed::Sealed for Pile {
    type Rules = cards::Rules;

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (index, slot) in self.iter().enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            match slot {
                Some(card) => write!(f, "{}", Value::Card(*card))?,
                None => f.write_str("_")?,
            }
        }
        f.write_str("]")
    }

    fn by_game(instance: &Instance<Self>) -> sealed::AnyInstance<'_> {
        sealed::AnyInstance::Cards(instance)
    }
}

/// An argument of a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// Any integer type.
    Integer(i128),
    /// A card.
    Card(Card),
    /// A kind of piece.
    Kind(chess::Kind),
    /// A suit.
    Suit(cards::Suit),
}

/// As a template writes it: `-2`, `S(9)`, `K` or `S`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
            Self::Kind(kind) => kind.fmt(f),
            Self::Suit(suit) => suit.fmt(f),
            Self::Card(card) => write!(f, "{}({})", card.suit, card.rank),
        }
    }
}

/// A named part of a gadget.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part<E> {
    /// Its name. A part of a nested template has a path, such as `upper.rook`.
    pub name: Name,
    /// Its pieces or piles.
    pub elements: Vec<E>,
}

impl<E> Part<E> {
    /// A part of these pieces or piles.
    pub fn new(name: impl Into<Name>, elements: impl Into<Vec<E>>) -> Self {
        Self {
            name: name.into(),
            elements: elements.into(),
        }
    }

    /// Whether the path names this part, or a nested gadget that holds it.
    #[doc(hidden)]
    pub fn is_under(&self, path: &str) -> bool {
        self.name
            .strip_prefix(path)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    }
}

/// A template's name, its arguments and its parts. It prints as stable text for snapshots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Instance<E> {
    /// The template's name.
    pub template: Name,
    /// Each parameter with its value.
    pub arguments: Vec<(Name, Value)>,
    /// The parts, with nested templates spread out.
    pub parts: Vec<Part<E>>,
    pub(crate) turn: Turn,
}

impl<E> Instance<E> {
    /// An instance of a template that is written by hand, without `gadget!`.
    pub fn new<N: Into<Name>>(
        template: N,
        arguments: impl IntoIterator<Item = (N, Value)>,
        parts: impl Into<Vec<Part<E>>>,
    ) -> Self {
        let arguments = arguments
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .collect();
        Self {
            template: template.into(),
            arguments,
            parts: parts.into(),
            turn: Turn::NONE,
        }
    }

    /// `gate(x = 0, y = 0)`.
    pub(crate) fn call(&self) -> String {
        let mut arguments = Vec::new();
        for (name, value) in &self.arguments {
            arguments.push(format!("{name} = {value}"));
        }
        format!("{}({})", self.template, arguments.join(", "))
    }
}

impl<E: Element> fmt::Display for Instance<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.call(), self.turn)?;
        let mut pieces = Vec::new();
        if let sealed::AnyInstance::Chess(instance) = E::by_game(self) {
            for part in &instance.parts {
                pieces.extend(part.elements.iter().map(|&piece| (piece, &*part.name)));
            }
        }
        let rows = grid(&pieces);
        for row in rows.iter().flatten() {
            write!(f, "\n  {row}")?;
        }
        for part in &self.parts {
            if rows.is_some() && !part.elements.is_empty() {
                continue;
            }
            write!(f, "\n  {} = ", part.name)?;
            for (index, element) in part.elements.iter().enumerate() {
                if index > 0 {
                    f.write_str(" ")?;
                }
                element.write(f)?;
            }
        }
        Ok(())
    }
}

/// The provers and audits know single cards that build by suit, and that neither come back nor come round.
#[doc(hidden)]
pub fn check_card_rules(rules: cards::Rules) -> Result<(), String> {
    if rules.is_preset() {
        return Ok(());
    }
    Err(alloc::format!(
        "card gadgets are for the rules `classic` and `generalized`, and not `{rules}`"
    ))
}
