//! What the names in a template stand for.

use crate::errors::unknown;
use crate::gadget::syntax::Path;
use lonehand_gadgets::Value;
use lonehand_gadgets::description::{Game, IntegerType, Slot, Type};
use lonehand_runtime::cards::{Card, Suit};
use lonehand_runtime::chess::Kind;
use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::{Error, Result};

const OTHER_TYPES: [(&str, Type); 3] = [
    ("Card", Type::Card),
    ("Kind", Type::Kind),
    ("Suit", Type::Suit),
];
const KIND_NAMES: [&str; 6] = ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"];
const SUIT_NAMES: [&str; 4] = ["Spades", "Hearts", "Diamonds", "Clubs"];

/// The parameters, `let`s and loop variables in scope, in the order of their slots.
#[derive(Clone)]
pub struct Scope {
    pub game: Game,
    values: Vec<(Ident, Type)>,
}

pub enum Meaning {
    Named(Slot, Type),
    Constant(Value),
}

impl Scope {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            values: Vec::new(),
        }
    }

    pub fn define(&mut self, name: &Ident, value_type: Type) -> Result<()> {
        if name != "_" && self.find(name).is_some() {
            return Err(already_defined(name));
        }
        self.values.push((name.clone(), value_type));
        Ok(())
    }

    pub fn find(&self, name: &Ident) -> Option<(Slot, Type)> {
        let slot = self.values.iter().position(|(known, _)| known == name)?;
        Some((Slot(slot), self.values[slot].1))
    }

    /// A name in scope, or else one of the language's own, such as `K`, `Suit::Spades` or `QD`.
    pub fn value(&self, path: &Path) -> Result<Meaning> {
        if let Some((slot, value_type)) = path.alone().and_then(|name| self.find(name)) {
            return Ok(Meaning::Named(slot, value_type));
        }
        let name = path.last();
        let text = name.to_string();
        if let Some(kind) = kind(&text) {
            return Ok(Meaning::Constant(Value::Kind(kind)));
        }
        if let Some(suit) = suit(&text) {
            return Ok(Meaning::Constant(Value::Suit(suit)));
        }
        if text == text.to_uppercase()
            && let Some(card) = self.card(&text)
        {
            return Ok(Meaning::Constant(Value::Card(card)));
        }
        if self.values.is_empty() || path.alone().is_none() {
            let note = "the macro evaluates this itself, so it cannot see constants or functions";
            return Err(Error::new(
                name.span(),
                format!("unknown name `{}`\nnote: {note}", path.text()),
            ));
        }
        let known: Vec<&Ident> = self.values.iter().map(|(known, _)| known).collect();
        Err(unknown_among(name, "name", &known))
    }

    /// A card as a layout writes it, such as `2S` or `QD`.
    pub fn card(&self, text: &str) -> Option<Card> {
        let card: Card = text.parse().ok()?;
        (card.rank > 0 && self.game == Game::Cards).then_some(card)
    }
}

pub fn already_defined(name: &Ident) -> Error {
    Error::new(name.span(), format!("`{name}` is already defined"))
}

pub fn unknown_among(name: &Ident, what: &str, known: &[impl ToString]) -> Error {
    let known: Vec<String> = known.iter().map(ToString::to_string).collect();
    let choices: Vec<&str> = known.iter().map(String::as_str).collect();
    if choices.is_empty() {
        return Error::new(
            name.span(),
            format!("unknown {what} `{name}`\nnote: there is no {what} here"),
        );
    }
    unknown(name.span(), what, &name.to_string(), &choices)
}

pub fn kind(text: &str) -> Option<Kind> {
    let mut kinds = Kind::ALL.into_iter();
    kinds.find(|&kind| text == kind.to_string() || text == KIND_NAMES[kind as usize])
}

pub fn suit(text: &str) -> Option<Suit> {
    let mut suits = Suit::ALL.into_iter();
    suits.find(|&suit| text == suit.to_string() || text == SUIT_NAMES[suit as usize])
}

/// `K`, or `K1` for a king with one capture left.
pub fn cell(name: &Ident) -> Result<(Kind, Option<u32>)> {
    let text = name.to_string();
    let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let kind = kind(letters).ok_or_else(|| unknown_piece(name))?;
    match &text[letters.len()..] {
        "" => Ok((kind, None)),
        digits => match digits.parse() {
            Ok(captures) => Ok((kind, Some(captures))),
            Err(_) => Err(Error::new(
                name.span(),
                format!("{digits} captures overflow `u32`"),
            )),
        },
    }
}

pub fn unknown_piece(name: &Ident) -> Error {
    let help = "the pieces are K, Q, R, B, N (the knight) and P";
    Error::new(name.span(), format!("unknown piece `{name}`\nhelp: {help}"))
}

pub fn value_type(name: &Ident) -> Result<Type> {
    let mut choices = Vec::new();
    let integers = IntegerType::ALL
        .iter()
        .map(|&integer| (integer.name(), Type::Integer(integer)));
    for (text, value_type) in OTHER_TYPES.into_iter().chain(integers) {
        if name == text {
            return Ok(value_type);
        }
        choices.push(text);
    }
    Err(unknown_among(name, "type", &choices))
}

/// `column_gate` returns a `ColumnGate`.
pub fn type_name(template: &Ident) -> String {
    let mut name = String::new();
    for word in template.unraw().to_string().split('_') {
        let mut letters = word.chars();
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters);
    }
    name
}
