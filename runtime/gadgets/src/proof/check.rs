//! A check as plain data: pieces or piles, and claims about them.

use super::goal::Claim;
use crate::instance::{Element, Part, Pile};
use lonehand_runtime::cards::{self, Card};
use lonehand_runtime::chess::{self, Piece};

const BYTES_PER_CHECK: usize = 1024;
/// For a part, a piece, a pile, a card, or a letter of a claim, in a list that has just doubled.
const BYTES_PER_ITEM: usize = 96;

/// A gadget among its probes, inputs and outputs, and what is claimed of it.
///
/// `gadget!` makes one from each `check` block at each of its arguments. Code can build one too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check<E: Element> {
    /// What messages call it, such as `gate(x = 0, y = 0)`.
    pub title: String,
    /// The rules of its game.
    pub rules: E::Rules,
    /// The gadget itself.
    pub parts: Vec<Part<E>>,
    /// Neighbours that are always there.
    pub probes: Vec<Part<E>>,
    /// Neighbours that may be absent.
    pub inputs: Vec<Input<E>>,
    /// Probes of one piece each, whose squares the table reports on.
    pub outputs: Vec<Part<E>>,
    /// For a tile, the squares that it shares with its neighbours.
    pub ports: Vec<Port<E>>,
    /// A port is true when its piece has at least this many captures left.
    pub signal: u32,
    /// For cards, the top card of each foundation that has one.
    pub start: Vec<Card>,
    /// For cards, the stock, first drawn first.
    pub stock: Vec<Card>,
    /// How many positions the whole check may store; `None` for the default.
    pub budget: Option<u64>,
    /// What must be true.
    pub claims: Vec<Claim>,
}

/// A neighbour that may be absent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input<E> {
    /// Its name.
    pub name: String,
    /// What it adds when it is present. The name covers the path of each.
    pub parts: Vec<Part<E>>,
    /// For an input of one piece, the numbers of captures to try it with. Otherwise empty.
    pub values: Vec<u32>,
}

/// A square that a tile shares with a neighbour. Its piece is on a board once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Port<E> {
    /// Its name, and its one piece.
    pub part: Part<E>,
    /// Which of the two tiles empties it.
    pub flow: Flow,
}

/// What a [`Port`] is to its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// An input, which the tile empties. Its neighbour may land on it first.
    In,
    /// An input on which the neighbour always lands.
    Landed,
    /// An output, which the neighbour empties.
    Out,
}

/// A check of either game.
#[derive(Clone, Debug)]
pub enum AnyCheck {
    /// A check of pieces.
    Chess(Check<Piece>),
    /// A check of piles.
    Cards(Check<Pile>),
}

impl AnyCheck {
    /// What messages call it.
    pub fn title(&self) -> &str {
        match self {
            Self::Chess(check) => &check.title,
            Self::Cards(check) => &check.title,
        }
    }

    /// What must be true.
    pub fn claims(&self) -> &[Claim] {
        match self {
            Self::Chess(check) => &check.claims,
            Self::Cards(check) => &check.claims,
        }
    }

    /// How many parts, pieces, piles and cards it has. Time and memory to handle it grow with that.
    pub fn size(&self) -> usize {
        let mut size = 0;
        match self {
            Self::Chess(check) => {
                for part in check.all_parts() {
                    size += 1 + part.elements.len();
                }
                for input in &check.inputs {
                    size += input.values.len();
                }
            }
            Self::Cards(check) => {
                size += check.stock.len();
                for part in check.all_parts() {
                    size += 1 + part.elements.len();
                    for pile in &part.elements {
                        size += pile.len();
                    }
                }
            }
        }
        size
    }

    /// About how many bytes it takes, and no fewer.
    pub fn bytes(&self) -> usize {
        let mut bytes = BYTES_PER_CHECK + BYTES_PER_ITEM * self.size();
        for claim in self.claims() {
            bytes += BYTES_PER_ITEM * (1 + claim.text.len());
        }
        bytes
    }
}

impl<E: Element> Check<E> {
    pub(crate) fn new(title: &str, rules: E::Rules) -> Self {
        Self {
            title: title.to_owned(),
            rules,
            parts: Vec::new(),
            probes: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            ports: Vec::new(),
            signal: 1,
            start: Vec::new(),
            stock: Vec::new(),
            budget: None,
            claims: Vec::new(),
        }
    }

    /// Adds a part of the gadget.
    pub fn part(mut self, name: &str, elements: impl Into<Vec<E>>) -> Self {
        self.parts.push(Part::new(name.to_owned(), elements));
        self
    }

    /// Adds a neighbour that is always there.
    pub fn probe(mut self, name: &str, elements: impl Into<Vec<E>>) -> Self {
        self.probes.push(Part::new(name.to_owned(), elements));
        self
    }

    /// Adds a neighbour that may be absent.
    pub fn input(mut self, name: &str, elements: impl Into<Vec<E>>) -> Self {
        self.inputs.push(Input {
            name: name.to_owned(),
            parts: vec![Part::new(name.to_owned(), elements)],
            values: Vec::new(),
        });
        self
    }

    /// Sets how many positions the whole check may store.
    pub fn budget(mut self, positions: u64) -> Self {
        self.budget = Some(positions);
        self
    }

    /// Adds a claim.
    pub fn claim(mut self, claim: Claim) -> Self {
        self.claims.push(claim);
        self
    }

    /// The parts, the probes, the outputs, the ports, and then every input's parts.
    pub fn all_parts(&self) -> Vec<&Part<E>> {
        let mut all: Vec<&Part<E>> = self.parts.iter().collect();
        all.extend(&self.probes);
        all.extend(&self.outputs);
        for port in &self.ports {
            all.push(&port.part);
        }
        for input in &self.inputs {
            all.extend(&input.parts);
        }
        all
    }
}

impl Check<Piece> {
    /// An empty check of pieces.
    pub fn chess(title: &str, rules: chess::Rules) -> Self {
        Self::new(title, rules)
    }

    /// Adds an input that is absent, or has each of these numbers of captures left.
    pub fn valued_input(
        self,
        name: &str,
        piece: Piece,
        values: impl IntoIterator<Item = u32>,
    ) -> Self {
        let index = self.inputs.len();
        let mut check = self.input(name, [piece]);
        check.inputs[index].values.extend(values);
        check
    }

    /// Adds a port, which makes the gadget a tile. Its one claim is [`Claim::behaves`].
    ///
    /// ```
    /// # mod lonehand { pub use {lonehand_gadgets as gadget, lonehand_runtime::*}; }
    /// use lonehand::chess::{Kind, Piece, Rules};
    /// use lonehand::gadget::{Check, Claim, Condition, Flow};
    ///
    /// let king = |x, y| Piece::new(Kind::King, x, y);
    /// let [a, o] = ["a", "o"].map(Condition::present);
    /// let turn = Check::chess("turn", Rules::new(Some(2), None))
    ///     .part("body", [king(1, 2), king(1, 3), king(2, 3)])
    ///     .port("a", Flow::In, king(0, 2))
    ///     .port("o", Flow::Out, king(2, 4))
    ///     .claim(Claim::behaves("behaves o -> a", o.implies(a)));
    /// assert!(turn.run().is_ok());
    /// ```
    pub fn port(mut self, name: &str, flow: Flow, piece: Piece) -> Self {
        let part = Part::new(name.to_owned(), [piece]);
        self.ports.push(Port { part, flow });
        self
    }

    /// Sets how many captures a port's piece must have left to be true. The default is 1.
    pub fn signal(mut self, captures: u32) -> Self {
        self.signal = captures;
        self
    }

    /// Adds a probe whose square the table reports on.
    pub fn output(mut self, name: &str, piece: Piece) -> Self {
        self.outputs.push(Part::new(name.to_owned(), [piece]));
        self
    }
}

impl Check<Pile> {
    /// An empty check of piles.
    pub fn cards(title: &str, rules: cards::Rules) -> Self {
        Self::new(title, rules)
    }

    /// Starts one foundation at each of these cards.
    pub fn start(mut self, tops: &[Card]) -> Self {
        self.start.extend(tops);
        self
    }

    /// Adds cards to the stock, first drawn first.
    pub fn stock(mut self, cards: &[Card]) -> Self {
        self.stock.extend(cards);
        self
    }
}
