//! Writes a description out as a constant expression.

use lonehand_gadgets::Value;
use lonehand_gadgets::description::{
    Call, CheckRule, ClaimRule, Comparison, Expression, Game, GoalRule, HoleRule, InputTest,
    IntegerType, Library, List, Logic, Neighbour, Operand, Operator, Parameter, PartRule,
    PieceRule, PileRule, Range, Role, RulesRule, Samples, Segment, Shape, Site, Slot, Step,
    Template, TemplateId, Turn, Type,
};
use lonehand_runtime::cards::{self, Card, Suit};
use lonehand_runtime::chess::{self, Kind};
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use std::borrow::Cow;

pub fn library(root: &TokenStream, library: &Library) -> TokenStream {
    // Text is much cheaper to compile here than a `quote!` for each type.
    let mut text = String::new();
    library.write(&mut text);
    let value: TokenStream = text
        .parse()
        .expect("a description is written as valid tokens");
    quote!({
        use #root::gadget::description::*;
        use #root::{__private::Cow, cards, cards::{Card, Suit}, chess, chess::Kind, gadget::Value};
        use ::core::option::Option::{None, Some};
        #value
    })
}

/// A value that can write itself as Rust source.
trait Source {
    fn write(&self, text: &mut String);
}

/// `open`, then each value after its label, and then `close`.
fn group(text: &mut String, open: &str, fields: &[(&str, &dyn Source)], close: &str) {
    text.push_str(open);
    for (label, value) in fields {
        text.push_str(label);
        value.write(text);
        text.push(',');
    }
    text.push_str(close);
}

/// Writes a struct, a tuple or a variant as the pattern that took it apart.
macro_rules! write_back {
    ($text:ident, $name:expr, { $($field:ident),* }) => {
        group($text, concat!($name, "{"), &[$((concat!(stringify!($field), ":"), $field)),*], "}")
    };
    ($text:ident, $name:expr, ( $($field:ident),* )) => {
        group($text, concat!($name, "("), &[$(("", $field)),*], ")")
    };
    ($text:ident, $name:expr,) => {
        $text.push_str($name)
    };
}

macro_rules! structs {
    ($($name:ident $fields:tt)*) => {$(
        impl Source for $name {
            fn write(&self, text: &mut String) {
                let Self $fields = self;
                write_back!(text, stringify!($name), $fields);
            }
        }
    )*};
}

macro_rules! enums {
    ($($name:ident $(<$atom:ty>)? { $($variant:ident $([$fields:tt])?),* })*) => {$(
        impl Source for $name $(<$atom>)? {
            fn write(&self, text: &mut String) {
                match self {$(
                    Self::$variant $($fields)? => {
                        write_back!(text, concat!(stringify!($name), "::", stringify!($variant)), $($fields)?)
                    }
                )*}
            }
        }
    )*};
}

/// Types whose `Debug` text is their source, after this prefix.
macro_rules! by_debug {
    ($($type:ty => $prefix:literal),*) => {$(
        impl Source for $type {
            fn write(&self, text: &mut String) {
                text.push_str($prefix);
                text.push_str(&format!("{self:?}"));
            }
        }
    )*};
}

by_debug! {
    u32 => "", u64 => "", usize => "", i128 => "", Site => "", Slot => "", TemplateId => "", Turn => "",
    Game => "Game::", Operator => "Operator::", Comparison => "Comparison::", IntegerType => "IntegerType::",
    Kind => "Kind::", Suit => "Suit::"
}

/// A check has one of the two presets.
impl Source for cards::Rules {
    fn write(&self, text: &mut String) {
        text.push_str(match *self {
            Self::Classic => "cards::Rules::Classic",
            _ => "cards::Rules::Generalized",
        });
    }
}

structs! {
    Library { templates }
    Template { name, game, parameters, bindings, parts, checks }
    Parameter { name, value_type }
    PartRule { name, shape }
    PieceRule { kind, x, y, captures, site }
    PileRule { slots, loops }
    Call { template, arguments, turn, site }
    Range { first, last, step, site }
    HoleRule { most, pool, columns, rows }
    CheckRule { samples, rules, budget, bindings, start, stock, neighbours, claims }
    Neighbour { role, part }
    ClaimRule { text, goal, reachable }
    InputTest { input, comparison }
    Expression { first, steps }
    Card { suit, rank }
}

enums! {
    Type { Integer[(integer)], Card, Kind, Suit }
    Operand { Constant[(value)], Named[(slot)] }
    Step {
        Apply[(operator, operand, site)], Fit[(integer, site)], Rank, Suit,
        WithRank[{ rank, lowest, site }], Raise[{ by, lowest, site }]
    }
    Shape {
        Piece[(piece)], Pieces[{ pieces, loops }], Pile[(pile)], Piles[{ piles, loops }],
        Call[(call)], Calls[{ call, loops }], Hole[(hole)]
    }
    Samples { Listed[(values)], Range[(range)], Endless[{ first, step, site }], Any[(site)] }
    RulesRule { Chess[{ preset, captures, survivor, signal }], Cards[(rules)] }
    Role { Probe, Input, ValuedInput[(values)], Output, InPort, LandedPort, OutPort }
    Logic<GoalRule> { Atom[(atom)], All[(terms)], Any[(terms)], Neither[(terms)] }
    Logic<InputTest> { Atom[(atom)], All[(terms)], Any[(terms)], Neither[(terms)] }
    GoalRule {
        Behaves, Clear[(path)], Empty[(path)], Only[(paths)], Has[{ kind, captures, on }],
        Move[(path)], Shows[(card)], Home[(card)], HomeTwice[(card)]
    }
    Segment { Name[(name)], Index[(index)] }
}

impl Source for Value {
    fn write(&self, text: &mut String) {
        match self {
            Self::Integer(number) => write_back!(text, "Value::Integer", (number)),
            Self::Card(card) => write_back!(text, "Value::Card", (card)),
            Self::Kind(kind) => write_back!(text, "Value::Kind", (kind)),
            Self::Suit(suit) => write_back!(text, "Value::Suit", (suit)),
            _ => unreachable!("templates have no other values"),
        }
    }
}

impl Source for chess::Rules {
    fn write(&self, text: &mut String) {
        let Self {
            captures, survivor, ..
        } = self;
        write_back!(text, "chess::Rules::new", (captures, survivor));
    }
}

impl Source for Cow<'static, str> {
    fn write(&self, text: &mut String) {
        text.push_str("Cow::Borrowed(");
        text.push_str(&Literal::string(self).to_string());
        text.push(')');
    }
}

impl<T: Source> Source for List<T> {
    fn write(&self, text: &mut String) {
        text.push_str("List::Static(&[");
        for item in self.as_slice() {
            item.write(text);
            text.push(',');
        }
        text.push_str("])");
    }
}

impl<T: Source> Source for Option<T> {
    fn write(&self, text: &mut String) {
        match self {
            Some(value) => write_back!(text, "Some", (value)),
            None => text.push_str("None"),
        }
    }
}

impl<A: Source, B: Source> Source for (A, B) {
    fn write(&self, text: &mut String) {
        let (first, second) = self;
        write_back!(text, "", (first, second));
    }
}
