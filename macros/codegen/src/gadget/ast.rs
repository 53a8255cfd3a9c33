//! Templates after parsing, with every name resolved and every expression of a known type.

use lonehand_runtime::cards::Suit;
use lonehand_runtime::chess::Kind;
use lonehand_runtime::gadget::arithmetic::Operator;
use lonehand_runtime::notation::AnyRules;
use proc_macro2::{Ident, Span, TokenStream};
use quote::format_ident;
use std::rc::Rc;
use syn::ext::IdentExt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Chess,
    Cards,
}

/// An integer type, as template arithmetic sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub name: &'static str,
    pub least: i128,
    pub most: i128,
}

macro_rules! range {
    ($name:ident) => {
        Range {
            name: stringify!($name),
            least: $name::MIN as i128,
            most: $name::MAX as i128,
        }
    };
}

impl Range {
    pub const I64: Self = range!(i64);
    pub const U32: Self = range!(u32);
    pub const ALL: [Self; 10] = [
        Self::I64,
        Self::U32,
        range!(i8),
        range!(i16),
        range!(i32),
        range!(isize),
        range!(u8),
        range!(u16),
        range!(u64),
        range!(usize),
    ];
}

pub enum Integer {
    Literal(i128),
    Name(Ident),
    Binary(Box<Integer>, Operator, Box<Integer>, Span),
    /// The same value, which must fit the type.
    Fitted(Box<Integer>, Range, Span),
    RankOf(Box<Card>),
}

pub enum Card {
    Name(Ident),
    /// Rank 0 is allowed only where it stands for an empty foundation.
    New {
        suit: Suit,
        rank: Integer,
        lowest: u32,
        span: Span,
    },
}

pub enum Expression {
    Integer(Integer),
    Card(Card),
}

pub enum Element {
    Piece {
        kind: Kind,
        x: Integer,
        y: Integer,
        captures: Option<Integer>,
    },
    Pile(Vec<Option<Card>>),
}

pub enum Shape {
    One(Element),
    /// An array of pieces.
    Many(Vec<Element>),
    Call(Rc<Template>, Vec<Expression>),
}

pub struct Part {
    pub attributes: TokenStream,
    pub name: Ident,
    pub shape: Shape,
}

/// One of the parts that a part spreads out to.
pub struct Leaf<'a> {
    pub path: Vec<&'a Ident>,
    pub shape: &'a Shape,
}

impl Leaf<'_> {
    pub fn name(&self) -> String {
        self.path
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(".")
    }
}

impl Part {
    pub fn leaves(&self) -> Vec<Leaf<'_>> {
        let Shape::Call(template, _) = &self.shape else {
            return vec![Leaf {
                path: vec![&self.name],
                shape: &self.shape,
            }];
        };
        let mut leaves: Vec<Leaf> = template.body.parts.iter().flat_map(Part::leaves).collect();
        for leaf in &mut leaves {
            leaf.path.insert(0, &self.name);
        }
        leaves
    }

    /// How many expressions and templates it takes to evaluate, roughly.
    pub fn weight(&self) -> usize {
        match &self.shape {
            Shape::One(_) => 1,
            Shape::Many(pieces) => 1 + pieces.len(),
            Shape::Call(template, _) => 1 + template.weight,
        }
    }
}

/// No name is bound twice, so all bindings can come before all parts.
#[derive(Default)]
pub struct Body {
    pub bindings: Vec<(Ident, Expression)>,
    pub parts: Vec<Part>,
}

pub struct Parameter {
    pub name: Ident,
    /// `None` for a card.
    pub range: Option<Range>,
}

pub struct Template {
    pub attributes: TokenStream,
    pub visibility: TokenStream,
    pub game: Game,
    pub name: Ident,
    pub parameters: Vec<Parameter>,
    pub body: Body,
    pub checks: Vec<Check>,
    pub weight: usize,
    /// How many templates deep it goes.
    pub depth: usize,
}

pub struct Check {
    pub span: Span,
    /// In the order of the parameters.
    pub samples: Vec<Expression>,
    pub rules: AnyRules,
    pub budget: u64,
    pub start: Vec<Card>,
    /// Its parts are the probes and the inputs.
    pub body: Body,
    pub inputs: Vec<Ident>,
    pub claims: Vec<Claim>,
}

pub struct Claim {
    pub text: String,
    pub ends: (Span, Span),
    pub goals: Vec<Goal>,
    pub reachable: Vec<bool>,
}

pub enum Goal {
    Clear(String),
    Move(String),
    Home(Card),
}

/// `column_gate` returns a `ColumnGate`.
pub fn type_name(template: &Ident) -> Ident {
    let name = template.unraw().to_string();
    let capitalised = |word: &str| {
        word.char_indices()
            .map(|(at, c)| if at == 0 { c.to_ascii_uppercase() } else { c })
            .collect::<String>()
    };
    format_ident!(
        "{}",
        name.split('_').map(capitalised).collect::<String>(),
        span = template.span()
    )
}
